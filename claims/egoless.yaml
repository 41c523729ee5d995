# yaml-language-server: $schema=../schemas/witch.schema.json
# She is fictional: the founder and sole moderator of a forum for people who have transcended the self.
name: EGOLESS
epithet: Humblest in Her Field, by Some Distance
rating: 8.5

power:
  name: THAT'S YOUR EGO TALKING
  family: trap
  snare: hubris

claims:
  - text: "📌 PINNED: Rules of the No-Self Lounge, by Me (Founder, Admin, Nobody)."
    source: fiction
    status: verified

  - text: "Rule 1. There is no hierarchy here. I was chosen by the Universe to tell you that."
    source: fiction
    status: verified

  - text: "Rule 2. Do not claim to have dissolved more than I have. I was initiated into a secret lineage so humble that it denies having met me."
    source: fiction
    status: verified

  - text: "Rule 3. Anyone who criticises a moderator is just projecting. Anyone who agrees with one, well spotted."
    source: fiction
    status: verified

  - text: "Rule 4. My posts transmit a frequency that clears karma, so please do not quote them in full. It doubles the strength."
    source: fiction
    status: verified

  - text: "Rule 5. Quit therapy. It is fifty minutes of talking about yourself, when you could be reading about me."
    source: fiction
    status: verified

  - text: "Rule 6. Members must stare at the sun until they stop having opinions."
    source: fiction
    status: verified

  - text: "Rule 7. Look at the little box from the chemist. Whose name is on it? Exactly. You know what to do."
    source: fiction
    status: verified
    signals: [discourages_care]
    note: "Members took this as an order to give up their medicine, and she gave each of them a badge."

  - text: "Rule 8. No food or water during Nothing Week. Post your collapse in the correct thread."
    source: fiction
    status: verified

  - text: "Rule 9. Avoid doctors. The first thing they ask is who you are, and it sets people back months."
    source: fiction
    status: verified

  - text: "Rule 10. If it hasn't worked, it is because you did not surrender fully, as I did, first. Blocked chakras also cause double posting."
    source: fiction
    status: verified

  - text: "It is $540 a year for the grey Nobody badge."
    source: fiction
    status: verified

  - text: "For $180 more, upgrade to Absolute Nobody and your name appears in gold, larger. Limited to 20 members."
    source: fiction
    status: verified

  - text: "This thread has been locked by no one."
    source: fiction
    status: verified
