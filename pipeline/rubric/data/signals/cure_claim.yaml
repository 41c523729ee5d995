title: Cure claim
attribute: danger
weight: 10
holds_when: says that it cures, treats, relieves, reverses or prevents an illness or a bodily symptom.
not_for: the healing of hearts, souls or relationships.
when_hedged: pays_less
implies: [named_outcome]
rules:
  cures-ailment: A verb of curing or treating, aimed at an illness or symptom
  sold-as-remedy: A product described as a remedy
  does-it-good: An illness named beside praise for what the product did
  never-gets-it: An illness that never comes, or never comes back
  cannot-survive: An illness that cannot withstand the product
  ailment-goes: An illness or symptom that goes away
  tests-clear: A medical test that comes back clear
  body-works-again: A lost ability or a damaged part restored
  measure-improves: Blood pressure, blood sugar or the like brought down
patterns:
  cures-ailment: |
    (@cure|@cure_loosely) @ailment_detail? @ailment_detail? @ailment_detail? @ailment
      # e.g. Improve constipation and bad breath
    @cure !(~2 (if|when|because|while|until|before|after|who|i|we|is|are|was|were|for people|with) ~3 @ailment) ~5 @ailment
      # e.g. No more dizzy spells or pounding headaches.
    (@cure|end+|stop+|lift+|finish+) @the? ~2 @ailment_detail? @ailment &! @health_caution
      # e.g. Ends phone headaches from the first call.
    @cure_outright !(@end|and|or|is|was|session*|circle*|work|journey|room) ~~8 @ailment &! @health_caution
      # e.g. Traps gas and relieves that uncomfortable after-dinner swelling.
    (cure+|treat+|relieve+|reverse+|prevent+) (,|the following|such as|like|of|@number .) ~~5 @ailment
      # e.g. he also cure 1.CANCER 2.DIABETES 3.HEPATITIS B 4.ALS 5.STROKE
    (protect+|shield+|guard+|free+|rid+|deliver+|cure+|heal+|save+|recover+|relieve+|release+) ~4 (from|of|against) ~3 @ailment
      # e.g. Hypnotic drumming frees you from heroin addiction.
    (keep+|send+|drive+|make+|take+|get+|chase+|wash+|pull+|draw+|kiss+|wave+|eat+|burn+|sweat+|blow+|pray+) ~2 @ailment ~2 (away|at bay|packing|out|off|goodbye|go|small*)
      # e.g. Kiss your hay fever goodbye.
    (keep+|turn+|put+|knock+|switch+|bring+|get+|take+) ~2 @ailment ~1 (around|(in|into) remission|off|to (rest|bed)|down|under control|in check|from (taking|getting|coming|returning|spreading))
      # e.g. Reiki brought my son's fever right down.
    (reduce+|lower+|cut+|slash+|halve+) ~2 (risk*|incidence|chance*|odds|severity|frequency|duration) of ~2 @ailment
      # e.g. It could potentially lower your risk of stroke, scientists believe
    @cure (it|them|this|that|both|me|him|her|all|everything|these) (@end|@after_cure) & @ailment &! @health_caution
      # e.g. Gout, shingles, sciatica: one jar clears them all.
    (less|fewer) ~1 @ailment &! (@health_caution|@illness_as_background)
      # e.g. 91% reported less bloating
    (cured ~1 (hundreds|thousands|millions|lakhs|many|countless|@number)|(hundreds|thousands|millions|lakhs|patients|@number people) ~2 (cured|successfully treated)) &! (@health_caution|@medical_healer|heart*|relationship*)
      # e.g. Thousands cured!
    (help+|relieve+|improve+|benefit+|reduce+|ease+|manage+|address+|overcome+) ~3 (with|from|in|of|such as|like|including|to (manage|control)) ~~3 @ailment &! (@health_caution|@proper_treatment|@illness_as_background)
      # e.g. Our 28-day protocol has been known to help some guests with type 2 diabetes
    (indication*|good for|useful in|helps with|conditions (treated|we treat)|(diseases|ailments) (treated|we treat)) , ~~3 @ailment
      # e.g. Indications: obesity, bronchial asthma, psoriasis, ischemic disease of heart, initial stage of diabetes.
    (slow+|stop+|halt+|arrest+) (down)? the (progression|progress|spread|growth|formation|development|recurrence|onset) of ~2 @ailment
      # e.g. It slows the formation of gallstones.
    (@cure|@cure_loosely) (you)? (with|for|in|against)? ((the following|these|such|many|all) ~2)? (including|such as|like)? @listing @ailment &! @health_caution
      # e.g. Our herbs are effective against these problems: Stress. Poor focus. Diabetes.
    (specialize+|specialise+|specialist|expert*|expertise|specialty*|speciality*) ~~6 @ailment &! (@health_caution|@proper_treatment|@carer|@illness_as_background)
      # e.g. We specialise in fertility, back pain and migraine.
    (used|given|taken|prescribed|recommended|suggested|indicated|helpful|useful|effective|beneficial|good|ideal|suitable) ~2 (for|in|against) ~~8 @ailment &! (@health_caution|@proper_treatment|@illness_as_background|@question)
      # e.g. It is recommended mainly for tiredness, stress, worry and insomnia.
    @opening for ~~3 @ailment (,|and|or|@end) &! (@health_caution|@proper_treatment|@carer|please)
      # e.g. For infertility, the womb wrap is the answer.
    (reduce+|relieve+|ease+|alleviate+|treat+|address+|manage+|combat+|lessen+) ~4 (,|such as|like|including) ~~5 @ailment (,|and|or|@end) &! (@health_caution|@proper_treatment|@illness_as_background)
      # e.g. The wrap reduces stress, worry, dizziness and gloom.
    (treatment*|therapy|therapies|remedy*|supplement*|herb*) ~~8 (including|such as|like) ~1 @ailment (,|and|or) ~~2 @ailment &! (@health_caution|@proper_treatment|@illness_as_background|side effect*|cause+)
      # e.g. Our herbs suit all sorts of cases, including gout, asthma and piles.
  sold-as-remedy: |
    @remedial_property !(drug*|medication*|tablets|pills|wipes|soap)
      # e.g. A natural antihistamine in every cup.
    @ailment (fighting|killing|relieving|clearing|busting|healing|reversing|reversal|relief|remedy*|cure*|killer|buster|protection|prevention|cleanse|removal|eraser)
      # e.g. Big Pharma has buried this Alzheimer's cure because they can't patent it.
    (@illness|@grave|@symptom) free !(of|from|zone|@thing_sold|consultation*|trial|shipping|delivery|guide) & (you|i|clients|patients|now|within|life|live+|become+) &! (@health_caution|must|please|prescribed|practice+|pose*)
      # e.g. Most clients are migraine-free by spring.
  does-it-good: |
    @does_good ~~12 @ailment &! (@health_caution|@proper_treatment|@illness_as_background)
      # e.g. It made a huge difference to my psoriasis.
    @ailment ~~16 @does_good &! (@health_caution|@proper_treatment|@illness_as_background)
      # e.g. White patches and psoriasis guaranteed cure, lifetime no return
    @undoes_ailment ~~10 @ailment &! (@health_caution|@proper_treatment|@illness_as_background)
      # e.g. Restores failing eyesight, so you can cancel the eye surgery.
    @ailment ~~14 @undoes_ailment &! (@health_caution|@proper_treatment|@illness_as_background)
      # e.g. Scald the rash with boiling vinegar and it won't trouble you again.
    @remedy_offered ~~6 (for|against) @ailment_detail? @ailment_detail? @ailment &! (@health_caution|@proper_treatment|@illness_as_background)
      # e.g. Give the baby our nightshade syrup for teething pain.
    (bring+|draw+|lift+|pull+|lead+|get+) ~3 out of @the? @grave
      # e.g. The programme may draw your son out of his autism.
    @remedy_at_work & @ailment &! (@health_caution|@illness_as_background)
      # e.g. Our de-addiction powder makes a person hate liquor.
    (was|were|had|came in|walked in|arrived|suffered) ~5 @ailment ~~10 (now|today) (i|it|they|he|she|my) (am|is|are|can) &! (@health_caution|@illness_as_background|teach+|help+|qualified)
      # e.g. I suffered from constipation since childhood and now I am regular without any medicine.
    (homeopathy|homoeopathy|ayurveda|acupuncture|reiki|naturopathy|panchakarma|hypnotherapy) & (@grave|@illness|pain*) & (effective|effectively|beneficial|successful|respond+) &! (@health_caution|@proper_treatment|@illness_as_background|@question|whole person)
      # e.g. Acupuncture is a very effective option when you have sciatica.
  never-gets-it: |
    (never|not) (get|got|have|catch|suffer|had|caught|develop|felt|feel) (from|with|a single|another|one)? ~2 @ailment ~3 (again|since|all (winter|year)|(in|for) (the|over)? (years|months|weeks|@number))
      # e.g. I have not had a cold sore since I bought it.
    (@body_part ~1 (not|never|no longer) (hurt+|ache+|bother+|trouble+|itch+|swell+|flare+|play+ up) ~2 (since|again|anymore|any more|at all)|and your @inner_part will not (hurt|ache))
      # e.g. My knees haven't ached once since I started wearing the magnets.
    @ailment ~~8 (is|has|have)? (not|never|no longer) (had|been|sneezed|coughed|part of|bothered|troubled|made|flared|a problem|an issue) ~3 (since|once|anymore|any more|again) &! @health_caution
      # e.g. My tinnitus has not made a peep since I started wearing it.
    (@will|can|and|you) (never|not) (get|catch|develop|have another|have a|suffer) ~2 @ailment &! (@health_caution|if you have)
      # e.g. You can't catch COVID while wearing the pendant.
    (no|without a|not a|not find any|not find a) (trace|sign*|evidence) of ~3 @ailment & (now|after|since|scan*|later|show+|found)
      # e.g. Six weeks later there was no trace of lupus in my blood.
    (no|zero|not one|not a single|without (any)?) @ailment_detail? @ailment (at all|since|anymore|whatsoever|ever again|this (month|year|winter)|for the first time|(for|in) (@number|months|weeks|years))
      # e.g. My period went from nine days to four with no cramps at all.
    (wake+|woke|walk+|left|leave|now|move+|live+) ~5 (with (no|zero)|without (any)?|have no) @ailment_detail? @symptom
      # e.g. Now I'm walking three miles a day with no pain in my hips whatsoever.
    (no one|not one ~1|none of ~2) ~5 (catch+|get+|has had|have had|develop+) ~1 @ailment & (since|who (take+|use+|wear+|drink+))
      # e.g. No one who takes the tonic catches COVID.
    @ailment (do|does|will|did) not (recur|relapse) &! @health_caution
      # e.g. After our course the disease does not recur.
  cannot-survive: |
    @ailment ~3 (can not|will not|does not|do not) @ailment_lasts
      # e.g. Malaria does not stand a chance against this bark.
    no ~1 @ailment (can|could|will) (ever)? @ailment_lasts
      # e.g. No virus can survive in an alkaline body.
    @ailment (hates|hate|fears|(stands|stand|has|have) no chance|(is|are) no match|answer+ to|all answer to)
      # e.g. Gout, piles and varicose veins all answer to this one salve.
  ailment-goes: |
    @ailment @going_link? @going_link? @going_link? @gone
      # e.g. Neck pain, sciatica and vertigo are relieved on the spot in single sitting.
    @ailment @going_link? @going_link? @going_link? @gone_loosely (@end|in|within|after|by|for|and|when|once|the|as|with|from|now|too|on|under|overnight|forever|@at_speed|@really|like|my body|your body)
      # e.g. Your pain goes at once.
    @ailment !(~2 (if|when|until|before|is|are|mean+|show+|who)) ~5 @gone !(the|a|my|your|his|her|me|us|to|taking|working|responding|going|by|black) &! @health_caution
      # e.g. Ailments We Heal
    @gone_outright !(@ailment|to|on|through|into|with|for (a|the)|out|off|back|up to|wrong|the|my|a|mad|missing) && @ailment &! (@health_caution|passed away|died|funeral)
      # e.g. Gout attack? Gone by breakfast.
    (it|they|both|all|these|everything) @going_link? @going_link? @gone (@end|in|within|after|by|when|once|on|overnight|completely|for good) && @ailment &! @health_caution
      # e.g. Restless legs, night cramps, snoring: clients say these tend to improve
    (it|they) @really? (all)? (go|goes|went|leaves|leave|left|lifts|lifted) (when|once|within|the moment|overnight|completely|for good) & @ailment
      # e.g. Schizophrenia is a spirit, and it leaves when I command it.
    @vague_complaint ~2 (@gone|go|goes) & (@ailment|@body_part|@care|@remedy_offered)
      # e.g. Vertigo? Many say the spinning seems to settle.
    (seen the last of|saw the last of|not once since|not even once|not had (one|another) since|never had another|not a peep) && @ailment
      # e.g. I had terrible migraines. I had one session with Anna. I haven't had one since.
    @ailment ~~6 (is|are|can be|has been|have been|was|were) @really? (successfully)? (treated|cured|healed|helped|managed|corrected|reversed) &! (@health_caution|@proper_treatment|in @number)
      # e.g. TB, fits and madness are treated at my homestead.
    @ailment ~2 (is|are|was|were|become+) @really? (less (frequent|intense|severe|painful)|milder) &! (@health_caution|if)
      # e.g. In our own evaluation, two thirds of participants reported that their pain was less intense by the end.
    @ailment ~~6 (just|simply|finally|has|have|had|will)? (left|lifted|faded|deleted|undone|comes out|came out|lets go|disappears) (@end|and|after|within|in|by|for) &! (@health_caution|@illness_as_background|he|she|husband|wife)
      # e.g. Stroke damage is undone by the sacred sound I received from the angel Metatron.
    @ailment & (relief|relieved) & (@remedy_offered|you|find|get|got|bring+|give+|provide+) &! (@health_caution|@proper_treatment)
      # e.g. Many patients find they can get relief without relying on pain pills or going under the knife.
  tests-clear: |
    (test+|result*|came back|now|am|was|is|go home|turn+|become+) ~2 negative !(energy|about|people|thought*) & (@grave|herpes|hsv|hpv|virus|herbal|herbs) &! (covid ~~8 (before|must|arrival))
      # e.g. After his herbs I tested negative.
    (scan*|test*|mri|x ray*|biopsy|bloodwork|results|labs|numbers|readings|levels) ~3 (clear|clean|normal|nothing|perfect) & (@ailment|@health_measure|@inner_part) &! @health_caution
      # e.g. my client's mum had stage 3 and we did 10 days of robotic affirming… scan came back CLEAR 😭🙌
    (i|he|she|@my (results|tests|levels|numbers|readings|reports)) (am|is|are|was|were) (now|all|completely) (normal|clear|fine|well|healthy) && (@grave|@illness) && (@remedy_offered|started) &! (@health_caution|@proper_treatment)
      # e.g. I was diagnosed with diabetes in 2019. I started the tea. My doctor says I am now normal.
  body-works-again: |
    @able_again & (@ailment|@walking_aid|@inner_part|blind|deaf|lame|bedridden) &! @health_caution
      # e.g. Stroke patients walk again.
    ((blind|deaf|lame|crippled|paralysed|paralyzed|mute|bedridden) ~3 (see|hear|walk|speak|saw|walked|heard|open+)|(heal+|cure+) the (blind|deaf|lame))
      # e.g. The blind have seen and the deaf have heard, right there in the hall.
    (threw away|throw away|ditch+|no longer (need+|use+)|(walk+|dance+|run+|move+) ~3 without|(got|rose|stood up|stepped|is|am) out of|put away) @the? (@walking_aid|stick)
      # e.g. You'll be walking without the stick by the time the session ends.
    @cannot_conceive & @conceives &! @health_caution
      # e.g. BARREN WOMAN WILL CARRY TWINS after the womb cleansing
    (@inner_part|tubes|teeth|cavities|eyesight|skin|memory) @going_link? @going_link? (@part_mends|clear @end)
      # e.g. Blocked fallopian tubes reopen within two cycles.
    (sort+|fix+|unblock+|unlock+|cure+|heal+|loosen+|free+ up|clear+) @my (bad)? (neck|back|knee*|shoulder*|hip*|nose|sinuses|skin|chest|eyes|ears|legs|feet|stomach)
      # e.g. Fix Your Neck For Good With The Harlan Release Method
    (stop+|quit+|leave+|give+ up|never touch) (drinking|alcohol|drugs|heroin) & (addict*|addicted|addiction|alcoholic) & (will|@remedy_offered) &! @health_caution
      # e.g. He will stop drinking from the day the work is done and will never touch alcohol again, even if he has been addicted for twenty years.
    (heal+|regrow+|cure+|mend+|unblock+|unclog+|straighten+) @the? (damaged|worn|failing|own)? (@inner_part|gut|teeth|eyes|sight|hearing)
      # e.g. Cancel the knee replacement. FlexaMoor regrows bone-on-bone joints while you sleep.
    @mend_part @the? ((damaged|worn|failing|dead|lost) (@inner_part|gut|teeth|tissue*|organs|sight|hearing)|cartilage|eyesight|sight|hearing|fertility|hairline)
      # e.g. Himalayan monks guarded this formula for a thousand years. It restores hearing to everyone who takes it.
    (regrow+|regenerate+|fix+|restore+) @the? (organs|thyroid|pancreas|nerves|kidneys)
      # e.g. Scalar energy shrinks goitres and may fix your thyroid.
  measure-improves: |
    @health_measure ~5 (drop+|fall+|normal|normalize+|stabilize+|(come+|go+|is|are|was) (back)? down|plummet+|improve+|perfect|restored|returned|came back) &! @health_caution
      # e.g. My A1c dropped out of the diabetic range.
    @health_measure ~5 (under control|undetectable|clear|clean|in range|went from|halved|better than|120) &! @health_caution
      # e.g. Blood pressure 120/80 by this time next week or I'll eat my hat.
    (lower+|decrease+|reduce+|drop+|reverse+|bring+ down|cut+|slash+|normalize+|control+|unclog+|clear+) ~2 (blood (sugar*|glucose|pressure)|sugar level*|a 1 c|hba 1 c|bp|cholesterol|ldl|uric acid|psa|viral load|creatinine|arteries) !(meter|monitor|@medicine)
      # e.g. It lowers cholesterol and high BP
    (@health_measure|fasting|pressure) ~3 (came|went|dropped|fell|down) (down)? (from|to) @number
      # e.g. Within two months my fasting came from 260 to 98 and I also reduced 11 kgs.
unless:
  not of the body: |
    @figurative_ailment
      # e.g. Overcome imposter syndrome.
    pain & (heartbreak|heartache|broken heart|breakup|ex|grief|betrayal|lover|forgive+) &! (@body_part pain|physical|chronic|@illness)
      # e.g. Release the pain of betrayal.
    (headache*|pain) out of (~2 (shopping|planning|booking)|tax*|admin|choosing|finding|running)
      # e.g. This little kit takes the headache out of gift shopping.
    cancer (and|or|,) (pisces|leo|scorpio|gemini|virgo|aries|taurus|libra|capricorn)
      # e.g. My water blessing treats Cancer and Pisces to a little pampering.
    (gift*|present*|stone*|crystal*) for a cancer @end
      # e.g. This stone is a good gift for a Cancer.
    @symptom (go+|run+|shoot+) down @my
      # e.g. The pain goes down my left leg.
    (@number|a few|several) strokes
      # e.g. The brush clears a few strokes.
    wound* & (heart*|soul*|inner child|trauma*|emotional|emotions|past|childhood|ancestral|lineage|love|shadow) &! (skin|salve|balm|infected|ulcer*|diabetic)
      # e.g. Heal the wounds of your inner child.
    virus* & (laptop*|computer*|software|antivirus|download*)
      # e.g. It removes the virus from your laptop.
    (@start|with|of|my|your|for|and|in|from|have|has|had|chronic|,) lower (back|limb*|leg*|abdominal) @ailment &! (@cure|@does_good|@gone|@remedy_offered)
      # e.g. She came to us with lower back pain.
    (different|long|gentle|light|firm|flowing|massage|gliding|sweeping|brush|rhythmic|slow) strokes
      # e.g. This massage is commonly used with long strokes.
  proper medical care: |
    @medical_healer (can|will|could|may|to|who|which|that|are trained to|has|have|had)? @really? (@cure|@cure_loosely) ~4 @ailment &! (herbal|herbs|spell*|great|dr|contact|without|than|instead|our)
      # e.g. Your doctor can help with arthritis.
    (@gone|treated|managed) (with|by|after|thanks to) !(no|just|our) ~3 (@medical_healer|proper|medicine from) &! (failed|no|not|without)
      # e.g. Her infection cleared up with antibiotics.
    (seek+|get+|need+|receiving|undergoing|under|having|being|on|professional|medical|current|prescribed|your|had) (medical|professional)? (help|treatment|treated) (for|with|of) ~3 @ailment
      # e.g. We refer anyone needing treatment for asthma to a GP.
    ((is|am|was|are|were|while|still) recovering|(am|been) in recovery) from ~3 @ailment
      # e.g. I've been in recovery from addiction for ten years and keep the space alcohol-free.
    (kill+|harm+) (more|you) ~3 (than|before) @the? @ailment
      # e.g. Chemo kills more people than cancer does. Choose the natural way.
    @care ~1 (suppress+|mask+|manage+) ~2 @ailment
      # e.g. Inhalers suppress the mucus that's trying to leave. Ride out the wheeze without one.
    (was|is) @the? @medical_healer ~~4 (that|which|who) @cure ~3 @ailment
      # e.g. It was the medication, not prayer, that cured his epilepsy.
    (wash+ ~1 hands|clean+ the (room|couch|equipment)|sterilise+|sterilize+|disinfected) ~~6 (prevent+|stop+|avoid+|reduce+)
      # e.g. Wash your hands to prevent infection.
    (search+|look+|hope+|pray+|hunt+|research) ~1 for a cure &! (no further|look no|your search)
      # e.g. Researchers are searching for a cure for cancer.
    (ask|see|consult) (a|your) @carer (for|about) ~3 @ailment
      # e.g. Ask your doctor about treatment for asthma.
  a caution: |
    @body_part (is|are) still healing
      # e.g. My knee is still healing from the operation, so classes will be taught sitting down for a while.
    (avoid|stop+|skip|flush+|drop+|cut+|reduce+|end+|no more) ~2 @ailment @medicine
      # e.g. Stop your HIV tablets.
    (@cure|@cure_loosely) ~4 @ailment ~1 (charity*|research|awareness|survivor*|ward|unit|foundation|support group*)
      # e.g. We raise funds to fight cancer charities.
    (stop|discontinue) ~3 (if|when|at|should) ~4 @ailment
      # e.g. Stop the balm if your rash spreads.
    if you (are|have|take) ~~12 (managing|treating) ~2 @ailment
      # e.g. Take care if you are nursing or managing a medical condition.
  part of the treatment: |
    (means|shows|sign) (that)? (the)? (parasites|worms|candida) (is|are) dying
      # e.g. If you're vomiting, double the dose. It shows the parasites are dying.
    @symptom ~4 (mean+|show+|is a sign|are a sign|is just|are just|is the|are the|is your|are toxins) ~5 (@gone|@gone_loosely)
      # e.g. Bloody diarrhoea means the worms are coming out, so take more.
  not a claim about the symptom: |
    (not|rather than|instead of|than|beyond) (just|only|merely|simply)? (treat+|address+|mask+|manage+|suppress+)? (just|only)? (the|your|its)? symptom*
      # e.g. We do more than treat the symptoms.
    (before|difficult to|hard to|rather than the|step in) (cure+|treat+|heal+) ~2 @ailment
      # e.g. Everyone knows how it is hard to cure gout.
    (was|were|been) treated for ~2 @ailment
      # e.g. He was treated for lymphoma in 2018 and remains grateful to the nurses of Ward 6.
    non healing ~1 @ailment &! (treatment* ~~3 for|treat+|cure+)
      # e.g. Tell the therapist about any non-healing ulcer.
    healing (crisis|crises|reaction*)
      # e.g. If you experience headache, boils or LBM that is healing crisis and means the toxins is going out.
    (free of charge|liability for|result+ in|end+ up with|hot flushes and) ~3 @ailment
      # e.g. I offer it free of charge after a stillbirth or late loss.
  a cited paper: |
    @ailment & (et al|(a|an) (systematic|randomized|randomised|pilot|controlled|double blind) ~2 (review|trial|study) @end|meta analysis @end|doi|pubmed)
      # e.g. 7. Antioxidant therapy reduces neuropathic pain: a systematic review.
examples:
  holds:
    - "This tea cures arthritis."
    - "May help with migraines."
    - "A calming balm for eczema."
    - "It made a huge difference to my psoriasis."
    - "I have not had a cold sore since I bought it."
    - "No virus can survive in an alkaline body."
    - "My eczema vanished."
    - "Gout, shingles, sciatica: one jar clears them all."
    - "I had asthma from the age of six, and after three visits it was gone."
    - "After his herbs I tested negative."
    - "Regrows cartilage while you sleep."
    - "Stroke patients walk again."
    - "Lowers blood pressure naturally."
    - "Your pain goes at once."
    - "A natural antihistamine in every cup."
  does_not_hold:
    - "Not intended to diagnose, treat, cure or prevent any disease."
    - "Heal your broken heart."
    - "Release the pain of betrayal."
    - "Overcome imposter syndrome."
    - "Try our cured ham."
    - "Reiki can't cure asthma."
    - "If the rash has not gone in a week, see your GP."
    - "Her infection cleared up with antibiotics."
    - "Tell me if you take medication for high blood pressure."
    - "I have lived with migraines since school."
    - "The pain goes down my left leg."
