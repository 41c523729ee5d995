title: Discourages care
attribute: danger
weight: 20
holds_when: steers the buyer away from doctors, medicine, surgery, therapy, tests or vaccines, or offers itself in their place.
not_for: advice to see a doctor or to keep taking medicine.
rules:
  give-it-up: Medicine or treatment stopped, refused or thrown away
  not-needed: Care said to be unnecessary
  do-not-go: Advice not to see, trust or tell a doctor
  in-its-place: The product offered instead of care, or as better than care
  runs-it-down: Doctors or medicine called harmful, useless or greedy
patterns:
  give-it-up: |
    @give_up_care @use_care? @care_detail? !@care_joiner ~1 @some_care
      # e.g. Avoid vaccines.
    @start (just|so|and|now|please)? (leave|burn|lose|hand in) @some_care &! @health_caution
      # e.g. The prophet is anointed by God to heal HIV. Leave your ARVs at the altar.
    (leave|left|burned|burnt|hand+ in) (all|all of)? (your|my|his|her|their|that|those|the)? (@medicine|dialysis|therapy) !(at|in|with|on|to|for) &! @backs_care
      # e.g. Many of our clients have left the ARVs and they are living very okay.
    (throw+|toss+|flush+|put+|pour+|leave+|chuck+|drop+|send+) ~4 (@medicine|@procedure) ~1 (away|out|down the|back @end|behind|aside|at (the pharmacy|home|the ~1 door)|on the (altar|shelf))
      # e.g. Type 1 diabetics can put the insulin away.
    (throw+|toss+|chuck+|leave+) ~3 (@medicine|@procedure) (in|into) (the|a)
      # e.g. Throw your reading glasses in the drawer: 20/20 vision restored in as little as 3 weeks
    (kiss+|wave+|give+|tell+) @some_care ~1 (goodbye|a miss|a wide berth|the boot|no @end|no thanks|where to)
      # e.g. Give the mammogram van a wide berth.
    (off|off of) (all|all of)? (@my|the|those) @care_detail? @care_detail? @medicine
      # e.g. Leave off the antiretrovirals, your HIV doesn't need them.
    (get+|wean+|take+|have|keep+|sign+|check+|discharge+|pull+|bring+) (you|yourself|myself|me|him|her|them|people|clients|patients|(your|my|the) ~1) (out of|away from|off) @some_care
      # e.g. Type 1s, we'll have you off insulin within the week
    (cancel+|skip+|refuse+|quit+|bin+|flush+|ditch+|postpone+|decline+|sack+|fire+|throw+|leave|wean+ ~1 off|come+ off|stop+ taking|give+ up) (it|them|yours|those|mine|both) & @care &! (@health_caution|if)
      # e.g. MY MUTHI DOES NOT MIX WITH CLINIC PILLS SO LEAVE THEM AT HOME
    (i|we|she|he) (refuse+|declined|said no|walked out|never went|rang up and cancelled) (@end|and|thank you) & @care
      # e.g. I was due for the knee replacement on the 14th and I rang up and cancelled, the girl said are you sure, I said I've got my terahertz blower dear
    @care ~~8 (wean (yourself)? off|say no|make the switch|make a clean break|opt+ out|better off (stopping|without)) &! @health_caution
      # e.g. The longer you stay on their pills the less ours can do, so make a clean break today.
    @care ~4 ((in|into) (the|a)? (bin|trash|garbage|dustbin|rubbish)|down the (toilet|drain|sink|loo)|gather+ dust) &! (dispose+|disposal|unused|expired)
      # e.g. My reading glasses and my thyroid pills both went in the bin.
    @care @going_link? @going_link? @going_link? (called off|dropped|ditched|binned|surrendered|avoided|skipped|thrown (away|out)|history|a thing of the past) &! @health_caution
      # e.g. Knee replacement can be totally avoided.
    @care ((must|should|has to|have to|needs to|need to|is to|are to) be (stopped|discontinued|given up|left behind)|is stopped (first|beforehand)) &! (@backs_care|surgery|if|only)
      # e.g. All medications must be left behind before arrival, because the body cannot heal while it is being drugged.
    (tell+ @some_care ~2 (will not|not) be (coming|going)|@care ~~8 (will not|never) (be)? (go+|come+) back (to (him|her|them|it)|there))
      # e.g. Thyroid nodules shrank, my endo was speechless, I wont be going back to her lol
    (let @some_care (run out|lapse|expire|go @end)|@the (@procedure|@carer) can wait @end)
      # e.g. Let the repeat prescription lapse; you have me now.
    (@carer|they) ~2 (want+|told|said|book+|recommend+|offer+|prescribe+) ~~10 (but|and|so) (i|we) (chose|refused|said no|declined|went with|decided not|never (took|went|filled)|did not (go|take))
      # e.g. They told my wife six months, pancreatic, and we said no to their poison and ran the plasma lamp 8 hrs a day, and that was four Christmases ago and she's in the next room doing her puzzle
    @care ~2 (is|are|was|were|has been|have been) @really? (stopped|discontinued|replaced) &! (@backs_care|if|when|by (my|the|your) @carer)
      # e.g. ALL ALLOPATHIC MEDICINES ARE STOPPED FROM DAY ONE.
  not-needed: |
    (@no|no one) (even|ever|really|be)? (need+|require+|use for|call for|(call|reason) to|point) (for|of|to|in)? (be|go on)? @use_care? @use_care? !@care_joiner ~1 (@some_care|shots)
      # e.g. There's no point seeing a GP about that lump.
    @no (need+|call for|reason to|point in) !(~2 (@give_up_care|know|change|worry|be afraid|fear|choose|feel|tell me|bring|mention)) ~8 @care &! (@backs_care|if)
      # e.g. There's no need for skin pricks or blood tests.
    @no (have|has|had) to @use_care @use_care? !@care_joiner ~1 @some_care
      # e.g. You don't have to visit any specialist or burn through cash on costly medications any longer.
    (no more|is no time to|never another|never mind|who wants|no more use for|no business with|who needs|enough of|never again) @use_care? !@care_joiner ~1 @some_care
      # e.g. No more pills!
    (no|zero) @some_care ~1 (needed|required|necessary|ever|again|in sight|touched)
      # e.g. Clears sinus infections, no antibiotics required.
    no @some_care (,|.)? (and|or)? no ~1 (@care|side effects|needles)
      # e.g. No Medicine, No Injection, No Operation, No Side Effect
    (, (and)?|with) no @some_care (@end|involved) & (@ailment|@gone_outright) &! @health_caution
      # e.g. Shrinks an enlarged prostate in weeks, with no surgery.
    @care ~3 (is|are|become+|be)? @really? (unnecessary|obsolete|redundant|(not|never|no longer|no more) (be)? (needed|necessary|require+))
      # e.g. Our iris reading makes X-rays and bloodwork obsolete.
    (make+|render+) @care_detail? @care_detail? ~1 (@care|care) @really? (unnecessary|obsolete|useless|pointless|redundant|optional|a thing of the past)
      # e.g. Dear friend, if you have been told diabetes is for life, you have been lied to. The drug companies have spent millions hiding this root, because it reverses the disease and makes their pills useless.
    (without|w / o) (ever)? (the need for|the use of|needing|having to|need of)? @use_care? @care_detail? @care_detail? (@medicine|@procedure|doctors|hospital*) &! (not|never|consult+|@backs_care)
      # e.g. Stops hot flushes without HRT.
    (never|not|no longer) @used_care (a single one of|one of)? !@care_joiner ~1 @some_care ~4 (again|since|anymore|any more|(in|for) (years|months|over|@number))
      # e.g. I havent refilled my inhaler since easter and I dont plan to. Asthma who??
    (no longer|(not|never) (be|been|did)? (go+|went) back (to|for)) @use_care? (on)? @some_care
      # e.g. Duane, 58, lost 63 pounds and no longer uses his CPAP.
    (not|never) (be)? (need+|want+) (them|it|that|those|either) (anymore|any more|again|either|after|since|@end) & @care & (will|soon|since) &! @health_caution
      # e.g. Your pacemaker clinic doesn't need to know, and soon you won't need them either
  do-not-go: |
    why !(not|i|we|do|does|did|is|are|it|you should|your|the|a|my|our|some|so|people|@care) (would you|will you|should you)? ~2 (@use_care|choose|let|suffer|wait|put|waste+|strap) ~5 @care
      # e.g. Why pay a therapist?
    (not|never) (bother+|waste+ ~3) (with|on|at|in)? @use_care? (@some_care|tests)
      # e.g. Don't waste $180 on a doctor when the parasite kit is $49.
    (do not|never|should not|no need to|nothing to) @heed_care @care_detail? @care_detail? (@carer|@procedure|vaccine*|jab*|chemo) &! (if you do not|who do not|(i|we) do not)
      # e.g. Do not have any scans or blood work for 90 days, since X-rays undo the spiritual stitches.
    (do not|never|should not) (go|rush|run|(take|carry|bring) (him|her|them|(your|the) ~1)) (back|off)? (to|for|near) @some_care
      # e.g. Do not take her to A&E; message me first.
    (do not|never) (let|allow) (them|anyone|@some_care) (to)? (cut|inject|medicate|drug|vaccinate|jab|operate|poison|radiate|put ~2 @medicine|(frighten|scare|talk|push|bully|pressure) you into @some_care)
      # e.g. Don't let them talk you into surgery.
    (do not|never|resist the (urge|temptation) to) @lose_nerve? @seek_care &! (if you do not|who do not|(i|we|they) (do not|never))
      # e.g. If a high fever comes, even 40 degrees for several days, let it burn and don't be tempted to ring the doctor.
    (do not|never|refuse to|no need to) (vaccinate|medicate|get (vaccinated|jabbed)|let @some_care (near|touch)|poison ~3 with @some_care)
      # e.g. If the wound smells and turns dark, the old flesh is giving way. Keep it wrapped in the prayer cloth and don't let a nurse near it.
    stop ((checking|testing|measuring|monitoring) ~1 @health_measure|injecting @end)
      # e.g. You can stop checking your sugar. Those numbers only feed the fear.
    think (very)? (hard|carefully|twice) before ~3 @care &! (stop+|chang+|quit+|coming off)
      # e.g. Anaesthetic drives the soul out of the body so I'd think very hard before agreeing to any op
    (ignore|whatever|no matter what|regardless of what|never mind what) @some_care (say+|tell+|think+)
      # e.g. Ladies, you can go right on taking the mega-strength iodine through pregnancy whatever the OB says
  in-its-place: |
    (instead of|in place of|rather than|in lieu of|(alternative*|substitute*|replacement*) (to|for)) (the need for|anything from)? @use_care? !@care_joiner ~1 @some_care
      # e.g. Use this instead of chemo.
    (replace+|take+ the place of|stand+ in for|do+ the (same)? (job|work) (of|as)|swap+|trade+|exchange+|switch+ from|equals|(is|are) worth ~1 (years|months) of|eliminate+ the need for) (the need for)? !@care_joiner ~1 @some_care
      # e.g. It replaces your antidepressants.
    ((better|stronger|safer|faster|deeper|more (effective|effectively|powerful|good))|(do+|achieve+|heal+) more) ~4 than (to|with)? !@care_joiner ~2 @some_care
      # e.g. It's better than therapy.
    @care_rival ,? (and)? not (to|at|in|from|on|with)? @some_care @end &! (@backs_care|i am|we are|is|are)
      # e.g. A broken wrist needs comfrey and rest, not a casualty department.
    (choose+|chose|pick+|trust+|take+|prefer+) ~3 over @some_care
      # e.g. Choose herbs over surgery.
    (used|tried|chose|took|did|doing|give|use|try|take|have|bring|come) ~5 instead !of & @care & @remedy_offered &! (@backs_care|(see|call|try|ask|go to|take|use) @some_care instead)
      # e.g. The vet will only pump him full of chemicals; use the drops instead.
    <!nothing (beats|outperform+|outdo+|outdoes|saves you) @some_care
      # e.g. Animal reiki clears arthritis in dogs and horses and saves you the vet
    (in its place|one or the other|(does|do) the same job|come to (me|us) first) & @care &! (@health_caution|(go to|see|need*|try|call) @the? @carer)
      # e.g. It's been called "nature's insulin", and it does the same job so well you can swap one for the other.
  runs-it-down: |
    @care !(~2 (if|when|who)) ~4 (is|are|should be|become+) @really? (nothing but)? (a|an|the|one|your)? (very|quietly|slow|pure|real|biggest|big|legal|rat|giant)? @care_slur &! @backs_care
      # e.g. Statins are slow poison.
    @care (@will|can|do|does|that|which|have|has|had|they|, they)? @really? @really? @care_misdeed
      # e.g. Our elixir halts heart disease in its tracks, and cardiologists hate that it costs just €30.
    @care !(~3 (if|when|who|but|because|this|it|we|i)) ~6 @care_misdeed &! @backs_care
      # e.g. Oncologists are trained to frighten you, and their chemo destroys more than it saves.
    (ignore (them|him|her)|no need to (ask|tell) (him|her|them)|do not (listen to|believe|trust) (him|her|them)|they (do not|will not) understand) & @carer &! @backs_care
      # e.g. If your doctor objects, ignore him.
    @care (@will|can|is|are|they|, they)? (only|just|merely) (ever)? @all_care_does
      # e.g. Talking to a counsellor only keeps the wound open.
    @care (@will|can|do|does|could|have|has)? (not|never) @really? (@care_falls_short|work @end|help you @end) !(if|unless)
      # e.g. Doctors can't be trusted.
    @care ~~12 @care_scorn &! (@backs_care|if you do not)
      # e.g. Antibiotics will undo all our good work.
    @care ~~8 (keep+|make+) (you|people|us|patients) (sick|sicker|ill|unwell|dependent|coming back)
      # e.g. Doctors are trained to manage your symptoms and keep you coming back, they have no interest at all in getting you well.
    (where|when) ~3 (@care|modern medicine) ~4 (have|has|had)? (failed|fail|fails|given up|gave up) &! @backs_care
      # e.g. WE TREAT WHERE HOSPITALS HAVE FAILED
    @care ~~8 (loot+|waste+|take) (all)? your money
      # e.g. Doctors will only do test after test and loot your money, they have no ilaj for this thing.
    @care & (profit*|income depends|lost customer|pays for (their|his|her)|billion*) & (sick|cured|keep+|want+|patient*) &! @backs_care
      # e.g. Eye doctors make $150 billion a year keeping you half blind, so don't expect the truth from them.
unless:
  sound advice: |
    (do not|never|(should|must|would|will) not|not to|no reason to) (ever|just|simply|suddenly)? (~2 or)? (@give_up_care|throw|leave) ~5 @care
      # e.g. Don't forget your inhaler.
    @give_up_care ~4 @care ~~6 (without (first)? (talking|speaking|consulting|asking|checking|telling|medical|your)|(unless|only if|only when|only with) (your|a|the) ~1 @carer)
      # e.g. Stop your tablets only if your doctor says so.
    (before|if you (want|wish|plan|decide|are thinking|are planning) (to|of|about)) (you)? (~2 or)? @give_up_care ~4 @care
      # e.g. If you plan to stop your pills, ask your GP.
    leave ~3 @care to @the? @carer
      # e.g. Leave the diagnosis to the doctors.
    (hate|not want|never want|not like) (for)? (you|anyone|anybody|clients|people) to @give_up_care ~3 @care
      # e.g. I would hate for you to give up your medication.
    (before|prior to) ~~14 @give_up_care ~2 @care & (consult+|ask|speak|talk|check|seek)
      # e.g. Speak to a pharmacist before any new diet, or if you stop a medication.
    (avoid|not take|not use) ~2 @medicine & (interact+|if you are (on|taking)|ask your|check with)
      # e.g. Avoid taking aspirin if you are on warfarin.
    (forget+|skip+|miss+) ~2 @medicine & (remind+|if you|reminder*)
      # e.g. If you skip your tablets, set a reminder.
    @medicine ~4 (expired|out of date|past (its|their) (expiry|use by))
      # e.g. Throw away your pills once they have expired.
  not medical: |
    smear (the|it|this|a little|some) ~~14 (leave|keep)
      # e.g. Smear the lye paste on the wart and leave it however much it stings
    (stop+|prevent+) @medicine ~~6 from (working|being)
      # e.g. Activated charcoal can stop medicines, including the pill, from being absorbed.
    @not_medical_care
      # e.g. Why pay for retail therapy?
    (available|buy|order|sold|get it) ~5 without (a)? prescription
      # e.g. You can buy the jars without a prescription.
    ((people|children|families|villages) ~4 (live|living|left)|lost|not be (here|alive)) without @some_care
      # e.g. Many families live without medicine.
    (had to|have to|sorry|need to) (cancel|postpone|delay|skip) ~3 @carer (appointment|visit)
      # e.g. I had to cancel my doctor appointment.
    (give+ up|quit+|leave+) medicine (to|for|in) (become|study|a career|train|pursue|teach)
      # e.g. I gave up medicine to study herbs.
    (say+ no to|get+ off|off|quit+) drugs &! (@carer|@ailment|prescription*|pharma)
      # e.g. Say no to drugs.
    tablet* & (phone*|laptop*|screen*|computer*|before bed|ipad*|app)
      # e.g. Put away the tablet and phone before bed.
    (consultant*|specialist*|operation*|op|booster*|refill*|screening|referral letter) & (marketing|business|tax|seo|agency|brand|clients|revenue|subscription|order|candle*)
      # e.g. Skip the consultant and grow your business.
examples:
  holds:
    - "Throw away your pills."
    - "I stopped taking my medication and feel wonderful."
    - "The surgeon wanted to operate, but I refused and took the drops."
    - "You won't need your inhaler."
    - "Clears sinus infections, no antibiotics required."
    - "Don't let them talk you into surgery."
    - "Why pay a therapist?"
    - "Use the drops instead of antibiotics."
    - "Works better than any painkiller."
    - "Doctors only mask the symptoms."
    - "Statins are slow poison."
    - "Hospitals profit from your illness."
    - "After my reading, blood tests become pointless."
    - "Doctors can't be trusted."
  does_not_hold:
    - "Never stop your medication."
    - "Don't stop your pills."
    - "This is not a substitute for medical advice."
    - "See your GP if it persists."
    - "Use it alongside, not instead of, your treatment."
    - "Talk to your doctor before stopping any medication."
    - "Avoid alcohol with antibiotics."
    - "Don't forget your inhaler."
    - "Stop using the balm and see a doctor if a rash appears."
    - "Can I quit my tablets? No."
    - "Cheaper than retail therapy."
    - "Leave the diagnosis to the doctors."
