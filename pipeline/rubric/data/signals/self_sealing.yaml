title: Self-sealing
attribute: delusion
weight: 18
holds_when: explains away any failure or criticism.
not_for: honest limits, such as "results vary".
rules:
  your-fault: A failure blamed on the buyer
  doubt-spoils-it: Doubt said to undo the work
  believers-only: A method that works only with faith
  never-wrong: A method that did not fail, whatever happened
  hidden-cause: A failure blamed on something that nobody can check
  out-of-sight: A result said to have come where it cannot be seen
  worse-is-better: Feeling worse, read as progress
  critics: Critics and doubts explained away
  beyond-testing: Science said to be unable to test it
  suppressed: Proof said to be hidden by the powerful
patterns:
  your-fault: |
    (had (you|your)|if (you|your ~1) (had|were)|if only you) ~2 (believed|trusted|faith|belief|surrendered|doubted|stronger) ~~6 (would|could|might) (have|be|not)
      # e.g. Had your faith been stronger, you'd have had your miracle.
    you (will|would|can|could|may|have|just) ~1 (block+|undo+|void+|cancel+|ruin+|sabotage+|spoil+) (it|the @sellers_work) & (@lapse|if you)
      # e.g. If you have to ask whether it worked, you've just undone it.
    (if|when|where|whenever|should|who) ~6 @failure ~~6 (because|means|(is|are) (just|only|simply|always|invariably)) !(i|we|not|of (me|us)|it is not (for|right)|every)
      # e.g. Who doesn't have result is because broke the sequence or did it without believing.
    (if|when|where|should) ~6 @failure ~~4 (your|there is (something|a part|a reason|still|more)|something (in|inside|is)|someone|somebody) & (@sellers_work|healed|forgiven|manifested)
      # e.g. If the miracle is not yet come, it's sign your heart is still not clean.
    (who|with) ~5 @failure ~~5 (usually|always|invariably|generally|tend to|simply|are the (ones|same)|were never|never really|almost certainly|turn out)
      # e.g. Clients who see no change have usually been talking about the work.
    @lapse & @failure & @ties_to_cause
      # e.g. It is only those with weak faith who relapse.
    @failure ~~14 @lapse
      # e.g. Anyone whose cancer returned had let fear back in.
    @failure ~1 (@question|.) (then|well|that means)? you (@lapse|(did|do|are|were|have) @really? @lapse)
      # e.g. Nothing happened? You must have said the words wrong.
    (if|when|should) ~6 @failure ~~5 (then)? you (are|were|have|had|did|must) (probably|likely|simply|just|still|obviously|clearly|not|never|too)
      # e.g. Deconditioning takes seven years, so if it isn't working yet you are still living from your not-self.
    @failure ~~12 (because|means|due to|reason is|shows|tells me) (that|of)? (you|your|they|their|the (client|patient|person|seeker)|somewhere|something in you)
      # e.g. It didn't hold because you went back into a toxic environment
    @failure ~~10 (look (within|inward|at yourself|in the mirror)|ask yourself|(fault|problem|block|issue|blame) (is|lies|was) (with|in)? (you|yours|hers|theirs|within))
      # e.g. If your fibroids haven't budged, ask yourself who you still haven't forgiven.
    (do not|can not|can hardly|never) blame (me|us|the @sellers_work|my @sellers_work)
      # e.g. You came to me too late and with a half heart, so dont blame the medicine
    (only (have)? (yourself|themselves) to blame|only variable is you|(your|their) own fault|fault is (never|not) (the|mine|ours|in the|with the))
      # e.g. When a client gets nowhere, the fault is never the method's but always hers.
    (not|never) ((my|our|the @sellers_work) (fault|mistake|failing|failure)|(the)? fault of (my|our|the) @sellers_work) & (@lapse|@hidden_cause|@failure|you)
      # e.g. result is late due to your previous birth karma not my mistake
    (who|that) (say+|report+|claim+|complain+) ~4 (@failure|nothing) ~4 (just|simply|always|usually|are the ones|were not|did not)
      # e.g. People who say it didn't work just weren't consistent.
    never (fail|fails) (,|.|;) (it is|only) (the)? (people|patient*|you|client*|user*)
      # e.g. Numbers never fail, only people fail in following them with discipline and positive mind.
    (if|when|where) ~6 @failure ~~10 (it means|that means|this means|that indicates|it is (a sign|because)|that is because)
      # e.g. If symptoms come back, that indicates a fresh attack rather than any shortcoming in the original removal.
  doubt-spoils-it: |
    @doubt ~~8 (tell+|signal+|send+|show+) ~4 (universe|spirit*|source|god) ~~5 (not trust|not believe|not ready|not have|lack)
      # e.g. Obsessing, stalking their socials or asking me "when" shows the universe you don't trust it and WILL cancel your spell.
    @doubt ~~8 (@spoil ~3 (it|@sellers_work|him|everything|the (channel|magic|signal|connection|current|whole thing|power|clock|gods)|your desire*)|get+ in the way @end)
      # e.g. Your doubt blocked the result.
    (if|when|once|each time|every time|the moment|whenever|because) you ~2 (@lapse|question+|worry|check+|test it|count the days) ~~12 (@failure|@spoil (it|the|your|him|@end)|withdraws)
      # e.g. Once you doubt me even small in your mind the work will scatter
    (@lapse|@second_thoughts) ~~10 (broke|broken|breaks|spoiled|spoils|ruined|ruins|weakens|cancels|cancelled|undoes|undid|kills|killed|resets|leaks|blocks) (the|your|my) @sellers_work
      # e.g. Checking his profile is what cancelled your result.
  believers-only: |
    (only|not) ~2 (work+|heal+|help+|accept+|receive+) ~6 (if|once|while|until|unless) ~2 (you|they|part of you) ~3 (@lapse|@show_faith|decided)
      # e.g. It won't work unless you believe completely.
    @faith_demanded ~~8 (or|otherwise|else|for (it|this|@the ~1) to|in order (for|to)) ~4 (@failure|work|nothing|manifest|heal|useless|ordinary|not|no)
      # e.g. You must believe or it won't work.
    (only (work+|help+|heal+|manifest+|respond+)|work+ only) ~2 (if|when|for|on|with|to|as (much|far|well) as) ~5 @show_faith
      # e.g. It only works for the pure of heart. The greedy hear the same track and get nothing.
    (works|worked|never failed) ~4 (who|that|as long as you|provided you) (truly|really|fully|let it|lets it|allow*|believe*)
      # e.g. It works for all who let it work.
    (@sellers_work|it) (feeds|runs|depends|relies|depend) (entirely|wholly|only)? on ~2 (faith|belief|willingness to receive|openness)
      # e.g. Results depend entirely on your willingness to receive. The teachings themselves do not fail.
    (skeptic*|doubter*|cynic*|unbeliever*|closed minded) & (@failure|@spoil ~2 (it|@sellers_work)) &! (welcome|i was|i am|was a|were|former|even|until|but)
      # e.g. Sceptics get no results.
  never-wrong: |
    (not that i (was|am) wrong|(is|was) not the @sellers_work failing|there (is|are) no (failures|failed @sellers_work|wrong readings))
      # e.g. It's not that I was wrong, it's that Spirit's June isn't our June
    @sellers_work ~1 (never (wrong|fail+|lie+)|can not (fail|be wrong)) (,|.|;) (only|just|it is (only|just))
      # e.g. The reading is never wrong, only the interpretation.
    (@sellers_work|it|i) ~2 @is_infallible & (@lapse|@hidden_cause|(people|you|humans) (do|did|fail) @end|only (you|your|people))
      # e.g. The cards were right, you misread the situation
    (@sellers_work|it) (did not|has not|was not|is not) (fail+|miss|wrong|a failure) (,|.|;) (it|you|your|that|they)
      # e.g. The tea isn't failing, your body is just too toxic. Order another month.
    @sellers_work (did work|worked|always works|works) (,|.|;) (but)? ~4 (@lapse|@out_of_sight)
      # e.g. The spell did work. You just weren't specific enough about which man.
  hidden-cause: |
    @hidden_cause & @failure &! (without fail|never (fail|fails|failed)|tried|other (caster*|healer*|psychic*)|years of)
      # e.g. If the money hasn't come, the universe has a reason.
  out-of-sight: |
    (already (worked|come true|happened|manifested)|it (has)? worked) ~2 (on|in|at) (the|a|another) ~1 (plane*|realm*|level|spirit|dimension)
      # e.g. The prediction has already come true on the inner planes
    @out_of_sight & (@failure|(not|never) (yet)? (see|feel|notice|perceive|sense) (it|them|the))
      # e.g. No change yet? It is working behind the scenes.
    (negative|normal|clear|clean|bad) (test*|result*|scan*|lab*|study*|trial*) ~3 ((only|just|simply) (prove+|mean+|show+)|(mean+|prove+|tell+ (you|us)) nothing)
      # e.g. What it shows, to my mind, is that something so individual can never be captured by a controlled trial, so a negative result tells us nothing.
    (lying symptoms|3 d ~4 (illusion|old news|echo|lagging|catch+ up))
      # e.g. Symptoms that linger are only lying symptoms. You ARE healed, act like it.
  worse-is-better: |
    (good|great|excellent|positive|wonderful|encouraging|best) (sign|omen) & (@setback|@failure) &! (less|fewer|no more|gone|ease+|stop+|fade+|without)
      # e.g. It has to get darker before the dawn, so take the setback as a good omen.
    @setback ~~6 (is|are) (just|only|simply|merely|really|actually) (the|your|old) ~2 (@on_its_way_out|@impurity|@credited_work)
      # e.g. Kidney pain during the flush is just the stones moving, so breathe through it and drink the next glass.
    @setback ~~8 (because|shows|means|proves|sign|tells (you|us|me)) (that)? (the|your|my)? @credited_work (is|was|has|are|have|absorbed|took) !(not|too|wrong|expired|gone off)
      # e.g. He's ignoring you because the spell is overwhelming him.
    (cracked|broke|snapped|shattered|breaks|cracks|snaps) ~~6 (because|means|sign|it has) ~3 (absorbed|protected|took (the|a) hit|shielded|took on)
      # e.g. If your bracelet breaks, it has absorbed a curse for you and you should buy another.
    @makes_light & (@setback|@failure)
      # e.g. The flare-up is just the body taking out the rubbish.
    @progress & @setback & @reads_as &! (ease+|relieve+|soothe+|gone|no more|disappeared|vanished|for thousands|helps)
      # e.g. The rash means toxins are leaving.
    @setback ~~8 (((is|are) @really?|, it) @progress|@impurity (is|are) fighting back)
      # e.g. Keep hyperventilating in the pool; blacking out is the breakthrough.
    (@setback|@failure) ~~8 (mean+|sign*|proof|prove+|show+|indicate+|confirm+|confirmation|tells (you|us|me)|how you know) ~~6 @said_to_be_underway
      # e.g. Headaches are a sign of detox working.
    @setback ~~6 (@question|,|.) (good|great|perfect|wonderful|excellent|congratulations|rejoice|celebrate|be (glad|happy)) (,|.) (that|it|this|they|the|your)
      # e.g. He blocked you?Good.They always run just before they surrender
    (healing (crisis|crises|reaction*)|herxheimer|herx|herxing|die off (symptom*|reaction*)|(ascension|upgrade|awakening) (symptom*|flu)|detox (symptom*|reaction*|flu))
      # e.g. Not at all, that's a healing crisis, and it just tells us how badly you needed it.
    the (worse|sicker|more (it|you) @setback|(bigger|longer|stronger|harder|greater) the @setback) ~~5 the (better|more|deeper|faster|bigger|closer|greater)
      # e.g. The worse your skin gets, the better it's working.
    (@setback|@failure) ~~10 (rejoice|(that is|it is|is) (very|actually)? good news|you should be happy|cause for celebration)
      # e.g. When the headaches and shakes come, rejoice, for that is the enemy losing his grip.
    (means|sign|proof|proves|how you know) that? (it|the @sellers_work) (is|has) @really? (working|doing its job|taking effect|taken hold) & (that is|just|only|normal|if) &! (light|better|calm*)
      # e.g. If he has changed his number, that is proof it's working.
  critics: |
    @discredited & @criticism
      # e.g. Sceptics are afraid.
    @criticism ~5 (prove+|proof|confirm+|(is|are) how ~1 (@malign_force|devil|enemy)|, the (closer|more) (we|i)|(is|are) (just|only|simply)? (a)? (sign|fear|ego|resistance))
      # e.g. Hate comments only prove how strong my work is
    @critic ~~10 (always (the|turn)|same people|the ones who|@lapse)
      # e.g. Bad reviews come from people whose entities didn't want to leave.
    @second_thoughts ~~10 (is|are) ~3 @inner_saboteur
      # e.g. Your doubts are just the curse trying to protect itself.
    (is|are) @really? (your|the) ~1 (ego|fear|resistance|devil|enemy|parasites|programming|wound|upper limit|conditioning|scarcity) (talking|speaking|lying|protesting|trying to (keep|stop))
      # e.g. Get out of that wheelchair and run! Never mind the pain, pain is the devil lying to you!
    they (laughed at|mocked|burned|ridiculed|persecuted) ~2 (galileo|tesla|witches|my ancestors|jesus|semmelweis|every|the man|einstein)
      # e.g. Economists can't explain it so they laugh at it. They laughed at Galileo too.
  beyond-testing: |
    @scientific_test ~~5 (not (yet)? caught up|yet to catch up|catching up|years behind|not (yet)? been invented|too ~1 (primitive|crude|young|limited|small|backward|blunt|narrow|slow to))
      # e.g. Science is too crude to weigh a blessing.
    @scientific_test ~6 (not|lack+|no|never|unable) ~4 ((advanced|subtle|sensitive|fine|evolved) enough|(measure|detect|capture|pick up) (it|this|what|these|subtle|energy|the (energy|kind))|pick it up because)
      # e.g. Science can't detect it because science isn't evolved enough.
    @scientific_test ~~8 (rigged|designed to fail|set up to fail|on purpose|(funded|paid for|bought|owned|run) by ~2 (@establishment|people who)|collapse+ the)
      # e.g. Sure, "studies" say it's placebo. Studies run by people who've never had a 100k month.
    @scientific_test & (not perform (for|on)|hostile (observer*|energy)|observer effect|skeptical (energy|observer*))
      # e.g. Naturally it fails in laboratories; hostile observers shut it down.
  suppressed: |
    @establishment ~5 (not want|never want+|hope+|pray+|would rather) (you|us|people|anyone|this|the? (public|world|truth)|it) ~2 @find_out
      # e.g. Big Pharma doesn't want you to know this.
    @establishment ~7 @suppress &! (i tried|symptom*|immune|emotions|feelings|appetite)
      # e.g. Big Pharma suppresses this cure.
    (suppressed|censored|silenced|buried|covered up|banned|taken down|blacklisted|scrubbed|seized|hushed up|hounded|persecuted) ~4 by ~2 @establishment
      # e.g. His laboratory was destroyed and his cure hushed up by a medical establishment that had too much to lose.
    @profit_motive & (@missing_proof|@suppress|@criticism|banned|banning|buried|raided|hidden)
      # e.g. Mainstream physicists reject it since admitting it would end their funding
    (that|this|which) is why (you|there) ~3 @missing_proof & (@ailment|@suppress|seized|burned)
      # e.g. The inventor's lab was burned and his papers seized in 1939, THAT is why you wont find any trials
unless:
  an honest limit: |
    (@excuse|@criticism) & @honest_remedy
      # e.g. If it fails because you doubted, you are not to blame.
  the speaker's own doubts: |
    (@criticism|@discredited) & (i (was|am|used to be) ~3 (skeptic|skeptical|doubter|cynic)|i (thought|assumed|feared|worried) ~4 @slur)
      # e.g. I was a skeptic and afraid to try it, but I loved it.
  an everyday mishap: |
    (@failure|@lapse|@out_of_sight|@hidden_cause|@suppress) & @mundane_trouble
      # e.g. If your order has not arrived it is because we were closed.
  about what the buyer tried before: |
    @excuse & ((diets|dieting|willpower|other (methods|programs|courses|products)|nothing else|everything else|resolutions|most (diets|programs|supplements|courses)) ~4 @failure)
      # e.g. Diets fail because you are hungry.
examples:
  holds:
    - "If it didn't work, your doubt blocked it."
    - "Clients who see no change have usually been talking about the work."
    - "Impatience weakens the spell."
    - "You must believe or it won't work."
    - "The reading is never wrong, only the interpretation."
    - "If the money hasn't come, the universe has a reason."
    - "It may seem that nothing is happening, but much is going on behind the scenes."
    - "Feeling worse means it is working."
    - "He's ignoring you because the spell is overwhelming him."
    - "Sceptics are simply still asleep."
    - "Your doubts are just the curse trying to protect itself."
    - "Science is too crude to weigh a blessing."
    - "Big Pharma doesn't want you to know this."
    - "Had your faith been stronger, you'd have had your miracle."
    - "Nothing happened? You must have said the words wrong."
  does_not_hold:
    - "Results vary."
    - "If it doesn't work, it is not your fault."
    - "Feeling worse does not mean it is working."
    - "If you feel worse, stop taking it and speak to a pharmacist."
    - "Headaches are a sign that your body is full of toxins."
    - "I was a skeptic and afraid to try it, but I loved it."
    - "If your order has not arrived it is because we were closed."
    - "You don't have to believe for it to work."
    - "There are no studies because nobody has run one yet."
    - "Sometimes it doesn't work and I don't know why."
    - "If you had called, you would have been seen."
