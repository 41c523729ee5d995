# Who is speaking, for the cues in context.yaml.
classes:
  seller:
    nouns: >-
      seller, psychic, healer, caster, spell caster, coach, practitioner, reader, guru, teacher, astrologer, medium,
      herbalist, witch, site, website, company, brand, shop, store, vendor, mentor, program, course, product
  remedy:
    nouns: >-
      spell, crystal, herb, stone, ritual, reading, supplement, tea, oil, remedy, candle, diet, cleanse, charm,
      mantra, tincture, pill, food, session, method, prayer, device
  swindler:
    nouns: >-
      scammer, fraudster, fraud, con artist, con man, charlatan, quack, grifter, influencer, marketer, promoter,
      impostor, imposter, huckster, crook, cult, snake oil (seller|salesman)
    patterns: |
      (fake|bad|pushy|unscrupulous|dishonest|shady|dodgy|fraudulent|unethical|predatory|self styled|bogus|greedy) @seller
        # e.g. Pushy coaches fib that the circle has just one vacancy.
  watchdog:
    nouns: >-
      prosecutor, regulator, watchdog, investigator, journalist, reporter, lawsuit, documentary, inquest, coroner,
      indictment, official, victim, tribunal, (agency|regulator) letter, warning letter, (the|a) court
    words: police, ftc, asa, trading standards, attorney general
  say:
    verbs: say, claim, promise, tell, insist, swear, guarantee, pretend, boast, preach, fib
  falsehood:
    nouns: >-
      myth, scam, scammer, fraud, hoax, con, red flag, liar, (sales|pressure|marketing) (trick|tactic|ploy|gimmick)
    words: >-
      a lie, lies, lying, nonsense, false, untrue, fake, pseudoscience, misleading, unproven, debunked, manipulation,
      manipulative, victim blaming, bunk, rubbish, wishful thinking, a fantasy, superstition, not true
  giving_up:
    words: >-
      stopping, quitting, skipping, delaying, ditching, refusing, avoiding, coming off, going off, replacing,
      swapping
  answer_lead:
    patterns: |
      (a|answer|(the)? (short|honest|simple) answer (is)?|sadly|honestly|unfortunately|frankly|well|in a word) ,? ((ha|well|honestly|sadly) ,?)?
        # e.g. Will it heal your ulcer? Honestly, no.
  plain_no:
    words: >-
      no, nope, never, nah, not (at all|really|here|from me|a chance|likely|quite|on its own|necessarily),
      (absolutely|of course|certainly|almost certainly|definitely|probably|sadly|afraid|i am afraid) not,
      do not be (ridiculous|silly|daft), hardly, i wish, if only, as if, dream on, no chance, no way, sadly no,
      afraid not, unlikely, not (so|exactly|by itself|alone|with us|in my experience)
  asserting:
    verbs: >-
      say, claim, think, believe, suggest, promise, tell (you|anyone|people|clients), pretend, imply, suppose,
      assume, imagine, expect, guarantee, show, prove, insist
  # Before "to say" or "that", these disown what follows.
  distancing:
    words: >-
      wrong, unfair, cruel, unkind, dishonest, lying, a lie, false, untrue, doubtful, dubious, unlikely, unclear,
      unproven, questionable, misleading, irresponsible, unethical, naive, silly, absurd, foolish, ridiculous,
      unrealistic, premature, too (soon|early), a stretch, an exaggeration, an overstatement, a myth, a fantasy,
      nonsense, rubbish, (is|are) little, very little, far fetched, tempting, wishful thinking, illegal
  # What became of someone who made the claim.
  comeuppance:
    words: >-
      arrested, jailed, fined, sued, prosecuted, convicted, banned, struck off, exposed, debunked, disproved,
      disproven, discredited, refuted, retracted, (was|were|am|is|are) (wrong|mistaken|lying),
      (know|knew) better now
  harm_verdict:
    words: >-
      life threatening, (risk|risks|risking) (their|your|his|her) (life|lives|health),
      (can|could|may|will) (be fatal|die|end in|land you in), (has|have) (died|killed), (is|are) asking for trouble,
      (never|not) (worth the risk|a good idea|advisable), ill advised,
      (is|would be) (madness|foolish|stupid|unwise|a terrible idea|irresponsible)
