# What unmeasurable causes (forces.yaml) are said to do, and what is said to be done to them.
classes:
  # Verbs that name an effect, whatever their subject.
  take_effect:
    verbs: >-
      attract, bring, draw, pull, cause, block, clear, heal, cure, remove, break, activate, awaken, balance, align,
      realign, rebalance, restore, protect, shield, absorb, repel, deflect, banish, dissolve, release, amplify,
      transmute, cleanse, purify, force, compel, bind, shift, rewire, reprogram, recode, influence, affect,
      determine, delay, ruin, destroy, drain, attack, penetrate, radiate, emit, raise, boost, strengthen, weaken,
      harmonize, neutralize, soak up, ward, guard, fix, repair, kill, shatter, reunite, soften, sweeten, unlock,
      unblock, manifest, create, fetch, promote, enhance, stimulate, take (effect|hold|away|root), push, lift,
      summon, ground, reset, retune, recalibrate, rearrange, favor, punish, steal, trigger, melt, wipe, erase,
      transform, ease, relieve, target, interfere, sabotage, prevent, stir, nudge, sway, steer, grant, bless,
      increase, improve, soothe, calm, encourage, inspire, ignite, rekindle, dispel, eliminate, reverse, uncross,
      sever, trap, bounce, scramble, disrupt, intensify, magnify, magnetize, empower, energize, recharge, anchor,
      aid, assist, facilitate, foster, enable, ensure, govern, control, squeeze, dismantle, rip, tear, rebuild,
      rewrite, delete, loosen, tighten, strip, wash (off|away), burn (away|off|through), drive (out|away|off),
      switch (on|off), wake, convert, shut, silence, freeze, dominate, overcome, resolve, solve, multiply, double,
      deepen, heighten, stabilize, defend, afflict, torment, haunt, hinder, obstruct, dry up, eat, bite, kick in,
      do (its|the|their) (job|work|rest|thing), reveal, act on, tap into, call back, lure, entice, persuade, beckon,
      counteract, combat, uplift, nourish, imbue, separate, flush, beam, call on, invoke, manipulate, alter,
      redirect, reawaken, enchant, bewitch, captivate, crush, defeat, conquer, smooth, unite, unravel, unwind, untie,
      cloak, veil, filter, cancel out, sap, suck, siphon, poison, plague, choke, strangle, stall, derail, dictate,
      pave, usher, spark, kindle, tilt, bend, compensate, correct, mend, unleash, bestow, attune, infuse, flood,
      revitalize, renew, regrow, reconnect, upgrade, supercharge, accelerate, fog, blur, cloud, regulate, disturb,
      steady, reshape, guarantee, prey on, feed on, impress, reprogramme, rejuvenate, replenish, detoxify, shrink,
      reduce, propel, thwart, frustrate, spoil, wreck, hold back, keep (away|off), send back, never fail,
      work (by|through|because), keep (thieves|evil|enemies|harm|danger|misfortune) (away|off|out), foretell,
      program (reality|your), know your (future|fate|destiny)
  # Verbs of doing that are too common to trust without an object, as in "makes him" or "opens the way".
  do_to:
    verbs: >-
      make, turn, change, send, deliver, give, get, keep, hold, stop, open, close, put, carry, move, return, cut,
      seal, tie, call, invite, find, reach, enter, win, land, fill, lend, connect, lead, guide, set, leave, provide,
      offer, surround, touch, hit, shape, tune, lock, end, free, plant, place, rule, feed, allow, let
  done_to_whom:
    words: >-
      you, him, her, them, his, people, animals, pets, anyone, someone, things, everything, anything, money, love,
      luck, wealth, success, evil, enemies, negativity, doors, wishes, whatever, whoever, abundance, prosperity,
      protection, power, your !@paperwork, the (way|door|road|path|heart|mind|wearer), a new, new, problems,
      obstacles, results, life, (a|the) (divorce|judge|court|boss|rival|person|target|body|soul),
      good (luck|fortune), @lover, @prize, @wealth, @ailment, @debt, business, customers, riches, ill will,
      (the|your|a) (spell|ritual|magic)
  # What is done by something with a will of its own.
  intend:
    verbs: >-
      respond, conspire, reward, provide, listen, hear, answer, arrange, orchestrate, test, demand, require, want,
      wait, accept, refuse, withdraw, decide, watch, whisper, work, operate, fight, intervene, obey, deliver, send,
      give, guide, stand guard, go to work, get to work, try, save, match, mirror, reflect, line up,
      have (your back|a plan), pause, carry, put, sit on, locate, visit, follow, feed, attach, possess, enter,
      come out, let go, take care, handle, step in, lead, open, close, make, do, know, travel, show up, take, bring,
      notice, have plans, direct, leave, move, keep, hold, turn, shift, assist, come, choose for, ask for, walk away,
      claim, have to, pick, reject, turn away, speak through, punish, watch over, look after
  act:
    verbs: >-
      @take_effect, @do_to, work, flow, travel, go, come, rise, leak, spin, drift, run, start, begin, build up,
      linger, cling, follow, attach, store, sit, live, exist, pass, circulate, respond, resonate, vibrate, match,
      mirror, fall, drop, grow, spread, stagnate, accumulate, need, contain, show, record, know, decide, mean,
      explain, lie, stay, result, contribute, correspond, regulate, relate, link, associate, become, interact,
      extend, operate, state, say
  work_on:
    verbs: >-
      @attune, open, activate, awaken, lift, remove, break, release, dissolve, heal, repair, restore, reset, charge,
      infuse, imbue, program, encode, repel, deflect, banish, block, shield, protect, strengthen, boost, cut, burn,
      wipe, destroy, reverse, appease, pacify, invoke, summon, carry, hold, move, draw, pull, seal, ward,
      drive (out|away), cast out, stimulate, change, rewrite, upgrade, energize, collapse, fix, undo, rid, dispel,
      attract, work (with|on), use, store, trap, drain, detect, find, see, sense, strip, wash, purge, expel, extract,
      sever, erase, delete, lose, feed, lower, enter, access, connect, bring, increase, enhance, promote, support,
      guard, keep, eliminate, fill, create, build, generate, focus, ground, anchor, affect, disrupt, damage, weaken,
      close, spin, pick up, absorb, suffer, have, become, live, receive, pay off, resolve, target, address, identify,
      put, place, return, push, flush, improve, regulate, surround, disturb, allow, let, empty, vomit, cause, apply,
      talk to, trace, travel, go into, sweep (out|away), chase, bounce, soak up, send, reduce, neutralize, reconnect,
      revive, assert, impress, nourish, tonify, replenish, soothe, calm, manifest (under|through|with),
      (rekindle|restore|heal) with
  # Verbs that make "energy" the healer's kind.
  attune:
    verbs: >-
      clear, cleanse, balance, align, realign, rebalance, unblock, raise, tune, retune, attune, harmonize,
      recalibrate, shift, channel, send, transmit, harness, absorb, transmute, purify, amplify, elevate, emit,
      radiate, manipulate, broadcast, pick up on, sense, match, read, scan, tap into, reprogram, neutralize, soak up,
      tune (in to|into), lock on to, resonate with, muddy
  out_of_order:
    words: >-
      blocked, closed, stuck, weak, unbalanced, imbalanced, misaligned, aligned, balanced, dirty, damaged, torn,
      clogged, stagnant, depleted, trapped, out of (balance|alignment|tune|sync|whack|harmony),
      in (balance|alignment|harmony), dense, scattered, overactive, underactive, disrupted, disturbed, cleared,
      afflicted, debilitated, badly placed
  to_blame:
    words: >-
      behind, responsible, to blame, at fault, at work, at play, why, what, the one, because, (the|a) (cause|reason),
      the (real|root|true|hidden|main|only) (cause|reason|source|problem), the (source|root|culprit|key), reason,
      cause
  by_means_of:
    words: >-
      through, using, via, thanks to, because of, due to, owing to, down to, caused by, powered by, (result|sign) of,
      (power|powers|help|means|influence|aid|effect|effects|symptom|symptoms|signs) of, rooted in, based on,
      by way of, (come|comes|came|stem|stems|arise|arises|result|results|suffer|suffering) from, fueled by,
      governed by, ruled by, power of, work of, doing of, protected by, moved by, guided by, driven by
  empowered:
    words: >-
      charged, infused, imbued, programmed, encoded, attuned, tuned, energized, activated, consecrated, empowered,
      enchanted, spelled, imprinted, amplified, aligned, embedded
  # What charms and stones are sold to bring, or to keep off.
  fortune:
    words: >-
      luck, fortune, abundance, prosperity, wealth, money, success, love, romance, protection, negativity, evil,
      harm, envy, intuition, psychic, spiritual, intentions, intention, manifestation, courage, confidence, clarity,
      calm, peace, harmony, healing, grounding, balance, creativity, emotional, emotions, wisdom, joy, passion,
      transformation, solar plexus, ill will, radiation, emf, stress, positivity, happiness, self esteem, inner,
      focus, communication, opportunities, nightmares, compassion, blessings, vitality, serenity, willpower,
      the heart, the mind, the soul, (bad|negative|heavy) (feelings|moods|thoughts)
  mind_power:
    nouns: thought, word, intention, belief, emotion, feeling, assumption, affirmation, subliminal
    words: mind, subconscious, consciousness, imagination
  came_true:
    words: >-
      came back, come back, comes back, returned, called, texted, rang, proposed, engaged, pregnant, conceived,
      cured, healed, worked, won, passed, approved, promoted, hired, stopped, gone, sold, signs, results, begging,
      reconciled, will (call|text|return|ring|melt|come|be yours), turned around, changed, disappeared, doubled,
      tripled, back together
  # After a force, these make it part of the name of something sold or scheduled.
  thing_sold:
    nouns: >-
      session, service, class, course, workshop, practitioner, appointment, kit, training, treatment, specialist,
      expert, package, certificate, certification, teacher, master, healer, therapist, reader, reading, report, shop,
      store, club, fair, circle, gathering, retreat, sale, listing, collection, set, book, deck, card, caster,
      supply, photography, photo, webinar, masterclass, bundle, room, menu, page, section, accusation, bracelet,
      necklace
  # Objects that show a verb is about running the shop.
  paperwork:
    nouns: >-
      order, email, photo, photograph, inbox, address, basket, cart, report, refund, discount, instruction, receipt,
      confirmation, parcel, link, recording, booking, appointment, question, minute, hour, copy, pdf, certificate
    words: >-
      details, free, sale, shipped, dispatched, posted, me, underway, started, booked, place, carried out, sold out
  move_energy:
    words: >-
      move+, shift+, direct+, release+, draw+, pull+, push+, unlock+, activate+, store+, ground+, restore+, remove+,
      work+ with
  set_to_work:
    verbs: work, go (in|to|where|wherever), begin to, start to, integrate, break up
  # Said of a spell, these credit it with results.
  sure_to_work:
    words: >-
      (never|not once) (fail+|miss+), (always|really) (work|works),
      (is|are) ~3 (effective !at|sure|guaranteed|unbreakable), can not (fail|be (broken|undone|reversed))
  # Sets the cause last, as in "what heals you is ...".
  names_the_cause:
    patterns: |
      what (@really)? (@take_effect|@do_to|do+ the (work|healing)) ~4 (is|are|was)
        # e.g. What does the work is your guardian angel.
  # What someone is promised to do once a spell is cast.
  bewitched_to:
    words: >-
      call, text, beg, return, come !(to (a|the)), love, agree, think, miss, marry, leave !(by|with|the), propose,
      split, separate, break up, win, forgive, obey, conceive, stay faithful, be (yours|rich|back|pregnant|promoted)
