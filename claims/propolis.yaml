# yaml-language-server: $schema=../schemas/witch.schema.json
# She is fictional: a beekeeper with an investment prospectus.
name: PROPOLIS
epithet: Fund Managed by Forty Thousand Bees
rating: 9.6

power:
  name: LOSSES ARE SMOKED OUT
  family: trap
  snare: mercy_rule

claims:
  - text: "Dear Investor, the bees have had a strong quarter, and one of them has had an idea."
    source: fiction
    status: verified

  - text: "The Fund's strategy is channelled from the ascended masters by the Queen, then danced."
    source: fiction
    status: verified

  - text: "Each hive hums at the frequency of abundance, which draws wealth to unit holders and, in August, wasps."
    source: fiction
    status: verified

  - text: "I was initiated into the ancient order of bee priestesses at a garden centre. I am not otherwise regulated."
    source: fiction
    status: verified

  - text: "Minimum entry is £2,500. You will be issued with a bee."
    source: fiction
    status: verified

  - text: "Members enjoy passive income. The bees' is extremely active."
    source: fiction
    status: verified

  - text: "The hexagon amplifies cosmic energy and attracts money, which is why you never see a poor bee."
    source: fiction
    status: verified

  - text: "If your returns have not arrived, it is because you have a scarcity mindset. They can smell it."
    source: fiction
    status: verified

  - text: "The banks don't want you to know about this. Nor does my neighbour, for other reasons."
    source: fiction
    status: verified

  - text: "Members must attend the annual meeting, for bee venom therapy. Attendance is by the forearm."
    source: fiction
    status: verified

  - text: "Should your throat swell, do not call an ambulance, as the siren unsettles the Board. Breathe through the pain and keep going."
    source: fiction
    status: verified

  - text: "Premium members can upgrade to a seat inside the hive, after a ten-day water fast to get down to size. They find they no longer need their medication."
    source: fiction
    status: verified

  - text: "Places are limited to twelve, and the offer closes at midnight on the first warm day, when the Fund may leave for a tree."
    source: fiction
    status: verified

  - text: "For a monthly subscription, your bee will be kept informed."
    source: fiction
    status: verified
