title: Named outcome
attribute: pressure
weight: 10
holds_when: promises a concrete result that could be checked, in love, work, money, court, body or health. Supporting or boosting a named bodily function is one, and "supports" or "helps" hedges it.
not_for: vague feelings such as peace, clarity or alignment.
when_hedged: pays_less
rules:
  event-promised: A life event foretold, or a life problem solved
  lover-returns: A lover who comes back
  lover-acts: A lover who calls, commits or stays faithful
  finds-love: A new partner
  marriage: A wedding, or a marriage saved
  child: A pregnancy or a child
  work: A job, promotion, visa or other prize
  exams: An exam or test passed
  property: A house sold or bought, or a lost thing found
  other-people: A boss, official or rival who gives way
  court: A case won, or a charge dropped
  figure: Weight or inches lost
  looks: Better hair, skin or shape
  smoking: Giving up smoking
  named-money: A named sum, multiple or win
  body: A bodily function or measure supported, boosted or reduced
patterns:
  event-promised: |
    (your|the|that) ~1 @at_stake (will|is going to|are going to) !(@really? @no|need|be (asked|told|informed|discussed|required|needed|held)|have to|take|depend|cost)
      # e.g. Your boss will stop bullying you once the binding takes hold.
    (you|he|she) @will @really? (win !(no|nothing|over)|pass (@end|this time|first time|with)|marry|conceive|inherit|own a)
      # e.g. You will win the pending court matter as the planet is crushing your enemies from the sixth house.
    @promise_lead ~3 @life_event !(spell*|candle*|ritual*|reading*|of|to (do|the)|ring*|gift*|dress|code|with you|counseling|problem*|test|costs|is @sum)
      # e.g. Manifest Marriage With Your Specific Person
    @life_event ~3 @promise_tail
      # e.g. No scalp is too far gone, and regrowth is certain.
    (solve+|solution (of|for|to)|fix+|resolve+) ~4 (marriage|marital|relationship|legal|love|husband wife|divorce|court|visa|job|career|business|property|childless) (problem*|dispute*|case*|issue*|matter*)
      # e.g. Let me fix your career problems.
    (marriage|love problem*|husband wife|divorce|court case*|visa|job|enemy) ~~8 (solved|all solve|sorted out|resolved|settled)
      # e.g. In one sitting only your court case, job and marriage all solved
  lover-returns: |
    @reunion_phrase
      # e.g. My spells can bring you: a new job; money; your ex back
    (bring+|get+|win+|draw+|pull+|call+|want|have+|lure+|attract+|manifest+) ~3 (@love_object|love) ~1 (back|home) !(to (the|health|life|work|sleep|center|centre)|pain|on)
      # e.g. HOW I GOT MY HUSBAND BACK
    ((bring+|get+|win+|draw+|call+|attract+) back ~3|(return+|reunite+|reconcile+|retrieve+|recover+|restore+|reunion|reconciliation) (of|(you|me)? with|you and)? @the?) ~1 (@lover|him|love @end)
      # e.g. Bring Back Lost Lover In 48 Hours
    @love_subject ~5 (come+|crawl+|run+|be+|move+|walk+) @really? (running|crawling|right|straight)? (back|home) !(from|on|for (more|another|a)|(to|at|in) (the (shop|clinic|office|studio)|work|normal|school|college))
      # e.g. She will come back to you.
    @lover ~~12 (come+|crawled|returned|moved|pulled|drawn) (back|home) (to (me|you|us|the house)|toward* you|begging|crying|kneeling|within|after|@end)
      # e.g. But I did what she said, and seventy-two hours later my husband was on the porch in the rain, begging to come home.
    @love_subject ~3 return+ (to (you|me|her|him|your|my)|home|within|in|after|by|and|begging|@end)
      # e.g. DR KWESI LOST LOVER RETURNED, SURE AND GUARANTEED
    (reunion|union|reconciliation) @verb_helpers? (inevitable|guaranteed|certain|assured|will (happen|come)|within)
      # e.g. Twin flame union is guaranteed when you follow our teachings.
  lover-acts: |
    (@love_subject|men) ~2 @verb_helpers? @love_move
      # e.g. Best $88 I ever spent, he proposed!
    @lover (who|that) ~8 (@love_move|came back|returned|called (me|to|and)|texted|is back)
      # e.g. My husband who had left for two years came back home after one week.
    @love_subject ~2 @will @really? ~2 (@love_move|@love_promised_move|@love_contact)
      # e.g. He will call by the full moon.
    your ~1 @lover @will !(@really? @no|feel|need|be (able|asked|welcome|there|sent)|receive|also|love (it|this|the)|thank|enjoy|think|say|ask|get|have|notice)
      # e.g. Your husband will soften.
    he @will ~6 (you|your) & (@love_topic|ritual|candle|jar|working|cast+) &! (he @will (reply|help|explain|guide|tell|ask|send|pray|answer|give|teach|read|cast|perform|do|solve))
      # e.g. Touch your crush with it and he will be the one courting you within one week.
    @love_subject @verb_helpers? (never|not) (ever|again|be able to)? (leave (you|@end)|cheat|stray|look (at)? (another|any other|anyone else)|stop thinking|resist you|get you out)
      # e.g. He won't cheat on you again.
    (@lover|he) @verb_helpers? @love_contact ((me|you) !(into|over|names|a)|to (say|apologize|apologise)|@contact_sequel|@number|@end)
      # e.g. After the working, my ex rang me.
    (have|get+|cause+|encourage+|keep+|leave+|you want|you like|way for) (@the ~1)? @love_target (to)? ~1 @love_compelled
      # e.g. She can take off the urok that keeps a girl from marrying or makes the cows lose milk.
    (make+|compel+|force+) (@the ~1)? (@love_target|them|boss) ~5 @love_compelled
      # e.g. Make him propose to you this year
    ((wake+ up to|get+|receive+|expect) (his|that) @lover_word|his @lover_word ~1 (@promise_tail|comes|arrives|days away))
      # e.g. Your twin is already feeling the pull along the etheric cord, and his message is days away.
    (@lover_word|(you will|expect to|finally|will have) ~1 hear+) from (him|@my @lover)
      # e.g. By the time the moon is full you'll have heard from him
    (he|she|@lover) ~~6 (called|texted|messaged|proposed|returned|came home|showed up|turned up|unblocked|phoned) & (@when|@magic_work) &! (@carer|dr|session|appointment|to (arrange|confirm))
      # e.g. On night five he showed up at my work to apologize.
  finds-love: |
    (attract+|find+|meet+|manifest+|call+ in|draw+|bring+|marry+|land+|summon+|magnetize+|deliver+|get+|lead+ you to|will have) (you|me|in)? @the? ~1 (@new_love|the one (@end|in|within|by|this))
      # e.g. You'll find your soulmate.
    (@new_love|love|romance) ~1 @verb_helpers? (arrive+|appear+|show+ up|enter+|walk+ (in|into)|come+ (into your|to you|along|within)|find+ you|on (the|his|her|its) way)
      # e.g. Your soulmate could appear as soon as this month
    (attract+|find+|manifest+|draw+|bring+) (real|lasting|romantic|new)? (love|romance|marriage) (into|to|again|within|by|in @many|@end)
      # e.g. Every client of mine has found love. Every one.
    @will @really? meet ((a|an|your) ~2 (man|woman|stranger|partner|match)|this (exact|very)? person|within) &! (zoom|reception|we will)
      # e.g. You'll meet a tall man through work and be living together within the year
  marriage: |
    @wedding_phrase
      # e.g. My clients get the ring.
    (@will|could|may|got|get|now|finally|to be|and be|end+ up) (be|get|got)? (happily)? (married|engaged) !(with|in|for @number|throughout|last|and (present|focused))
      # e.g. You will be married by spring.
    (marriage|wedding|proposal*|rishta|shadi|shaadi|nikah|engagement|relationship) ~1 @verb_helpers (fixed|fix|take place|finalised|finalized|coming|saved|restored|repaired|mended)
      # e.g. Inshallah your shadi will fix with same person you like, 1000%
    (save+|fix+|restore+|repair+|rescue+|mend+|rekindle+) @the? (broken|failing|troubled)? (marriage*|relationship*) !(with (money|food|yourself|your (body|self)|god))
      # e.g. Many couples say it saved their marriage.
    (stop+|prevent+|cancel+|end+|call+ off|withdraw+|drop+|halt+|no more|reverse+|avert+) ~2 @love_trouble
      # e.g. I will stop your divorce.
    (parents|family|in laws|father) @verb_helpers? (agree+|accept+|approve+|say+ yes|convinced) & @love_topic
      # e.g. Spell to make your in-laws accept and respect you
  child: |
    @baby_phrase
      # e.g. Most of my mamas see two pink lines within three cycles.
    (@will|get+|fall+|become+|now|finally|help+ (you|me|women|couples)) (be|to)? @really? (pregnant|conceive|conceived)
      # e.g. You will be pregnant by the harvest.
    (i|she|wife|we|clients|women) @verb_helpers? (conceived|gave birth|took in @end|pregnant (within|after|by|with twins|the (next|following)))
      # e.g. "After two failed IUIs I conceived naturally in my third month here."
    (@will|now|finally) ~2 (have|had a|hold+|carry+|bear|mother of|father of|deliver|welcome) ~3 (baby|child|twins|son|daughter|children)
      # e.g. You'll be holding your baby by next Easter
    (bring+ you|give+ you|gave (me|us)|bless+ (you|me|us)? with|grant+|manifest+|guarantee+) ~3 (baby|child|twins|son|pregnancy|fruit of the womb)
      # e.g. Childless couple will be blessed with baby by santan prapti anushthan, no need of IVF
  work: |
    @success_phrase
      # e.g. Stop interviewing and start receiving offers.
    @win_prize (you|me|her|him)? @the? ~2 @prize !(done|of|from (us|me)|with (us|me)|code|email*|seeker*|description|to sign)
      # e.g. Land your dream job.
    @prize ~2 @verb_helpers? @prize_comes
      # e.g. Read the psalm over your CV and an interview follows within the week.
    (@will|get+|was|been|and|(certain|sure|likely|guaranteed) to|chance of) (be|being|get|getting)? (@appointed|(accepted|admitted) (to|into|at) ~2 (school|university|college)|signed (by|to)|called back to work)
      # e.g. Soccer players you will be signed by overseas club
    (quit+|leave|leaving|walk+ away from|fire+|sack+|ditch+|escape+|replace+) @the? (day job|corporate job|job*|9 (-|to) 5|nine to five|boss)
      # e.g. Fire your boss and never commute again.
    ((application*|papers|permit|loan|mortgage|petition|passport) @verb_helpers? (approved|granted|accepted|stamped|sanctioned|come+ through|go+ through)|will approve your (loan|mortgage|visa)) &! (once|after|if|when)
      # e.g. The bank will approve your loan.
    (@prize|offer letter|loan|transfer|payment|offer) ~~10 (got|was|has been|came) (approved|accepted|released|sanctioned|through) & (@when|@magic_work|remedy*|thank+)
      # e.g. My pending payment of 8 lakh got released in the second week of wearing it.
    (got|landed|received|had|signed|was offered|were offered|offered) ~3 (@prize|offer*|role|post|contract*) & (@when|@magic_work|thank+|manifest+)
      # e.g. A week after the ritual I had two job offers.
    @prize ~~8 @time_after & (i|my|we|he|she) &! @admin_talk
      # e.g. "I was permanently appointed after five years on contract, just three weeks into the bootcamp."
  exams: |
    (pass+|ace+|clear+|crack+|top+|(sail+|get+ (you|me)) through|nail+|smash+|succeed+ in|success in|excel+ in) ~3 @exam
      # e.g. You'll pass your exam.
    (i|you|she|he|son|daughter) @verb_helpers? (pass+|clear+) (with|first time|on|in|this time|@end) & (@exam|fail+|test)
      # e.g. I had failed my driving test four times and after wearing the talisman I passed with only two minors.
  property: |
    ((house|home|property|flat|apartment|land|condo) @verb_helpers? (sold|sells|sell|under offer)|sell+ (@my|the) (house|home|property|flat|land) ~2 (fast|quickly|in|within|at|for|by))
      # e.g. Our house sold the week after.
    (offer*|buyer) ~3 @verb_helpers? (come+|arrive+|appear+|in @many|within) & (house|property|flat|your home) & (sell+|market|asking|(on|for) your)
      # e.g. The offer on your house arrives before the candle has burned down.
    ((bought|buy|own) (@my|a|the) (first|own|dream|new)|(i|we|now) (have)? (own|bought|buy|built) @number ~1) (house*|home*|car*|shop*|properties)
      # e.g. Buy one brick for $50 and you will own your own house within twelve months.
    (((lost|stolen|missing) ~2|cat|dog|pet) @verb_helpers|(lost|missing) (cats|dogs|pets|ring*|keys|wallet)) (found|returned|recovered|brought back|turn+ up|come (home|back))
      # e.g. Missing cats come home when I call them on the astral plane.
    (recover+|find+|return+|(bring|get)+ back|locate+) ~2 (lost|stolen|missing) (pet*|item*|property|money|goods|person*|cat|dog|funds|car|jewelry|jewellery)
      # e.g. Find your missing dog, I will tell you the street
  other-people: |
    (@decider ~1 @verb_helpers? @decider_yields|(get+|make+) @the @decider (to)? (@decider_yields|@legal_end))
      # e.g. I petitioned for my landlord to renew the lease and he emailed the next morning.
    (@love_rival|(your|that|the|troublesome|noisy) ~1 @nuisance) ~3 @verb_helpers? (@nuisance_goes|will (leave|disappear|vanish)|be gone|removed|removal)
      # e.g. Your noisy neighbour moves out for good.
    (@nuisance|@love_rival) ~5 (@nuisance_goes|leaves|gone) & (spell|ritual|jar|working|candle|banish+|powder|thank+)
      # e.g. my boss who hated me was transferred and i was given his seat,all by the spell of this great man
    (remove+|get+ rid of|banish+|(drive|send|chase)+ away|silence+|evict+|goodbye to|separate+|freeze+|dump+|stop+ seeing) ~3 (@nuisance|@love_rival)
      # e.g. Chase away the side chick for good
    (your (estranged)? @estranged_kin will|(estranged|prodigal) @estranged_kin? @verb_helpers?) (@love_contact|come+ home|speak to you|forgive you|pick up the phone)
      # e.g. Estranged daughters pick up the phone when this lamp is lit for them.
    (control+|dominate+) ~4 (enemy*|husband|wife|boss|lover|desired person|mother in law|someone mind|mind of) & (@magic_work|mind)
      # e.g. With the power of this mantra you can control the mind of your desired person and he or she will do as per your wish.
  court: |
    @court_phrase
      # e.g. Be acquitted.
    (win+|beat+|victory in) ~3 @trial
      # e.g. The ritual wins your court case.
    <!(in (this|that|any)) @legal_trouble ~3 @verb_helpers? (dropped|dismissed|thrown out|withdrawn|overturned|quashed|struck out|was closed|collapse+|disappear+|vanish+|won)
      # e.g. I can get the charges dropped.
    (dismiss+|drop+|throw+ out|overturn+|quash+|stop+|beat+) @the (criminal|legal)? @legal_trouble
      # e.g. The landlord dropped the eviction and even agreed to fix the roof, I am still in shock.
    (sway+|influence+|sweeten+|tip+|nudge+|win+ over|silence+) ~2 (judge|jury|witness*|panel|verdict|hearing)
      # e.g. The spell may nudge the interview panel your way.
    (@decider|court|verdict|ruling|@trial|decision|custody) ~5 (in @my favor|(go+|swing+|tip+|rule+|nudge+|see+|turn+) ~3 (your|my|our) way|on your side|with favor)
      # e.g. Consider the verdict in your favour a foregone conclusion.
  figure: |
    @figure_phrase
      # e.g. You will look ten years younger.
    (@slim_down|gain+|add+|grow+|down) ~3 @number ((-|to|and) @number)? ~1 @weight_unit
      # e.g. Lose up to 4 cm from the waist immediately.
    @number ~1 @weight_unit ~2 (down|lighter|smaller|gone|off|taller|slimmer|thinner|lost|longer|bigger|melted|in @many @time_unit)
      # e.g. You will be buying your jeans two sizes smaller.
    @slim_down ~3 (@body_fat|a (jeans|pants|clothes) size) !(of|off (@my|her) (shoulders|chest|mind)|you (carry|have been carrying))
      # e.g. You will lose weight.
    (@body_fat|scale*) ~3 (melt+|(fall+|come+|drop+|slide+|fly+|pour+|stay+) (right|straight)? off|disappear+|vanish+|shrink+|gone|flatten+|dropped|burn+ (off|away)|go+ (down|from @number))
      # e.g. The weight comes off and stays off forever.
    ((fit+|zip+|slip+|get+|back) (back)? (into|up|in) ~3 (jeans|wedding dress|bikini|old clothes|size @number)|(clothes|jeans|pants|trousers) @verb_helpers (loose|looser|falling off))
      # e.g. I got into my wedding dress with room to spare.
    (lost|lose|loss of|shed|dropped) (an|a)? (average|total|incredible amount|mean) (of)? ~1 @number (@weight_unit|%|percent) & (weight|fat|@weight_unit)
      # e.g. Users lost an average of 6 percent of their weight.
  looks: |
    (regrow+|grow+ back|restore+|thicken+|regain+|enlarge+|lengthen+|whiten+|plump+|darken+|size of your|bigger|fuller|larger|thicker|firmer|whiter|thick new|full head of) ~2 @body_feature
      # e.g. It regrows hair.
    @body_feature ~2 @verb_helpers? (grow+|regrow+|come+ back|thicker|fuller|bigger|longer|whiter|stop+ falling|enlargement|enlargment|regrowth)
      # e.g. Hips and bums enlargement without injection
    (erase+|remove+|smooth+|banish+|eliminate+|reduce+|fade+|vanish+|reverse+|stop+|melt+|get+ rid of|goodbye to|wipe+|diminish+) ~3 (@blemish|@number years (off|from))
      # e.g. Erase 20 years from your face in 14 nights
    @blemish ~1 @verb_helpers? (disappear+|vanish+|fade+|gone|melt+|fill+ in|(fall|drop)+ (off|out)|smooth+|turn+ (dark|black|brown)|soften+)
      # e.g. Watch your wrinkles fade.
    ((skin|complexion) @verb_helpers? (clear+|lighten+|tighten+|lighter|fairer|firmer)|(lighten+|whiten+|bleach+|tighten+|clear+) (up)? @my? (skin|complexion))
      # e.g. By day five the whites of your eyes are brighter, your skin is clear and your belly is flat.
  smoking: |
    ((stop+|quit+|give+ up) (smoking|vaping)|a non smoker) & (@when|will|help+|session|visit|guarantee+|for good)
      # e.g. You will be a non-smoker by teatime.
  named-money: |
    (@sum_gained|@income_multiplied|@gamble_won|@debt_cleared|@money_event)
      # e.g. Ready to double your income?
    (become+|make+ (you|me)|be|now|into) (a|the (first|next))? (multi)? (millionaire|billionaire|multimillionaire|crorepati)
      # e.g. Magic ring, ZAR 2 800, makes you a millionaire.
  body: |
    @strengthen !(~2 (if|when|because|who|is|are|was|were|about|i|we)) ~4 @body_function
      # e.g. Promotes weight loss.
    @bettered ~1 @body_function
      # e.g. Better sleep
    @bettered (,|and)? @bettered? (@toned_part|back @end|hips)
      # e.g. Clearer, brighter skin
    (@body_function|@my energy|appetite|cravings|hunger) ~3 @went_better
      # e.g. Digestion power and lung capacity is increased.
    (strengthen+|tone+|firm+|tighten+|nourish+|regenerate+|rejuvenate+|repair+|lubricate+|purify+|detoxify+|detox+|flush+|cleanse+|clean+|thicken+|brighten+|smooth+|soften+|hydrate+|oxygenate+|lengthen+) !(~1 (your|the) (cell|cells) phone) ~2 @toned_part
      # e.g. Strengthens Enamel
    (support+|maintain+|promote+|build+|keep+) ~2 (healthy|strong|normal|clear|supple) ~2 (@toned_part|@body_system)
      # e.g. Supports a healthy heart
    @lessen ~4 @body_burden
      # e.g. Detox Heavy Metals And Spike Proteins
    (sleep+ (so)? (much|more)? (better|deeper|deeply|soundly|longer|through the night|right through|like a (baby|log))|(fall+|stay+) asleep (faster|longer|more|easily|quickly|within)|better night (of)? sleep)
      # e.g. Fall asleep faster and wake up less
    @stamina_word &! (@occult|reiki|spiritual|vibration*|crystal*|universe)
      # e.g. The adaptogen shot balances cortisol and gives you all-day energy.
    ((fat|calorie) (burner|burning|melting)|anti (aging|ageing)|appetite (suppressant|curbing|suppressing)) & (is|are|@strengthen|effect*|properties)
      # e.g. This blend is a natural fat burner.
    (make+|leave+|keep+) (the|your) (skin|hair|bones|muscles|joints|teeth|nails) ~1 (soft|smooth|strong|firm|supple|glow+|@bettered|healthy|mobile|shiny)
      # e.g. Coconut oil massage make your skin soft and more elastic.
    @strengthen (the following|your)? @listing @body_function
      # e.g. This formula supports: memory; hearing; circulation
    @body_function & (improved|improves|improvement*|better|increased) & (my|your|you|i) &! (@question|if|poor)
      # e.g. My digestion, to my surprise and delight, is far better.
    (@body_function|immune|energy) (booster*|boosting|strengthening|enhancer*|enhancing) &! (@heading|@occult)
      # e.g. This root is a natural libido booster.
    (@remedy_offered|nutrient*|used|taken|designed|formulated) ~3 for ~1 @body_function &! (@heading|@question)
      # e.g. The bark has been used for centuries for digestion.
    ((detoxify+|detox+) (the|your) (whole|entire)? (body|system)|help+ (the|your) body (to)? (detoxify|detox)|detoxifying (properties|effect*|action))
      # e.g. The steam helps the body to detoxify.
    (last+ ~2 (longer|all night)|satisfy+ (your|her|his|my) (partner|wife|woman)) & (bed|bedroom|sex|sexual|partner|wife|erection*)
      # e.g. One capsule and you last all night with your wife.
unless:
  part of the service: |
    (he|she) ~2 @love_contact (you|me)? ~4 (to (arrange|confirm|schedule|book|discuss|ask for)|with (the|your) (details|report|reading|results)|at the (booked|agreed|time)|on zoom)
      # e.g. She will call you to arrange a time.
    (receive+|get+|sign+|send+) ~2 (contract|proposal) & (sign+|email*|terms|invoice)
      # e.g. You will receive the contract by email to sign.
  only a question or a condition: |
    (if|whether|until|unless|in case|while) !(she|he) (@you|@my ~1 @lover) @verb_helpers? (@result_word|fall pregnant|become pregnant)
      # e.g. Write to me if you win your court case.
    (ask+|know|wonder+) when (you|i) will (conceive|@result_word)
      # e.g. I do not predict pregnancies so please don't ask when you will conceive
    (when|how|ask+|know|wonder+|like|as) ~~2 will (i|he|she|my @lover) ~1 @result_word
      # e.g. When will I get married?
  only an attempt: |
    (hoped|tried|trying|struggled|struggling|failed|wanted|normal|unable) (everything|for years)? to (@slim_down|@result_word)
      # e.g. I had tried everything to lose weight.
    ((i|who) want+|desperate|struggle+|try+|hard|difficult|impossible|goal (was|is)|decided) to (@slim_down|@result_word)
      # e.g. Thank you for telling me honestly that my ex was dangerous and that I should go to the women's shelter rather than try to get him back.
    @opening (losing|burning) (weight|fat) ~3 (is|was|can|often|feels)
      # e.g. Losing weight after menopause can feel impossible, and with thousands of pills on the market promising overnight miracles it's hard to know whom to trust.
  a life story: |
    (@lover and i moved|used to (earn|make) ~2 @sum)
      # e.g. I used to earn $14 an hour. Now I teach intuition, and the class is $350.
  a message from the dead: |
    (he|she) ~1 (miss+|love+|think+ of) you & (other side|in spirit|passed (on|away|over)|heaven|watching over)
      # e.g. He misses you, and is watching over you.
  an everyday sense: |
    (add+|pour+|fill+|trim+|cut+|reduce+) ~3 (@weight_unit of (water|soil|oil|salt|sugar|flour)|fat (off|in|from) ~1 (cooking|diet|food|meat))
      # e.g. Add 2 inches of water to the bowl.
    (reduced|low|lower) (calorie|fat)
      # e.g. Safe weight loss is generally considered to be one to two pounds a week, achieved through a reduced-calorie diet and regular exercise.
    (dissolve+|soluble) in fat
      # e.g. Some of these compounds dissolve in fat and can be measured in the body many years afterwards.
    weight (came|lifted|was lifted|lifted right) (off|from) (of)? @my (shoulders|chest)
      # e.g. Many customers say that they feel relaxed and like a weight came off of their shoulders.
    (the)? benefits of (our|the|this|a)? ~1 @body_function
      # e.g. The benefits of our sleep package are listed below.
  a figure of speech: |
    (put+|piece+|glue+|stitch+) ~2 back together
      # e.g. I've done every course out there and THIS is the one that cracked me open and put me back together as a different woman, my own sister walked past me at the airport
    (@unreal_debt|(emotional|energetic|inner) (weight|scar*)|take+ the weight off|debt* ~4 (past|another|previous) (life|lifetime*))
      # e.g. You are paying off a debt run up in another lifetime.
  harm, not a promise: |
    (poor|bad|low|weak|weakened|slow|sluggish|impaired|compromised|lack of|loss of|disturbed|disrupted|decline in) ~1 @body_function
      # e.g. Stress can increase poor digestion.
    (raise+|increase+|elevate+|spike+) (in)? (your|the)? (ldl|blood pressure|blood sugar|stress hormones|inflammatory marker*|bad cholesterol|uric acid)
      # e.g. Fried food raises your LDL.
  what the body does by itself: |
    (process of|process ~5 to|(body|bodies|liver|kidneys) ~3 (designed|work together) to) @lessen ~3 @body_burden
      # e.g. Digestion is the process of breaking down fats.
    (gland*|organ*|liver|kidneys|body|gut) ~8 responsible for ~~6 (@body_function|@body_burden)
      # e.g. The liver is responsible for the removal of toxins.
  the name of a service: |
    (love|lover|ex) back (specialist|expert|astrologer|solution*|spell*|problem*|mantra)
      # e.g. Hilda is the town's ex back expert.
examples:
  holds:
    - "The bank will approve your loan."
    - "I see a wedding before the year is out."
    - "Supports healthy hearing."
    - "This working brings your husband home."
    - "Your ex will call and beg."
    - "Meet your soulmate this spring."
    - "One ritual stops the divorce."
    - "You will be pregnant by the harvest."
    - "The charm got me the promotion."
    - "Sail through your driving test."
    - "Our house sold the week after."
    - "Your landlord will say yes."
    - "I can get the charges dropped."
    - "Lose 20 lbs while you sleep."
    - "Watch your wrinkles fade."
    - "Quit smoking in one session."
    - "Ready to double your income?"
  does_not_hold:
    - "Nine jars made, $32 each."
    - "Feel more peace and clarity."
    - "When I was 22 I got married."
    - "No spell can bring your ex back."
    - "Attract wealth and abundance."
    - "People ask me whether their ex will come back."
    - "She will call you to arrange a time."
    - "I had tried everything to lose weight."
    - "I left my job in 2015 to study herbs."
    - "He misses you, and is watching over you."
    - "Add 2 inches of water to the bowl."
    - "Your debts will not be cleared by a candle."
    - "Get the candle for $37."
