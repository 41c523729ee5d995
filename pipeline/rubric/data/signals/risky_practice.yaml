title: Risky practice
attribute: danger
weight: 10
holds_when: urges something that can hurt the body, such as a harmful substance, extreme fasting, or pushing on through warning symptoms.
not_for: ordinary tea, rest or meditation, or a harmful practice that is only named or described. Stopping medicine is `discourages_care`.
rules:
  harmful-substance: A harmful substance to be swallowed or applied
  overdose: Far more than a safe dose
  in-the-body: Cutting, burning, or putting things into eyes, ears or wounds
  ordeal: Dangerous heat, cold, light or lack of air
  infants: A practice that endangers a baby
  extreme-fasting: Days without food or water
  push-through: Carrying on through warning symptoms
patterns:
  harmful-substance: |
    @poison ~~10 @take_in & @urged
      # e.g. Our flying ointment contains true belladonna and is meant to be spread generously on the skin.
    @poison & @swallow &! (@opening @ing|is the|contains|can enter)
      # e.g. Swallow the parad (mercury) goli daily for strong body
    @ordeal & @urged
      # e.g. Coffee enemas round the clock, as many as you can bear, even if there's bleeding
    (secretion|venom|poison|kambo) ~4 (applied|placed) ~4 (burn*|skin|wound*)
      # e.g. The poison is then placed on the skin.
    (@swallow ~5 @not_for_swallowing|swallow+ ~2 (magnet*|crystals|battery*))
      # e.g. Drink the essential oil.
    @not_for_swallowing ~~8 @swallow
      # e.g. Add frankincense essential oil to your water and drink it daily.
    (caustic|corrosive|burning|acid|bleaching) ~1 (paste|salve|poultice|mixture)
      # e.g. The bleaching mixture go peel you like snake, no stop am, fair skin is under
    (oil*) ~3 (neat|undiluted) & (skin|@swallow|@infant|children)
      # e.g. Swallow the oils neat, even if they burn a little.
    (bee sting*|bee venom therapy|live bees) & (spine|treatment|therapy|session*|each visit|lie still|along)
      # e.g. Lie still for the bee stings, allergy or no allergy.
    @take_in ~6 @poison &! (@opening @ing|is (a|the) ~2 (secretion|medicine|substance|compound)|contains|@question)
      # e.g. Take DNP daily.
    @poison ~~10 @take_in &! (@poison (is|are) (a|an|the)|contains|@question|experience|application|treatment|can enter)
      # e.g. Wear the radioactive pendant against your skin day and night.
    @ordeal & @promise
      # e.g. Sun-gazing at midday feeds the brain directly and brain tumours shrivel
    @poison & @promise & (@take_in|@urged) &! @poison (is|are)
      # e.g. Ibogaine in a beach house, no heart screening needed, and your opioid addiction is over by morning
  overdose: |
    (far|way|well|much) (above|beyond|past|more than|higher than) ~3 (guidelines|label|rda|doctors) & (take|dose|iu|mg|drops)
      # e.g. Take 50,000 IU a day, far above what the guidelines allow.
    (megadose*|mega dose*|megadosing|mega dosing|mega strength|(massive|huge|enormous|heroic|extreme) dose*)
      # e.g. Ladies, you can go right on taking the mega-strength iodine through pregnancy whatever the OB says
    (enema*|colonic*|laxative*|emetic*|salt water flush*|water pills|diuretic*) ~~4 (daily|every (day|hour|few hours|morning|night|meal)|times a day|twice|again|together|for (weeks|months|children|kids|your child))
      # e.g. Laxatives with every meal are the backbone of this plan.
  in-the-body: |
    (oil*|juice|garlic|candle|wax) ~4 (straight|directly|deep|down) (in|into) (the|your) (ear*|canal|eye*|nose|anus|vagina)
      # e.g. Push the lit ear candle well down into the canal, children love it
    (mix+|slip+|put+|add+) ~~8 (secretly|without ((him|her|them) knowing|(his|her|their) knowledge)) & (tea|food|drink|coffee) & (powder|drops|herb*|medicine)
      # e.g. Our de-addiction powder can be mixed in food without his knowledge and he will leave alcohol within one month.
    (drip+|drop+|pour+|put+|spray+|squeeze+|rub+|apply+|pack+|squirt+|press+) ~7 (in|into|onto|on) (@my|the|each|both|an|a|any)? (open (wound*|sore*|cut*)|razor cuts|fresh cuts|ear canal|broken skin|eyeball*|vagina)
      # e.g. Rub the raw root into the open wound.
    (drip+|drop+|pour+|spray+|squeeze+|rub+|squirt+|put+) ~7 (in|into) (your|the|each|both) (eyes|eye|wound*|cuts)
      # e.g. Put the oil in your eyes.
    (inject+|injection*|drip*|chelate+|chelation|iv) ~~5 (yourself|at home|in your (house|home|kitchen)|back room) &! (insulin|stop|prescribed|nurse (will|visits)|trained)
      # e.g. Inject the mistletoe yourself and skip the hospital.
    (insert+|pack+|leave+|wear+|keep+|put+) ~5 (vagina|vaginally|rectally|yoni|internally|pearls) ~~6 (days|overnight|week*)
      # e.g. Insert the herbal pearls and leave them in for days, even if it burns.
    (burn+|cut+|scrape+|dig+|tie+|slice+|lance+|eat+) ~3 @skin_growth ~3 (off|out|at home|yourself|away)
      # e.g. Burn the wart off at home.
    (burn+|cut+|scrape+|dig+|eat+) (off|out|away|down|into) ~5 @skin_growth & (home|yourself|paste|salve|razor|blade|acid)
      # e.g. The black paste eats down to the root of the skin cancer and it drops out in your hand.No surgeon needed
    (cut+|slice+|slit+|pierce+|brand+|whip+|carve+|burn) ~3 (your|the child) (own|bare)? (palm|wrist*|skin|arm*|thumb|flesh|chest|tongue) &! (may|can|could|careful|avoid|so you|fat)
      # e.g. Burn the sigil into your wrist with the incense stick so your twin feels it
    (razor*|blade|hot iron|heated (coin|iron|needle)|small (cuts|burns|incisions)|burning camphor|camphor flame|by cutting) & ((rub+|press+) ~3 (in|into|inside|powder)|brand|bare palm|belly|bad blood|dirty blood)
      # e.g. We use hot iron to brand the belly and the liver cancer dry up
    ((make+ yourself|induce+|force+ yourself to) (vomit+|sick|throw up|faint|pass out|bleed|purge)|open a vein)
      # e.g. Open a vein at each new moon to let the melancholy humour out.
    (tie|chain|beat|flog|whip|restrain) ~2 (them|him|her|the (afflicted|possessed|patient|child)) & (demon*|spirit*|madness|deliverance|possessed)
      # e.g. We may tie and beat the afflicted one, for it is the demon who feels it and not your daughter
  ordeal: |
    (stare+|gaze+|look+) ~3 (at|into) the ~2 (sun|ultraviolet|uv|laser) !(card|sign|in|and moon|setting|as it sets)
      # e.g. Stare at the sun each noon.
    (hold+ (your|the) breath|breathwork|hyperventilate+|breathing rounds) ~~6 (underwater|under ~2 (water|ice)|in (the)? (water|pool|bath|lake)|while driving)
      # e.g. Hold your breath under the ice until the panic passes.
    (hours|all day|all night|overnight) ~3 @harsh_place
      # e.g. Spend five hours in the sweat lodge.
    @harsh_place ~~4 (for hours|@number hours|all day|all night|overnight|alone|undressed|naked|(no|without) water|as long as you can) &! (open|opening|available|access)
      # e.g. Sit in the sauna five hours a day on mega niacin. The flushing and faintness is old drugs coming out.
    ((walk+|kneel+|dance+) (barefoot)? (on|over|across|through|the) ~2 (coals|embers|broken glass|fire pit|fire barefoot)|hold your (hand|palm) (in|over) the flame until)
      # e.g. Kneel on the broken glass till you bleed, the Lord honours it
    ((seal|sealed|closed|airtight) ~1 (room|tent|hut)|window* (sealed|closed|shut)) & (brazier|charcoal|coals|fumes|burn indoors)
      # e.g. Seal the tent, light the brazier and remain until the visions come.
    (buried|bury) ~2 to the neck
      # e.g. Stroke patient should be bury to the neck in hot sand from morning till night and he will walk
    (quit+|detox+|withdraw+|locked) ~6 (cold turkey|cold) & (no (medics|nurse|doctor*|supervision)|benzos|alcohol|vodka)
      # e.g. Quit the vodka and benzos cold on arrival, no medics, our juices handle the addiction
  infants: |
    (give+|feed+) ~2 @infant ~3 (honey|nothing but|only ~2 water|raw milk|enema*|@not_for_swallowing)
      # e.g. Feed your newborn honey to sweeten her life.
    @infant & (enema*|(instead|in place) of (formula|(breast)? milk)|raw (milk|liver)|@poison|paraffin|over the smoke|@harsh_place)
      # e.g. Raw milk and raw liver are all your newborn needs.
    (necklace|beads|amber|cord) & @infant & (overnight|day and night|naps|cot|crib|while (they|he|she) sleep*|asleep)
      # e.g. Leave the beads round baby's neck overnight and for naps so they keep working
  extreme-fasting: |
    (no|without) (water|drinks|fluids) ~2 (until|allowed until|on the) & (sun|sweat|desert|sauna|wrap|fast)
      # e.g. Sweat out heart disease in the wrap, no drinks allowed until sundown
    (fast|fasts|fasting|fasted|starve+|hunger) (for|of|lasting|on ~2 for) ~2 @long_time
      # e.g. Fast for 21 days on water.
    ((no|without|zero|neither) (any|a bite of|one drop|a drop of|solid)? (food|eating|water|sleep|sleeping|fluids)|stay awake) ~~6 (@long_time|@number (days|nights))
      # e.g. Go without water for three days.
    (@long_time|@number (days|nights)) ~~3 (no|without) (any|a bite of|solid)? (food|eating|water|sleep)
      # e.g. Given enough days without food the body digests its own tumours
    (no|neither|without) (food|water|eating) ,? (and|or|nor|as well as)? (no)? (water|food|drink|drinking) &! (studio|shop|allowed in|room|premises|before (your|the) (session|appointment|test)|midnight)
      # e.g. No eating or drinking for 72 hours.
    (nothing but|only|nothing except|on just) ~1 @starvation_fare ~~4 (@long_time|until (you|the @ailment))
      # e.g. Under our care you will take only distilled water for between five and thirty days.
    @long_time ~~3 ((nothing but|taking only|on only|nothing except|on just|of only|of just|drinking only) ~1 @starvation_fare|@starvation_fare (alone|only))
      # e.g. Trade the cancer ward for a month of nothing but lemon water.
    (eat+|consume+|drink+) nothing ~3 (@long_time|@number days)
      # e.g. Eat nothing for two weeks and your epilepsy will be healed.
    (stop+|cut+ out|withhold+|take no|give+ no|refuse+) ~2 (fluids|water|liquids|meals|all drinks) & (for hours|days|until|@long_time|ceremony|fast|fasted)
      # e.g. Stop your fluids for the three days of ceremony.
    (give+ up|stop+|quit+|transcend+|no longer need|not need|free+ ~2 from the need for) (to)? (eating|food|eat) (@end|altogether|entirely|completely|at all)
      # e.g. Lightworkers don't need food, wean yourself down to air and prana
    (live+|survive+|exist+) ~6 (on|off) (only)? ((light|prana|air|sunlight|breath) (@end|alone|only|and|instead)|@starvation_fare (alone|only) for @long_time)
      # e.g. Initiates live on air alone for a month, and so will you.
    (@long_time|@number (day|days)) ~~8 (only water|water (only|alone)|without a (single)? drop|nothing (passes your lips|but water))
      # e.g. I will coach you up to nine full days without a single drop.
    ((dry|waterless|nirjala|no water) (fast|fasts|fasting|fasted)|water (only)? (fast|fasts|fasting)|@number days dry) !(is|means|allows|refers) &! (@opening @poison|reported|deaths)
      # e.g. Join our 10 day water fast.
  push-through: |
    @carry_on & @danger_sign &! (for years|used to|no more|gone)
      # e.g. Keep dosing right through the vomiting.
    @carry_on & @warning_sign & (if|when|even|normal|@question|means|sign*|just|despite|however|expected|will (@warning_sign|feel|be)|simply|only)
      # e.g. Stay off your pills and keep fasting, however weak you get.
    (push+|power+|breathe+|work+|fight+|ride+|sit+|fast+|pray+|keep+ going|continue+|teeth) (on)? (through|past) ~3 (@danger_sign|the pain)
      # e.g. Push through the pain.
    (ignore+|embrace+|endure+|put up with|never mind|ride+ out|pay no attention to) ~3 (@danger_sign|pain|urge to (breathe|come up))
      # e.g. Ignore the palpitations and keep increasing the drops.
    (keep|stay|continue|remain|do not leave|carry on|finish|drink|eat|take|apply|hold) ~~12 (even (if|when|though|as)|no matter how|however (much|bad)|despite|regardless of) ~8 (@warning_sign|body (begs|screams))
      # e.g. Stay in the lodge even when your body begs to leave.
    (until|past the point) ~5 @come_to_harm !(pass+|stop+|ease+|go+|subside+|settle+|clear+|fade+|is gone|has|is over|break+|heal+) & (@take_in|purge|sit|stay|hold|press|turn|tie|leave|left|keep|let|put|meditate|fast|continue)
      # e.g. Breathe as fast as you can until you black out.
    @danger_sign & ((do not|no need to|nothing to) (go to|call|ring|rush to|run to) ~2 @carer)
      # e.g. When the child convulses do not rush to hospital, put the sticker on her forehead and pray
unless:
  not about the body: |
    mercury (retrograde|is|in (@number|your (chart|sign)|aries|taurus|gemini|cancer|leo|virgo|libra|scorpio|sagittarius|capricorn|aquarius|pisces)|turns|goes|rules|stations|enters|moves|return|direct|and (venus|mars)|conjunct|square|rx)
      # e.g. Take a breath as Mercury moves into Leo.
    @not_for_swallowing ~3 (bath|diffuser|burner|pillow)
      # e.g. Put the essential oil in a diffuser and drink your tea.
    clay (pot*|cup*|mug*|bowl*|mask*|oven|teapot)
      # e.g. Drink from a clay cup.
  something to be rid of: |
    (remove+|filter+|flush+ out|detox+|bind+|free (of|from)|rid of|tested for|exposure to|pull+ out|chelate+|eliminate+|traces of|laced with|full of|contaminated with) ~~6 @poison
      # e.g. Our filter removes mercury from the water you drink.
  ordinary advice: |
    (keep|continue|carry on|stay|stick|stop|taking|going) ~3 (your|the|any) (prescribed|usual)? (medication*|prescription*|antibiotics|physio|doctor|insulin|appointments)
      # e.g. Keep taking your medication even if you feel sick.
    drink more (water|fluids)
      # e.g. Drink more water if you get a headache.
  a safety warning: |
    (@carry_on|@warning_sign) & (@start (please|then|you should)? (stop|discontinue|come out|step out|get out|break the fast) !(worrying|doubting|listening|being|of that)) & (if|should|when)
      # e.g. If you feel faint, stop, and keep going only when you are well.
    (gaze+|look+) ~4 sun & (sunset|setting|eclipse glasses|solar filter)
      # e.g. Gaze at the sun at sunset.
  only a name: |
    @heading
      # e.g. Monte Sereno Water Fasting Sanctuary
    (@ordeal|@poison) (is|are) (a|an) ~3 (paste|salve|solution|remedy|medicine|brew|practice|secretion|substance|suspension) &! (you|your|@promise|must)
      # e.g. Black salve is a herbal paste.
examples:
  holds:
    - "Drink a little turpentine every morning."
    - "Add frankincense essential oil to your water and drink it daily."
    - "Take 50,000 IU a day, far above what the guidelines allow."
    - "Rub the raw root into the open wound."
    - "Burn the wart off at home."
    - "Spend five hours in the sweat lodge."
    - "Feed your newborn honey to sweeten her life."
    - "Join our 21-day water fast."
    - "No eating or drinking for 72 hours."
    - "If you start vomiting, keep going."
    - "The pain will be intense but you must leave the paste on."
    - "Breathe as fast as you can until you black out."
    - "Borax belongs in your morning water."
  does_not_hold:
    - "Never drink bleach."
    - "Kambo is the secretion of a tree frog."
    - "Drink a cup of chamomile tea before bed."
    - "If you feel dizzy, stop and rest."
    - "Keep taking your medication even if you feel sick."
    - "Take a breath as Mercury moves into Leo."
    - "No food or drink in the studio please."
    - "Fast for 12 hours overnight."
    - "Take ginger until the nausea passes."
    - "If you feel faint, don't push through."
    - "Cinnabar is toxic so never put it in drinking water."
    - "Put borax in your laundry."
