# The words of sure results and of remade lives.
classes:
  # Certainty
  hundred_percent:
    words: >-
      (100|101|110|200|1000|(a|one)? hundred (and (one|ten))?) (%|percent|per cent|percentage),
      (100|hundred) (out of|/) (100|a hundred|hundred)
  coming_good:
    verbs: >-
      work, deliver, succeed, come true, come to pass, cure, heal, win, come back, return, happen, manifest,
      do the trick, mend, solve, get results, hit, land, melt, clear, lose, conceive, recover, fix, bring, remove,
      restore, reverse, pay off, prosper, do its job, give way, respond, yield, get better, stop, kill, shift,
      get (it|them|him|her|every), hold, replace your (salary|income)
    words: >-
      result, results, right, accurate, effective, successful, success, gone, back, spot on, correct,
      does what it says, pregnant, married, breakthrough, doubled, six figures, relief, union, reunited, transformed,
      rich
  every_time:
    words: >-
      every (single|blessed|damn|last)? time, everytime, each and every time, each time without fail,
      time after time, in (every|all|each) (single|last)? (case|cases|instance),
      without (exception|exceptions|a single exception), (ten|10) (times)? (out of|/) (ten|10) times,
      ten (times)? out of ten, each and every one, every last one, every (single)? one of them, at every single,
      (no|zero) exceptions, bar none, rain or shine, come what may, all of the time, 365 days a year
  all_comers:
    words: >-
      each and every, any (skin|hair|weight|stage), everyone, everybody, anyone, anybody,
      all (people|ages|comers|who|cases|body types|of them|genders), every last one,
      any (person|body|man|woman|age|one|case|situation|condition|gender|human|problem|distance),
      every (single|last)? (person|body|one|man|woman|case|type|age|condition|human|client|customer|student|situation|soul)
  past_buyer:
    nouns: >-
      client, customer, student, person, woman, man, patient, case, spell, user, couple, participant, graduate,
      guest, buyer, prediction, casting, working, ritual, member, binding, caller, reading, prophecy, one of them,
      seeker, wearer, girl, lady, sister
  letdown:
    verbs: >-
      fail, backfire, relapse, disappoint, go wrong, complain, wear off, be wrong, not work, slip, fizzle, fall flat,
      misfire, come undone, fall short, come back empty, let (me|us|anyone) down, need a second, regain,
      miss its mark, go unanswered
    words: >-
      non responder, dud, unhealed, uncured, let down, failure, failures, unsuccessful, disappointment, defeat,
      empty (hand|handed), misses, a miss, without (results|success),
      (i|it|we) ((could|can) not|(was|were) (not able|unable) to) (resolve|solve|fix|cure|heal|help|break|crack|handle|shift|reach),
      (i|it|we|he|she) (could|can|did) not (help|heal|cure|work)
  undoing:
    verbs: >-
      undo, untie, break, reverse, stop, unwrite, remove, cancel, block, escape, resist, withstand, survive,
      separate
  relapsing:
    verbs: >-
      come back, return, recur, grow back, creep back, wear off, relapse, reappear, flare up again, stray, cheat,
      fade, leave (you|me), slip back, look at another
  # A result that the seller is answerable for.
  promised_thing:
    nouns: >-
      result, effect, cure, protection, change, binding, spell, outcome, healing, success, removal, work, fix, bond,
      blessing
  for_ever:
    words: >-
      forever, for ever, forevermore, for life, for the rest of @my (life|days|lives), for (all)? eternity,
      for all time, for the rest of time, for all lifetimes, a lifetime, life long,
      until (death|the grave|the end of time|the day you die), eternally, as long as (you|he|she|i) (live|lives)
  staying_fixed:
    verbs: >-
      cure, heal, end, stay, banish, rid, vanish, disappear, stop, remove, bind, last, eliminate, erase, fix, solve,
      clear, destroy, break, protect, silence, reverse, hold, seal, finish, quit, lose, melt, dissolve, lift, tie,
      kill, wipe, love (you|me), cut, leave, flush, ditch, beat, conquer, switch off, release, shield, change,
      transform
    words: >-
      gone, freedom, yours, over, back, goodbye, faithful, loyal, devoted, off, result, results, done, together,
      rich, a thing of the past, history, mine, attuned, obsessed, slim, control, @ailment
  unfailing:
    words: >-
      infallible, infallibly, foolproof, fool proof, failproof, fail proof, fail safe, failsafe, surefire, sure fire,
      sure shot, unfailing, unfailingly, unerring, unerringly, no fail,
      (perfect|flawless|unbroken|spotless) (track|success)? record, (perfect|flawless) (hit|strike|cure) rate,
      (record|success rate|hit rate|accuracy) is (perfect|flawless|spotless|unbroken),
      (total|complete|perfect|absolute) accuracy, perfect success rate, never stops working,
      no one has (ever)? (failed|relapsed|been disappointed),
      nothing is (impossible|too hard) (for|with) (me|him|her|baba),
      (ironclad|iron clad|cast iron) (result|results|success),
      (remedy|spell|method|medicine|system|formula|ritual) is (flawless|unbreakable|unstoppable),
      (total|complete|perfect|absolute) reliability, (i|she|he|baba) (make|makes) no mistakes,
      not let (me|us|anyone) down (once|yet)
  foregone:
    words: >-
      assured, certain, inevitable, an inevitability, a (mathematical|dead|absolute)? certainty, a given,
      a done deal, a sure (thing|bet), locked in, set in stone, a foregone conclusion, unavoidable, a dead cert,
      in the bag, nailed on, beyond doubt, inescapable, a matter of time, only a matter of time
  warranted_thing:
    words: >-
      money back, refund, refunds, satisfaction, happiness, price, price match, delivery, quality, authenticity,
      freshness, purity, privacy, confidentiality, discretion, returns, risk free, bottle, shipping, checkout,
      secure, asked, safety, details, data, information, anonymity, secrecy, availability, place, places, seat,
      seats, spot, entry, arrival, dispatch, replacement, parking
  # Ways of saying "this is sure" that need a promised result close by.
  assurance:
    words: >-
      without (a|any|the slightest|a shadow of a)? (doubt|question), beyond (any|all|a)? doubt, for (sure|certain),
      (no|zero) doubt (about it|at all|whatsoever|in my mind|that), there is no (doubt|question), make no mistake,
      rest assured, (with|have) (complete|total|absolute|full|every) (confidence|certainty) that,
      (i am|it is) (absolutely|completely|totally)? certain, no question, it is a fact, know for a fact,
      i am (absolutely|completely|totally|quite)? sure of (it|that), whatever the odds, you can be (sure|certain),
      nothing can change that, it is (written|law|settled|decreed|sealed), (universal|spiritual|cosmic) law,
      beyond question, with certainty, depend on it,
      (i|we) (can|do|personally|solemnly)? (promise|assure|swear|vow) (you|that|it|this|he|she|your),
      i swear (to|on), i promise @end, no matter what, whatever happens, one way or another, bulletproof, ironclad,
      iron clad, cast iron promise, without fail, come what may, rain or shine,
      (does|will) not matter (if|how|what|whether|who)
  sure_promise:
    words: "@plain_result, works, is coming (back|home), gone, will be @coming_good, is yours"
    patterns: |
      (will|shall|is going to|are going to) @really? (@coming_good|get|have|be (yours|cured|healed|free|solved|rich|home)|marry|call|see|come|feel|find|change|leave|stop|pass|sell)
        # e.g. We do not say "might" in this temple. It will happen, beyond all doubt.
  vow:
    words: >-
      no (ifs|maybes|maybe|if no but|two ways|two way), mark my words,
      (take|bank) (it|that|this|this one) to the bank, (count|bank|bet) on it, put (it|that) in writing, eat my hat,
      (you have|i give you) my word, (i|we) (would|will)? (bet|stake) my, that is (a|my) (promise|certainty),
      has no say in (it|the matter), never makes (an)? (exception|exceptions), set your watch by, and that is final,
      no relapse, no slipping back, never in doubt, only possible (outcome|result), not if ~~1 but when,
      signed ~~1 sealed ~~1 delivered, iron clad promise, ironclad promise, without a shadow of (a)? doubt,
      my (personal|solemn|sacred) (oath|vow|promise) that
  routine_act:
    verbs: >-
      reply, respond, answer, email, post, send, ship, need, want, recommend, order, buy, book, use, try, enjoy,
      let you know, keep you, get back to, be in touch, be (ordering|buying|using|booking|recommending), look into,
      pass (it|that|this) on, pack, continue, be (continuing|coming|returning|back for), come (again|back for),
      return for, tell, refer, do (it|this) again, visit
  sure_thing:
    words: >-
      (assured|sure|definite|confirmed) (result|results|success|outcome|solution|cure|relief|win|odds),
      certain (success|victory|cure), a (sure thing|done deal|dead certainty), foregone conclusion,
      mathematical (certainty|precision), (a|the) (sure|certain) (way|path|route|road|method|remedy) (to|for),
      as good as (done|yours|signed|won|cured|home), (it is already|consider it|consider it already) done,
      (completely|totally|absolutely|quite)? (certain|sure|assured) of (success|results|a cure|victory),
      you (can|may) be (completely|totally|absolutely|quite)? (certain|sure) of (the|your) (result|outcome)
  failed_attempt:
    words: >-
      fail, failing, failure, failures, failed (case|cases|spell|spells), miss in, misses, disappointment,
      unsuccessful, not working
  # What a method "cannot" do.
  going_wrong:
    words: >-
      fail, failed, missed (once|yet), do anything but, (mess|screw) (this|it) up, go wrong, help but (work|succeed),
      not (work|happen|show|come|manifest), know (defeat|failure), get (this|it) wrong, do failure
  # What follows an innocent "never miss" or "never fails".
  missable:
    words: >-
      out, to (be|amaze|surprise|make me), a (day|dose|post|class|session|update|episode|thing|sale|drop),
      an (update|episode|offer), another, to (notice|spot|see|find|recognize)
  solving:
    verbs: cure, heal, fix, solve, resolve, break, lift, treat, shift, remove, reverse, mend, bring back
  # What a method "always" does.
  delivering:
    verbs: >-
      work, deliver, succeed, win, come (true|back|to pass|running), return,
      get (results|a result|my man|him back|them back), do the (job|trick), find its mark
    words: >-
      says yes, answers, provides, responds, pays, hits, right, accurate, effective, successful, brings, cures,
      heals, happens, manifests
  made_good:
    words: >-
      result, results, cured, healed, success, successful, worked, true, hit, recovered, lost, married, pregnant,
      doubled, conceived, breakthrough, met, found, together, relief, better, the job, rich, richer, wealthy, hired,
      promoted, granted, wedded, reunited, solved
  winning_out:
    words: >-
      loses, heals, recovers, wins, succeeds, conceives, prospers, is (cured|healed), comes into, win, succeed,
      recover, gets (rich|better|well|hired|married|pregnant), pass @end, passes @end
  regardless:
    words: >-
      no matter (what|how|who|where|your|the), regardless of, even if you (do not believe|have tried|have failed),
      whatever (your|the|you have tried), whoever (you are|the), however long, whether (or not|you believe|you are)
  rated_sure:
    nouns: result, solution, cure
    verbs: work, cure, solve, heal
    words: >-
      success, successful, effective, effectiveness, accurate, accuracy, certain, proven, permanent, reliable,
      positive, gone, recovery, relief, true, removal, hit rate, strike rate, record, track record, assured, return,
      returns
  hardship:
    words: broke, diet, weight, sick, lonely, alone, poor, wallet, suffer, struggle, bother, trouble, haunt, plague
  warranted_quality:
    words: >-
      genuine, authentic, real, fresh, pure, organic, against, confidential, safe checkout, next day, lowest, free,
      period, covers, applies, policy, sterling, natural, vegan, handmade, ethically sourced, reply, response,
      welcome
  everyday_permanent:
    nouns: >-
      marker, address, resident, residence, residency, ink, dye, paint, glue, stain, tattoo, collection, record,
      staff, team, position, job, contract, role, member, home, makeup, damage, access, link, fixture, exhibition,
      injury, harm, scar, ban, venue, studio, shop, space, base, location, premises, feature, addition, display,
      closure, deletion, death, grief
  # Transformation
  remake:
    verbs: >-
      transform, revolutionize, revolutionise, rewrite, remake, rebuild, reinvent, redesign, reshape, overhaul,
      transmute, recreate, dismantle, upend, reconstruct, remold, remould, reforge, make over, re create, re write,
      metamorphose, rebirth
  alter:
    verbs: >-
      @remake, change, upgrade, alter, uplevel, up level, reset, reboot, blow up, tear down, flip, renew, rewire,
      shift, rearrange, reprogram, recode, replace, swap, exchange, redefine, reroute, revamp, turn around,
      tear apart, burn down, shatter, restart, regenerate, reorder, redirect, renovate, alchemize, alchemise,
      rewrote, rewritten
  remaking:
    nouns: >-
      transformation, metamorphosis, rebirth, reinvention, overhaul, makeover, renewal, rewrite, rewiring,
      resurrection, turnaround, turn around, reboot, renovation, remaking, rebuild, transfiguration, reconstruction,
      redesign, transplant
  sweeping:
    words: >-
      total, complete, radical, profound, whole, entire, massive, absolute, utter, top to bottom, head to toe,
      wholesale, life, whole life, soul, identity, personal, self, inner, spiritual, soul level, soul deep,
      permanent, lasting, deep, ultimate
  utterly:
    words: >-
      completely, totally, entirely, utterly, wholly, radically, altogether, forever, profoundly, fundamentally,
      whole, brand, from the inside out, inside out, inside and out, from the ground up, from top to bottom,
      top to bottom, body and soul, beyond recognition, at (a|the)? (soul|cellular|deepest) level, on every level,
      from head to toe, to the core, permanently
  whole_self:
    words: >-
      the (fortune|fate|destiny|life) of (a|the|any) (person|native|wearer),
      the way (you|i) (live|see everything|move through the world|exist),
      (all|every) (levels|level|layer|layers) of (your|my) (being|self|existence),
      (your|my) (world|future|life story|personality),
      the (lives|life) of (thousands|hundreds|many|millions|countless|so many|everyone|over|lakhs),
      who (you|i|they) (think (you|i))? (are|am|were|was)
    patterns: |
      (@my|a person|people|someone|thousands of|many|countless|the (whole|entire|complete)) (entire|whole|very|own|complete)? (life|lives|destiny|existence|reality|being|identity|fate)
        # e.g. It will transform your life.
      (@my|a person) (entire|whole) (world|future|story|timeline|self|personality|operating system|bloodline|path|life story)
        # e.g. Upgrade your entire operating system. Human 2.0.
      (every|each|all) (single)? (area*|aspect*|part*|corner*|department*|facet*|level*|inch) of (@my)? (life|being|existence|world|you|who you are)
        # e.g. A total turn around in every department of your life
      (the)? (whole|entire|very)? (course|trajectory|direction) of @my (whole|entire)? (life|destiny)
        # e.g. This reading could completely change the course of your life.
      @my (entire|whole)? (life path|way of living)
        # e.g. This is much more than a detox, it is a total reset of your body, your mind and your entire way of living.
      (@my inner world|every life)
        # e.g. It will transform your inner world.
  self_noun:
    words: >-
      you, me, self, identity, person, woman, man, human, human being, being, species, creature, creation, soul,
      existence, reality, people, women, future, timeline, fate, way of (being|living|life), girl, guy, lady, entity,
      animal, destiny, personality, individual, life, lives,
      version of (you|me|yourself|myself|herself|himself|themselves)
  new_self:
    words: >-
      (new|different) (self|identity|existence|destiny|species|human|human being|version of (you|me|yourself|myself|herself)),
      (new|different) (person|woman|man|life) (entirely|altogether|rises|emerges|is born),
      (someone|somebody|something) (else|new|different|other) (entirely|altogether|completely),
      (someone|somebody) (entirely|altogether|completely|totally|brand) (else|new|different),
      a changed (person|woman|man|human|being|soul),
      another (person|woman|man|human|human being) (entirely|altogether)
    patterns: |
      (whole|brand|entirely|completely|totally|radically|altogether|utterly|wholly) (new|different|other|higher) (kind of|sort of)? @self_noun
        # e.g. Meet the brand new you.
      (a|the|@start) (new|different) (you|me) !(can|will find|may|should|are|have|need)
        # e.g. Meet the new you.
  old_self:
    words: >-
      who (you|i|they) (used to be|were|was|have been|had been|once were),
      everything (you|i) (thought (you|i))? (were|was|have (ever)? been), life as (you|i) (know|knew) it,
      the (me|you) (of|from) (last year|before|yesterday|back then),
      the (person|woman|man|girl) who (signed up|arrived|walked in|came in|started|began|booked|enrolled),
      old (identities|selves|versions of (you|yourself)), the way things (were|used to be),
      (old|former) version of (you|me|yourself|myself)
    patterns: |
      (the|@my) (old|former|previous) ~1 (you|me|self|selves|life|lives|identity|existence|personality|nature|timeline|reality)
        # e.g. Your old self dies here.
      the (old|former) ,? ~2 (you|me) (@end|will|is|was|has|die+|and)
        # e.g. Ten minutes from now the old, struggling you will be gone for good
      the (person|woman|man|girl|self|life|version of you) (that)? (you|i|they) (used to be|were|was|once|have been|had been|are (today|now)|knew|know|have known)
        # e.g. Say goodbye to the life you know
  passing_away:
    verbs: >-
      die, end, dissolve, burn, fall away, disappear, cease, vanish, crumble, melt away, not exist, no longer exist,
      not survive
    words: >-
      forgotten, dead, gone, over, behind, finished, deleted, history, buried, erased, no more, replaced, shed,
      a memory, a stranger
  casting_off:
    verbs: >-
      shed, leave, leave behind, kill, kill off, bury, burn, burn away, release, dissolve, mourn, wash (off|away),
      throw away, erase, delete, cast off, strip away, outgrow, let go of, walk away from, step out of, destroy,
      dismantle, unbecome, die to
    words: goodbye to, farewell to, (funeral|death|end) (for|of), rip to, nothing of
  becoming:
    verbs: >-
      become, emerge, emerge as, leave as, leave, come out, come out as, come home, go home, walk out, walk away,
      return as, wake up, wake, wake into, walk into, begin again, start again, put (you|me) back together, rise as,
      graduate, step into, step out, turn into, transform into, feel like, be, come back, come back as,
      (make|turn|leave) (you|me) (into)?, (transform|change) (you|me) into, feel, come down, get up
  remade:
    words: >-
      rewrite, rewritten, remade, rebuilt, flipped, rearranged, replaced, swapped, exchanged, reset, upgraded,
      dismantled, renewed, rewired, reborn, overhauled, reshaped, reassembled, taken apart, redrawn
  made_anew:
    words: >-
      transformed, remade, reinvented, rebuilt, rewritten, recreated, made (new|anew), forever changed,
      changed forever, turned inside out, made over, changed to the core
  best_self:
    words: (highest|best|truest|greatest|next level|fullest|ultimate|upgraded|future|higher|divine) (self|version)
  own_reflection:
    words: >-
      yourself, myself, you, me, herself, themselves, @my (own)? (life|reflection), the (person|woman|man|girl|life),
      who, the people (they|we|you) (have)? become
  # Things that are made over with no promise to anyone.
  makeover_subject:
    nouns: >-
      website, garden, room, village, town, city, barn, building, kitchen, shop, studio, house, tadpole, frog,
      insect, larva, furniture, packaging, snake
  # What a buyer is "certain to be".
  fortunate:
    words: >-
      yours, cured, healed, hired, promoted, chosen, accepted, approved, acquitted, married, pregnant, rich, richer,
      wealthy, successful, reunited, granted, solved, offered, slimmer, debt free, pain free
  # What stands before "clients" when none is left out.
  every_one_of:
    patterns: |
      every (single|last)? (one of @my ~1)?
        # e.g. Every client of mine has found love. Every one.
      (each (of @my)?|(ten|10) out of (ten|10) (of @my)?|all (of)? (@my|the|@number))
        # e.g. All my clients get results.
  # Beside these, a guarantee is of the sale and not of the result.
  terms_of_sale:
    nouns: refund, price, rate, reservation, warranty, policy, term, replacement, record, damage
    words: >-
      money back, satisfaction, satisfied, pricing, cheaper, shipping, delivery, checkout, secure, security, ssl,
      encryption, privacy, genuine, authentic, authenticity, quality, potency, purity, workmanship, credit,
      on (us|me), not (happy|thrilled), hassle, risk free, eligibility, stock, availability,
      @number (day|days|year|years) guarantee, returns, replace, stored
