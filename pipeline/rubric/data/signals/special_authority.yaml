title: Special authority
attribute: delusion
weight: 15
holds_when: rests on a privileged source, such as channelling, being chosen or born gifted, initiation, or an ancient secret.
not_for: ordinary training or years of practice.
rules:
  channelled: Words or methods received from spirits or gods
  chosen: A seller picked out by a higher power
  sole-holder: The only, or the last, person who knows
  born-gifted: A gift that the seller was born with, or that others lack
  lineage: An initiation, or a line of healers
  ancient-secret: Old knowledge that was hidden or guarded
patterns:
  channelled: |
    @start i channel !(energy|reiki|healing|my|the energy|it|this|that|all|love|light|universal|positive)
      # e.g. I channel the archangels.
    (i|she|he) (was|am|is) (anointed|ordained by)
      # e.g. I was anointed to make millionaires.
    @higher_source ~8 (appeared|came|stood) ~4 (to (me|our founder|sister|brother)|(at|by|of) my (bed|bedside)|in my (dream*|room))
      # e.g. The angel who appeared at my bedside in the ICU gave me the name of a single flower.
    (channeled|channeling) !(~1 energy|to (me|you)|reiki|into|through (the|my) hands|healing energy|@my (anger|energy)|the energy)
      # e.g. This method was channelled from the Pleiadians.
    @handed_over ~6 (from|by) ~3 @higher_source
      # e.g. I learned this from the angels.
    (reveal+|given|show+|come+|dictated|downloaded|received|appeared|taught|told|learn+|recovered|gave|saw) ~6 (in|during|through|aboard) (a|my|her|his|one)? ~1 (@altered_state|ufo|spacecraft|craft @end)
      # e.g. The recipe was revealed to her in a vision.
    @altered_state ~5 (show+|told|gave|revealed|taught) (to)? me
      # e.g. A vision on a Peruvian mountainside showed me the cure for Parkinson's, and I've enough for only 200 families
    @higher_source ~5 @bestow ~4 @to_seller
      # e.g. An archangel showed me each of these symbols.
    @higher_source ~3 (dictate+|reveal+|download+|entrust+) (this|these|the|a|every|each|it)
      # e.g. My guides from Sirius dictated this wealth attunement, and it makes cash chase you
    (@higher_source|it|words|message*|code*|teaching*|language) ~4 (speak+|talk+|work+|come+|pour+|flow+|write+|heal+) ~2 through (me|her|him|(my|her|his|this) (voice|hands|body|vessel|mouth))
      # e.g. My guides work through me to clear your karma for good.
    @higher_source ~3 (enter+|possess+|take+ over|borrow+|use+|speak+ ~1 on) (my|her|his) (body|voice|tongue|hands)
      # e.g. My late grandmother enters my body and it is her who speak to you
    (am|is|as) (@really)? (a|an|the|their|his|her|god)? ~2 @mouthpiece (@end|of|for|and|who|from|sent)
      # e.g. Yes, I'm a prophet sent to this generation.
    ((says|saith) the lord|my guides (say+|told|insist+)|take+ dictation|no human author)
      # e.g. What I teach has no human author. I simply take dictation.
    (i|she|he) ~2 (remember+|recall+|bring+|carry+|was|been) ~6 (my (past|former|previous)? (life|lifetime*|lives) (as|in (atlantis|egypt|lemuria))|(for|in|across) (@number|many) (lifetimes|lives))
      # e.g. I've been reading kings' fortunes for eleven lifetimes and I remember them all
    (my|her|his) (council of)? guides (tell+|show+|prescribe+|give+|dictate+)
      # e.g. Sometimes my guides prescribe a dry fast, and then you take no food and no water during five days.
  chosen: |
    @seller_self (was|am|is|have been|has been|were|had been) ~1 (@single_out|called|sent|destined|born) (by ~2 @sage|@for_a_mission|@end)
      # e.g. His gift was announce by thunder on the day he was born
    (@single_out|called|sent|blessed|touched|gifted|empowered|authorized|authorised|trained|visited|raised|taken) ~6 (by|of) ~3 @higher_source &! (you (are|have been|were|will be)|wear+)
      # e.g. I was chosen by the river spirits.
    (@higher_source|@sage|this work|the gift) ~~4 (@single_out|called|blessed|adopted|named|singled) (me|her|him)
      # e.g. God chose me to heal.
    (@single_out|blessed|recognized|recognised|adopted) ~3 by ~4 (lama*|shaman*|elder*|monk*|yogi*|tribe*|the last|secret|hidden)
      # e.g. My hands were consecrated by the last shaman of her people
    (the chosen one|(i am|she is|he is) one of the chosen|(i|she|he) speak+ for ~1 @higher_source|god sent|(prophecy|prophecies) (spoke|foretold|speaks)|on (a)? (divine|sacred) (mission|assignment))
      # e.g. Am the one the prophecy spoke about
    (anointed|chosen|called|marked|marked out|gifted|blessed|ordained) (from|at|since|before|in) ~1 @early_life
      # e.g. Even the snakes bow to him, he was marked from birth
    (near death|struck by lightning|lightning struck|died (for|on)|clinically dead|flatlined) & (@uncanny_gift|power*|came back|sent back|ever since|since then|knowing|able to|marked|knowledge|woke)
      # e.g. I died for four minutes and came back with a healing gift.
    (taken|took (me|him|her)|carried (me|him|her)|lived) (up|away)? (under the (sea|river|water|ocean|lake)|to heaven|to the spirit world|aboard a)
      # e.g. I was taken under the river for seven years and taught there.
    (chose|chosen|picked|picked out) (me|him|her)? ~6 to carry (it|this|the ~1) (on|forward)?
      # e.g. In a mountain monastery, the last keeper of a 900-year-old recipe chose me to carry it on.
  sole-holder: |
    (last (living|surviving|remaining|true) (@sage|keeper*|guardian*)|only @number ~2 (alive|living|on earth) ~1 (know|hold|can))
      # e.g. I was taught by the last surviving adept of a Rosicrucian healing order, who named me his successor.
    (i am|she is|he is) the only (one|person|man|woman|@seer) ~4 (gave|taught|told|can (read|see|perform|cast)|know+) & (@lore|@sage|@higher_source)
      # e.g. A former space-agency engineer smuggled this frequency out of a classified lab, and I am the only person he gave it to
    (@sage|@lore) ~4 (never|not) ~1 (left|shared|revealed|taught|written) ~3 (@sage|anyone but|outsider*|down|family)
      # e.g. The recipe has never left the monastery walls until now.
    (entrusted|revealed|shown|given|known|taught|granted|passed) ~1 (only to (me|us|my|our)|to (me|(our|my) ~1) alone|to (@none_other))
      # e.g. These symbols were sealed in a pyramid chamber and revealed to our founder alone.
    (am|is|are|as) (the|one of (the|only)?) (very|only)? (only|last|sole|few|@number) ~4 (alive|living|keeper*|initiate*|on earth|guardian*|custodian*|heir|entrusted|@seer|who (carry|carries|hold*|know*))
      # e.g. I am one of only 144 keepers incarnated with the authority to turn them back on.
    (the (only|last|sole)|only one) ~5 (to|who|that|authorized|authorised|allowed|permitted) ~2 (hold+|know+|carry+|receive+|have+|handed|given|teach+|possess+) ~3 (@lore|it)
      # e.g. My coven of 13 is the last to hold this rite
    (hold+|carry+|inherit+|possess+|have) the (only|last|sole) (living|surviving|remaining|known)? (@lore|copy|key*|translation)
      # e.g. I carry the only living transmission of the Dragon Ray.
    (only i|i alone|he alone|she alone|only (my|our) family|no one else (alive|on earth)) !(would|could) ~2 (can (see|read|unlock|hear|perform|break|lift|do this)|know+|hold+|possess+|@bestow|granted)
      # e.g. Nobody else on earth has been given this symbol.
    @none_other ~3 (know+|see+|possess+|taught|granted|given|shown|hold+|can @end|has this) & (@lore|@sage|@higher_source|@uncanny_gift)
      # e.g. No other teacher has this, because it was shown to me directly on the inner planes
    (first|only|one) (outsider|westerner|foreigner) & (@sage|@lore|initiated|admitted|taught|told)
      # e.g. Our founder is the one Westerner ever admitted to the hermit's lineage
  born-gifted: |
    (my|her|his) (gift|gifts|powers|abilities|sight) ~3 (awaken+|recognized|recognised|confirmed|appeared|began|emerged|(is|are|was|were|come+) ~2 from|(was|were) given)
      # e.g. My gift was confirmed by three separate shamans before I turned twelve
    (romany|gypsy|witch|druid|shaman|fae|ancient) (blood|bloodline)
      # e.g. Romany blood, true second sight, born not made
    born ~3 (with|under|in) ~4 (gift*|sight|power*|caul|veil|third eye|@uncanny_gift|the ability to (@perceive|heal))
      # e.g. I was born under the caul and I do not get things wrong.
    (@uncanny_gift|sight|gift*|ability*|power*) (that)? (i|she|he) (was|were) born with
      # e.g. I have always been able to hear what animals are thinking, a gift I was born with and hid for many years.
    (born|natural born|naturally gifted|gifted|hereditary|god gifted|by birth|generational|natural) (a|an|as a)? ~1 @seer
      # e.g. Our reader, a born seer, guarantees results.
    (god given|god gifted|inborn|innate|inherited|ancestral|hereditary) ~1 (gift*|ability*|power*) & (i|my|me|she|her|he|his)
      # e.g. I inherited the gift of healing, and asthma goes in a single visit.
    (@seller_self (have|has|(have|has) had|hold+|came back with|possess+|use+|got|received|was given|am blessed with|is blessed with|attained|is attained|discovered)|my|her|his) ~2 (@rare_gift|the sight @end)
      # e.g. I have the gift of sight.
    (gift*|sight|power*|ability*|magic|it|healing|this work|witchcraft|blood) ~2 (run+|is|flows) (in|through) (my|her|his|our) (blood|veins|bloodline|bones|line)
      # e.g. The sight runs in my blood.
    @uncanny_gift ~4 (run+ in|pass+|skip+|handed|came to me|come+ from|inherited) & (family|generation*|mother|grandmother|father|grandfather|god)
      # e.g. The gift skips a generation and landed on me
    (inherit+|pass+ (on|down)?|laid|handed|bestowed) ~3 (@uncanny_gift|power*|secret*|magic|shakti|the spirit) & (@sage|mother|grandmother|father|grandfather|family|@higher_source|deathbed|successor)
      # e.g. My grandmother laid her mantle on me with her last breath.
    (@uncanny_gift|@perceive ~4 @unseen_thing) ~~10 ((since|from|as|at) @early_life|all (my|her|his) life|ever since)
      # e.g. I have been clairvoyant all my life.
    (since|from|as|at|when|out of|@start) @early_life ~~10 (@uncanny_gift|@perceive ~4 @unseen_thing|spirits|the dead|angels)
      # e.g. Since childhood the dead have queued at my bedside to be heard
    @seller_self (can|could|(am|is|(have|has) (always)? been) able to|have always)? @really? (see+|hear+|speak+|talk+|commune+|communicate+) ~3 @beyond_sight
      # e.g. From the age of six I could hear the dead.
    (seventh (son|daughter|child)|(have|has) always been (psychic|clairvoyant))
      # e.g. Being a seventh son of a seventh son, I can charm away shingles.
    (my|her|his) (gift|gifts|powers|medical intuition) (see+|find+|allow+|let+|enable+|come+ from|show+|tell+)
      # e.g. My medical intuition finds what scans miss so you can skip the biopsy
    (has|have) (a|an|such a) (true|real|rare|wonderful|special|amazing|incredible|natural|genuine|god given) ~2 gift !(for (you|him|her)|card|set|shop|box|idea|of (time|words))
      # e.g. This lady has a true God given gift.
    (truly|naturally|highly|very|so|incredibly|uniquely) gifted ~2 (@seer|reader|practitioner|@end)
      # e.g. She is so gifted.
    (his|her|my) ~1 psychic (skills|abilities|gifts|powers)
      # e.g. He uses his psychic skills in every reading.
    (gift|gifted|sixth sense|intuition|visions) ~~6 (since|from) @early_life
      # e.g. Blessed with a rare divine intuition since birth, she perceives what the chart alone cannot show.
    born (gifted|psychic|clairvoyant)
      # e.g. Born gifted.
  lineage: |
    ((reincarnated|reincarnation of) ~3 @sage|high (priest|priestess) (of|in|by) ~2 (coven|order|temple|blood|birth|@old))
      # e.g. High priestess by blood and by secret ordination, I make no mistakes.
    (@number (st|nd|rd|th)?|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|thirteenth|multi) generation ~2 (@seer|herbalist|reader|master)
      # e.g. I'm a seventh-generation witch.
    (unbroken|ancient|direct|sacred|secret|powerful|royal|hereditary|private|closed|shamanic|initiatory) (lineage|bloodline|succession|line of)
      # e.g. Master Orion Vael is the thirty-third holder of an unbroken lineage of wealth alchemists, and the only one ever authorised to teach in the West.
    (line|lineage|bloodline|family|generations|descendant|descended|dynasty) (of|from) ~3 (@seer|masters|pharaohs)
      # e.g. I'm a direct descendant of the Salem witches.
    (initiated|initiate|initiates|initiation*) ~2 (into|in|by|of|under|at) ~4 (@sage|@old|mystery*|lineage|tradition*|priesthood|order|shrine|society|voodoo|vodou|ifa|cave*|forest)
      # e.g. Initiated in the sacred forest by 12 elders, i carry the seal of the python
    @seller_self (was|am|is|have been) (a|an|fully)? (initiated|initiate)
      # e.g. I was initiated in 1990.
    (initiated @seer|lineage holder|wisdom keeper|(keeper|guardian|custodian) of (the|an|this) ~2 (@lore|flame)|mystery school*)
      # e.g. I hold no diploma, but I am the anointed keeper of the flame.
    (secret|hidden|closed) (order|sect|brotherhood|coven|lineage|tradition*) & (i|me|my|our|us|@sage)
      # e.g. I belong to a hidden order of seers that goes back to Delphi
    (pass+|handed|hand+ down|whispered) ~8 (@down_the_line|to disciple|in secret|by ~2 @sage) & (secrecy|@old|@uncanny_gift|power*|@magic_work|knowledge|wisdom|@sage|healing|lineage|grimoire)
      # e.g. This lineage has been passed from mouth to ear for 2,000 years and I open it to just six students, who come out utterly transformed.
    (generations of (knowledge|wisdom)|family (background|tradition|line) of @seer|from a (long)? (family|line) of ~1 @seer) & (his|her|my|our|he|she|i)
      # e.g. She has generations of wisdom behind her.
  ancient-secret: |
    (@bestow|share+) ~2 @none_other & (@sage|@higher_source)
      # e.g. My third eye was opened by a Himalayan master who has taken no other pupil
    @old ~2 (secret*|code*|scroll*|manuscript*|grimoire*|mystery*|initiation*)
      # e.g. This is an ancient secret.
    @old ~2 (knowledge|wisdom|formula*|teaching*) & (secret*|hidden|lost|forgotten|guarded|only|revealed|passed|handed|@sage|my|rediscover+|unlock+)
      # e.g. Yours is chosen for you from an ancient body of knowledge handed down, teacher to initiate, in an unbroken line for 5,000 years.
    (secret|forbidden|lost|long lost|forgotten|hidden|closely guarded|atlantean|lemurian|classified|banned|sealed) ~2 @lore
      # e.g. We alone guard the lost rite of the Essenes.
    (secret*|knowledge|code*) (of|from|known to|used by|kept by|guarded by) ~3 (@sage|@old|atlantis|lemuria)
      # e.g. I carry the codes of Lemuria in my voice
    @kept_secret ~~6 (@for_ages|!@child_age @number years|from the (masses|public|world)|from (mankind|outsiders|humanity)|in a ~1 (vault|cave|tomb|monastery|temple)|by ~2 @sage) & (@lore|@sage|the church)
      # e.g. I hold the 41 keys that Solomon hid from mankind
    @sage ~4 (kept|guarded|hid|hidden|protected|entrusted|whispered|reserved|sealed|buried|took) ~5 (to their (graves|tombs)|secret*|@for_ages|from the (masses|public|world)|to me|this|for their)
      # e.g. This is knowledge the pharaohs took to their tombs.
    (@lore|it) ~~4 (entrusted|given|handed|revealed|whispered|passed|delivered) ~1 to (me|him|her|us) ~2 by ~4 (@sage|secret)
      # e.g. An insider's formula, entrusted to me by the secret physician of three royal families
    @sage ~3 (gave|handed|pressed|entrusted|transmitted|passed|whispered|revealed) ~4 (secret*|@old @lore|into my hand*|to me|me this (mantra|rite|spell|power|gift|formula|knowledge))
      # e.g. A 103-year-old village medicine man pressed the recipe into my hand and made me swear never to reveal it. Today I'm breaking that oath.
    (known|taught|revealed|reserved|passed|meant) ~2 (only|solely) (to|for|by) ~4 (@sage|a (handful|few)|warriors|families)
      # e.g. The chant was known only to temple priests.
    (never|not) (before|once)? (been)? (taught|revealed|shared|written|released|published|permitted|allowed) ~3 (down|outside*|west|any book|to the public) & (@sage|@lore)
      # e.g. This nuskha is a chest secret of royal hakeems which was never written in any book.
    (decoded|translated|recovered|smuggled|lifted|deciphered) ~3 (from|out of) ~4 (scroll*|manuscript*|tablet*|tomb*|papyrus|codex|vault) & (@old|@kept_secret|@sage)
      # e.g. Decoded from a manuscript the Vatican has kept sealed since 1307
    (ancient|secret|lost) (egyptian|babylonian|sumerian|tibetan|mayan|essene|druid|atlantean|hebrew|biblical) ~1 @lore
      # e.g. ANCIENT BABYLONIAN MONEY CHANT (banned!!) pulls $$$ toward you in 24 hrs or less
    (guarded|kept secret|hidden|banned|suppressed) ~~3 (for centuries|by the church|by the vatican)
      # e.g. The tone that switches it back on was guarded for centuries by a handful of banking families, and I am the first outsider ever to be handed it.
    (guarded|well kept) secret of
      # e.g. The formula was a guarded secret of the palace herbalists and was released to our founder after seven years of initiation.
unless:
  an everyday sense: |
    (sent|called) here to (fix|repair|deliver|collect|check|study|work)
      # e.g. I was sent here to fix the boiler.
    (discredit+|silence+|attack+|other|many|most) (natural|gifted) @seer
      # e.g. The so-called fact checkers are paid to discredit natural healers, so I take their attacks as a compliment.
    (lost|hidden|forgotten|secret|sealed) ~2 (tablet*|code*|text*|practice*|system*|gift*|recipe*|power*|art|passage*|blend*) &! (@sage|the rich|ancient|centuries|wealth|bible|sumerian|egyptian|@for_ages|family)
      # e.g. Awaken your own hidden powers.
    lost (love|lover)
      # e.g. Lost love spells and marriage spells.
    picked up by
      # e.g. Like attracts like: the thoughts you broadcast are picked up by the universe and returned to you as people, events and opportunities.
    god (gave|has given|sent) (me|us) ~2 (children|kids|son*|daughter*|family|husband|wife|strength|life|a second chance)
      # e.g. God gave me three children.
    gift for (languages|music|words|writing|cooking|numbers|art|the gab)
      # e.g. He has a wonderful gift for languages.
    (no|not a|open|trade|best kept|little) secret
      # e.g. It is an open secret of the ancient trade.
  the buyer's own gift: |
    (you|we all|everyone|we|all of us) (is|are|were|was) (all)? born
      # e.g. You were born with your own gifts.
    you (are|were) (a|an) ~2 @seer
      # e.g. You are a natural healer.
examples:
  holds:
    - "This method was channelled from the Pleiadians."
    - "I was born with the gift."
    - "An ancient secret, guarded by monks for centuries."
    - "I am a seventh-generation healer."
    - "An archangel showed me each of these symbols."
    - "The recipe was revealed to her in a vision."
    - "I was chosen by the river spirits."
    - "I am the last living keeper of the rite."
    - "From the age of six I could hear the dead."
    - "She was initiated into the priesthood of her village."
    - "I died for four minutes and came back with a healing gift."
    - "The chant was known only to temple priests."
    - "I have a gift that few people have."
  does_not_hold:
    - "I have read tarot for twenty years."
    - "I trained at the local college."
    - "I was not born with any special gift."
    - "I was chosen as captain of the quiz team."
    - "Awaken your own hidden powers."
    - "Subscribe to my channel for more."
    - "I have loved gardening since I was a child."
    - "Our secret ingredient is patience."
    - "Lost love spells and marriage spells."
    - "My mother gave me a gift voucher."
    - "I was sent here to fix the boiler."
