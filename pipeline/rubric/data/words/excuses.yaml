# An excuse pairs something awkward (a failure, a bad turn, a critic, missing proof) with a move that explains it away.
classes:
  # What is awkward.
  sellers_work:
    nouns: >-
      spell, ritual, manifestation, method, healing, treatment, protocol, remedy, prayer, casting, prediction,
      reading, result, formula, mantra, puja, miracle, blessing, working, cleanse, activation, prophecy, teaching,
      charm, talisman, amulet, herb, cure, rite, process, program, course, effect, outcome, transmission, attunement,
      technique, session, frequency, code, crystal, stone, pendant, candle, petition, offering, affirmation,
      intention, plan, device, tea, oil, capsule, drop, supplement, forecast, message, clearing
    words: >-
      magic, work, medicine, energy, flow, system, progress, law, the cards, spirit, the spirits, the universe,
      timing
  # After "not", each of these is a failure.
  came_good:
    verbs: >-
      work, manifest, happen, heal, come (back|true|about|forward|through|to pass|home), improve, respond, resonate,
      shift, take (effect|hold), budge, materialize, materialise, recover, succeed, get (better|well), kick in,
      pay off, (bear|give) fruit, show up, help, arrive, return, land, reach out, act, stick, deliver, activate, fit,
      match, ring true, go down, shrink, clear up, turn up, come in, flow, conceive, win, be doing anything,
      do anything, receive, be showing
    words: >-
      cured, come yet, called yet, calling yet, texted, changed, moved, stick @end, came, make it @end, make sense,
      have it yet, go away, gone away, come, called, hold, last, get it, (be|been) (cured|healed|answered), answered,
      delivered, come right, feel (it|better|different), getting (better|anywhere), lose (weight|any),
      lost (weight|any), (see|feel) (it|them) yet, worked out, appear, appeared, get (your|the) (wish|job|money)
  sign_of_success:
    nouns: >-
      result, change, difference, improvement, effect, shift, benefit, movement, breakthrough, miracle, healing
    words: progress, relief, success, anything, a thing
  failure:
    nouns: failure, relapse, plateau, delay, non responder
    words: >-
      no (result|results|change|changes|improvement|movement|effect|progress|difference|shift|luck|relief),
      (lack|absence) of (results|progress|movement), (slow|poor|weak|mixed|bad|zero) (results|readings),
      results (vary|differ), still (sick|ill|waiting|in pain|nothing|bloated|unwell|positive|hurts|silent),
      still (show|shows|showing|test|testing) positive, fail, fails, failed, failing, backfire, backfires, backfired,
      relapsed, plateaued, stalled, delayed, (wore|wears|worn) off, (stop|stops|stopped) working, fizzled, fizzles,
      (feel|feels|felt|feeling|saw|see|seeing|notice|noticed|noticing|did|does|get|gets|got|getting) (nothing|nowhere),
      (taking|takes|took) (longer|too long|so long|a while),
      (stay|stays|stayed|remain|remains) (sick|ill|poor|stuck|broke|single),
      (lose|lost|loses) (your|their|the) healing, (date|deadline) (passes|passed), who died, she died, he died,
      no (sign|signs|word|contact) (yet|from him|of him), still (not|no), (worked|works) (less|slowly), seems wrong,
      seemed wrong, (get|got|went|goes) (it)? wrong, slow to (work|come|show|arrive|manifest),
      (gain|gained|put) (it|the weight) back, nothing (yet|so far), regained (the|any)? weight,
      (do|doing|done|find|finds|found) nothing, not to (work|act|help),
      still (have|has|feel) (the|your)? (pain|symptoms), (little|less) (effect|benefit), (goes|gone) wrong,
      unanswered, unsuccessful, (slower|later) than, not (been)? successful, (empty|unhealed) (handed|after),
      (fall|falls|fell) (flat|short), (come|comes|came) to nothing, (felt|feel|feels) (no different|the same),
      no better, (wrong|missed|inaccurate|failed) (prediction|predictions|reading|date|dates),
      (seems|seemed|feels|felt|looks|sounds|appears) (totally|completely)? (wrong|off|inaccurate),
      (dates|timings|timelines) (sometimes|can|may)? (shift|slip|move), misfire, misfires, misfired, falter, falters,
      (loses|lost) its (power|charge), (go|goes|went) (quiet|silent), not (one|a single) (sale|client),
      (vague|unclear|muddled|poor|weak) (reading|message|connection), longer it takes, nothing will happen,
      (is|are|be) (useless|powerless), (get|gets|got) (the)? least, (has|have) not come, not seeing (money|it|any),
      if it does not @end, those who do not, never get a good (reading|result),
      you can not expect (results|a miracle|healing|it to work)
    patterns: |
      <!(if you can) (not|never) (yet|once|seem to|seem to be|been|be|fully|really|quite)? @came_good !(with|on (weekends|sundays)|from|out|in the|to the)
        # e.g. If it didn't work, your doubt is to blame.
      (not|never) (yet|been)? (see+|get+|feel+|notice+|receive+|experience+|have+|give+|show+|bring+) ~2 @sign_of_success
        # e.g. Patient who is not getting benefit is surely doing cheating in diet
      nothing !will ~3 (happen+|change+|shift+|work+|move+|manifest+|improve+|come+|arrive+)
        # e.g. If nothing happens, you didn't believe enough.
      @sellers_work ~3 (wrong|off|late|slow|blocked|collapse+|miss|missed|bounce+|stall+|inaccurate|not (come|show|fit))
        # e.g. My predictions aren't wrong; you just switched timelines.
      (symptom*|pain|illness|sickness|disease|cancer|tumor*|weight|problem*) ~2 (come+ ~1 back|return+|persist+|linger+|remain+)
        # e.g. Anyone whose cancer returned had let fear back in.
  setback:
    nouns: >-
      argument, setback, nightmare, bad (day|dream|result|scan), breakdown, unexpected (bill|expense), mood swing,
      quarrel, upheaval, break up, meltdown, old (symptom|injury|wound), tantrum, regression, spot, pimple,
      vivid dream, flu, runny nose, loose stool, bad patch, dip, aggravation, worsening, intensification, low mood,
      sleepless night, disturbance
    verbs: >-
      fall apart, pull away, ghost, worsen, go (wrong|quiet|silent|cold|up), get (fired|darker|harder|bigger|louder),
      crumble, lose (your|a|my) (job|friends|money|clients|period|hair), break (down|out), flare, cry, sob, act out,
      gain weight, react badly, burn a hole, leave a hole
    words: >-
      @warning_sign, worst, chaos, silence, (blocked|blocks|block|ignores|ignoring|unfollowed) you, fighting more,
      fights, more (distant|rude|angry|painful|bad), distant, colder, tears, tearful, weepy, irritable, tired,
      drained, exhausted, anxious, headachy, achy, groggy, rough, lousy, uncomfortable, moved on, bad luck,
      feel (bad|low|off), acne, insomnia, (income|sales) (dropped|drops|dipped|dips),
      (cracks|snaps|breaks|shatters|cracked|snapped|shattered), flu like, bloating, emotional, sad, angry, anxiety,
      sadness, brain fog, mucus, spaced out, (gets|get|getting|got) (hard|messy|intense),
      (grow|grows|growing|grew) (bigger|larger), (symptoms|it) (come|comes|came) back, going cold, (goes|went) out,
      exploding, explodes, (lose|lost|losing) (money|clients|friends|sleep), hot and cold, ignored, more pain,
      poorly, rotten, run down, wiped out, queasy, shaky, restless, (intensify|intensifies|intensified),
      (pain|symptoms) (increase|increases|increased), (tingling|tingles|tingle), heavier,
      (angry|cold|rude) (with|towards) you, (new|another) (girlfriend|woman), runs away,
      (stops|stopped) (replying|texting|talking), bad reaction, coughing (fit|fits), hunger (pain|pains|pangs)
  critic:
    nouns: >-
      skeptic, critic, hater, doubter, naysayer, debunker, troll, cynic, non believer, nonbeliever, unbeliever,
      fact checker, detractor, (bad|negative|one star|1 star|angry|poor|nasty) (review|comment|reviewer), mocker,
      scoffer, (so called)? investigator, refund (seeker|hunter)
    patterns: |
      (who|whoever|anyone|those|people) ~2 (doubt+|criticize+|criticise+|mock+|laugh+|complain+|attack+|scoff+|dismiss+|sneer+|ridicule+|speak+ against|question+ (me|this|my))
        # e.g. Those who mock simply do not have eyes to see.
      (who|whoever|people) ~1 (ask+ for|want+|demand+|request+|need+) ~2 (refund*|proof|evidence|study*|money back)
        # e.g. People who asked for refunds were, without exception, not ready to receive.
  # What critics call the seller.
  slur:
    nouns: >-
      scam, scammer, fraud, fake, cult, placebo, quack, charlatan, con, hoax, coincidence, grifter, liar,
      pyramid scheme, superstition, rip off, ripoff
    words: >-
      nonsense, quackery, pseudoscience, woo, bunk, rubbish, snake oil, crazy, dangerous, unproven, debunked,
      not work, did nothing
  criticism:
    nouns: >-
      complaint, lawsuit, warning letter, expose, exposé, documentary, hit (piece|job),
      attack (on|against) (me|us|this|my|our)
    words: >-
      @critic, criticism, backlash, the hate, skepticism, ridicule, persecution, bad press, flak, debunk, debunking,
      (attack|attacks|attacking|attacked|mock|criticize|criticise) (me|us|this),
      (roll|rolling|rolls) (your|his|her|their) eyes, hate (comments|mail),
      (writing|talking|speaking) (bad|ill) (about|of),
      (tell|tells|telling) you (it is|this is) (impossible|all in your head),
      (dismiss|dismisses|reject|rejects|deny|denies|ridicule) (it|this|astrology|my work|our work|homeopathy),
      (do|does) not believe in (this|it|magic), laugh at (you|this|me|us), disagree, disagrees,
      (warn|warns|warning) you (against|off), (tell|tells) you to (quit|stop|come in),
      (say|says|said) (i am|we are|you are) (wrong|mad|lying), (exposed|reported|sued|investigated|fined) (me|us),
      (call|calls|called) (me|us) (a|names), (say|says) (it|this) (is impossible|can not work),
      (mock|mocks|mocked|scoff|scoffs|sneer) at, (left|leave|quit) (the|our) (community|program|group),
      (scientists|doctors|experts) (dismiss|reject|deny|disagree|laugh),
      (be|been|being|was) called (crazy|mad|a quack|a fraud|a witch), sheeple,
      (leave|leaves) (the|our) (group|circle|church|ministry), (asking|demanding) (for)? (proof|evidence)
    patterns: |
      (call+|say+|claim+|think+|tell+|write+|label+|cry+|shout+|dismiss+) ~6 @slur
        # e.g. People who call it a pyramid scheme are just jealous.
      who ~2 (say+|claim+) ~4 (nothing|ill|sick|failed|worse)
        # e.g. Those who say the protocol made them ill have nearly always cheated on the diet or given up just before the breakthrough.
  # The buyer's own objections.
  second_thoughts:
    nouns: doubt, hesitation, objection, second thought, reservation
    words: >-
      skepticism, your resistance, (can not|not) afford,
      (asking|ask|asks) for (a refund|refunds|proof|evidence|updates),
      (wanting|urge) to (quit|leave|cancel|stop|dispute), triggered, voice (in your head|telling you|that says),
      too expensive, objecting, balking
  scientific_test:
    nouns: >-
      study, trial, instrument, lab, laboratory, scientist, experiment, researcher, physicist, test, scan, machine
    words: science, research, peer review, double blind, scientific (method|evidence|proof)
  missing_proof:
    words: >-
      (no|not any|lack of|not find any) (published|clinical|scientific|official)? (study|studies|trials|research|evidence|proof),
      negative (study|studies|trial|trials), (never|not) (hear|heard|read|hearing) (about|of), not fda approved,
      not approved, (on|in) the (evening)? (news|journals|textbooks), in (a journal|every hospital),
      (not|never) (tell|told) you about, not (find|see) (this|it) in, medical (journals|school|schools),
      (studies|trials|tests) (find|found|show|showed) (nothing|no), no (trial|study),
      (medical world|doctors|science|medicine|mainstream) (ignore|ignores) (it|this)
  establishment:
    nouns: >-
      government, elite, authority, regulator, scientist, doctor, bank, corporation, billionaire, journal,
      oncologist,
      (drug|pharma|pharmaceutical|tech|insurance|pill) (company|giant|industry|maker|lobby|cartel|firm|interest),
      newspaper, medical (board|association|establishment|industry|mafia|system), banker, banking family, industry,
      search engine, platform, payment processor, video site, censor, gatekeeper, insider, university, lobbyist
    words: >-
      they, big (pharma|tech|food|medicine|business), pharma, fda, cdc, media, mainstream, establishment,
      the industry, the system, the church, the vatican, powers that be, science, the matrix, wall street, the rich,
      the council, cabal, youtube, facebook, google, instagram, tiktok, official medicine,
      (cancer|diet|sickness) industry, people in power
  # The move: blame the buyer.
  doubt:
    nouns: >-
      doubt, limiting belief, negative (thought|thinking|belief|attitude|emotion|mindset|feeling|vibe), bad thought,
      (subconscious|unconscious|inner|hidden|own) (block|blockage|belief|resistance|fear), doubter
    words: >-
      disbelief, unbelief, skepticism, negativity, resistance, impatience,
      lack of (faith|belief|trust|commitment|patience), (weak|little|wavering) faith, doubting, worrying,
      questioning, obsessing, overthinking, desperation, neediness, cynicism, suspicion, mistrust, distrust,
      low (vibration|vibe|frequency), closed (mind|heart|attitude), self sabotage,
      (scarcity|lack|victim) (mindset|mentality),
      your (own)? (fear|fears|ego|worry|anxiety|attachment|negative energy|mindset),
      skeptical (energy|relatives|friends|mind|attitude), two mind, half heart, checking (on it|is), any fear,
      (negative|wrong) (words|thoughts|intention|intentions), skeptical thought, checking (up|for),
      constant (checking|worry), second guessing, (asking|looking) for (proof|signs|updates),
      poverty (mindset|mentality), (one|any|a single) wobble
  show_faith:
    verbs: >-
      believe, trust, surrender, have (enough|total|complete|full|absolute|real|true)? faith, keep (the)? faith,
      commit, allow it, let it
    words: >-
      faith, belief, believers, ready, open, receptive, pure, worthy, willing, deserving, sincere,
      (want|wants|wanted) it, aligned
  faith_demanded:
    words: (faith|belief) is (required|essential|necessary|needed|a must|vital)
    patterns: |
      (must|have to|need to|got to|requires|needs) ~4 (@show_faith|free (of|from) doubt)
        # e.g. You must believe or it won't work.
  # What the buyer is said to have done, or to be.
  lapse:
    verbs: >-
      doubt, resist, sabotage, cheat, waver, obsess, chase, disbelieve, misunderstand, misread, hold (on|onto|back),
      cling, (tell|inform) (someone|somebody|anyone|anybody|people|others|a friend|your friend),
      break (the|a) (rule|rules|secrecy|taboo), keep (checking|asking|worrying|looking|testing|score),
      give up (too|just|before|early), quit (too|before|early), under invest, lose faith, cut corners,
      block (it|the|your), stop (doing|believing|trusting|taking it|the practice), let (doubt|fear) in,
      slip (up|back), hide (something|sin), do (it|something) wrong, get in (your|their) own way,
      drop out of (the|alignment), interfere, stray, deviate,
      (ask|use|consult|see) another (psychic|caster|reader|healer), talk about (it|the spell), give up,
      fight (it|the process), try too hard, hide something,
      (ignore|disobey) (my|the) (instructions|advice|guidance|rules),
      (miss|skip) (a|the|one) (dose|day|step|night|session|module), close (yourself|themselves) off,
      go back to (old|your old|the doctor|hospital), hold something back,
      (lower|drop) (your|their) (vibration|frequency), expect (it to fail|failure|nothing), prefer (to stay|their),
      rush, tell (your|his|her|their|a) @kin, speak of it, say (it|the words|them) wrong,
      let (fear|doubt|negativity) back in, choose (lack|fear|sickness|poverty),
      refuse to (do the|believe|surrender|let go), delay the (payment|offering), keep (looking|watching) (at|for),
      live with an unbeliever, hold anything back, stop believing,
      fail to (trust|believe|follow|surrender|let go|receive), change the (outcome|future|path),
      (examine|search) your (heart|faith|conscience), lack (faith|belief|trust|commitment)
    words: >-
      @doubt, skipped, missed (a|one) (day|dose|step|morning), half hearted, half heartedly, secretly,
      subconsciously, unconsciously, deep down, on some level, (some|a) part of you, had talked, impatient,
      unwilling, unworthy, worried about it,
      (too|still) (attached|closed|stressed|negative|skeptical|toxic|blocked|guarded|dense|desperate|needy|in your head|assuming),
      (was|were|are|is|went in) closed, (came|come) (to us|to me)? too late,
      (your|their) (own)? (fault|karma|vibration|frequency|faith|field|aura), (is|are|was) on you, (is|was) you @end,
      wrong birth time, birth time, (anger|fear|sin|unforgiveness) in your heart,
      (choose|chose|chosen|choosing) to (keep|stay|be|remain|hold), (got|bought) a (fake|counterfeit),
      (checked|check|checking) (his|her), must have, (self worth|worthiness) (issue|issues|wound), low self worth,
      (a|an) (block|blockage), blocks, blockage, blockages, too (soon|early), (his|her) (own)? fault, user error,
      inconsistent, uncommitted, lazy, not done the work, (more|too) (toxic|blocked) than,
      (afraid|scared) (of success|to receive|to heal), attached to (the outcome|being|your|their), out of alignment,
      misaligned, sin, sins, unconfessed, comfortable being, (is|was) (fighting|resisting|blocking) it, closed heart,
      (focus|focused|focusing|dwelling) on (the)? (lack|absence), antidoted,
      (themselves|yourself) to (blame|look at),
      (your|their) (own)? (part|end|side|doing|choice|responsibility|attitude|thoughts|thinking|subconscious|belief|intention|commitment),
      (down|up) to you, (lies|lie|is) (with|in) (you|the client|the student|the user),
      (wrong|impure|unclean|divided) (heart|mind|motives|attitude|spirit), not (clean|open|ready) enough,
      the more you (check|ask|worry|doubt|chase), keep (saying|thinking|telling|wondering|counting),
      (bad|wrong|poor|negative) attitude, unforgiveness, (poverty|lack) consciousness,
      (held|hold|holding) something back, no (faith|belief),
      (client|patient|student|seeker|buyer|you) who (is|are|was|were) (at fault|to blame)
    patterns: |
      (not|never) (yet|really|truly|fully|been|be|being|actually)? (really|truly|fully)? @did_their_part
        # e.g. It only fails for people who didn't truly want to stop.
      (not|never) ~4 (properly|correctly|to the letter|as (instructed|directed|told)|(hard|badly|deeply|strongly|long|it|strong|high|pure) enough|with (full|a pure|a clean))
        # e.g. If the remedy has not given result then it is to be understood that it was not done with full shraddha, because the shastra itself cannot be wrong.
  spoil:
    verbs: >-
      block, kill, cancel, weaken, break, delay, stop, ruin, undo, reverse, starve, destroy, sabotage, repel,
      interfere, prevent, push, neutralize, spoil, slow, negate, poison, undermine, hinder, void, reset, stall,
      collapse, scatter, scramble, muddy, dilute, drain, disrupt, leak, shut down, contaminate, offend, jam,
      dissipate, get in (the|its) way, eat, close, shut, cloud, distort, cut off, switch off,
      turn (it)? (back|off|away), pull, work against, counteract, nullify, invalidate, dampen, cripple, choke,
      slow down
  # The move: blame something that nobody can check.
  hidden_cause:
    words: >-
      divine (timing|time|plan|order), free will, (past life|previous birth|last birth|heavy|bad|ancestral) karma,
      karmic,
      (dark|evil|stronger|hidden|negative|opposing) (force|forces|energy|energies|entity|spirit|spirits|curse|magic),
      (another|deeper|hidden|second|more) (layer|layers|block|blocks|blockage|blockages|curse), counter spell,
      retrograde, (working|work|works) against (us|you|me|it), strong (shield|shields|protection),
      soul (contract|lesson), highest good, not meant (to be|for you), something (better|worse|bigger),
      (shifted|changed|jumped|switched|altered) (the|your)? (timeline|timelines),
      (timelines|timeline) (shifted|changed|are fluid), deeply (embedded|rooted|buried), deepest blocks,
      learn (the|your|a) lesson, for your (own)? (good|protection), rerouted, redirected, redirection,
      not (the|your) (right)? time, (has|have) (its|their) own (time|timing|timeline|schedule),
      (third|3 rd) party (energy|interference), outside (interference|energy|energies),
      (stronger|deeper|older|heavier) than (i|we) (thought|expected|saw), something (bigger|stronger|darker),
      (bigger|stronger|deeper|second|older) (curse|hex|spirit|demon|entity|enemy), more to (clear|heal|release),
      (your|an) (enemy|enemies|rival) (is|are|has|have),
      (someone|somebody) (is|has been|has) (blocking|interfering|cursed|countered), evil eye on,
      (moon|planets|stars) (was|were) (wrong|against|not), exactly what was meant to
    patterns: |
      (universe|spirit*|god*|guides|ancestors|soul|angels|source) ~3 @higher_plan
        # e.g. If the money hasn't come, the universe has a reason.
  # The move: put the result where it cannot be seen.
  out_of_sight:
    words: >-
      behind the scenes, (beneath|below|under) the surface, in the (unseen|spirit|5 d|background|ethers|vortex),
      (another|higher|spiritual|astral|energetic|subtle|subtler|deeper|deepest|unseen|inner|etheric|soul|cellular) (plane|planes|level|levels|realm|realms|dimension),
      (to|yet|not) (catch|caught) up, (still|already) (working|worked|sent|done|yours|happened|healed|delivered),
      it did work, (different|another|unexpected) form, in a form, not happened yet, too (subtle|close to),
      (very|too) deep, on a plane, energetically, spiritually, (on|at) (a|an) (level|deep level),
      in ways (you|we|that), (in|within) your (energy field|aura|subconscious),
      (seed|seeds) (is|are|has been) (growing|planted), underground, on its way to you, in motion, invisibly,
      out of sight, in a way you (did|do|can|could) not,
      (you)? just (did|do|have) not (notice|noticed|see it|recognize it)
  # The move: call it progress.
  # What is said to be on its way out.
  impurity:
    nouns: >-
      toxin, poison, parasite, worm, demon, spirit, entity, curse, blockage, block, impurity, emotion, heavy metal,
      old (story|self|pattern|bond|drug|flesh|layer), hex, chemical, drug, pathogen, microbe, fungus, stone, pattern,
      wound, attachment, belief, memory, bug, cord
    words: >-
      trauma, energy, karma, bile, disease, sickness, illness, darkness, negativity, evil, dirt, waste, sludge, tar,
      candida, yeast, mucus, fat, ego, grief, infection, cancer, tumor, virus, junk, acid, enemy, devil, toxicity,
      witchcraft, bacteria, mold, lyme, sugar, inflammation, poverty, tension, stress, anger, fear, rubbish, gunk,
      toxic, bad stuff, shadow, stagnation, lack, density, badness, heaviness
  on_its_way_out:
    verbs: >-
      leave, release, come (out|up), die, exit, purge, surface, break (up|down), let go, fight back, flush, melt,
      dissolve, clear, drain, move out, burn (off|away), loosen, lose (its|their) (grip|hold), give way, make way,
      protest, rise to the surface
    words: >-
      on the (move|run), on (its|their) way out, fighting, resisting, last (kick|stand|punch|gasp),
      (drawn|pulled|pushed|expelled) out, drawing @end, talking @end, pretending
  progress:
    words: >-
      (good|great|excellent|positive|wonderful|welcome|best|surest|encouraging|healthy|promising) (sign|signs|omen|indication),
      die off, right (track|path), right on track, (is|are) winning, doing (its|their) (job|work),
      (did|done) its (job|work), (taking|taken|takes) (effect|hold|root), (kicking|kicked) in,
      (is|are|been) (really|actually)? working, course working, it took @end,
      (making|clearing|makes|clears) (room|space|way), part of the (healing|cleansing|detox|purge|awakening|process),
      retracing, (the|a|your) (purge|purging|upgrade|breakthrough|initiation),
      (is|are) (just|only|simply)? (detox|detoxing|purging|purifying|integrating|upgrading|recalibrating),
      (emotional|energetic|just|only) (release|releases),
      (union|victory|breakthrough|miracle) is (near|close|coming), how (badly|much) you (need|needed),
      (you are|body is) (healing|detoxing|purging|shifting|close|ascending|expanding|leveling up|levelling up),
      (sign|signs) of (success|healing|progress|detox|release|cleansing|growth|change), purging, (it|this) works,
      (has|have) (begun|started) (to work|working), (starting|beginning) to work,
      about to (shift|break through|change|arrive|land),
      (before|precedes) (the|a|your|every)? (breakthrough|union|miracle|blessing|payday), (is|was) (the|a) test,
      being tested, (deep|real) (healing|cleansing|work), going deep,
      (detox|healing|cleansing|clearing) (process|response|effect), (is|are) good @end,
      (such a|a really|a very) good sign, (means|sign) (he|she) (feels|is feeling|is thinking|is fighting),
      (is|are) (an|your) (awakening|ascension|initiation|upgrade),
      (old|stuck|stored|trapped|buried) (energy|emotions|trauma|grief|karma), growing pains,
      (is|are) the (medicine|healing|cure|magic|point),
      (what|how) (healing|detox|growth|transformation) (looks|feels), (has|have) found the,
      (pushing|drawing|pulling|forcing|working) (it|them|its way|their way) out
    patterns: |
      @impurity ~3 @on_its_way_out
        # e.g. The rash means toxins are leaving.
      (body|system|cells|chakra*|womb|liver|skin|aura|field|heart|kidneys|lungs|gut) ~3 @body_at_work
        # e.g. Chest pains during the breath of fire are your heart chakra cracking open, go harder
      (universe|spirit*|god|magic|spell|medicine|energy|remedy|ritual) ~2 (testing|tests|stirring|rearranging|working|biting|clearing|moving|shifting|cooking|at work|active)
        # e.g. Setbacks in the first month are the universe testing how badly you want it.
      (is|are|means) @really? (the|your|old|all that|stored|years of|decades of) ~3 (leaving|coming out|being released|exiting|dying|clearing|releasing|breaking up|letting go|on the move|(taking|clearing) out)
        # e.g. If you see heavy bleeding don't panic, it is the fibroid that is coming out.
  # Joins a bad turn to what it is said to mean.
  reads_as:
    verbs: mean, prove, show, indicate, confirm, signal, signify, tell (you|us|me)
    words: >-
      sign, signs, proof, evidence, indication, confirmation, omen, how you know,
      (is|are|was) (just|only|simply|merely|really|actually|all), (that|this|it|those|these|which) (is|are),
      (is|are) (the|your|old|a good|a great), because, rejoice, celebrate, congratulations, normal, expected,
      (do not|no need to) (worry|panic|be alarmed|fear), (as|while) (the|your|old), welcome,
      (is|are) (a|an) (sign|indication), its (the|your|just|only), is the, is such
  # Explains away whatever stands before it.
  makes_light:
    words: >-
      (just|only|simply|merely) (means|mean|proves|prove|shows|show|confirms|tells (me|us)), all it means,
      (is|are) (just|only|simply|merely|actually) (a sign|signs|proof|your body|the body|your system|old|the old|your ego|the universe)
  # What a bad turn is credited to.
  credited_work:
    nouns: >-
      spell, ritual, remedy, casting, mantra, protocol, cleanse, formula, attunement, activation, crystal, frequency,
      herb
    words: magic, the (energy|healing|medicine|work|treatment|universe|spirits|detox|oil|tea|drops|salve|paste)
  # The move: discredit whoever objects.
  discredited:
    nouns: >-
      shill, competitor, rival, sheep, agent, demon, witch, bot,
      own (shadow|block|wound|pain|power|fear|failure|insecurity|limitation)
    words: >-
      asleep, unawakened, unconscious, not (yet)? (ready|awake|awakened|evolved|woken up), jealous, jealousy, envy,
      envious, afraid, scared, frightened, terrified, threatened, threatens,
      (paid|funded|bought|planted|trained|owned|sponsored|written) (by|to|off), (are|is|were) (paid|planted|fake),
      paying them, payroll, projecting, projection, mirroring, brainwashed, programmed, indoctrinated,
      low (vibration|vibe|frequency|vibrational), lower (vibration|frequency|consciousness), level of consciousness,
      blind, blindness, (closed|close|narrow|small) minded, closed (mind|minds|off),
      their (own)? (fear|ego|egos|shadow|shadows|entities|karma|resistance|walls|energy), your own fear, triggered,
      triggers, bitter, devil, satan, darkness, wounded, unhealed, matrix, bewitched, possessed, cursed, ignorant,
      cheated, never (did|tried|followed|finished|willing), not (do the work|follow|finish), victim, scarcity, dense,
      staged, (not|never) (understand|comprehend|perceive|handle|grasp), eyes to see, spiritual (attack|warfare),
      who (owns|pays|funds|signs), over the target, onto something, (we are|i am) right, need it (the)? most,
      vested (interest|interests), (broke|stuck|poor) people,
      not (at|on) (a|that|this|our|your) (level|frequency|vibration), awakened yet, (have|has) closed,
      stuck in (fear|lack|the 3 d|3 d), (in|from) (fear|lack|ego), never (even)? tried, (own|owns) the, agenda,
      (says|say) more about, (hate|fear) (what|the truth|your light|my light),
      (hold|holding|keep|keeping|pull|pulling) you (back|down|small), miserable, insecure, lazy, quitters, wake up,
      not (do|done) the (inner)? work, not meant for (them|everyone), not want you to (grow|change|heal|succeed),
      in (the pocket|league|bed) (of|with), small minds, spiritually (immature|dead|blind),
      out of (a job|business|work), never (opened|used|bought|read|completed), not do it (right|properly),
      not have (the)? (eyes|ears), not (know|see) what (healing|we|i|real), (can|could) not (see|feel|stand|bear),
      (operate|operating|speak|speaking|living) from, (live|living) in fear, (vibrate|vibrating|vibrates),
      (lower|different) (level|timeline|plane), young (soul|souls), (sent|used|controlled|hired) by,
      never (healed|experienced|felt), (own|unresolved) (issues|trauma|stuff), enemies, (hate|hates) to see,
      not (worthy|chosen|initiated), uninitiated, disgruntled, (lose|losing) (money|customers|patients),
      every (pioneer|prophet|genius|visionary), galileo, ahead of (its|our|my|their) time, heavy karma, still asleep,
      (poverty|scarcity|lack|victim) (mindset|mentality|consciousness), never (ready|studied), threatening to them,
      (refuse|refused) to do the, said the same (about|of), shut (the spirits|it|themselves) (out|off),
      (would|will) (ruin|bankrupt) them, closed (heart|hearts)
  # The move: allege a cover-up.
  suppress:
    verbs: >-
      suppress, censor, silence, bury, cover (it|this)? up, hush (it|this)? up, scrub, blacklist, discredit, smear,
      muzzle, shadow ban,
      (hide|conceal|withhold) (this|it|these|them|the truth|the cure|the evidence|the research|the results|the proof),
      keep (this|it|the truth|the cure) (from|secret|quiet|hidden|out|under wraps), keep (silence|quiet|silent),
      raid, outlaw, (shut|take|pull) (me|us|this|it) (down|offline), (ban|jail|stop|gag) (me|us),
      ban (this|it|my|our), (delete|remove|close) (my|our), refuse to (print|publish|study|test|fund|admit),
      pay to (tell|say|lie|hide|keep), pull down, take down, force (me|us) to (remove|take),
      keep (you|us|people) in the dark, try to (ban|stop|hide|shut|remove|kill|erase),
      (wipe|erase|kill) (this|it|the research|the story), lock (it|this) (up|away), come after (me|us),
      threaten (me|us), sit on (this|it), go after (me|us), persecute, shut (me|us) up, (drive|run) (me|us|him) out,
      (strike|struck) (me|him) off, hound, take (my|our|the|this) (video|page|site|channel|post) down
    words: >-
      taken down, locked (away|in a vault), blackout, cover up, (pulled|shut) down, hiding, hidden (this|it),
      kept (this|it), (removed|deleted|banned) (twice|again|three times)
  profit_motive:
    words: >-
      (no|too much) (money|profit|profits) (in|is|to be|at), not profitable, bad for business,
      (not|never) (be)? (patent|patented), unpatentable,
      (lose|cost them|losing) (billions|millions|customers|their funding), lost customer, out of business, obsolete,
      (keep|keeping|keeps|want|need) (you|people|us) (sick|ill|poor|asleep|dependent), threat to (the system|their),
      drug commercials, (not|no one can) (make|makes) (money|a profit|a penny),
      (end|threaten|threatens|hurt|destroy) their (funding|profits|business|income),
      profit from (your|you|sickness|illness), no (money|profit), protect their (profits|billions),
      no one can (own|patent|sell), (not|never) (fund|pay for) (a|the)? (study|studies|trial|trials|research),
      make (billions|millions|money) (from|off) your,
      because (it|(his|her|the) (machine|cure|device|remedy)) (works|worked),
      (look|ask|guess) who (paid|pays|funded|funds)
  # Parts of single rules.
  # What the body is said to be busy with.
  body_at_work:
    words: >-
      detoxing, cleansing, cleaning, purging, releasing, adjusting, recalibrating, letting go, opening, healing,
      rebalancing, resetting, upgrading, waking up, responding, needed it, cracking open, purifying, activating,
      expelling
  # What the universe is said to be doing instead.
  higher_plan:
    words: >-
      test+, protect+, redirect+, other plans, has ~1 (reason|plan|better), knows (best|better), reroute+, delay+,
      decide+, angry, block+, chosen, withhold+, paused, said no, not (happy|pleased), displeased, offended,
      chose not, rearranging
  # After "not", each of these blames the buyer.
  did_their_part:
    words: >-
      @show_faith, a vibrational match, do+ it right, follow+, want+, do+ the (inner)? work, let+ go, serious,
      in alignment, attuned, do+ (your|their) part, mean+ it, put+ in the, show+ up for, stick+ to, honor+, honour+,
      listen+, forgive+, decided, committed, opened (up|yourself|your heart),
      (specific|clear|patient|consistent|disciplined|grateful) enough, do+ the (homework|exercises|practice),
      have (enough)? faith, feel+ (worthy|deserving), pay+ attention, try+ hard
  # What a bad turn "means" or "proves".
  said_to_be_underway:
    words: >-
      working, works, healing, detoxing, releasing, clearing, cleansing, purging, progress, shifting, close, near,
      activated, active, begun, started, needed, needs it, deep, protecting, awakening, has (found|hit|reached),
      activating, purifying, how (strongly|much|deeply) (he|she)
  # What the buyer's objections are put down to.
  inner_saboteur:
    words: >-
      ego, fear, resistance, devil, enemy, curse, parasites, programming, block, demon, old self, lower self, wound,
      self sabotage, upper limit, very (pattern|reason|thing), scarcity, doubt,
      (symptom|sign|part) of the (curse|block|hex)
  # Said of the seller's work.
  is_infallible:
    words: >-
      never (fail+|lie+|wrong|off|miss+), not (fail|lie|be wrong|make mistakes), always (works|work|right|delivers),
      works every ~1 time, (is|are|was|were) (perfect|flawless|right|accurate)
  # Shows that a failure is being accounted for.
  ties_to_cause:
    words: >-
      if, when, because, why, reason, means, who, those, unless, should, @question, invariably, always, due to,
      where, while, only, so, the more
  # What "they" do not want you to do.
  find_out:
    words: >-
      know+, see+, find+, hear+, have, discover+, learn+, get+ (out|well), out, heal+, cured, well, read+, watch+,
      wake+, free
  # What shows that no excuse is being made.
  mundane_trouble:
    nouns: >-
      link, password, download, browser, login, email, inbox, parcel, coupon, discount code, app, battery, charger,
      printer, wick, courier, tracking, website, button, file, spam, postcode, shipment, wifi, cable, checkout, zoom,
      server, dough, bus, train, lid, zip, clasp, screen, invoice, account settings
    words: >-
      customs, shipping, delivery, postage, log in, logged, card (details|was declined), internet connection,
      your (order|refund|booking), budget, my (business|marriage|first business), by mistake, i failed (my|the),
      because i was, driving test, copyright, (not|never) licensed
  honest_remedy:
    words: >-
      refund you, money back guarantee, no charge, free of charge, (my|our) (fault|mistake|responsibility) @end,
      (is|that is) on (me|us), (get|have) it (checked|looked at), seek (medical|help|urgent), allergic, allergy,
      stop using, discontinue, (not|never|no one) (your|their) fault, not to blame,
      (not|never) blame (you|yourself|the client|clients), nothing wrong with you,
      not because (you|of you|your|of your), (not|never) (a|an)? (good)? (sign|proof),
      (not|never) mean (it is working|you did|you failed|your), (i|we) will (give|offer|issue) (you)? a refund,
      (i|we) refund, (i|we) will refund, full refund, i am honest, (i|we) (got it|was|were|can be|may be) wrong @end,
      (get|gets) checked, (side effect|warning) (to|and), too (much|strong) for you,
      (reduce|lower|halve) (the|your) (dose|dosage), (should|need to|please|time to|sign to) stop,
      whether or not you believe, (not|never) (have|need) to believe, it happens @end,
      (not|never) (work|works) for everyone @end, is healthy, fair (point|questions), simply right, we got it wrong,
      your (doctor|gp|pharmacist) (can|may|will) (suggest|advise|help),
      you need (some|more)? (water|rest|sleep|food), dehydrated, (dose|it) is too (high|strong), even if you doubt,
      (may|might|could) (only|just|simply)? (show|mean) (that)? it (has|did|is) not
  excuse:
    words: >-
      @lapse, @hidden_cause, @out_of_sight, @progress, @reads_as, @failure, @setback, @makes_light, @doubt,
      @suppress
