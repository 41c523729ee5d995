# Spans and points of time, and the words that tell whether a time is a result's or a parcel's.
classes:
  time_unit:
    nouns: >-
      second, sec, minute, min, hour, hr, day, night, week, wk, weekend, fortnight, month, moon, moon cycle,
      lunar cycle, lunar month, sunrise, sunset, sleep, cycle, season, morning, semester, moon phase, full moon,
      new moon, mth
  sitting:
    nouns: >-
      session, sitting, visit, treatment, call, reading, casting, ritual, spell, ceremony, appointment, dose,
      application, use, listen, healing, class, afternoon, evening, weekend, night, sip, spray, drop, capsule,
      bottle, jar, cup, round, puja, prayer, touch, wear, activation, attunement, clearing, consultation, phone call,
      scoop, rub, try, go, lesson, module, regression, alignment, adjustment, meeting, bath, wash, pooja, breath,
      serving, spoonful, soak, hour, burn
  time_span:
    words: (hours|days|weeks|minutes|seconds|moments)
    patterns: |
      @many ((-|to|or|and|/|,) @number)? (short|full|whole|working|business|more|little|single|lunch|quick)? @time_unit
        # e.g. Results in 3 days.
      (first|next) (@number|few|couple of|couple) ((-|to|or) @number)? @time_unit
        # e.g. Eid offer for next 2 days only
  weekday:
    words: monday, tuesday, wednesday, thursday, friday, saturday, sunday, mon, tues, thurs, fri
  month:
    words: >-
      january, february, march, april, may, june, july, august, september, october, november, december, jan, feb,
      aug, sept, oct, nov, dec
  moment:
    words: >-
      @weekday, tonight, today, tomorrow, midnight, noon, midday, morning, dawn, sunrise, sunset, sundown, nightfall,
      dusk, daybreak, evening, bedtime, breakfast, lunch, lunchtime, dinner, supper, teatime, weekend, christmas,
      xmas, easter, halloween, samhain, beltane, yule, diwali, new year, valentine, valentines, thanksgiving, payday,
      spring, summer, autumn, fall, winter, solstice, equinox, eclipse, (full|new|dark|next|blood|harvest) moon,
      birthday, @month, month end, year end, next (week|month|year), this (week|month|year),
      this time (tomorrow|next week|next month|next year),
      (first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|fourteenth|last) (day|night|week|month|morning)
    patterns: |
      (end|close) of (the|this|next)? (first|second|third)? (day|week|month|year|weekend|night|session|call|hour|summer|retreat|program|course|@month)
        # e.g. Action price is valid to end of the week
      @number (st|nd|rd|th|am|pm|o'clock)
        # e.g. Pay before 6pm today.
      @number : @number (am|pm)?
        # e.g. Use code LASTMOON before 23:59 for 40% off
      (day|week|month|night) @number
        # e.g. First lot only until day 10!
  nth:
    words: >-
      first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, thirteenth,
      fourteenth, twenty first, fortieth, very first, @number (st|nd|rd|th)
  # Points of time that are only ever waited for: "by harvest", "before your next birthday".
  awaited_moment:
    words: >-
      @moment, end of (module|lesson|week|day) @number, term starts, harvest, harvest time, the holidays, summertime,
      springtime, midsummer, imbolc, lammas, eid, passover,
      next (review|period|cycle|paycheck|paycheque|appointment|check up|checkup|scan|visit|bill|session|court date|rent),
      wedding day, anniversary, graduation, week end, (bikini|beach|swimsuit) season, cockcrow, first light,
      moonrise, half term
  at_once:
    words: >-
      instantly, immediately, instantaneously, overnight, over night, straight away, straightaway, right away,
      on the spot, on contact, then and there, there and then,
      in (an instant|a heartbeat|a flash|a snap|a blink|no time),
      (in|within) (a|the) (blink|twinkle|twinkling) of (an|the) eye, with immediate effect, right there and then,
      same day, same night, straight after, right after, before your (very)? eyes
  running_period:
    words: "@time_unit, @sitting, year, quarter, term, summer, winter, sun, candle, course, program, retreat"
  time_limit:
    patterns: |
      (within|inside|inside of|in (less than|under|just|only|as little as|as few as|a matter of|mere|a mere|barely)) @only? (the|@my)? @time_span
        # e.g. Your luck turns within nine days.
      (within|inside) (a|the|this|that|the same|the first|@my first|the next) (hour|day|week|month|year|night|fortnight|weekend|moon|season)
        # e.g. Changes begin within the hour.
  time_taken:
    words: (in|within) (months|weeks|days)
    patterns: |
      in @only? (the|@my)? (space of|span of|last)? @time_span
        # e.g. Results in 3 days.
      (in|within) @only? (a|one|1|two|2|the|the first|@my first|a single|the next) (year|years|quarter)
        # e.g. Win back ten hours a week within the first quarter.
  time_after:
    words: >-
      ((the|a) (day|morning|night|week|month) after|the (day|week) (i|they|she|he) (hung|lit|started|began|wore)),
      (a|one) year from (now|today)
    patterns: |
      (after|by) @only? (the|@my)? @time_span
        # e.g. First effects you will see after 14 days.
      @time_span (later|from (now|today|tonight))
        # e.g. Three sleeps from now, the job is yours.
      @time_span (after|afterwards|into) !(a|an|loss)
        # e.g. He proposed eleven days after I lit it.
      @time_span (in|on) (@end|and|i|you|he|she)
        # e.g. Eight weeks on, his takings were up by forty percent.
      (the|that|very|and) (very)? (next|same|following) (day|morning|night|evening|week|afternoon|hour|month|weekend|@weekday)
        # e.g. My stroke father stood up and walked the same hour
      (on|from|by|in|around|after|since|during) @only? (the|@my)? @nth (day|night|morning|week|month|cycle|fortnight)
        # e.g. I made $6,200 in my first month as a reader.
      (on|from|by|in|around|after|at) (day|night|week|month) @number
        # e.g. Wake up on day 8 with a brand new life
      that day @end
        # e.g. My chakras were spun back into alignment & the migraines ive had since 14 stopped THAT DAY
  time_by:
    words: this time (tomorrow|next week|next month|next year), (starting|beginning) (tonight|tomorrow)
    patterns: |
      (by|before) (the|this|next|the next|@my|@my next|the following)? @awaited_moment
        # e.g. Rich by Christmas!
      (by|at) (the end of (the|your|those) @time_span|(the)? year end)
        # e.g. Backed by my personal oath that you will be richer at year's end.
      before (the|this|@my) (next|first)? @running_period ~2 (out|over|run+ out|end+|up|through|wane+|turn+|set+|rise+|burn+|full|done|finish+)
        # e.g. You'll be pregnant before the year is out.
      as (soon|early) as (this|next|the next)? (@moment|@time_span)
        # e.g. You could see your first sale as soon as tonight
  # Any way of saying when. What a time belongs to is decided by the words around it.
  when:
    words: >-
      @at_once, @time_limit, @time_taken, @time_after, @time_by, at once, next day, instant, immediate, tonight,
      tomorrow, today, (this|next) (week|month|year|weekend|season|quarter),
      (the (moment|second|minute|instant)|as soon as|by the time)
  instant_gain:
    nouns: cure, success, change, shift, solution, attraction, removal, boost
    words: >-
      @plain_result, @wealth, @earnings, luck, weight loss, love, calm, energy, confidence, peace, clarity, glow,
      protection, surge, @body_function
  suitor:
    words: ex, lover, he, husband, wife, boyfriend, girlfriend, partner, your person, sp, crush, twin
  # Words that can hardly be about anything but a result.
  plain_result:
    nouns: >-
      manifestation, result, miracle, breakthrough, improvement, transformation, windfall, job offer, proposal,
      effect, difference
    verbs: >-
      manifest, disappear, vanish, melt, shrink, propose, conceive, unblock, beg, regrow, reunite, kick in,
      take effect, take hold, come back, clear up, win, transform, improve, subside, reverse, notice, pay for itself,
      come true, come home, crawl back
    words: >-
      heal, heals, healed, relief, pregnant, married, engaged, rich, reborn, cured, pain free, debt free, promoted,
      hired, acquitted, slimmer,
      @suitor (will|would|was|is|will be)? (back|call+|text+|return+|contact+|rang|get+ in touch|reach+ out|home),
      (will|said) (say)? yes, (missed|misses|miss) (me|you), (he|ex) (emailed|messaged|phoned),
      start+ (to work|working), it works, it worked, will work, sober, in remission, millionaire, symptoms, pain,
      (first|visible|noticeable) (sign|signs|change|changes)
  # Any sign that a sentence is about a result, which is what makes a time in it a deadline.
  result:
    nouns: >-
      change, shift, first sign, solution, benefit, success, outcome, curse, hex, craving, wrinkle, waist, toothache,
      good news
    verbs: >-
      cure, change, lose, drop, shed, dissolve, clear, lift, solve, fix, remove, earn, double, triple, attract, grow,
      banish, fade, turn around, erase, restore, land, pay off, activate, relieve, shift, get better, remake,
      rebuild, reset, rewrite, renew, align, switch off, flatten, soothe, eliminate, flush, wipe, recover, marry,
      apologize, apologise, fall off, go away, fall away, break, release, unlock,
      see (a|the)? (change|shift|sign|movement), show (itself|up), fit into, get paid, dismantle, take hold,
      respond to, resolve, withdraw the (charges|case|notice), walk (out|again|unaided)
    words: >-
      @plain_result, @new_self, @old_self, @remaking, gone, acts, works, worked,
      (is|was|starts|started|begins) working,
      (feel|feels|felt|feeling) (the|a|it|like|so|different|better|lighter|amazing|more|calmer), removal, broken,
      breaks, broke, break (the|any|your), no pain, no more, moves out, move out, raise, pay bump,
      (things|luck|tide) ~3 turn, you will (sleep|pass|wake|walk|start|feel), (not|no longer) hurt, rock hard,
      under offer, a (new|different) (life|body|woman|man|person), (call|text|message) from, yours, lighter, younger,
      thinner, called me, (bring|brings|brought|have) (him|her), unrecognizable, lbs, pounds, kg, kilos, inches,
      dress sizes, sober, find love, true love, sleep through, calmer, happier, confidence, movement,
      clients it is done, (will|shall) be done, booked solid, fully booked, approved, granted, dismissed, slept,
      free (of|from), at your (door|feet), off you,
      you will be (a|an|free|living|earning|making|walking|holding|sleeping|wearing|off|out|in|on|back|able),
      new clients, first (client|sale), wealthy, abundant,
      (made|make|won|win|earned|brought|got|received|extra|hit|landed|found) (me|you|an extra|over|my first|your first)? @sum,
      able to (walk|sleep|move|eat|run|see|hear), feel much, (be|been|was|were) paid out, come+ through, doorstep,
      knocked, richer, (the|a) ring, become (a)? (father|fathers|mother|mothers), (grades|marks) (go|went) up,
      made over, @sum in (my|your) account, @strengthen ~2 @body_function, @bettered ~1 @body_function,
      @body_function ~2 @went_better, @stamina_word, @lessen ~2 @body_burden,
      (is|was|be|came|come|comes|got|get) (him|her)? back !(to you|soon|in touch), stopped, stops,
      (feel|felt|feeling|was|am|is|got|get|gets) (so)? (much|completely|totally)? (better|rejuvenated|refreshed|energized|lighter|normal|negative),
      (will|to) happen, texted, texts, returned, returns (to|home), eases, eased, (house|home|flat) sold, good luck,
      luck (turns|turned|changes|changed), asleep, reduction, changed my life, you will (get|see|meet|hear|find),
      (begin|begins|start|starts|started) to work, he (will|came|called|texted),
      (got|get|gets|landed|received|found|met) ~2 (@prize|@wealth|@lover|@sum), @suitor returns
  fulfilment:
    nouns: >-
      shipment, delivery, parcel, bracelet, necklace, package, order, refund, reply, response, report, recording,
      replay, pdf, invoice, link, photo, confirmation, inbox, email, e mail, download, item, comment, enquiry,
      inquiry, receipt, certificate, login
    verbs: ship, dispatch, despatch, mail, refund, download, get back to, moderate, bill, reply, post out, send out
    words: >-
      (kit|candle|jar|bottle|box) (will|should)? (arrive|arrives|arrived), kits, voice note, shipping, postage,
      delivered, processed, processing, access, money back, returns (are)? accepted, membership, trial,
      receive your (reading|order), turnaround time, tracking, courier, posted,
      (i|we) (will|usually|always|normally|aim to|try to)? (email|emailed|reply|respond|answer|send|post|deliver|confirm|be in touch|contact you|call you),
      (is|are|be) (usually|normally)? (sent|answered|cast|performed|charged|enrolled|completed|confirmed),
      your reading, readings, written reading, renews, money will be returned
  purchase_step:
    verbs: >-
      buy, book, enroll, register, sign up, reserve, purchase, subscribe, check out, lock in, cancel, reschedule,
      rsvp, expire, sell out, hear from you, tell me, let me know, take it (down|offline), decide, grab, obey, sow
    words: >-
      order, message me, contact me, get yours, rush, hurry, click, need your answer, deposit (needed|due|required),
      join, act, apply, pay, claim, secure, get in, say yes, due, respond, returns (accepted|are|must|policy),
      free returns, returned unopened, returnable, return (it|them|the|any|items|unopened|your), exchange, exchanges,
      (send|sent) (it|them) back, payment, signing up, answer, send back, send your (seed|offering|payment),
      get your reading
  on_offer:
    nouns: >-
      deal, discount, price, promo, coupon, code, bonus, cart, doors, enrollment, registration, early bird, waitlist,
      spot, place, seat, slot, ticket, batch, (this|the|my|our|special) offer, (my|our) (books|diary|calendar),
      applications
    words: sale, beds, cabins, offer (ends|closes|expires), appointments, bookings, pricing, stock, shop, left
  # Signs that a time belongs to an order, a refund or a booking.
  admin_talk:
    verbs: >-
      refund, ship, dispatch, cancel, reschedule, process, reply, respond, email, revoke, withdraw from, refrigerate
    words: >-
      money back, not (totally|completely|100 %|fully)? (satisfied|happy|thrilled), unopened,
      (may|can|must) be returned, send (it|them)? back, delivery, doorstep, tracking, business days, working days,
      receipt, free of (cost|charge), follow up, orders, (call|contact) you, arrived, arrive, lasts, use code,
      access, full amount, every (cent|penny), snapped up, sold out, answered, replaced, laboratory
  # What a result is about. Beside a plain time limit, naming it is enough.
  at_issue:
    words: >-
      @ailment, @lover, @prize, @debt, @wealth, @earnings, @health_measure, @body_function, skin, weight, fat, hair,
      enemy, sleeping, walking
  year:
    words: >-
      1970, 1971, 1972, 1973, 1974, 1975, 1976, 1977, 1978, 1979, 1980, 1981, 1982, 1983, 1984, 1985, 1986, 1987,
      1988, 1989, 1990, 1991, 1992, 1993, 1994, 1995, 1996, 1997, 1998, 1999, 2000, 2001, 2002, 2003, 2004, 2005,
      2006, 2007, 2008, 2009, 2010, 2011, 2012, 2013, 2014, 2015, 2016, 2017, 2018, 2019, 2020, 2021, 2022, 2023,
      2024, 2025, 2026, 2027, 2028, 2029, 2030
