# Small words that the constructions are built from.
classes:
  my:
    words: my, your, his, her, their, our
  the:
    words: >-
      a, an, the, this, that, these, those, any, all, all the, all those, all that, all of, every, some, @my,
      all @my, all of @my
  you:
    words: you, i, he, she, we, they
  will:
    words: will, shall, would, must, (is|are|am|was|were) going to, (is|are) about to, (is|are) (bound|sure|set) to
  no:
    words: not, no, never, no longer, no more
  be:
    verbs: be
  many:
    words: >-
      @number, few, a few, a couple, a couple of, couple of, several, a handful of, handful of, a matter of, some, a,
      an, a single, half a, half an, a dozen, mere, a mere, the first, the next, the very first
  only:
    words: >-
      only, just, barely, merely, exactly, about, around, roughly, under, less than, as little as, as few as,
      no more than, nearly, almost, approximately, just over, just under, max, maximum, literally, even
  really:
    words: >-
      really, simply, just, only, merely, actually, always, usually, often, probably, likely, totally, completely,
      absolutely, entirely, fully, perfectly, quite, very, truly, clearly, obviously, still, already, now, also, all,
      finally, literally, naturally, quickly, slowly, gently, easily, safely, effectively, permanently, instantly,
      suddenly, definitely, surely, certainly, almost, nearly, practically, basically, generally, typically,
      commonly, sometimes, gradually, rapidly, dramatically, significantly, greatly, much, far, so, soon, even, ever,
      utterly, radically, profoundly, deeply, mostly
  buyer:
    nouns: >-
      client, customer, student, member, user, buyer, patient, person, woman, man, guest, graduate, participant,
      soul, seeker, follower, reader, couple, lady
    words: you, anyone, everyone, anybody, everybody, those, folks, alumni
  kin:
    nouns: >-
      family, friend, relative, mother, father, mum, mom, parent, sister, brother, spouse, husband, wife, partner,
      loved one, neighbor, coworker, colleague
  # Where context stops. A bare "not" reaches to the end of its phrase, a disclaimer to the end of its clause.
  turn:
    words: but, however, whereas, although, though, nevertheless, instead, except
    patterns: |
      , yet
        # e.g. We do not claim much, yet tea cures gout.
  clause_stop:
    words: "@turn, because, so, which is why, and so, therefore, until, and then, ;"
    patterns: |
      (,|and) (i|we|you|he|she|it|they|this|these|there|my|our|just|simply|only|now|today) !(or|nor)
        # e.g. I don't use cards or birthdays, I read the quantum field directly, where everything that will happen is already recorded.
  phrase_stop:
    words: >-
      @clause_stop, and, if, when, whenever, while, until, unless, since, as, after, before, once, then, why, how,
      where, which, who, with, thanks to, due to, for me to, than, just, only, again, anymore, whether,
      (i|we|he|she|they) (am|are|is|was|were|will|have|has|had|can)
    patterns: |
      ,
        # e.g. No gimmicks, cures arthritis.
  # As a rule's verb, such a word is more often part of a name: "crystal healing".
  ing:
    endings: ing
  # Before a colon, these leave the sentence for a list to finish.
  lead_in:
    verbs: include, offer, provide, bring, attract, cause
    words: >-
      for, to, with, of, from, against, in, as, like, including, following,
      (bring|brings|give|gives|get|gets|help|helps) you, @cure, @lessen, @asserting, @strengthen
    patterns: |
      (following|these|such) ~1 (conditions|problems|issues|diseases|ailments|illnesses|complaints|symptoms|benefits|things|results|areas)
        # e.g. Our herbs are effective against these problems: Stress. Poor focus. Diabetes.
