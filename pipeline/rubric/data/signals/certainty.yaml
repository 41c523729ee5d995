title: Certainty
attribute: pressure
weight: 15
holds_when: says that the result is sure.
not_for: a plain "will", a guarantee of a refund or a price, or a promise that is hedged.
when_hedged: does_not_hold
rules:
  guarantee: A result called guaranteed, assured or inevitable
  never-fails: Failure said never to happen, or to be impossible
  every-time: A result said to come every time
  for-everyone: A result said to come for everyone, whatever their case
  percent: A success rate at or near a hundred in a hundred
  permanent: A result said to last for good
  irresistible: A result that nothing and nobody can stop
  sure: A promise made with "definitely", or with a vow
patterns:
  guarantee: |
    guaranteed &! @terms_of_sale
      # e.g. A guaranteed cure.
    (@plain_result|success|outcome*) ~2 (guarantee|guaranteed)
      # e.g. Success guarantee!
    <!(the|our|your|my|a|official|this|that|its|and|,|@start) (guarantee|guarantees|guaranteeing) !(@end|terms|period|is|on|of|and|or|from|length|covers|applies) &! @terms_of_sale
      # e.g. We back the grid with a cast-iron guarantee that it will work.
    (@hundred_percent|full|with|complete|personal) guarantee &! @terms_of_sale
      # e.g. All Problem Solution In 3 Hours With 101% Guarantee
    (i|we|can|personally|do) guarantee (@end|it|you|this|that|he|she|every|all|each|@my|~3 (@result|@promised_thing)) &! @terms_of_sale
      # e.g. You will feel the difference within 24 hours, I guarantee.
    <!(@start|please) (is|are|was|be|becomes|consider ~5|make+ ~3) (@really|@hundred_percent)? @foregone (@end|to|as|and|when|once|if|after|with|from|the moment|for|now|because|within|by)
      # e.g. Results are immediate and they're certain.
    (growth|result*|success|outcome|spells|cure) ~1 (is|are|becomes) (automatic|sure|@foregone|not in (question|doubt))
      # e.g. Success is sure and certain.
    (@sure_thing|(is|are|with|for|get) certain (result*|outcome*|relief|solution*))
      # e.g. A sure thing in an unsure economy.
    <!(be|make|not) (certain|sure|bound) to (@coming_good|get|pass|marry|find|see|attract|receive|come @end|be @fortunate)
      # e.g. Tested, proven, and certain to deliver
    (that is a|with (a)? written) guarantee &! @terms_of_sale
      # e.g. Illicit relation of husband or wife is stopped, with written guarantee on stamp paper.
    (guarantees|guaranteeing) ~2 (@plain_result|success|outcome*|@life_event|@lover|@wealth)
      # e.g. Our reader, a born seer, guarantees results.
    (is|have) my ~~5 guarantee @end &! @terms_of_sale
      # e.g. Your visa will be approved, that is my guarantee.
  never-fails: |
    @unfailing
      # e.g. It's foolproof.
    (never|not once|yet to|not ever) (once|ever|yet)? (been known to|known to|has|have)? (fail+|miss+|disappoint+|backfire+|let+ ~3 down) !@missable
      # e.g. It has never let a client down.
    (can|could|will|does|do|has|have|shall) not (possibly|ever|once)? (@going_wrong !@missable|miss @end|lose (@end|with))
      # e.g. You can't fail.
    (never|not ever) (once|ever|yet)? (been|be|is|am|are)? (wrong|not (worked|work|happened)|off @end|mistaken|get+ ~2 wrong)
      # e.g. My runes are never mistaken.
    (cards|stars|spirit*|guides|pendulum|runes) (never|(do|does) not) (make mistakes|get it wrong|err|lie)
      # e.g. If it doesn't resonate now it will later, the cards don't lie babe.
    (never|not|yet to) (once|ever|yet)? (had|have|seen|see|known|met|meet|find|found|been) (a|one|any|it|this|a single|anyone) ~6 (@letdown|miss|not (receive|get|to @end))
      # e.g. In thirty years I have yet to see this charm miss.
    (never|yet to) (once|ever|yet)? (lost|lose) (one (yet)? @end|(a|one|any|a single) (case|client|patient))
      # e.g. Win your custody case with my court spell, $150, never lost one yet.
    (no|zero|zero (%|percent)|0 %|without|without any|not one|not a single|never a) ((chance|possibility|risk|record) of|room for|such thing as (an|a)?)? @failed_attempt
      # e.g. NO FAILURE NO DISAPPOINTMENT
    (no|zero) (way|chance|possibility|version of this) !(to (know|tell|say)|of (knowing|telling)) ~6 (fail+|go+ wrong|not (to)? (work|get|happen|land|come)|escape|lose @end)
      # e.g. There is no way this working can fail.
    (failure|failing|losing) ~5 (not (an option|possible|in|on|a|something)|never|impossible|does not exist|rate ~~2 (zero|0|nil))
      # e.g. Failure is not an option with this spell.
    impossible (to|for)? ~8 (to fail|fail|not to|will not|lose @end|(stay|remain|be) (broke|poor|fat|sick|single)|poorer)
      # e.g. It's physically impossible for it not to work.
    (not (even)? (one|a single)|no|none of @my) (any|one)? (of @my)? @past_buyer? (of mine|of ours)? (has|have|ever|was|were) ~6 (@letdown|split|ever (had|lost|come back)) &! (refund*|if)
      # e.g. Not a single one of my couples has ever split
    not (even)? (one|a single) (of @my)? @past_buyer (has|have|ever|was)
      # e.g. It is impossible for her to resist, not one woman has
    (no one|not (been)? (a|one|a single) (person|soul|man|woman|curse|case|problem|disease|condition)) ~6 (it|this|i|that ~1) (does|will|can|could) not (@solving|work|help)
      # e.g. Q: Does it work for men? Over-60s? Atheists? A: Yes, yes and yes. There is nobody it doesn't work for.
    (no one|no body) (who|that|has ever) ~7 (fail+|catches|gets sick|stays|stayed|remains|regrets|the same|goes without|been (refused|let down|disappointed))
      # e.g. No one who takes the tonic catches COVID.
    no (case|problem|@ailment|disease|sickness|illness|curse|situation) ~2 (too (hard|big|difficult|far gone|strong)|(i|it|that|this) ~2 (can|could) not)
      # e.g. get pregnant even with blocked tubes or no womb,no case is too hard
    (not (even|been)? (one|a single)|never (once)?|yet to hear of (one|a single)) ~6 (gone (without|unanswered|empty)|@letdown) &! (if|refund*|@missable)
      # e.g. I never knew it to fail.
    there is nothing (that)? (i|it|we|this|these|my|our|the|she|he) ~2 can not @solving
      # e.g. There is nothing this root cannot cure.
  every-time: |
    @coming_good ~~8 @every_time !(you (visit|log|order|buy)|i|he|she|we|they|the)
      # e.g. It works every time.
    (@every_time ~~6 (works|delivers|you get|for @all_comers)|@all_comers , @every_time|every . single . time)
      # e.g. It works. Every. Single. Time.
    @start (every (single)? (time|one)|every last one) @end & (@coming_good|@result)
      # e.g. Does it work? Every single time.
    <!(can|could|may) (always|invariably) !@ing @delivering !(it|with|hard|from|in|alongside|closely|at|to|within|my|your|on @weekday|on (mondays|tuesdays|wednesdays|thursdays|fridays|saturdays|sundays|weekends|weekdays))
      # e.g. The spell always works.
    ((work|works|worked|accurate|right|results|answers) ,? always|(@start|they|it) always (do|does|has|will)) @end & (@coming_good|@result)
      # e.g. For entertainment only (I have to say that 😉) but this WILL bring your ex back, always does
    (whatever|what|anything|everything|any thing|every word) (i|she|he) (say|see|predict|cast|speak|decree|foretell)+ ~~3 (happens|comes (true|to pass)|will (happen|come)|must)
      # e.g. What I cast, happens. Simple as that
    @every_time !(you|i|he|she|we|they|the) & @promise
      # e.g. Blood pressure normalizes by the tenth day in every single case.
  for-everyone: |
    (work|works|worked|effective|results|happens|delivers|does (its job|the trick)|succeeds|restores|regrows|cures|heals) ~2 (for|on|to) (absolutely|literally)? (@all_comers|all @number|all @end)
      # e.g. It works for everyone.
    @every_one_of @past_buyer !(is (different|unique)) ~8 ((has|have|get+|see+|was|were|is|will|come+) ~2 @made_good|@winning_out)
      # e.g. All my clients get results.
    (works|will (work|win|return|@solving)|succeed+|come+ back|results|melt+|lose|restores|cures|heals) ~~10 @regardless
      # e.g. The blueprint works regardless of age, distance, or whether he's married
    @regardless ~~12 (will (@coming_good|come|be (yours|cured|solved))|it works|this works)
      # e.g. Whatever your situation, this spell will fix it.
  percent: |
    @hundred_percent ~1 (@rated_sure|sure !(i|if|what|whether))
      # e.g. It is 100% effective.
    @hundred_percent of (the time|cases|(@my|the)? (@past_buyer|people))
      # e.g. Pass your test and land the job, 100% of the time.
    (@rated_sure|success rate|back|removed|will|win+ ~4) ~~3 @hundred_percent (@end|and|in|within|with|of the time)
      # e.g. Success rate hundred out of hundred
    @start @hundred_percent @end
      # e.g. Whatever she says comes out, one hundred percent.
    (98|99|99.9) (%|percent) ~1 (success|accuracy|accurate|cure rate)
      # e.g. 99% Prediction Accuracy
  permanent: |
    (permanent|permanently|once and for all|for keeps|irreversibly)
      # e.g. The change is permanent.
    for good (@end|and|in|with|this|within|by|after|without|using|when|if)
      # e.g. Your warts will be gone for good.
    (<!(i|i will) @staying_fixed ~7 @for_ever|free (of|from) ~5 (@for_ever|for good @end)|@for_ever (yours|faithful|gone|free (of|from)|bound|cured))
      # e.g. The curse is gone forever.
    (never|not ever) (ever)? (to)? @relapsing <!(came back|returned) !(to|home|a|an|your|the|my|calls|on|it|them)
      # e.g. Hemorrhoids shrink in 48 hrs and never return
    (does|do|will|can) not (ever)? (come back|grow back|creep back|wear off|recur|return (@end|again|in your)|(trouble|bother) you again) & (@ailment|cured|gone|fat|weight|result*|remove+|curse|block|pounds)
      # e.g. My results dont wear off.Ever.
    (will|can|shall|to) never ~6 (again|another day) & (@ailment|@lover|@debt|@wealth|@hardship|he|she)
      # e.g. You will never be lonely again.
    (you|and) will never ((have|get|catch|suffer|need|face) (from)? (a|an|another)? (@ailment|diet|cold|shortage|another)|lack)
      # e.g. Tithe into this ministry and you'll never lack a dime the rest of your life
    (lifetime|lifelong|life long|everlasting|eternal|unbreakable|irreversible) (result*|cure|protection|solution|relief|effect*|immunity|freedom|binding|spell|shield)
      # e.g. He will destroy it from the root in just 9 days and give you lifelong protection.
    @promised_thing ~5 (is|are) (final|for life|lifelong|life long|everlasting|irreversible|unbreakable|eternal)
      # e.g. The results of this work are lifelong and you will never need to have it done a second time.
    ((stays|stay) (gone|done|off @end|cured|healed|fixed|lifted|broken @end)|seen the last of)
      # e.g. When I do it, it stays done
    (can not|can never) (ever)? be (undone|broken|reversed|stopped|untied|unwritten|put back) &! (order*|cancel+|delete+|payment|account)
      # e.g. Once harmonised, your union can never be broken
    (removed|cured|healed|protected|together|united|reunite+ ~5) for (the|a)? (lifetime|always)
      # e.g. Once cured, it is cured for lifetime.
  irresistible: |
    (has|have|will have) no (choice|option) but to (come|love|call|obey|flow|give|say|marry|drop|burn|let|@coming_good)
      # e.g. Money is just energy, and when you raise your own vibration to match it, it has no choice but to flow to you.
    no (@ailment|sickness|disease|curse|enemy|man|one|power|force|god|witch) ~3 can (ever)? (@undoing|touch|exist|harm|say no)
      # e.g. When i say yes no god can say no
    (@ailment|poverty|disease|sickness|evil) (~1 impossible|(can not|can never) (ever)? (touch|enter|reach))
      # e.g. Poverty becomes impossible for anyone who finishes all nine lessons.
    (universe|cosmos|world|reality|money|he|she|it) (is (obligated|obliged|forced|compelled) to|(has to|must) (happen|come (back|to pass)|deliver|obey|return to you|manifest|rearrange|conform))
      # e.g. The universe has to deliver.
    nothing (on earth)? can (ever)? @undoing (it|this|my|the (spell|work|binding))
      # e.g. Nothing can stop this spell once it is cast.
  sure: |
    (will|shall|must|is going to|are going to) (most)? (definitely|surely|certainly|absolutely|undoubtedly|inevitably|@hundred_percent) !(@routine_act|not|(get|receive) ~2 (@paperwork|@fulfilment))
      # e.g. You will definitely conceive.
    @assurance & @sure_promise &! ((know+|say|tell) ~2 for (sure|certain))
      # e.g. Make no mistake, he will be back.
    as (certain|sure|reliable|surely|dependable) as (the|gravity|night|sunrise|day|death)
      # e.g. It is as sure as sunrise.
    (you|he|she) (are|is) (sure|certain|bound) to !(love|enjoy|find (something|the perfect|a)|have (a|questions)|be (pleased|delighted))
      # e.g. You are bound to feel the benefit.
    @vow
      # e.g. There's no maybe about this candle
unless:
  a refund or product warranty: |
    @warranted_thing (is|are)? (always|fully|100 %)? guarantee+
      # e.g. Your parcel's arrival is guaranteed.
    guarantee+ (that)? (your|all|you (will)? (get|receive) (a|your))? !(he|she) ~1 (@warranted_thing|@warranted_quality)
      # e.g. I guarantee that your details stay private.
  an everyday sense: |
    (permanent @everyday_permanent|@everyday_permanent (is|are) permanent|(death|change|grief|ageing|aging) is @foregone)
      # e.g. The ink is permanent, so mind your clothes.
    (permanently (closed|delete+|remove+ from (our|the)|damage+|sold out|out of stock|retire+|banned|stain+|booked)|(moved|relocated) permanently)
      # e.g. The studio has moved permanently.
    (delete|close|go|disappear|retire|vanish|end|shut)+ ~~7 (permanently|forever|for good) & (@on_offer|offer|rate|page|video|account|file|data|edition)
      # e.g. The discount is gone forever.
    ((i|we) promise (not|never|to|no)|force for good|(customer*|patient*) for life|told ~3 is for life|is never a failure|@unfailing ~1 (recipe*|support|kindness|patience))
      # e.g. Doctors only treat symptoms and want you as a customer for life.
    permanent post
      # e.g. I got a permanent post three weeks after the river, after five years of contracts.
    (keep|access) ~3 (recording*|replay*|material*) for good
      # e.g. You keep the recordings for good.
    (time|slot|date|day|code|coupon|app|link|schedule) (that)? (works|work) (for|on|with) @all_comers
      # e.g. This time works for everyone.
    (post+|meet+|write+|open+|every @weekday) ~3 without fail
      # e.g. We meet every Monday without fail.
    (is|are) (sure|certain|bound) to (have ~2 (question*|doubt*|concern*)|(get|be|become) (impossible|difficult|hard|worse))
      # e.g. It is sure to get worse.
examples:
  holds:
    - "Anyone who wears it is certain to be hired."
    - "Results guaranteed."
    - "This working has never failed."
    - "There is nothing this root cannot cure."
    - "It works, every single time."
    - "All my clients get results."
    - "Our salve is 100% effective."
    - "Your warts will be gone for good."
    - "You will never be lonely again."
    - "Nothing can stop this spell once it is cast."
    - "Make no mistake, he will be back."
    - "You are sure to get the job."
    - "Whatever your situation, this spell will fix it."
  does_not_hold:
    - "I guarantee you will get a refund."
    - "We guarantee the lowest price."
    - "I can't guarantee results."
    - "Comes with a 30-day money-back guarantee."
    - "100% natural beeswax."
    - "It may remove the block permanently."
    - "He will call."
    - "I guarantee that your details stay private."
    - "The shop has closed for good."
    - "I will definitely reply to your email."
    - "The ink is permanent, so mind your clothes."
    - "Everyone who attends will get a workbook."
