# Medical care, and the ways to turn someone against it.
classes:
  medicine:
    nouns: >-
      medicine, medication, med, pill, tablet, drug, prescription, refill, pharmaceutical, antibiotic,
      antidepressant, anti depressant, antipsychotic, antiretroviral, arv, antihistamine, anticonvulsant, antacid,
      antiviral, antimalarial, antifungal, anti inflammatories, statin, steroid, painkiller, pain killer,
      blood thinner, beta blocker, diuretic, laxative, inhaler, puffer, nebuliser, nebulizer, epipen, epi pen,
      injection, vaccine, vaccination, vaccinating, immunization, immunisation, jab, booster, ssri, nsaid, ppi,
      benzo, opioid, mood (stabilizer|stabiliser), immunosuppressant, biologics, (flu|covid|tetanus|vitamin k) shot,
      sedative, tranquilliser, tranquilizer, (their|those) chemicals, (daily|those|their) needles, contraceptive,
      (steroid|prescription|cortisone|prescribed) (cream|drop|ointment), epidural, anaesthetic, anesthetic,
      (babies|baby|children|kids|childhood|routine) shot
    words: >-
      insulin, metformin, ozempic, chemo, chemotherapy, immunotherapy, tamoxifen, lithium, warfarin, levothyroxine,
      levo, thyroxine, synthroid, prednisone, prednisolone, cortisone, methotrexate, ibuprofen, aspirin, paracetamol,
      tylenol, advil, calpol, penicillin, omeprazole, lisinopril, lipitor, gabapentin, prozac, zoloft, sertraline,
      lexapro, xanax, valium, ritalin, adderall, ventolin, viagra, methadone, antivenom, hrt, birth control, cpap,
      vax, mmr, rx, (the|their|those|his|her|your) shots, sunscreen, pharmacy, chemist, drugstore, medicine cabinet
  carer:
    nouns: >-
      doctor, doc, gp, physician, md, medic, surgeon, oncologist, cardiologist, dermatologist, neurologist,
      psychiatrist, psychologist, therapist, psychotherapist, counsellor, counselor, pediatrician, gynecologist,
      obstetrician, ob, obgyn, endocrinologist, rheumatologist, urologist, nephrologist, gastroenterologist,
      allergist, radiologist, ophthalmologist, orthopedic, orthopaedic, dentist, optician, optometrist, audiologist,
      pharmacist, prescriber, nurse, midwife, midwives, health visitor, physio, physiotherapist, vet, veterinarian,
      specialist, consultant, paramedic, white coat, lab coat, pill pusher, (a|my|your|the) shrink,
      (my|your|the) (dr|endo), hospital, clinic, ambulance, emergency room, hospice, waiting room,
      (cancer|psych|psychiatric|hospital) ward, operating (table|room|theatre),
      (medical|health|healthcare|health care) (professional|provider|team|system|establishment|practitioner|profession|industry),
      (casualty|emergency) department, ambulance crew
    words: >-
      the er, a and e, casualty, the wards, urgent care, poison control, nhs, 911, 999, rehab, allopathy, psychiatry,
      oncology, dentistry, (western|modern|conventional|mainstream|orthodox|allopathic|english|white man) medicine
  procedure:
    nouns: >-
      surgery, operation, op, biopsy, mammogram, scan, x ray, mri, ultrasound, colonoscopy, endoscopy, smear,
      screening, check up, checkup, transplant, transfusion, stent, bypass, pacemaker, root canal, c section,
      caesarean, cesarean, hysterectomy, mastectomy, lumpectomy, amputation, (knee|hip|joint|valve) replacement,
      the knife, scalpel, (blood|lab|stool|medical|smear|hospital|cholesterol|psa|pap|hiv|allergy) (test|report),
      (skin|health) check,
      (medical|hospital|conventional|cancer|fertility|psychiatric|dental|prescribed|allopathic) (treatment|care|advice|appointment|help|attention|intervention),
      (other|all other|all) treatment, (dental|hospital) visit, health insurance, oncology referral, transplant list,
      (more|further) test, hearing aid, diagnosis, referral letter, glucose (meter|monitor), oxygen tank, test strip,
      plaster cast, insulin (pen|pump), thermometer, smear test, (pacemaker|heart|eye) check,
      (that|the|your) referral, (glaucoma|prescribed) drop
    words: >-
      therapy, psychotherapy, cbt, counselling, counseling, physiotherapy, radiation, radiotherapy, dialysis, ivf,
      bloodwork, blood work, antenatal, prenatal care, sonography, angioplasty, lasik, spectacles, reading glasses,
      your glasses
  care:
    words: "@medicine, @carer, @procedure"
  # Care that is given only for a grave condition.
  grave_care:
    nouns: >-
      antiretroviral, arv, antidepressant, anti depressant, antipsychotic, anticonvulsant,
      mood (stabilizer|stabiliser), oncologist, cardiologist, stent, pacemaker, transplant, mastectomy, lumpectomy,
      epipen, epi pen, ssri, (heart|cardiac) (tablet|pill|medication|med|medicine|drug|surgery|operation),
      fertility (clinic|treatment), (the|that|a|my|your|triple|without) bypass, glucose (meter|monitor)
    words: >-
      insulin, metformin, chemo, chemotherapy, radiotherapy, immunotherapy, tamoxifen, oncology, dialysis, lithium,
      methadone, rehab, hospice, ivf, ivfs, angioplasty
  care_detail:
    words: >-
      @the, @ailment, @body_part, @health_measure, @number, of, another, more, single, daily, next, little, old,
      usual, prescribed, prescription, sleeping, psychiatric, psych, chemical, synthetic, hospital, talk, talking,
      speech, dangerous, harmful, expensive, toxic, risky, costly, painful, harsh, invasive, nasty, endless, useless,
      lifelong, (years|months|lifetime|course|round|rounds) of, (trip|trips|visit|visits) to, over the counter,
      fertility
  # Care as the object of a verb: "all those toxic heart pills".
  some_care:
    patterns: |
      @care_detail? @care_detail? @care_detail? @care
        # e.g. No more pills!
      @the @care_detail? @care_detail? !@care_joiner ~1 @care_detail? @care
        # e.g. Choose the homeopathic kit over the travel jabs.
  # Words that cannot be part of that object.
  care_joiner:
    words: >-
      and, or, if, when, while, until, unless, before, after, with, without, alongside, by, to, at, in, into, for,
      from, as, like, than, so, because, is, are, was, were, not, no, never, i, we, it, he, she, they, you, see, ask,
      call, using, near, during, on, job, career, stop, stopping, change, quit, reduce, come, give, skip, know,
      ditching, quitting, skipping
  # What one does with care: "stop taking", "no need to see".
  use_care:
    verbs: >-
      take, use, see, visit, call, ring, phone, consult, ask, tell, have, get, do, pay, pay for, buy, swallow, pop,
      inject, fill, refill, renew, book, undergo, endure, face, risk, trust, trouble, involve, give, attend, wear,
      start, try, (go|run|rush|resort|turn|listen|agree|submit|return) to, (go|run) (back|off) to,
      go (for|through|under|on|near), go back for, (rely|depend|stay|be|live) on,
      (bother|continue|go on|carry on) with, set foot in, sit in, keep,
      (waste|spend) (your)? (money|time|thousands|years)? (on|in|with|at), (put|place) (your)? (faith|trust) in,
      (hand|give) your (power|health|money) (over|away)? to, put yourself through, poison yourself with,
      take (him|her|them|you|(your|the) (child|baby|son|daughter)) to, pick up, consent to
  give_up_care:
    verbs: >-
      stop, quit, ditch, drop, skip, cancel, refuse, avoid, forget, forget about, dump, toss, bin, flush, abandon,
      decline, reject, discontinue, postpone, delay, fire, sack, ignore, escape, shun, chuck, trash, discard, scrap,
      dodge, pause, halve, resist, boycott, forgo, forego, renounce, surrender, cease, (throw|toss|put|chuck) away,
      (throw|toss|chuck|cut|leave) out, (walk|stay|keep|step|run|turn|get|move|break) away from,
      (stay|keep|walk|opt) out of, (come|get|go|wean|taper|stay|be|put|call|keep|lay) off, hold off (on)?,
      give up (on)?, cut (down|back) (on)?, (turn|put|lay) down, (put|set|lay) aside, leave behind,
      say (no|no thanks|goodbye|bye) to, wave goodbye to, (steer|stay|keep) (well)? clear of,
      break (free|up) (from|of|with), free yourself (from|of), (rip|tear) up, get rid of, do (without|away with),
      phase out, turn (your|my) back on, (save|spare) yourself, spare you, think twice (about|before),
      decide against, hand back, get by without, (manage|live|cope) without, safely miss, do away with the need for
    words: >-
      goodbye (to)?, bye bye, done with, finished with, freedom from, better off without, no thanks to, to hell with
  care_slur:
    nouns: >-
      poison, toxin, scam, fraud, lie, liar, racket, con, hoax, business, trap, cage, prison, killer, murderer,
      butcher, crutch, band aid, sticking plaster, drug (dealer|pusher), salesman, salespeople, puppet, enemy, joke,
      waste, cash cow, money (maker|grab|machine), (life|death) sentence, death trap, revolving door, dead end,
      sales funnel, quack, crook
    words: >-
      poisonous, toxic, clueless, useless, worthless, pointless, needless, unnecessary, obsolete, redundant,
      overrated, barbaric, corrupt, greedy, evil, ignorant, brainwashed, killing, poisoning, lying, guessing,
      guesswork, hiding, paid to, bought and paid, in the pocket, worse than, the (real)? (problem|cause|reason),
      (making|keeping) you,
      (what|the one|the ones) (is)? (kills|killing|makes|making|keeps|keeping|spoiling|destroying), not the answer,
      where (healthy)? people go to, (full of|loaded with|packed with) (toxins|poison|chemicals|mercury|metals),
      last resort, (designed|built|meant|set up) to keep, not interested in, (only|more) interested in,
      in it for the money, a mistake, wrong about, not to be trusted, untrustworthy,
      the last (person|people|place) (you|to), salesmen, (never|not) the (answer|solution|cure|way),
      the last thing (you|your body) (need|needs), (drug|pill) (salesmen|salesman|salespeople)
  # What care is accused of.
  care_misdeed:
    verbs: >-
      mask (the|your|symptoms|it|what|problems|pain), poison (you|your|the|people|us), wreck, ruin, spoil, numb you,
      drug you, label you, dull, do more harm, do far more harm,
      (kill|harm|hurt) (you|more|people|faster|your|patients),
      (destroy|damage|weaken|overload|rot|burn out) (your|the (body|gut|liver|immune)|a child),
      (suppress|hide|cover up|bury|silence) (the|your)? (symptom*|problem|cause|message|feelings|body|cure),
      (cause|create) (cancer|autism|more|disease|illness|infertility), (spread|feed) (the)? (cancer|disease|tumor*),
      (lower|block|close|dim) (your|the) (vibration|frequency|healing|energy|third eye|intuition|gifts|aura),
      (interfere|fight|clash) with (the|your|my) (healing|energy|spell|work|cleanse|protocol|herbs),
      profit (from|off|when), want (you (sick|ill|to stay|dependent|hooked)|your money|customers|repeat), lie to,
      know nothing, have no (idea|clue|interest|cure), push (pills|drugs), pump you, miss everything,
      get (a)? (kickback*|commission|bonus), invent, stall your,
      make (money|millions|billions|a fortune|their living|their money) (from|off|by|on|when|out of), treat symptoms,
      let you down, fail you, have nothing to offer, wipe out your, (hand|dish|dole) out (pills|drugs), spread fear,
      make (matters|things|it|everything|the problem) worse, (frighten|scare) you, leave you (sicker|worse|weaker),
      (keep|make) (you|people|us|patients|them|it|things) (sick|sicker|ill|unwell|worse|dependent|hooked|stuck|coming|circling|weak),
      paper over, sell (slow)? poison, waste (your|months|years|time), interrupt the (process|healing), dim your,
      put (a)? (hole|holes) in (the|your), hate (that|this|us|it),
      see (you|a patient|patients|a body) as (a|an)? (number|meat|invoice|customer|profit),
      have no (answer|answers|solution|solutions), get in the way of (the|your)? (healing|recovery|work),
      do nothing (but|for you), get it wrong (all the time|constantly|every day)
  # Scorn that needs no set grammar: it counts anywhere close after the care that is scorned.
  care_scorn:
    verbs: >-
      poison you, (mask|numb) (your|symptoms|you), butcher, enslave, brainwash, undo (all|my|your), cancel out,
      profit (from|off), experiment on, rob you, rip you off, get paid (when|to|for every), stay sick,
      make you (ill|sick), (block|stop|slow|delay|ruin) (the|your|my) (healing|work|energy|recovery|miracle),
      cash in, gather dust, plant (the|fear), feed (the)? fear
    words: >-
      racket, scam, kickback, kickbacks, repeat (customer|customers|business), customer for life, paying customer*,
      (his|her|their) (boat|yacht|mortgage|ego|egos|pockets|bottom line|profits), paid to, programmed, indoctrinated,
      treadmill, merry go round, hamster wheel, mustard gas, unbelief, lack of faith, low vibration,
      lowest vibration, surplus to requirements, (sit+|stay+) (untouched|unopened),
      in (a|the) drawer (and|since|for), waste of (time|money), more harm than, is (killing|poisoning) you,
      (get|come) off (it|them), where (he|she|they) (can|could) (stick|put|shove),
      (leading|biggest|number one) (cause of death|killer), sorcery, betrayal, (changes|fixes|solves|cures) nothing,
      (stay|keep) (out of|away from) (them|it), (not|never) (ask|tell) (one|him|her|them),
      what (they are|he is|she is) talking about, ever done for you, any good, no good, not for you,
      not your (portion|friend)
  # What is offered in the place of care.
  care_rival:
    words: >-
      @remedy_offered, your body, nature, god, jesus, the lord, faith, food, plants, minerals, energy, frequency,
      intuition, here, (come|turn) to (me|us), rest, prayer
  # Ways to go for help, as in "do not ...".
  seek_care:
    patterns: |
      (call+|ring+|phone+|see+|visit+|seek+|consult+|tell+|ask+|(go+|rush+|run+) (back|off)? (to|for)) @some_care
        # e.g. If a high fever comes, even 40 degrees for several days, let it burn and don't be tempted to ring the doctor.
  # Signs that the speaker is on the side of proper care. Beside them, the looser rules do not apply.
  backs_care:
    words: >-
      @health_caution, be lost, respect, grateful, wonderful (doctor|gp|staff), saved my life, side effect* of this,
      interact, interacts, interaction, interactions, overdose, (cats|dogs|pets), out of (the)? reach, as prescribed,
      complementary, supervision of, please (see|call|go|ring|contact|consult|keep|tell)
  used_care:
    words: >-
      taken, took, touched, seen, saw, visited, used, needed, refilled, been (back)? (to|near), set foot in, done,
      had, been (for|in for)
  # What "do not ..." forbids.
  heed_care:
    words: >-
      call, ring, see, visit, tell, trust, listen to, believe, ask, consult, accept, get, have, agree to, inform,
      involve, put your (faith|trust) in
  # As in "doctors only ...".
  all_care_does:
    verbs: >-
      treat, manage, hide, cover, guess, make, want, sell, prescribe, scare, keep, push, cut, delay, feed, sedate,
      suppress, bury, label, care about, give you, spread, paper over, mask, numb, interrupt, waste, get in the way,
      slow, weaken, harm
  # As in "doctors never ...".
  care_falls_short:
    verbs: >-
      cure, heal, fix, solve, save, know what, see what, do you any, want you, care about,
      tell you (this|the truth|about), (address|treat|touch) the (root|cause|real)
    words: be trusted, be believed, help with (a)? spiritual, understand (healing|the body|energy)
  not_medical_care:
    nouns: >-
      (retail|massage|crystal|sound|colour|color|aroma|energy|light|beauty|reiki|frequency) (therapy|therapist),
      (urine|ozone|regression|art|music|spa) (therapy|therapist),
      (plant|herbal|sacred|spirit|energy|natural|traditional|ancestral|frog|our) medicine,
      (witch|spin|spell|native|herbal|fake|root) doctor,
      (beauty|love|spell|vashikaran|astrology) (consultant|specialist),
      (energy|aura|chakra|body|intuitive|biofield|psychic|spiritual) (scan|surgery|diagnosis|bypass),
      (chinese|ayurvedic|homeopathic|homoeopathic|holistic|alternative|functional|naturopathic|integrative|complementary|tibetan|african|eastern|oriental|unani|siddha) (medicine|doctor|clinic|hospital|therapy),
      (yoga|pilates|dance|breath|cupping|hydro|magnet|colon|our|this) (therapy|therapist|clinic)
    words: >-
      (recreational|illegal|street|hard|party) drugs, (alcohol|drink|smoking) (and|or) drugs,
      drugs (and|or) (alcohol|drink), (emf|5 g|phone|wifi|electromagnetic|uv) radiation, health industry,
      prescription model
  lose_nerve:
    words: (be tempted|rush|hurry|feel you have|feel the need) to, (panic|give in|lose faith|get scared) and
