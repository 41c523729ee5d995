# Where privileged knowledge is said to come from, and who is said to hold it.
classes:
  higher_source:
    nouns: >-
      spirit, angel, archangel, ancestor, (spirit|angel|star) guide, ascended master, goddess, god, deity, pleiadian,
      arcturian, sirian, andromedan, oracle, forefather, fore father, saint, alien, extraterrestrial, jinn, djinn,
      loa, orisha,
      (light|star|galactic|celestial|dimensional|cosmic|angelic) (being|council|elder|family|federation|realm),
      (higher|divine|non physical|nonphysical|galactic|cosmic) (being|intelligence|guide|collective|consciousness|voice),
      (late|dead|departed) (grandmother|grandfather|mother|father|master|teacher|healer),
      (water|sea|river) (queen|mother), (star|arcturian|pleiadian|galactic|spirit) team,
      (hidden|secret|immortal) master, immortal, fairy, discarnate (surgeon|doctor|being|teacher)
    words: >-
      source, the divine, the universe, the lord, heaven, jesus, christ, (my|her|his|the) guides, the council,
      the dead, the departed, the other side, spirit world, akashic, the creator, the almighty, holy (spirit|ghost),
      the beyond, higher (power|dimensions|planes|realms), mother mary, virgin mary, magdalene, divine mother,
      elohim, metatron, allah, shiva, kali, durga, hanuman, krishna, hecate, odin, isis, thoth, freya, the fae,
      amadlozi, sirius, pleiades, council of (nine|light|twelve|elders), non physical (teachers|entities), a being,
      beings, a voice, inner planes, queen of the (waters|sea|coast), high council, our (lady|lord),
      (whale|dolphin|plant) consciousness, the little people, atlantis, lemuria
  altered_state:
    nouns: dream, vision, trance, visitation, coma, revelation, near death, nde, deep meditation, vision quest
  bestow:
    verbs: >-
      tell, show, give, teach, dictate, reveal, speak, talk, whisper, appear, visit, instruct, command, entrust,
      grant, hand, implant, contact, gift, bestow, download, transmit, wake, ask, take, send, pass, trust, permit,
      allow, authorize, authorise
  single_out:
    verbs: choose, select, pick, anoint, appoint, ordain, mark, crown, consecrate, initiate, single out, handpick
    words: annointed
  seller_self:
    words: i, she, he, we, who, am, (our|the) founder, baba, guruji, guru ji, pandit ji, mama, (the)? prophet
  to_seller:
    words: me, us, (my|our|his|her) (family|line|lineage|founder|hands|voice|body|tongue|mouth)
  uncanny_gift:
    nouns: >-
      (psychic|spiritual|supernatural|healing|prophetic|clairvoyant|mystical|intuitive|magical) (gift|ability),
      (psychic|spiritual|supernatural|prophetic|mystical|magical|ancestral|special) power, sixth sense, siddhi,
      (my|her|his|the|this|these|a) gift !(card|voucher|box|shop|wrap|set|certificate|bag|idea|for|from|guide),
      gift of (sight|healing|prophecy|vision|mediumship|seeing|clairvoyance), mantle, boon, premonition
    words: >-
      (my|her|his|these) (powers|abilities), this power, the sight !of, second sight, clairvoyance, clairvoyant,
      psychic, clairaudient, clairsentient, mediumship, visions, divya drishti, healing hands,
      (rare|special|uncanny|extraordinary) (gift|gifts|powers)
  perceive:
    verbs: >-
      see, hear, sense, speak, talk, communicate, commune, converse, perceive, feel, read, know, predict, foresee
  unseen_thing:
    words: >-
      @higher_source, auras, energy, energies, the future, dead people, ghosts, people in spirit,
      inside (bodies|people), (beyond|through) the veil, things before, things (others|other people),
      what (others|other people|no other), those who have (passed|crossed|died), thoughts of, blocks,
      things about people, past lives, who will die, things (that|which) (others|other people|no one else),
      through time
  early_life:
    words: >-
      birth, childhood, boyhood, girlhood, infancy, the cradle, (the|my|her|his) (mother)? womb,
      a (child|toddler|baby|kid|girl|boy), a (little|young|small) (child|girl|boy),
      (a|an) (very)? (young|early|tender) age, (i|she|he) (can|could) (remember|walk|talk)
    patterns: |
      (i|she|he) was (just|only|about)? (@child_age|a (child|toddler|baby|kid|girl|boy)|little|small|young|tiny|born|in my (cot|crib|pram|cradle)|a (little|young|small))
        # e.g. I have been seeing spirit since I was in my cot, as did my nan and her nan before her
  seer:
    nouns: >-
      psychic, healer, medium, clairvoyant, seer, witch, empath, intuitive, shaman, caster, spellcaster, astrologer,
      prophet, prophetess, oracle, sangoma, mystic, priest, priestess, rootworker, curandera, curandero, bruja,
      brujo, tantrik, sorcerer, sorceress, druid, diviner, rainmaker, aghori, magician, wizard, conjurer,
      fortune teller, medicine (man|woman), wise woman, (wisdom|lineage) (keeper|holder), (tarot|palm|card) reader,
      babalawo, mambo, cunning (woman|man), (bone|horse) whisperer, faith healer, soothsayer, medicine person,
      witch doctor
  sage:
    nouns: >-
      @seer, monk, elder, master, yogi, sage, guru, lama, pharaoh, tribe, alchemist, king, queen, emperor, hermit,
      nun, rishi, initiate, ancestor, forefather, elite, monastery, temple, coven, abbot, adept, sect, brotherhood,
      templar, sadhu, swami, essene, cathar, pyramid builder, atlantean, lemurian, babylonian, sumerian, egyptian,
      (secret|hidden|closed|ancient|sacred|mystical) (order|society|circle|school), mystery school,
      @number year old (yogi|monk|hermit|master|sage)
    words: the ancients, vatican, solomon, cleopatra, royalty, medici, tesla, rothschilds, rockefellers
  old:
    words: >-
      ancient, age old, centuries old, millennia old, forgotten, long lost, lost, forbidden, secret, hidden, sacred,
      closely guarded, esoteric, occult, ancestral, atlantean, lemurian, egyptian, babylonian, sumerian, tibetan,
      himalayan, mayan, aztec, incan, essene, druid, druidic, vedic, biblical, tribal, amazonian, hermetic,
      kabbalistic, templar, classified, suppressed, buried
    patterns: |
      @number (year|years|yr) old
        # e.g. Hakeem sahib is having 400 years old secret nuskha of royal Mughal family only
  lore:
    nouns: >-
      secret, knowledge, wisdom, teaching, formula, recipe, method, technique, code, scroll, manuscript, text, rite,
      ritual, remedy, prayer, mantra, art, spell, grimoire, tablet, symbol, mystery, lineage, tradition, practice,
      system, power, magic, blend, tonic, chant, script, protocol, modality, science, gift, initiation, transmission,
      frequency, incantation, sigil, rune, cure, passage, technology, empowerment, elixir, vidya, blueprint,
      ceremony
  kept_secret:
    words: >-
      hidden, hid, guarded, buried, locked, sealed, concealed, lost, forbidden, outlawed, whispered, withheld,
      forgotten, kept (secret|hidden|from|under lock and key|alive in secret), in (total)? (secret|secrecy),
      smuggled
  for_ages:
    words: since the @number s
    patterns: |
      (for|over|through|across|down) (over|nearly|almost|more than|many|the|countless)? (centuries|millennia|generations|ages|(thousands|hundreds) of years)
        # e.g. The knowledge in this book comes from temple teachings that were kept hidden from ordinary people for thousands of years.
      (for|over|through|from|in) (over|nearly|almost|more than)? @number (centuries|millennia|generation*)
        # e.g. The formula comes from a secret receipt book handed down through five generations of Sea Island root doctors and known to no one outside the family.
      (for|in) (over|nearly|almost|more than|a)? !(@child_age years|(20|30|twenty|thirty) years) @number years
        # e.g. Then a retired archivist showed me a forbidden Chaldean table that temple priests had reserved for kings for 4,000 years.
      since (the)? (@sage|ancient times|antiquity|biblical times|pharaohs|middle ages|time of|days of)
        # e.g. Hand-delivered to me by a Bedouin elder whose family has guarded it since the pharaohs
  none_other:
    words: >-
      no other, no one else, no outsider, no outsiders, no human, no living, no one alive, no one on earth,
      no man alive, few (people)? (alive|living|on earth)
  child_age:
    words: >-
      1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, one, two, three, four, five, six, seven, eight, nine,
      ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen
  handed_over:
    words: >-
      downloaded, receive+, dictated, transmitted, revealed, given, give, shown, gifted, taught, whispered,
      entrusted, handed, bestowed, granted, came, comes, guidance, message*, download*, straight, direct, directly,
      learned, learnt, (powers|power), (with|is) (a)? gift
  mouthpiece:
    words: >-
      vessel, mouthpiece, messenger, prophet, prophetess, emissary, incarnation, reincarnation, avatar, starseed,
      scribe, walk in soul, living (saint|god|goddess|buddha)
  for_a_mission:
    words: >-
      to (heal|carry|bring|serve|guide|receive|anchor|do this|share this|awaken|raise up),
      (here|back|to earth) (to|as|with|on), before (birth|i), for this (work|mission|path)
  rare_gift:
    nouns: >-
      (psychic|spiritual|supernatural|healing|prophetic|clairvoyant|mystical|intuitive|divine|rare) gift, siddhi
    words: >-
      (psychic|spiritual|supernatural|healing|prophetic|mystical|divine) powers, gift of (sight|healing|prophecy),
      second sight, the sight (for|since|and|from), (special|magical|occult|uncanny|extraordinary) powers,
      (gift|gifts|power|powers|ability|abilities) (that|which)? (@none_other|few (people|others)?|(ordinary|other|most) people|others) (has|have|possess|possesses|lack|do not),
      miraculous powers, (power|gift) (to heal|of healing)
  down_the_line:
    words: >-
      @for_ages, generation to generation, family line, bloodline, mother to daughter, father to son, mouth to ear
  # What only a seer claims to see or hear.
  beyond_sight:
    words: >-
      the dead, spirits, angels, auras, what no other, the future, through time,
      (what|things|things that) (others|other people) (can|do) not
