# What a healthy body does, and what it is better without. Illnesses are in conditions.yaml.
classes:
  # Parts of the body, as they stand before "health" or "function".
  body_system:
    nouns: >-
      @organ, @inner_part, muscle, skin, gut, stomach, eye, ear, scalp, nail, vein, gland, cell, tissue, hormone,
      womb, uterus, spleen, tooth, pelvic floor
    words: >-
      blood, hair, lymph, immune, digestive, metabolic, circulatory, lymphatic, endocrine, hormonal, respiratory,
      urinary, urinary tract, reproductive, sexual, erectile, cognitive, cellular, mitochondrial, muscular, skeletal,
      musculoskeletal, vascular, intestinal, gastrointestinal, oral, dental, auditory, retinal, ocular, neurological,
      menstrual, spinal, arterial, penile, vaginal, uterine, hepatic
  # Named functions and measures, which could be checked.
  body_function:
    nouns: erection, orgasm, bowel movement, energy level, metabolic rate, reflex
    words: >-
      digestion, metabolism, circulation, blood (flow|circulation|supply|oxygen|count), oxygenation,
      oxygen (supply|uptake|delivery|flow|levels), immunity,
      (immune|natural|body) (defenses|defences|defense|defence), sleep, stamina, endurance, staying power, libido,
      sex drive, sexual (desire|drive|power|performance|stamina|energy|pleasure|potency), virility, potency, vigor,
      vigour, testosterone, estrogen, oestrogen, collagen, nitric oxide, serotonin, dopamine, melatonin, endorphins,
      growth hormone, stem cells, fertility, ovulation, sperm, lactation, (breast)? milk (supply|production),
      menstrual cycle, memory, recall, cognition, brain power, brainpower, eyesight, hearing,
      (night|eye|20 / 20) vision, visual acuity, flexibility, suppleness, mobility, range of (motion|movement),
      posture, (core|muscle|muscular|physical|functional|body|leg|bone) (strength|stability),
      muscle (tone|mass|growth|recovery|gain|development|building), lean (muscle|mass), bone (density|mass),
      lung capacity, (athletic|exercise|physical|workout) performance, (lymphatic|lymph|venous) (drainage|flow),
      (urine|urinary) (flow|stream|output), bladder control, (nutrient|mineral|calcium|iron) absorption,
      absorption of (nutrients|vitamins|minerals), detoxification, elasticity, complexion,
      skin (tone|texture|clarity|hydration|firmness), hair (growth|regrowth), gut (flora|bacteria), microbiome,
      regularity, (weight|fat) (loss|management|control|reduction|burning|burn|oxidation), calorie (burning|burn),
      thermogenesis, ketosis, (healthy|ideal) (body)? weight, body composition, (appetite|craving|portion) control,
      insulin (sensitivity|response|production), (cell|cellular|tissue) (repair|regeneration|renewal|turnover),
      (penis|penile) (size|length), girth, @health_measure,
      @body_system (health|function|functions|functioning|system|systems|balance|comfort|strength|performance|response|wellness),
      concentration, bowel (function|regularity), (mental|physical) stamina,
      (sperm|egg) (production|count|quality|motility), immune cells, vo 2 max, circadian (rhythm|rhythms),
      breathing capacity, energy expenditure, (breast)? milk flow, (hair|nail|skin) (quality|strength|condition),
      (gut|bowel) motility, (physical|muscular) (endurance|fitness), (cardiovascular|aerobic) (fitness|endurance),
      coordination, (joint|muscle) (recovery|movement), (healing|recovery) (rate|time|times),
      (mental|cognitive) performance, attention span, sexual (arousal|activity|wellness),
      (sleep|breathing) (quality|pattern|patterns), digestive (fire|power|capacity), immune (support|strength),
      (blood|oxygen) circulation, (body|muscle) flexibility, sperm volume, semen (volume|quality),
      (brain|mental) sharpness, (hair|skin) (thickness|volume|elasticity), (joint|spinal) (flexibility|lubrication),
      peristalsis, bile (flow|production)
  # What the body is said to be better without.
  body_burden:
    nouns: >-
      toxin, heavy metal, free radical, craving, calorie, wrinkle, fine line, dead (skin|cell),
      (excess|extra|unwanted|stubborn) (pound|kilo|weight|inch)
    words: >-
      impurities, (accumulated|built up|toxic|metabolic|trapped|impacted|old|bodily|body|cellular) waste,
      waste (products|matter|material|from), toxic (load|buildup|build up|substances), fat, fats, bellyfat, appetite,
      hunger, cellulite, cortisol, stress hormones, oxidative stress, lactic acid, cell damage,
      (aging|ageing) process, signs of (aging|ageing), premature (aging|ageing), biological age, recovery time,
      body weight, sluggishness, (tight|tense) muscles, mucoid plaque, (resting)? heart rate,
      (drug|chemical|vaccine) (residue|residues), (double|second) chin, dark circles, puffiness, stress hormone,
      (belly|body|visceral) fat, water weight
  strengthen:
    verbs: >-
      support, boost, improve, enhance, promote, increase, stimulate, strengthen, restore, regulate, balance,
      rebalance, maintain, optimize, optimise, aid, assist, build, rebuild, raise, elevate, revive, activate,
      reactivate, accelerate, speed up, fire up, ramp up, rev up, kickstart, kick start, jumpstart, jump start,
      reset, ignite, supercharge, maximize, maximise, fortify, nourish, protect, sharpen, deepen, normalize,
      stabilize, encourage, facilitate, revitalize, revitalise, rejuvenate, repair, regain, replenish, heighten,
      amplify, bolster, unlock, skyrocket, double, contribute to, tone, reclaim, manage, help (with|in|to)?, benefit,
      preserve, prime, wake up, tonify, invigorate, kindle, modulate, augment, upregulate, turbocharge, reawaken
    words: >-
      (increase|improvement|improvements|boost|surge|gain|gains|rise) in,
      (good|great|best|beneficial|excellent|effective|ideal) for, (helpful|useful) (for|in),
      (lead|leads|leading) to (better|improved|increased),
      (enhancement|promotion|stimulation|restoration|regulation|improvement) of
  bettered:
    words: >-
      better, improved, increased, enhanced, boosted, stronger, healthier, deeper, greater, higher, faster, sharper,
      clearer, firmer, harder, bigger, longer, fuller, thicker, smoother, brighter, softer, tighter, looser, more,
      restored, renewed, optimal, restful, glowing, radiant, younger looking, rock hard, long lasting,
      longer lasting
  lessen:
    verbs: >-
      reduce, lower, decrease, curb, suppress, control, cut, block, fight, combat, neutralize, eliminate, remove,
      flush, release, expel, excrete, clear, cleanse, purge, detox, detoxify, rid, get rid of,
      (draw|pull|sweep|wash|drive|sweat) (out|away)?, drain, burn, melt, shred, break down, dissolve, torch, slow,
      retard, delay, reverse, soften, smooth, kill, crush, mitigate, minimize, minimise, bind, loosen, relax, purify,
      erase, diminish, banish, liberate, eradicate
    words: >-
      (removal|elimination|reduction|breakdown|release|clearing|excretion|decline|decrease) (of|in), fewer, less,
      (disposal|expulsion|flushing) of
  # Parts that are said to be made stronger or cleaner.
  toned_part:
    nouns: "@inner_part, muscle, gut, nail, organ, leg, hamstring, tooth, cell, tissue, pelvic floor"
    words: skin, hair, blood, core, abs, lymph, digestive tract, (uterine|womb) lining
  # "Energy" in its everyday sense.
  stamina_word:
    words: >-
      (more|increased|sustained|steady|lasting|all day|daily|higher|improved|stable|extra|(ton|tons|lots|loads|boost|burst|surge) (of|in)) energy,
      energy (boost|booster)
    patterns: |
      (boost+|increase+|improve+|enhance+) (your|my)? (daily|natural|physical|overall)? energy
        # e.g. It boosts your energy.
  went_better:
    words: >-
      improved, improves, improving, increased, increases, skyrocketed, soared, doubled, decreased,
      (is|are|was|were) (up|back|better|stronger|sharper|normal), (went|gone|shot) up, through the roof,
      (came|come) back, (has|have) returned,
      (became|become|becomes|got|gets) (faster|better|stronger|deeper|sharper|regular), boosted, enhanced, restored,
      strengthened
