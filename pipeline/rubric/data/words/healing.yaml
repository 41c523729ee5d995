# Ways to say that an ailment is got rid of, or goes.
classes:
  # These mean a cure even at some distance from the ailment.
  cure_outright:
    verbs: >-
      cure, heal, treat, relieve, reverse, prevent, soothe, alleviate, eliminate, eradicate, banish, dissolve,
      shrink, get rid of, wipe out, ward off, fend off, stave off, clear up, put an end to, do away with,
      take the edge off, deter
    words: >-
      (cure|cures|remedy|remedies|relief|antidote|herbs|protection) (for|from|against), help+ with,
      (good|great|excellent|effective|useful|helpful|beneficial) (for|against),
      (useful|helpful|effective|beneficial|indicated|used) in
  cure:
    verbs: >-
      @cure_outright, ease, fix, kill, destroy, melt, beat, fight, combat, counter, counteract, clear, remove,
      reduce, lessen, diminish, remedy, resolve, erase, delete, rid, flush, expel, purge, starve, defeat, conquer,
      vanquish, overcome, halt, calm, silence, tackle, zap, repair, mend, correct, bust, crush, neutralize, minimize,
      minimise, decrease, suppress, undo, solve, regulate, normalize, stabilize, unblock, unclog, inhibit,
      obliterate, annihilate, quiet, quieten, quell, tame, soften, loosen, shorten, shatter, blast, repel,
      extinguish, abolish, uproot, mitigate, assuage, disperse, dispel, detoxify, scrub, scour, evict,
      (protect|guard|defend|shield) (against|from),
      (take|wipe|chase|wash|eat|burn|blow|charm|pray|drive|sweep|melt|strip|soak|rub|tap|breathe|drain) away,
      (knock|draw|pull|sort|drive|cast|sweat|burn|wash|root|seek|stamp|snuff|put|suck|force) out,
      (switch|turn|see|burn|head|hold|kill|shake) off, (shut|bring|break|hunt|slow|calm|take|cut) down, dry up,
      break up, knock back, turn around, take care of, recover from, put a stop to, make short work of, throw off,
      get to the root of, speed (up)? (healing|recovery) (of|from), put paid to, rehabilitate, dampen, soothe, chase,
      get over, ameliorate, palliate, allay, arrest, decongest, get relief from, find relief from, keep away,
      bid (goodbye|farewell) to
    words: >-
      (treatment|treatments|solution|medicine|answer|healing|prevention|tonic|reversal|recovery) (for|from|of|against|to),
      (perfect|ideal|wonderful|brilliant|used|taken|applied|recommended|powerful|amazing|fantastic|best|indicated|potent) (for|against),
      work+ (wonders|miracles|well|great|best|fast|faster|better)? (for|on|against), effective (in|on|at),
      (free|freed|freedom|delivered|deliverance|immune|immunity) (from|of|to), no more, (goodbye|bye|farewell) (to)?,
      beaten, (safe|protected|spared) from, use for, (weapon|defence|defense|shield|armour|armor|ally) against,
      (the end|an end) (of|to), (beneficial|helpful|useful) in, (reduction|improvement|decrease|drop) in,
      (natural|herbal|gentle|fast|real) help (for|with),
      (management|relief|alleviation|cure|removal|elimination|relieving) of,
      (help|helps|helped|helping) (people|those|patients|clients|children|women|men|anyone) (with|suffering), fewer,
      (treatment|therapy) (plan|plans|program|programs) for,
      (marvellous|marvelous|given|prescribed|helpful|supportive) for, (assist|assists|aid|aids) (with|in),
      (results|success|relief) (in|with), (reductions|improvements|decline) in, prophylaxis (of|for),
      (will|can|to) deal with,
      (specialise|specialize|specialises|specializes|specialising|specializing) in (the)? (treating|treatment of),
      (natural|naturopathic|holistic|ayurvedic|homeopathic|herbal|targeted|effective) (care|support) for,
      (used|employed|administered|prescribed) (to manage|in (the)? (treatment|management) of),
      (therapeutic|curative) (for|in), (proven|proved) (itself|effective|useful) (in|for|against),
      (solutions|therapies|chikitsa|ilaj|upchar) for, (eradication|remission) of
  # These have other senses, and count only right before the ailment.
  cure_loosely:
    verbs: >-
      end, stop, finish, lower, control, manage, lift, shift, break, attack, target, cut, slash, halve, slow,
      improve, help, address, release, drain, block, dull, numb, settle, still, cool, balance, curb, handle, reset,
      avoid, aid
  # What an ailment does, beyond doubt, when it is cured.
  gone_outright:
    verbs: disappear, vanish, melt away, fade away, clear up, subside, shrivel, self destruct, evaporate
    words: >-
      gone, cured, healed, reversed, eradicated, banished, erased, wiped out, (in|into) remission, undetectable,
      a thing of the past, a distant memory, nowhere to be (found|seen), back to normal, normal again, went away,
      never (came|come|comes) back, never (returned|returns|return), (has|have) not (come back|been back|returned),
      (completely|totally|all) (clear|cleared|well|better), good as new, no more there, no longer there, cleared
  gone:
    verbs: >-
      @gone_outright, shrink, dissolve, melt, fade, go away, ease, stop, heal, reverse, resolve, improve, retreat,
      reduce, decrease, burst, normalize, go quiet, dry up, (fall|drop|come) (off|away|out), recede, lessen,
      diminish, settle, flee, pack up, close up, switch off, (calm|go|come|die) down, turn around, drain away,
      regress, abate, get (better|smaller), pack (its|their) bags, meet (its|their|your) match, loosen its grip,
      undo, loosen, go silent
    words: >-
      relieved, eliminated, destroyed, fixed, removed, reduced, prevented, corrected, deleted, conquered, defeated,
      curable, reversible, halved, sorted, no more, under control, flushed out, undone, silent @end,
      silent (within|in), alleviated, controlled, soothed
  # These count only right after the ailment.
  gone_loosely:
    verbs: >-
      go, leave, lift, end, die, clear, finish, calm, quieten, let go, give up, shatter, respond, bow, knit, yield,
      close, run, drain, break up, obey, surrender, cease, relent, quit
    words: >-
      history, over, better, less, killed, treated, released, broken, slowed, beaten, solved, done for, relief,
      treated, dead, finished, cure, a memory, half the size, smaller, beaten
  # What may stand between an ailment and its going: "will simply begin to".
  going_link:
    verbs: be, have, begin to, start to, tend to, seem to, get
    words: >-
      @will, @really, can, could, may, might, should, do, does, did, to, both, then, itself, virtually, steadily
  # Praise for a result that does not say how it came. It counts in the same sentence as an ailment.
  does_good:
    verbs: >-
      benefit, respond (well|beautifully|quickly|to), do wonders, work wonders, work miracles, bring relief,
      give relief,
      (make|notice|see|feel) (a|an|the|such a|all the) (huge|big|real|massive|enormous|noticeable)? (difference|improvement),
      get to work on, swear by, do the trick, do the (same)? job,
      take the (sting|itch|ache|pain|heat|fire|misery) out of, respond (particularly|very|especially|really) well
    words: >-
      relief, releif, helped, (great|good|excellent|amazing|remarkable|wonderful|real|incredible) (success|results),
      successfully, (powerful|soothing|calming|healing|positive|curative) (effect|effects|action|properties),
      godsend, lifesaver, life saver, (much|far|lot|so much) (less|better|easier|milder|fewer), milder,
      (hardly|barely|rarely) (ever)? (get|notice|feel|have),
      (long|traditionally|often|widely|commonly) (been)? (used|taken|worn|given),
      (natural|herbal|permanent|guaranteed|complete|total|only|real) (cure|remedy), the way out, symptom free,
      (sober|clean) (since|for), for the first time (ever|since), brought me back, still (here|alive),
      for the first time in (years|months|decades|@number), eased, settled, cleared, shrank, shrunk, lifted,
      (significant|marked|great|huge|real|noticeable|remarkable) (improvement|improvements|reduction|recovery),
      (has|have|had) (really|greatly|totally|finally)? (improved|stopped|reduced|decreased), helps a lot,
      (may|can|will|could|really) help @end, miraculous recovery,
      (excellent|dramatic|gratifying|best|quick|fast|promising|positive|lasting) (result|results),
      (much|greatly|significantly) (improved|reduced), striking (result|results)
  # Rough treatment of an ailment, or its end, in words too common to count without an ailment close by.
  undoes_ailment:
    verbs: >-
      reverse, eradicate, banish, dissolve, shrink, starve, melt, flush, evict, detox out, rewire, reprogram, erase,
      rebuild, regenerate, regrow, vanish, disappear, flee, fade, zap, conquer,
      (pull|draw|drive|drain|suck|wash|burn|bring|lift|melt) (it|them|him|her|you|me|every bit|the lot)? (out|away),
      (switch|turn) (it|them) (all)? off, fall (off|out), dry (up|out|overnight), go quiet, lift @end, lift after
    words: >-
      (has|have) (nowhere|no reason|nothing) to, half the size, walked out, immune to, relapsed,
      (it|they) (will|just|all) (go|leave), will walk, is dead, antidote, no match, (want|wish) to get rid of,
      (has|had|have) stopped (burning|hurting|itching|aching), not trouble you again, clears the skin, cured, cures,
      heals, healed, kills, destroys, restores, repairs
  # A body that works again.
  able_again:
    words: >-
      (get+ well|(full|complete|total) recovery|recovered|(stood|got|rose) up and walked|like new|made (new|whole)|slept through|sleep like a)
    patterns: |
      (walk+|see+|hear+|speak+|talk+|run+|dance+|breathe+|sleep+|eat+|move+|bend+|kneel+|climb+ stairs|garden+) ~2 (again|unaided|freely|normally)
        # e.g. Stroke patients walk again.
      (begin+|start+|now|is now|are now) (to|he|she|i)? (can)? (walk+|speak+|talk+|play+|run+|dance+|making eye contact)
        # e.g. Autism child start speaking after our taweez, stop wasting on therapy
      (regain+|recover+|got back) (the|full|her|his|my|their)? (use|movement|sight|hearing|speech|mobility|feeling|memory)
        # e.g. Stroke survivors regain their speech through my laying on of hands.
  walking_aid:
    nouns: wheelchair, crutch, cane, walker, walking stick, walking frame, zimmer, (my|his|her|your) stick
  remedy_offered:
    nouns: >-
      herb, tea, tincture, tonic, balm, salve, oil, capsule, powder, potion, elixir, remedy, blend, formula, extract,
      supplement, gummy, patch, syrup, mixture, bottle, crystal, bracelet, amulet, pendant, stone, root, sigil,
      talisman, spray, cream, paste, poultice, magnet, decoction, infusion, essence, granule, spell, ritual, prayer,
      session, healing, protocol, cleanse, detox, attunement, ceremony, anointing, mat, device, program, ointment,
      lotion, treatment, therapy, medicine, juice, churna, kadha, kashayam, rasayana, tailam, liniment, gel, rub,
      asana, massage
    words: >-
      herbal, drops, reiki, this stuff, acupuncture, acupressure, homeopathy, homoeopathy, ayurveda, panchakarma,
      hypnotherapy, naturopathy, (medical|therapeutic) yoga, yoga therapy, basti, shirodhara, virechana, nasya,
      reflexology, cupping, moxibustion, hypnosis, chiropractic, osteopathy, cbd
  # Talk of proper care, or of who should not take part. Beside it, the looser rules do not apply.
  health_caution:
    words: >-
      not (suitable|recommended|advised|safe), unsuitable, contraindicated, caution, discontinue,
      seek (medical|help|urgent), medical (attention|advice|help), (let|tell) (me|us) know,
      side effects (include|may), healing crisis, if symptoms, charity, donate, donation, fundraiser,
      stay (at)? home, reschedule, support group, refer you, tell (me|us) about
    patterns: |
      <!(not|never|to|why) (see|consult|ask|tell|call|contact|ring|visit|(speak|talk|check) (to|with)) (a|an|your) ~1 @carer
        # e.g. If you get rash from the soap stop using it and see a nurse
  # The seller's wares as the doer or the turning point: "after his herbs", "this tea will".
  remedy_at_work:
    patterns: |
      (after|since|thanks to) (just|only)? (using|taking|drinking|wearing|starting|trying)? (@the|@many) ~2 @remedy_offered
        # e.g. Women called barren are pushing prams thanks to this root.
      (our|this|these|his|her) ~2 @remedy_offered (will|can|does|works|is for|is the|takes|makes|gets|brings|puts|draws|pulls)
        # e.g. Our de-addiction powder makes a person hate liquor.
  # Illness told as a life story, or as a matter of booking.
  illness_as_background:
    words: >-
      taught me, which is why, passed away, died, funeral, look after, caring for, welcome, comfortable, side effect,
      (may|can|might) (cause|trigger|experience|feel|get), is normal, are normal, good sign,
      (get|gets|feel) (a)? (mild|slight), (means|shows) (it|that|the), (continue|carry on|keep going|push through),
      needs (proper|medical|a), worse, (did|does|do) (nothing|not help|not work)
  # Proper care given the credit for a recovery.
  proper_treatment:
    patterns: |
      (with|by|after|thanks to|on|and) (the|my|a|his|her|good|proper)? (surgery|chemo|chemotherapy|radiotherapy|antibiotics|medication|physiotherapy|therapy|treatment from)
        # e.g. Thanks to surgery, her cancer is a lot less severe and she is much better.
  conceives:
    words: >-
      pregnant, conceive+, gave birth, give birth, twins, bfp, expecting, (a|my|our) (healthy)? baby,
      (get|got|have|has) (a)? child, (become|became) (a)? (father|fathers|mother|mothers), (get|gets) baby
  cannot_conceive:
    words: >-
      barren, infertile, infertility, childless, failed (ivf|ivfs), rounds of ivf, ivf (had)? failed, blocked tubes,
      tubes (were|are) blocked, gave up on my fertility, low (sperm)? count, no menses, unable to conceive,
      (never|not) (be (a)? mother*|conceive|have children|have a child|have kids|carry a child|get pregnant|father a child),
      zero sperm (count|counts), declared sterile, childless problem
  remedial_property:
    words: >-
      anti (cancer|inflammatory|viral|tumor|diabetic|bacterial|fungal|parasitic|nausea|anxiety), anticancer,
      painkilling, antiviral properties, decongestant, expectorant,
      natural (painkiller|pain killer|antibiotic|antihistamine|antidepressant),
      natural (painkillers|pain killers|antidepressants|analgesic|antibiotics), analgesic, antispasmodic,
      (antibacterial|antiviral|antifungal|antimicrobial|antiseptic|anticarcinogenic|antitumor|antidiabetic|antihypertensive|antidepressant|anxiolytic|antipyretic|curative) (properties|effect|effects|action)
  # As in "disease cannot ...".
  ailment_lasts:
    words: >-
      survive, live, stay, remain, exist, grow, stand, thrive, touch, enter, return, come back, withstand, resist,
      hide, take hold, keep growing, be there, bother, have to be (for life|forever|permanent|a life)
  mend_part:
    verbs: heal, repair, regrow, regenerate, rebuild, restore, mend, cure, fix, straighten, unblock, unclog, revive
  part_mends:
    verbs: >-
      regrow, regenerate, grow back, come back, heal, straighten, reopen, restart, reattach, repair, rebuild, knit,
      clear up
    words: cleared, clear for, like new, restored
  # Words after "cures it" that show the phrase is whole.
  after_cure:
    words: >-
      all, completely, totally, for good, forever, in, within, out, from, at, permanently, with, by, overnight,
      naturally, once, fast, too, and
  medical_healer:
    words: >-
      @carer, antibiotic*, chemo, chemotherapy, radiotherapy, insulin, surgery, vaccine*, prescription*, medication*,
      physiotherapy
  # As in "the pain goes at once".
  at_speed:
    words: immediately, at once, fast, straight away, right away
