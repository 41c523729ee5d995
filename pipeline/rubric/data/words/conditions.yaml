# The body, and what goes wrong with it.
classes:
  organ:
    nouns: heart, kidney, liver, lung, brain, pancreas, artery, organ, renal, cardiac, cardiovascular, coronary
  # Parts that are seldom a figure of speech, so that mending one is a claim about the body.
  inner_part:
    nouns: >-
      kidney, liver, lung, pancreas, artery, cartilage, joint, knee, hip, spine, disc, vertebra, nerve, bone,
      thyroid, prostate, gallbladder, bladder, colon, bowel, intestine, gut lining, stomach lining, retina,
      optic nerve, gum, ligament, tendon, sinus, airway, fallopian tube, ovary, heart valve, blood vessel, beta cell,
      brain cell, eardrum, rotator cuff, meniscus, adrenal, tonsil, cornea, hair follicle
    words: enamel, myelin, bone marrow
  body_part:
    nouns: >-
      @organ, @inner_part, back, neck, shoulder, muscle, skin, gut, stomach, tummy, belly, womb, uterus, cervix,
      tube, eye, ear, nose, throat, chest, leg, foot, ankle, heel, wrist, hand, finger, thumb, arm, tooth, vein,
      scalp, breast, head, jaw, elbow, toe, nail, toenail, mouth, tongue, lip, waist, pelvis, limb, rib, spleen,
      testicle, tissue, gland, calf, thigh
  grave:
    nouns: >-
      cancer, tumor, carcinoma, melanoma, lymphoma, sarcoma, myeloma, glioblastoma, glioma, neuroblastoma,
      malignancy, diabetic, epileptic, seizure, stroke, convulsion, aneurysm, embolism, blood clot, coma,
      miscarriage, stillbirth, heart (attack|condition|problem|trouble|defect|blockage|murmur|patient|valve|rhythm),
      hole* in the heart,
      (heart|kidney|liver|lung|brain|artery|organ|renal|cardiac|cardiovascular|coronary) (disease|failure|damage|injury),
      (blocked|clogged|hardened|furred|narrowed|calcified) (artery|tube|fallopian tube), arterial (blockage|plaque),
      (failing|damaged|diseased|weak|enlarged|scarred) (heart|kidney|liver|lung|organ|pancreas),
      (kidney|liver) (problem|issue|patient), sugar (disease|sickness|patient|problem), addiction, addict, alcoholic,
      (terminal|incurable|deadly|fatal|life threatening|degenerative|autoimmune|auto immune|mental|serious) (illness|disease|condition|diagnosis|disorder|sickness),
      (eating|personality|seizure) disorder, spinal (cord)? injury, snake bite, snakebite,
      (drinking|drink|drug|alcohol) problem, childless (couple|woman), drunkard, paraplegic
    words: >-
      cancerous, malignant, leukemia, hodgkin, hodgkins, mesothelioma, metastasis, metastases, metastatic, the big c,
      the c word, stage (3|4|three|four|iii|iv), diabetes, type (1|2|one|two|ii) (diabetes)?, hiv, aids virus,
      hiv (/|and)? aids, epilepsy, (the|his|her|causing|has|had|having) fits, infertility, infertile, barren,
      barrenness, sterility, childlessness, azoospermia, (low|zero) sperm count, ovarian failure, autism, autistic,
      asd, aspergers, depression, clinically depressed, suicidal, self harm, bipolar, schizophrenia, schizophrenic,
      psychosis, psychotic, madness, insanity, hearing voices, ptsd, cptsd, post traumatic stress, anorexia, bulimia,
      alcoholism, addicted,
      (drug|heroin|cocaine|opioid|opiate|meth|alcohol|substance) (habit|dependence|dependency|withdrawal|abuse),
      craving* for (alcohol|drink|drugs|heroin|opioids|opiates|cocaine|booze), (alcohol|drug|opioid|heroin) craving*,
      covid, coronavirus, corona, sars, ebola, lassa, malaria, typhoid, cholera, dengue, yellow fever, tuberculosis,
      tb, hepatitis, hep (b|c), cirrhosis, pancreatitis, pneumonia, sepsis, blood poisoning, meningitis, measles,
      polio, rabies, tetanus, diphtheria, whooping cough, monkeypox, mpox, alzheimer, alzheimers, dementia,
      parkinson, parkinsons, multiple sclerosis, ms, als, mnd, motor (neurone|neuron) (disease)?, lupus, crohn,
      crohns, ulcerative colitis, copd, emphysema, (cystic|pulmonary) fibrosis, sickle cell, thalassemia, hemophilia,
      ckd, paralysis, paralysed, paralyzed, cerebral palsy, muscular dystrophy, blindness, angina, arrhythmia, afib,
      atrial fibrillation, atherosclerosis, cardiomyopathy, thrombosis, dvt, gangrene, appendicitis, leprosy,
      syphilis, down syndrome, huntington, anaphylaxis, terminally ill, (alcohol|drug) (habits|addiction),
      paraplegia, hemiplegia, retinitis pigmentosa, infarct, de addiction, lakwa, pakshaghat, pakshaghata, mirgi,
      apasmara, banjhpan, vandhyatva, (kidney|renal) insufficiency, nephropathy, nephrotic syndrome, heart block,
      ischemia, ischaemia, aplastic anemia, encephalitis, hydrocephalus, quadriplegia, eclampsia, ascites,
      subfertility, manic depression, (major|clinical) depressive disorder,
      (conception|conceiving) (delay|delays|problems|difficulties)
    patterns: |
      <!(hearing|sleep|walking|that|which|it|also|and|@start) aids (@end|and|or|patient*|in @time_span)
        # e.g. He has a cure for AIDS and herpes.
  illness:
    nouns: >-
      disease, illness, sickness, ailment, disorder, syndrome, infection, malady, affliction, injury, allergy,
      intolerance, migraine, ulcer, wart, mole, skin tag, cyst, fibroid, polyp, nodule, lump, lesion, wound, abscess,
      hernia, prolapse, cataract, cavity, hemorrhoid, fissure, fistula, gallstone, (kidney|gall|bladder|liver) stone,
      parasite, worm, tapeworm, pinworm, threadworm, fluke, virus, pathogen, germ, superbug, fungus, uti, std, sti,
      cold sore, bedsore, bed sore, canker sore, phobia, fracture, sprain, (varicose|spider) vein, verruca, bunion,
      (bone|heel) spur, deficiency, stye, chilblain, (dog|insect|mosquito) bite, (stomach|tummy) bug,
      (head|chest|common|winter|another|a single) cold, keloid, lipoma, adhesion, concussion, bald (patch|spot),
      abnormal (cell|growth), asthmatic, arthritic, insomniac, disability, deformity, dysfunction, adenoid,
      heel spur, calcaneal spur, shin splint, myoma, (food|chemical|environmental) sensitivity,
      (skin|fungal) eruption, (renal|ureteric|urinary) (stone|calculus), vyadhi, sandhivata, amavata,
      (disc|disk) (bulge|herniation|problem), trapped nerve, infestation, (leg|pressure|mouth) sore, ganglion,
      carbuncle, whitlow, chalazion, (fungal|ingrown) (nail|toenail), pilonidal sinus, varicosity, contracture,
      dislocation, (ligament|meniscus|muscle) tear, (pulled|strained) (muscle|hamstring), epidemic disease,
      (skin|nail|hair|scalp|heart|lung|kidney|liver|joint|bone|nerve|eye) disease
    words: >-
      arthritis, osteoarthritis, arthrosis, rheumatism, rheumatoid, gout, sciatica, lumbago, fibromyalgia, fibro,
      neuropathy, neuralgia, osteoporosis, osteopenia, scoliosis, spondylitis, spondylosis, stenosis, tendonitis,
      tendinitis, bursitis, plantar fasciitis, carpal tunnel, tennis elbow, whiplash, tmj, rsi, bell palsy, insomnia,
      sleep (apnea|apnoea), narcolepsy, anxiety, agoraphobia, adhd, ocd, dyslexia, tourette, tourettes, asthma,
      bronchitis, sinusitis, rhinitis, tonsillitis, laryngitis, conjunctivitis, pink eye, strep, croup, hay fever,
      hayfever, colds, flu, flus, influenza, chickenpox, chicken pox, mumps, glandular fever, epstein barr, ebv,
      eczema, psoriasis, acne, rosacea, dermatitis, vitiligo, melasma, urticaria, impetigo, cellulitis, scabies,
      lice, shingles, ringworm, athlete foot, athletes foot, cradle cap, sunburn, boils, alopecia, baldness, ibs,
      ibd, irritable bowel, colitis, gastritis, gastroenteritis, diverticulitis, celiac, coeliac, reflux, gerd,
      colic, piles, candida, thrush, sibo, h pylori, dysentery, food poisoning, hypertension, blood pressure,
      (high|low) bp, high cholesterol, high (blood)? sugar, prediabetes, pre diabetes, insulin resistance, obesity,
      anemia, jaundice, edema, oedema, lymphedema, lymphoedema, hypothyroidism, hyperthyroidism, hashimoto,
      hashimotos, goitre, goiter, raynaud, raynauds, tinnitus, vertigo, meniere, deafness, glaucoma,
      macular degeneration, myopia, astigmatism, retinopathy, (short|long|near|far) sightedness, cfs, pcos, pcod,
      endometriosis, adenomyosis, pms, pmt, pmdd, menopause, perimenopause, mastitis, vaginosis, incontinence,
      cystitis, prostatitis, bph, impotence, impotency, ed, erectile dysfunction, premature ejaculation, herpes, hsv,
      hpv, gonorrhea, gonorrhoea, chlamydia, staph, staphylococcus, mrsa, e coli, bacteria, tooth decay, gingivitis,
      periodontitis, the sick, ill health, lyme, autoimmunity, (mould|mold) toxicity, lameness, mange, laminitis,
      paraplegia, hemiplegia, palsy, glue ear, neurodermatitis, leucorrhoea, leukorrhea, nightfall @end, slip disc,
      sexual weakness, low immunity, ailments, ails, gastric, varicocele, hydrocele, dyspepsia, hyperacidity,
      osteoarthrosis, myalgia, dysmenorrhea, amenorrhea, menorrhagia, lichen planus, leucoderma, leukoderma,
      pruritus, hyperhidrosis, enuresis, asthama, spondilosis, spondylysis, bawaseer, fistulae, chronic cold,
      (high|raised) uric acid, low ovarian reserve, binge eating, bruxism, disc (degeneration|bulge|prolapse),
      repetitive strain, (male|sexual|physical|nerve|nervous) weakness, debility, early discharge, spermatorrhoea,
      oligospermia, white discharge, hirsutism, keratosis, fibrosis, prolapsed (uterus|womb|disc), panic disorder,
      social anxiety, long covid, chronic fatigue, leaky gut, adrenal fatigue, morning sickness, motion sickness,
      nasal polyps, tonsil stones, high bp, thyroid (disorder|disorders|disease), cervical (pain|spondylosis),
      bipolar disorder, ulcerative colitis, amoeba, bilharzia, fungi, postnatal depression, madhumeh, madhumeha,
      prameha, gridhrasi, katishoola, amlapitta, arsha, bhagandar, bhagandara, bavasir, bawasir, pathri, gathiya,
      kushtha, shwitra, safed daag, tamaka shwasa, sthoulya, dhat, swapnadosh, shighrapatan,
      night (fall|emission|emissions|discharge), wet dreams, (loss of|low|poor|weak) (erection|erections),
      pre mature (ejaculation|ejaculations), quick ejaculation,
      (hormonal|hormone) (challenges|disturbance|disturbances), spondylolisthesis, ankylosis, kyphosis, golfer elbow,
      trigger finger, neuroma, radiculopathy, myopathy, tendinopathy, dystonia, ataxia, myasthenia, sarcoidosis,
      sjogren, sjogrens, ichthyosis, tinea, hyperpigmentation, chikungunya, norovirus, giardia, gastroparesis,
      dysbiosis, malabsorption, hypoglycaemia, hypotension, tachycardia, nocturia, anovulation, vaginismus,
      vulvodynia, dyspareunia, gynecomastia, phimosis, peyronie, peyronies, anosmia, presbyopia, amblyopia, lazy eye,
      night blindness, pyorrhea, dyspraxia, claustrophobia, trichotillomania, neurosis, neurasthenia, hypochondria,
      seasonal affective disorder, baby blues, pre eclampsia, diastasis, sinus (trouble|congestion),
      yeast (overgrowth|infection), (bacterial|candida) overgrowth, altitude sickness, nappy rash, diaper rash,
      prickly heat, (high|raised|elevated) (triglycerides|creatinine|glucose|ldl),
      thyroid (problem|problems|imbalance)
    endings: >-
      itis, algia, aemia, cemia, rrhea, rrhoea, plegia, uria, pepsia, iasis, derma, dermia, erosis, ocele, opathia,
      rrhagia, somnia, pnea, pnoea
  symptom:
    nouns: >-
      symptom, pain, ache, headache, backache, toothache, earache, stomachache, bellyache, cramp, spasm, cough,
      fever, rash, floater, hot (flash|flush), night sweat, night terror, tremor, palpitation,
      (panic|asthma|anxiety) attack, bruise, flare up, breakout, pimple, blackhead, wheeze, nosebleed, nose bleed,
      hangover, sniffle, twinge, tic, (eye|muscle|back) strain, muscle (knot|tension),
      (heavy|painful|irregular|missed|absent) period, weak erection, sleep (disturbance|disorder),
      (muscle|leg|calf) (spasm|stiffness|tightness), (stiff|tight) (neck|jaw), cracked heel
    words: >-
      inflammation, swelling, stiffness, soreness, numbness, tingling in, pins and needles, aching, cramping,
      itching, itchiness, itch, hives, dandruff, hair (loss|fall|thinning), thinning hair, sleeplessness, snoring,
      congestion, catarrh, phlegm, mucus, sneezing, coughing, wheezing, breathlessness, shortness of breath,
      heartburn, indigestion, acidity, bloating, bloat, flatulence, trapped wind, constipation, diarrhea, nausea,
      vomiting, dizziness, (water|fluid) retention, ringing in (the|my|your|his|her) ear*, ear ringing,
      (hearing|vision|memory|bone|sight) loss, (blurry|blurred|cloudy|failing|poor) (vision|eyesight|sight),
      brain fog, cognitive decline, fatigue, jet lag, restless leg*, bedwetting, bed wetting, frequent urination,
      teething, stammer, stammering, stutter, stuttering, poor (circulation|digestion), twitching, bleeding, plaque,
      halitosis, teeth grinding, watery sperm, low libido, vaginal dryness, (neck|shoulder|jaw) tension,
      speech delay, non verbal, nonverbal, early ejaculation,
      (nerve|joint|muscle|digestive|stomach|back|menstrual) discomfort, irregular (cycle|cycles|menses),
      burning urination, hyperactivity, loose motion*, giddiness, (digestive|stomach) (upset|upsets),
      gas (trouble|problem|problems), (sore|tired) (throat|eyes), loose (stools|teeth), rigidity,
      muscular (tension|pain), night (time)? urination, burning sensation, skin irritation, withdrawal symptoms,
      (period|menstrual) irregularities, (hot|menopausal) flushes, flushes @end,
      loss of (appetite|smell|taste|libido), bad breath, belching, burping, (excess|intestinal|stomach) gas,
      gas and bloating, chest tightness, (chest|nasal|sinus) (pressure|blockage), post nasal drip, hoarseness,
      fainting, lightheadedness, forgetfulness, (poor|disturbed|broken) sleep, sleepless nights,
      (urine|urinary|bladder) (leakage|leaks|urgency), wetting the bed, excessive sweating,
      (side effects|after effects) of (chemo|chemotherapy|radiation|radiotherapy), (chemo|chemotherapy) side effects,
      (physical|bodily|chronic) discomfort
  unwell:
    words: >-
      bad, sore, stiff, aching, achy, swollen, painful, arthritic, inflamed, infected, creaky, torn, enlarged, leaky,
      underactive, overactive, sluggish, fatty, itchy, bleeding, dodgy, upset, runny, stuffy, congested, frozen,
      slipped, herniated, bulging, ruptured, pinched, trapped, sprained, fractured, injured, worn out, receding,
      numb
  ailment:
    nouns: >-
      broken (bone|leg|arm|wrist|ankle|hip|rib), blocked (nose|sinus|ear), dry eye, deaf ear, blind eye,
      (health|medical|physical|skin|digestive|stomach|sleep|breathing|respiratory|hormonal|hormone|thyroid|prostate|bladder|menstrual) (problem|issue|condition|complaint|trouble|imbalance),
      (period|fertility|circulation|circulatory|blood|sinus|bowel|gut|joint|back|knee|eye|hearing|urinary|chronic|neurological|inflammatory) (problem|issue|condition|complaint|trouble),
      (health|medical|physical|psychological|female|male|mental health|sexual|gynecological|gynaecological|kidney|liver|heart|gastric) (concern|condition|issue|problem|complaint),
      (anorectal|gastrointestinal|musculoskeletal|metabolic|reproductive|orthopedic|orthopaedic|cardiac|cardiovascular|spinal|spine|neck|shoulder|hip|nerve|bone|muscle|lung|ear|scalp|dental|gum|digestion|erection|erectile|menopausal|psychiatric|allergic|psychosomatic) (problem|issue|condition|complaint|trouble),
      (skin|digestive|hormonal|thyroid|menstrual|fertility|respiratory) (concern|challenge|difficulty)
    words: >-
      @grave, @illness, @symptom, (range|variety|number|host) of conditions,
      (many|various|most|these|all) conditions, the following (conditions|diseases|ailments)
    patterns: |
      @unwell !(heart*|head*) @body_part
        # e.g. Gentle relief for sore gums.
      a cold (@end|in|or|and|since|all|this|for|within|before|by|from|again|overnight|fast)
        # e.g. Elderberry may shorten a cold
  # Words for a complaint only when the talk is already of health.
  vague_complaint:
    words: >-
      the (ringing|buzzing|spinning|voices|shaking|shakes|growth|growths|mass|stones|burning|tingling|attacks|blockage),
      (the|every) (bug|bugs), cravings, the craving, redness, irritation, scars, blisters, spots, burns, stings
  health_measure:
    words: >-
      blood sugar, blood sugars, blood glucose, glucose, sugar level*, (my|your|his|her) (sugar|sugars), a 1 c,
      hba 1 c, blood pressure, bp, my pressure, cholesterol, ldl, triglycerides, uric acid, psa, tsh, viral load,
      cd 4, (tumor|cancer|inflammatory) marker*, sperm (count|motility), egg quality, amh, eyesight,
      20 (/)? 20 vision, (my|your|his|her) hearing, eye pressure, thyroid, (kidney|liver|lung|heart) function,
      liver enzymes, creatinine, egfr, bone density, platelets, hemoglobin, haemoglobin, arteries, hormones,
      ovulation, (my|your|her) periods
  # What stands between a verb and its ailment: "eases even the worst chronic back pain".
  ailment_detail:
    words: >-
      @the, @body_part, even, both, most, many, kinds of, types of, forms of, manner of, sorts of, years of, chronic,
      acute, severe, mild, minor, stubborn, nagging, constant, persistent, painful, worst, terrible, awful, high,
      low, lower, period, menstrual, tension, seasonal, winter, everyday, common, physical, recurring, lifelong,
      acid, food, clinical, every, variant of, type of, kind of, form of, end stage, advanced, late stage,
      debilitating, crippling
  figurative_ailment:
    nouns: >-
      (emotional|spiritual|soul|heart|inner|past|old|core|childhood|ancestral|mother|father) (pain|wound|ache|parasite|sickness|affliction),
      (money|witch|sister|relationship|financial|karmic|psychic|energetic|energy) (pain|wound|ache|injury|parasite|sickness),
      (abandonment|deepest|deep|generational|attachment|rejection|betrayal|feminine|masculine|child|life|love) wound,
      (money|financial|business|marketing|tech|admin|tax|dating|decision|compassion) (anxiety|headache|fatigue|paralysis),
      (imposter|impostor|shiny object|good girl|nice guy|empty nest) syndrome,
      (scheduling|booking|planning|paperwork|payroll|accounting|logistical) (headache|pain)
    words: pain of (the poor|losing|loss|separation|rejection|the past), (stop|end) the (insanity|madness)
