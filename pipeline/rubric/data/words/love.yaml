# What buyers are promised in love and marriage.
classes:
  lover:
    nouns: >-
      ex, lover, husband, wife, boyfriend, girlfriend, partner, spouse, fiance, fiancee, soulmate, soul mate,
      twin flame, twin, crush, beloved, sweetheart, bf, gf, specific person, sp, poi, lost love, true love,
      old flame, first love, ex (lover|husband|wife|boyfriend|girlfriend|partner), divine (masculine|counterpart),
      loved one, suitor, admirer, life partner, mr right, baby daddy, situationship
    words: >-
      (my|your) (man|woman|person|love|guy|girl), their person, the one, love of (my|your|his|her|their) life,
      your target, (person|one|man|woman) (you|i) (love|want|desire|loved|lost), (desired|special) (person|someone)
  love_subject:
    words: "@lover, he, she"
  love_object:
    words: "@lover, him, her"
  new_love:
    nouns: >-
      soulmate, soul mate, twin flame, true love, new love, life partner, soul partner, admirer, suitor, sugar daddy,
      future (husband|wife|spouse|partner), marriage partner,
      (dream|perfect|ideal|right|new|loving|faithful|committed|good|rich|devoted|suitable) (lover|husband|wife|boyfriend|girlfriend|spouse),
      (dream|perfect|ideal|right|loving|committed|devoted|suitable) (man|woman|partner|relationship|match|guy|bride|groom),
      new (man|partner|relationship|romance), high value (man|woman), (compatible|available) partner
    words: >-
      love of (my|your|his|her|their) life, mr right, specific person, (your|my|their) person, someone (special|new),
      special someone, (man|woman|partner|relationship|person) of (my|your|her|his|their) dreams, lovers,
      (a|your|my now|her now) (husband|wife|boyfriend|girlfriend|lover|fiance|fiancee|spouse),
      (man|woman|person) you (will|are going to) marry
  love_rival:
    nouns: >-
      third party, 3 rd party, other (woman|man|girl|guy), mistress, rival, side (chick|piece), homewrecker,
      home wrecker, love rival, co wife
  # Said of a lover, each of these is a result in any tense.
  love_move:
    verbs: >-
      propose, unblock, crawl, pop the question, (get|go) down on one knee, (take|want) (you|me) back,
      marry (you|me), (choose|chase|pursue|crave|adore|desire|miss|worship|obey) (you|me), commit to (you|me),
      confess (his|her), (think|dream|obsess) (only|constantly)? (of|about|in|over) (only)? (you|me),
      fall (for you|for me|in love|back in love), beg (you|me|for|to), put a ring, ask (you|me) (out|to marry),
      accept (your|my) (proposal|love), say i love you, (leave|dump) (her|his (wife|girlfriend|mistress)),
      break up with (her|him), stop (cheating|straying|seeing), lose interest in, move back in,
      agree (to|for) (marry|marriage|nikah|wedding), pay lobola, cancel the (wedding|divorce),
      blow up (your|my) phone, ask (you|me) to move in, line up to, slide into your dms, fight for you,
      return to (you|me), renew (our|your) vows, say he (loves|misses), tell (you|me) he (loves|misses),
      love only (you|me), (develop|catch|have) (strong|deep|real)? feelings for (you|me), plan our wedding,
      stay home
    words: >-
      begging, kneeling, on (his|her) knees, obsessed with (you|me), (is|be) yours, eyes (only)? for (only)? you,
      at (your|my) (door|doorstep|feet), in (your|my) (arms|bed), (crazy|mad) (for|about) (you|me),
      (loyal|faithful) to you, on your doorstep, (under|in) (your|my|full|total) control
  # These are results only when promised: "he will stay".
  love_promised_move:
    words: >-
      commit, marry, beg, apologize, apologise, chase, love (you|only), miss, fall, crave, confess, forgive, regret,
      want (you|only|to be), return, stay (faithful|loyal|with you|forever), realize, realise, submit, obey,
      say (yes|sorry),
      (be|become|remain) (yours|obsessed|faithful|loyal|devoted|addicted|drawn|bound|attracted|madly|unable to),
      knock, show up, turn up, run to you, come (to you|around|round|forward|looking), notice you, see only you,
      dump, split
  love_contact:
    verbs: >-
      call, text, message, ring, phone, contact, reach out, get (back)? in (touch|contact), make contact, apologize,
      apologise, show up, turn up, knock, dm
  # What a spell makes someone do or be.
  love_compelled:
    verbs: >-
      call, text, contact, propose, commit, marry, beg, chase, love (you|me|only), fall (for|in|madly|deeply|back),
      obsess, miss (you|me), think (of|about|only), dream (of|about), want (you|me|only), crave, return, reach out,
      desire, unblock, obey, make contact, come (back|home|running|crawling|to you), leave (her|him|his), apologize,
      apologise, regret, forgive you, notice you, stop cheating, agree, divorce, break up, split, confess,
      ask you out, pay lobola, choose you, take you back, pursue you, adore you, lust,
      stop (drinking|gambling|lying)
    words: >-
      faithful, loyal, yours, obsessed, addicted to you, (crazy|mad) (for|about), devoted, stay, jealous,
      wrapped around your finger, eating out of your hand, hooked, (at|on) (your feet|his knees), (all)? to yourself
  # Whoever a love spell is aimed at.
  love_target:
    words: "@lover, him, her, anyone, anybody, someone, men, (any|the|that|a) (man|woman|person|guy|girl)"
  love_trouble:
    nouns: divorce, affair, separation, break up, breakup, split
    words: cheating, infidelity
  # Signs that a sentence is about romance.
  love_topic:
    words: >-
      @lover, love, marriage, marry, wedding, relationship, romance, breakup, break up, divorce, no contact, spell,
      single, intercaste, nikah, shadi, shaadi, vashikaran, heart
  # Set phrases that name a result by themselves.
  reunion_phrase:
    words: >-
      back together, back in (my|your|her|his) (arms|bed), (ex|love|lover) back, sharing a bed again,
      (come|comes|came|coming) (into|in) union, will be in union,
      (reunite|reunites|reunited|reuniting) (couples|lovers|you two),
      (win|wins|capture|soften|melt) (back)? (his|her) (heart|love|affection)
  wedding_phrase:
    words: >-
      ring on (my|your|her) finger, (get|gets|got) the ring, wearing his ring, wedding bells,
      (walk|walking) down the aisle, guaranteed marriage, (not|never) be single, single no more,
      from (single|situationship|dumped|ghosted) to,
      (break|split|breaks) (them|a couple|any couple|the couple) (up|apart),
      (will be|now) in a (committed|loving|serious|happy) relationship, you will be in a relationship,
      (end|goodbye) to being single, (being|get|getting) asked out, not go (through|ahead) with the divorce,
      (couple|they) (will|to) (split|break up),
      (cause|causes|make|makes) (the|a|any) couple (to)? (argue and)? (separate|split|part), tie the knot, remarried
  # A sign of life from a lover.
  lover_word:
    words: text, call, message, apology, proposal, contact, movement, commitment, return
  estranged_kin:
    nouns: son, daughter, child, sister, brother, mother, father, friend
  # What follows "he texted" when the text is the result.
  contact_sequel:
    words: >-
      and, out of, again, begging, crying, asking, saying, first, within, after, back, the (next|same|very), that
