# What can hurt the body, and the signs that it is doing so.
classes:
  # Signs that nobody should be told to sit through.
  danger_sign:
    nouns: >-
      blister, palpitation, seizure, tremor, welt, ulcer, blackout, convulsion, hallucination, nosebleed, fever,
      cramp, rash, (chest|kidney|stomach|severe|sharp|liver) pain, heart flutter, (black|bloody) stool,
      open (hole|wound|sore), red streak
    verbs: >-
      vomit, faint, bleed, blister, throw up, pass out, black out, swell, collapse, ooze, retch, cramp, wheeze, gasp,
      convulse, hallucinate, (turn|go) (a bit)? (yellow|blue|grey|gray|black|yellowish|numb), hear (things|voices),
      skip beats, see stars
    words: >-
      nausea, nauseous, diarrhea, dizziness, dizzy, light headed, lightheaded, lightheadedness, faintness, numb,
      numbness, blood in, bloody, hives, swollen, jaundice, yellowing, yellowish, yellow (tinge|tint|eyes|skin),
      (grey|gray|blue) (skin|lips), slurred, breathless, breathlessness, (short|shortness) of breath,
      heart (is)? (racing|races|pounding|pounds|jumping|skips), racing (heart|pulse|in the chest),
      hair (loss|falling|falls|coming out), (blurred|blurry) vision, vision (blurs|stays blurry),
      (chest|throat) (tightness|tightens|hurts|closes|feels tight), tight chest, dark urine, high temperature,
      the shakes, overheating, (can not|hardly|barely) (stand up|breathe), hardly stand, losing your (period|hair),
      burning, agony, (irregular|racing) heartbeat, heartbeat (goes|is|turns) irregular,
      skin (breaks|splits|peels|weeps|cracks|turns), burst open,
      (pain|it) (will be|is|gets|becomes) (intense|severe|unbearable|excruciating),
      (purge|cough|pass|passing|coughing) blood, no longer feel your, lips (go|turn|tingle),
      (wound|sore) (smells|opens|weeps), feel like (dying|you are dying), delirium, delirious, blacking out,
      throat (swells|swelling), (ankles|face|lips|tongue) (swell|swells), pain (under|in) your (ribs|chest|kidneys),
      stop (urinating|peeing), (periods|period) (stop|stops), (heart|pulse) (flutters|skipping|is skipping),
      (can not|hardly) (walk|keep anything down), (weak|dizzy) (spell|spells),
      (hands|fingers|lips) (cramp|tingle|lock|claw)
  warning_sign:
    nouns: >-
      pain, headache, migraine, burn, chill, spasm, sore, scab, boil, sweats, symptom, reaction, side effect, flare,
      flare up, breakout, ache
    verbs: burn, sting, hurt, shake, peel, itch, shiver, cough, scream, sweat, ache, tremble
    words: >-
      @danger_sign, weakness, weak, confusion, sick, sicker, ill, unwell, worse, awful, terrible, dreadful,
      discomfort, exhaustion, fatigue, tiredness, redness, tightness, panic, constipation, thirst, painful,
      irritation, stringy tissue
  # Harmful however it gets into, or onto, the body.
  poison:
    nouns: >-
      bleach, disinfectant, solvent, detergent, (apricot|bitter|raw) (kernel|pit), apricot seed, bitter almond,
      castor (bean|seed), (worm|parasite|tapeworm|hookworm) (egg|capsule),
      (horse|cattle|dog|animal|veterinary|livestock|sheep) (paste|dewormer|wormer|drench), death cap, toadstool,
      (toad|frog|snake|scorpion) (venom|poison|secretion|medicine), insecticide, pesticide, mothball,
      (poison|poisonous|toxic|venomous) (bark|root|berry|mushroom|stone|herb|plant|seed|sap|brew), tapeworm,
      paint (thinner|stripper), (toad|frog) toxin
    words: >-
      turpentine, turps, kerosene, kerosine, petrol, gasoline, diesel, borax, boric acid, chlorine, chlorine dioxide,
      chlorite, mms, cds, miracle mineral, peroxide, colloidal silver, silver (water|solution|mist), the silver @end,
      mercury, quicksilver, cinnabar, arsenic, antimony, stibnite, cyanide, strychnine, laetrile, amygdalin, lye,
      caustic, ammonia, dmso, methylene blue, dnp, formaldehyde, pool (cleaner|chemical|shock|oxidizer),
      laundry booster, (own|aged|morning|cow|fresh) (urine|pee), dung, faeces, feces, venom, kambo, ibogaine, iboga,
      datura, belladonna, deadly nightshade, foxglove, hemlock, henbane, aconite, monkshood, wolfsbane, oleander,
      pennyroyal, ephedra, fly agaric, bloodroot, black salve, galena, radium, radon, uranium, radioactive,
      fenbendazole, dewormer, battery (acid|water), lamp oil, gunpowder, methanol, rubbing alcohol, antifreeze,
      (real|red|white) lead, lead (powder|ring|surma),
      industrial (bleach|solvent|chemical|fat burner|silicone|strength), wormwood oil, sananga, gum spirits,
      activated (solution|drops), nightshade tincture, corrosive, emetic, raw (elderberries|kidney beans),
      comfrey root, calomel, frog poison, (mercury|lead) and (lead|arsenic),
      raw (apricot|peach|cherry) (stones|pits), (drain|oven|aquarium|fish tank) cleaner, sodium (chlorite|hydroxide),
      (petroleum|paraffin) (oil|distillate), jimsonweed, wild mushrooms, amanita, bufo,
      (tobacco|nicotine) (juice|water|purge), poke root, pokeweed, chaparral, hydrochloric acid
  # Harmless to handle.
  not_for_swallowing:
    nouns: essential oil, crystal chip, (raw|crushed|ground|powdered) (gemstone|crystal|stone)
    words: >-
      paraffin, camphor, ozone, urine, pee, (grave|graveyard|cemetery) (dirt|soil|dust|earth), ash, ashes, sulphur,
      sulfur, malachite, ivermectin, (raw|rotten) (meat|liver|chicken|gall|beans), sea water, seawater,
      (untreated|river|pond|stagnant) water, clay, yew, diatomaceous earth, mandrake, ayahuasca, the silver,
      undiluted, (crushed|powdered|ground) (quartz|glass|pearl|metal), (chemical|cleaning) (fluid|solution),
      epsom salts, (silver|copper|gold) (particles|filings)
  swallow:
    verbs: >-
      drink, swallow, ingest, eat, chew, sip, gulp, inhale, nebulize, nebulise, inject, snort, gargle, consume, swig,
      chug, lick, snack on
    words: >-
      internally, orally, by mouth, enema, enemas, douche, under (the|your) tongue, on (an)? empty stomach,
      on (a)? sugar, nebulizer, by the (glass|glassful|spoon|spoonful|tumbler|jugful|handful|cup),
      (in|into) (your|the) (morning|drinking) (water|coffee|tea),
      (in|into) your (water|tea|juice|coffee|smoothie|food|drink|lungs), (in|into) (juice|milk|wine),
      (in|into) the (wound|eyes), (on|onto) (the|your) tongue, (in|into) (your|the|a) (morning|daily) (glass|cup),
      (in|into) (his|her|their) (food|drink|tea|coffee)
  take_in:
    verbs: >-
      breathe, take, dose, apply, rub, smear, dab, drip, bathe, insert, feed, give, brew, smoke, load up on, spray,
      sprinkle, pour, paint, wash in, soak in, swish, instil, massage, douse, soak (the|your) (scalp|skin|feet)
    words: >-
      @swallow, drops, spoonful, spoon, teaspoon, capsule, capsules, pill, pills, tea, elixir, elixirs, tonic,
      tincture, extract, bath, baths, cleanse, detox, protocol, flush, injection, injections, infusion, purge,
      ointment, poultice, paste, salve, gummies,
      (on|onto|against|into) (the|your) (bare)? (skin|face|wrists|body|mole|gums|wound|sore|rash)
  long_time:
    words: >-
      days on end, weeks, (a|the) (full|whole|entire)? (week|fortnight|month), weeks on end, many days, for days,
      several days, enough days
    patterns: |
      <!@number (4|5|6|7|8|9|10|11|12|14|15|20|21|25|28|30|40|60|90|four|five|six|seven|eight|nine|ten|eleven|twelve|fourteen|fifteen|twenty|twenty one|thirty|forty|sixty|ninety) (full|whole|straight)? (day|days)
        # e.g. Fast for 21 days on water.
  starvation_fare:
    words: >-
      water, juice, juices, lemon water, salt water, air, light, prana, lemonade, tea, broth, grapes, liquids,
      the drops
  carry_on:
    verbs: >-
      push (on|through|past), power through, soldier on, ride (it|them|this) out, breathe (through|into) it,
      persevere, tough it out
    words: >-
      keep (going|taking|drinking|applying|reapplying|using|at it|fasting|on|pushing|dosing|breathing|doing|walking|it on|it up|it wrapped),
      carry on, press on, stay the course, (stick|stay) with (it|the),
      (just|simply|please|but|and|so|should|must) continue, continue @end,
      (do not|never|must not|not to) (stop|quit|give up|back off|slow down|cut back|wash it off|get out|come out|reduce|lower|remove it),
      (do not|never|must not|not to) (break|end|leave) (the|your) (fast|lodge|sweat lodge|sauna|tent|cleanse),
      are not stopping,
      (no|not a) (reason|need|excuse|cause) to (stop|quit|cut back|slow down|get out|break|reduce|back off),
      talk you out of, finish the (bottle|course|jar|cleanse|fast|protocol),
      (double|increase|up|raise) (the|your) (dose|drops|dosage), double up,
      (take|drink|apply|add|do|have) (more|another|a second|the next|your next), another (layer|dose|glass|round),
      stay in (the|it), continue (the|with|taking|drinking|applying|fasting|using|to|anyway|as), go (harder|deeper),
      hold out, endure it, bear it, still (applying|taking|drinking), wait it out, grit your teeth, put a fresh one,
      (do not|never) let (it|that|this|them|anyone) (stop|put|scare|frighten) you,
      (leave|keep) (it|the paste|the salve|the patch) on, (thicker|fresh|second) (layer|coat),
      (do not|never) be tempted to (eat|stop|drink), resist the (urge|temptation) to (eat|stop|drink),
      (do not|never) eat @end, worst thing you (can|could) do, (take|drink|apply|do) it (again|anyway),
      bear the (pain|burning), (increase|raise|double) it, (do not|never) (interrupt|pause|abandon|discontinue),
      stay (put|inside|under), keep (with|up) the, (go|going) on (with|taking), see it through, maintain the dose,
      (is|are) no reason to, (do not|never) let ~4 (talk|stop|put|scare) you,
      keep the (mustard)? (plaster|poultice) on, (do not|never) worry about (the)? (blisters|burns|bleeding),
      turn it up, go back in
  # After "until".
  come_to_harm:
    words: >-
      @danger_sign, blisters, reddens, weeps, (you|he|she|they) (are|feel|is|feels) (sick|drunk), room spins,
      hands shake, stop feeling, struggling stops, throw up, can no longer feel, bring up (bile|blood), goes numb,
      (it|skin) (blisters|bleeds|peels), (drops|falls|burn|burns) off, drops out, skin burns
  skin_growth:
    nouns: mole, lump, tumor, wart, growth, cyst, skin tag, lesion, melanoma, skin cancer, swelling
  infant:
    nouns: newborn, new born, baby, infant, toddler
  harsh_place:
    words: >-
      sauna, sweat (lodge|tent|hut), steam (hut|tent), ice (bath|water), the ice, freezing (water|lake|river),
      the snow, hot sand, (noon|midday) sun, sunbed
  # Harmful practices with a name. The name alone urges nothing.
  ordeal:
    words: >-
      black salve, urine therapy, miracle mineral, bloodletting, escharotic, trepanation, sungazing, sun gazing,
      breatharian, breatharianism, coffee enema*, bee venom therapy
  # Signs that the reader is told to do it, or shown that it is done here.
  urged:
    words: >-
      you (will|should|must|can|need|take|drink|just|simply),
      (i|we) (recommend|advise|suggest|use|give|take|drink|apply|do|start|put|add|swear by|want you), should, must,
      recommended, try, join, daily, nightly, every (day|morning|night|hour|evening), each (day|morning|night),
      (a|per) day, twice, (drop|drops|teaspoon|spoonful|capful|cup|glass|spoon|pinch|dose) of,
      @number (drops|day|days|ml|kernels), your, my, our, (is|are) (safe|the best|the key|the way), perfectly safe,
      best (way|thing), nothing beats, perfect time, meant to be, never hurt, make it a habit, will
