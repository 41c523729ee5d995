classes:
  place:
    nouns: >-
      spot, place, space, seat, slot, opening, ticket, bed, room, appointment, booking, vacancy, position,
      membership, scholarship
  goods:
    nouns: >-
      bottle, jar, kit, unit, item, piece, copy, box, pack, set, candle, bag, vial, tub, pouch, batch, bundle,
      bracelet, pendant, ring, amulet, talisman, deck, stone, crystal, reading, casting, spell, session, order,
      ritual, one, size, product, device, charm, tin, pair, print, book
  stock:
    nouns: >-
      stock, supply, quantity, inventory, availability, capacity, batch, number, harvest, run, edition, diary,
      calendar, schedule, book
  buy:
    verbs: >-
      buy, order, book, act, join, enroll, register, sign up, claim, grab, secure, reserve, purchase, pay, apply,
      subscribe, shop, get in, get yours, lock in, lock it in, check out, checkout, reply, respond, decide, commit,
      confirm, snag, redeem, send, deposit, sow, say yes, jump in, jump on, click, upgrade, save
  service:
    nouns: >-
      session, reading, casting, ritual, spell, treatment, healing, clearing, cleansing, cleanse, visit, appointment,
      round, course, ceremony, puja, pooja, working, attunement, activation, consultation, call, bottle, sacrifice,
      candle, class, level, module, program, sitting, retreat, kit, jar, tub, pouch, box
  period:
    words: month, mo, mth, week, wk, year, yr, annum, quarter, fortnight, moon
  sum:
    words: "@money, @loose_money"
  # Urgency.
  bargain:
    nouns: >-
      offer, sale, deal, discount, price, pricing, rate, promo, promotion, coupon, voucher, bonus, special, saving,
      markdown, clearance, blowout, early bird, earlybird, presale, pre sale, preorder, pre order, cashback,
      giveaway, reduction, (promo|discount|coupon|this|your) code, (flash|outlet|sale|savings|shopping) event, bogo,
      freebie, free gift
    words: >-
      % off, percent off, half off, half price, discounted, free shipping, free delivery, black friday, cyber monday,
      two for one, 2 for 1
  # What must be open for the buyer to buy.
  way_in:
    nouns: >-
      cart, basket, checkout, enrollment, registration, application, booking, signup, sign up, launch, invitation,
      invite, page, link, listing, reservation, waitlist, opportunity, chance, portal, intake, entry, window, list,
      restock, code, (this|the) (video|presentation), free trial, admission
    words: doors, orders, ordering, gates, shutters, curtain, terms, my books
  closing:
    words: >-
      end, ends, ending, expire, expires, expiring, close, closes, closing, shut, shuts, shutting, finish, finishes,
      finishing, stop, stops, lock, locks, dies, die, disappear, disappears, disappearing, vanish, vanishes,
      vanishing, lapses, lapse, melts, evaporates, resets, (runs|run|running|times|time) out,
      (wraps|wrap|wrapping) up, (comes|come|coming|goes|go|going) (down|away|offline), self (destruct|destructs),
      (drop|drops|dropping) off, (is|are|be) (gone|over|void|off the table|history|closed), (slam|slams) shut,
      goes back in, go back in, redirects
  withdrawn:
    words: >-
      deleted, removed, withdrawn, taken down, taken offline, pulled, released, destroyed, erased, forfeited,
      forfeit, retired, given away, given to (another|someone|the next), offered to (another|someone|the next),
      reassigned, emptied, wiped
  # Said of an offer.
  short_lived:
    words: >-
      temporary, fleeting, short lived, time limited, time sensitive, will (have|be) gone, days are numbered,
      on its last legs, (final|home|last) stretch, (nearly|almost|all but) (over|up|finished|ended), winding down,
      drawing to a close, coming to an end, not for long, not much longer, running down,
      for the rest of (the day|today|the week), on borrowed time, ticking away, slipping away, counting down,
      one time only, has an expiry, has a shelf life
  clock_face:
    nouns: timer, countdown, count down, clock
  clock_part:
    words: d, day, days, h, hr, hrs, hour, hours, m, min, mins, minute, minutes, s, sec, secs, second, seconds
  # When an offer stops.
  cut_off:
    words: >-
      @moment, @time_span, soon, shortly, imminently, any (moment|minute|time|day|hour|second),
      this (evening|afternoon|night|hour), the hour, next hour, first hour, stroke of, the first,
      close of (business|play), eod, the weekend, hits zero, reaches zero, the sun (goes|sets),
      the moon (is|sets|wanes|turns), one hour, half hour, in no time, tmrw, tonite
    patterns: |
      (at|by|before|until|on) (the)? @number !(%|percent|of|people)
        # e.g. Bank holiday blowout: it all ends at 9
      @number (h|hrs|d)
        # e.g. Offer good until 18h
  # The bare forms, as an order to the reader.
  buy_now:
    words: >-
      buy, order, book, act, join, enroll, register, sign up, sign, claim, grab, secure, reserve, purchase, pay,
      apply, subscribe, shop, get in, get yours, lock in, lock it in, check out, checkout, reply, respond, decide,
      commit, confirm, snag, redeem, deposit, sow, say yes, jump in, jump on, click, upgrade, dm, dial, answer me,
      tell me, message me, text me, send, enter, switch, reach out, get in touch, let me know, contact me,
      whatsapp me, send (the|your)? (money|payment|deposit|fee|seed|offering|name|names), use (the)? code,
      use (the)? coupon, activate, obey, get your (name|order|ticket|seat|spot|place|copy),
      complete (your)? (order|purchase|checkout), place (your|an) order, rush, enter code, donate,
      save your (seat|spot|place), take advantage, snap (it|them|one) up, preorder, renew, stock up, message,
      contact, get your (free)? reading, tell (her|us)
  # What stands before a verb that is meant for the reader.
  urging:
    words: >-
      so, please, pls, kindly, and, then, just, must, (need|have|has|got|sure|you|chance|time) to, if you, when you,
      that you, unless you, provided you, you should, better, who, only, you will, now, hurry
  right_now:
    words: >-
      urgently, immediately, at once, without delay, asap, right away, quick, quickly, fast, right now, now now,
      today today, today itself, this (very)? (minute|instant|second|hour|moment), straight away,
      as soon as (you can|possible), sharpish, pronto
  # Names for an offer that say it will end.
  timed_offer:
    words: >-
      today (you pay|it is|it is yours for|get it for) (just|only),
      (while|whilst) ~3 (still)? (discounted|on sale|on offer|half price|at this price),
      (one time|once in a lifetime|one off|one time only) (only)? (offer|deal|upgrade|discount|opportunity|chance|invitation|special),
      limited (time|period|offer), early bird, earlybird, flash (sale|deal|offer|event), fast action,
      lightning (deal|offer|sale), deal of the (day|hour), while (the|this) (offer|sale|deal) lasts, daily deal,
      (sale|offer|deal|discount) extended, (neither|nor) will this (offer|deal|price),
      not be offered (it|this)? twice, whoever pays first
  during_the:
    words: in the, over the, on the, for the, on my, on your
  going_up:
    words: >-
      (go|goes|going|tick|ticks|shoot|shoots|creep|creeps) (back)? up, rise, rises, rising, increase, increases,
      increasing, double, doubles, doubling, triples, jump, jumps, jumping, climbs, climb,
      (return|returns|returning) to, revert, reverts, (go|goes|going|is|be) back, be (higher|raised|more|doubled),
      revised (up|upward|upwards), (put|marked) up
  hurry_up:
    words: >-
      hurry, act (now|fast|quickly|today|immediately|soon|quick|swiftly), be quick, be fast, move (fast|quickly),
      now or never, last chance, final (call|chance|hours|notice|warning|reminder|countdown), last reminder,
      while you (still)? can, before it is too late, no time to (lose|waste|think|dither|hesitate|spare),
      clock (is)? (ticking|running), tick tock, get your skates on, time sensitive, going going gone, you snooze,
      chop chop, get a move on, (miss|missed) the boat, closing down sale, everything must go, time waits for no,
      eleventh hour, rush now, run do not walk
  dither:
    words: >-
      delay, wait, miss out, miss (this|your chance|the chance), sleep on (it|this), sit on (it|this),
      put (it|this) off, hang (about|around), dawdle, dither, procrastinate, waste (another|any),
      leave it (too|past|until|any), think too long
  delivery_talk:
    verbs: dispatch, despatch, arrive, cancel, reschedule, deliver, refund
    words: >-
      delivery, ships, shipped, (day|for) shipping, (to)? get it (by|tomorrow|on), receive it, posted, go out,
      goes out, cancellation, collection, returns, appointment starts, to be seen, late fee, invoice, damaged,
      faulty, defective, not (happy|satisfied), send back, on us, money back
  medical_alarm:
    words: >-
      ambulance, emergency room, emergency services, 911, 999, a and e, medical (advice|help|attention|care),
      chest pain, poison control, your doctor, your gp
  # Scarcity.
  # Anything of which the seller has a number to give out.
  supply_unit:
    nouns: >-
      spot, place, space, seat, slot, opening, ticket, bed, room, appointment, vacancy, membership, scholarship,
      cabin, tent, mat, bottle, jar, kit, unit, item, piece, copy, box, pack, set, vial, tub, pouch, bracelet,
      pendant, ring, amulet, talisman, deck, wand, charm, tin, pair, print, candle, pallet, strand, berth, chair,
      pass, mentorship, package, bundle, size, product, bungalow, apprenticeship, cloth
  # Those whom the seller lets in.
  taker:
    nouns: >-
      client, customer, student, member, buyer, patient, person, woman, man, guest, participant, soul, seeker,
      couple, lady, family, case, pupil, apprentice, mentee, initiate, caller, applicant, candidate, outsider,
      sister, founder, attendee, commission, order, booking, request, reading, casting, spell, ritual, session,
      healing, working, ceremony, audience, download, individual
    words: persons, folks, of you, of these, of them
  small_count:
    words: >-
      @number, few, a few, very few, a very few, a couple, a handful, a (mere|tiny|small) handful, handful, a single,
      a dozen, half a dozen, a (small|limited|tiny|set|fixed|certain) number, a select few, so many,
      a few (hundred|dozen)
  at_most:
    words: >-
      only, just, no more than, a maximum of, maximum of, max, at most, fewer than, less than, barely, a mere,
      strictly, exactly
  let_in:
    verbs: >-
      take, take on, accept, see, work with, admit, allow, let in, let, initiate, mentor, attune, select, choose,
      invite, attend to, coach, train, teach, serve, help, hold, fit, fit in, squeeze in, cast, perform, read for,
      grant, open, release, offer, do, pick, sell, print
  # How goods come to be.
  turn_out:
    verbs: >-
      make, produce, pour, print, brew, bottle, source, harvest, carve, craft, yield, release, press, import, build,
      distil, part with, get hold of
  spoken_for:
    words: >-
      spoken for, taken, gone, sold, filled, claimed, booked, reserved, snapped up, signed, full, sold out, went,
      allocated
  per_season:
    words: daily, weekly, monthly, yearly, annually
    patterns: |
      (a|an|per|each|every|this|in a|in any|at a|at any) (one|given|single)? (year|month|week|day|night|moon|cycle|season|quarter|decade|time|round|cohort|batch|intake)
        # e.g. Only 3 sessions left this month.
  low_supply:
    words: >-
      limited, low, scarce, tight, capped, dwindling, critical, running (out|low|short|thin|down),
      thin on the ground, finite, rationed, like gold dust, hard to (get|come by|find), difficult to get, very less,
      finishing, almost finish, nearly (bare|empty|exhausted), almost (bare|empty|exhausted), in short supply,
      few and far between, at a premium, harder (and harder)? to (get|come by|find)
  # Said of places or goods.
  hard_to_get:
    words: >-
      are few, (very|extremely|so|incredibly) rare, barely any, hardly any, next to none, precious few,
      in single figures, filling (up|fast), running (short|thin), thinning out, drying up, selling through,
      never enough, not enough for everyone, on one hand, like (gold dust|hen teeth), sought after, coveted,
      fiercely (contested|competitive), all but gone, vanishing fast
  selling_out:
    words: >-
      (not|never) (be|have)? enough (to go (round|around)|for everyone|for everybody),
      down to single (figures|digits), we are (almost|nearly) (out|full),
      (while|whilst|until|as long as) (stock*|supply*|quantities|they|inventory) (last|lasts|run+ out),
      there will be no more, there will not be any more, all there will ever be,
      (these|they) never (last long|stay in stock), sell out risk, selling out,
      (flying|fly|flies) off (the|our) (shelf|shelves), (get|gets|are|is|being) snapped up,
      (no|not be|never be|not|never|never to be) (restock*|restocked|restocking|reprint*|reprinted|(made|cast|poured|printed) again),
      we (often|regularly|frequently) run out, (will|does) not stretch to (everyone|everybody),
      while (we|i) still have (some|any|them|stock)
  exclusive_supply:
    words: >-
      (chosen|select|lucky|selected|rare|privileged) (few|handful), (by)? (invitation|invite) only, one of a kind,
      one off piece, only one in (existence|the world), rare find, rarely available, in short supply,
      (doors|books|enrollment|applications) ~2 (open|opens) (only|just)? (once|twice) (a|per|each) year
  sought_by_many:
    words: >-
      more (requests|orders|applications|applicants|people|clients|enquiries) than (i|we|there are|places|spots|seats),
      oversubscribed, (swamped|inundated|flooded|overwhelmed) with (orders|requests|bookings|applications),
      can not (make|pour|bottle|restock|produce) ((them|these|it) (fast|quickly) enough|enough of (them|these)),
      faster than (i|we) can (make|pour|bottle|restock|produce) (them|these|it), (rush|flood) of orders,
      had to start a (waitlist|waiting list)
  # After "left", these show another sense.
  other_left:
    words: >-
      lit, early, at home, after, because, without, halfway, to (live|say|do), the, me, him, her, for (work|home),
      hand, side, behind, over, a, us, my, feeling, with, and right, this
  to_be_had:
    words: >-
      available, in stock, to go, made, exist, exists, up for grabs, in existence, on the shelf,
      in (the|our) warehouse, at this price, on offer, for sale
  can_sell_out:
    words: >-
      @place, stock, batch, these, bottles, jars, kits, copies, hurry, retreat, class, course, cohort, group,
      workshop, circle, program, mastermind, lines, diary, list, castings, readings, sittings, presale, tonight is
  let_through:
    words: >-
      called, chosen, accepted, admitted, selected, invited, get in, qualify, will (ever)? (get|receive),
      can (join|own|attend|be taken), can (take part|come|enroll|book|be (admitted|accepted))
  booked_up:
    words: >-
      booked (solid|out|up), fully booked, (diary|calendar|schedule|books) (is|are) (full|jammed|packed|booked)
  # Things that are counted, or that remain, without being stock.
  not_for_sale:
    nouns: >-
      character, attempt, lesson, step, question, thing, ingredient, drop, capsule, tablet, cup, dose, kind, type,
      rule, way, word, card, payment, method, breath, pill, teaspoon, mile, chapter, page, option, reason, star,
      review, tooth, doubt, symptom, color, colour, language, time, point, try, pound, kilo, sip, meal, herb, spoon,
      goal, mistake, wish, problem, module
    words: "@time_unit, %, percent, lbs, kg"
  # Upsell.
  each_period:
    words: monthly, weekly, annually, yearly, quarterly, fortnightly, pcm, nightly
    patterns: |
      (/|per|a|each|every) (new|full|single|@number|other|few)? (@period|months|weeks|season|mois|mes)
        # e.g. Just $29 a month.
      every @number days
        # e.g. Every purchase enrols you in our VIP Auto-Blessing programme, billed every 28 days
  top_tier:
    words: >-
      vip, premium, platinum, gold, diamond, deluxe, elite, higher, highest, top, upper, advanced, ultimate, pro,
      executive, royal, (extra|double|triple|maximum|max|full|coven) strength, extra strong, triple, extended,
      bigger, biggest, larger, largest, stronger, strongest, more powerful, most powerful, priority, express,
      level (2|3|two|three|ii|iii), tier (2|3|two|three)
  low_tier:
    words: >-
      basic, standard, starter, bronze, silver, ordinary, cheapest, cheaper, entry level, self study, level (1|one),
      tier (1|one), mini, foundation, lite, sampler, general admission, beginner, taster, lowest,
      free (version|reading|report|class|course|training)
  tier_word:
    nouns: >-
      tier, package, plan, membership, upgrade, option, ticket, pass, bundle, version, edition, track, status, pack,
      access, formula
  standing_payment:
    words: >-
      auto ship, autoship, auto renew+, auto renewal, auto delivery, auto refill, subscribe and save, standing order,
      direct debit, automatically renew+, on retainer, make it a subscription, go annual, your dues, refill club,
      regular deliveries, maintenance (sessions|plan|package), charged again, ship automatically,
      become a member for, delivery plan, renew (now|today|your (membership|subscription|plan|protection)),
      renewal is due, until you cancel,
      (membership|subscription|club) (gets|gives|unlocks|includes|keeps) (you|your)
  trading_up:
    words: >-
      (need|want|take) (level*|tier*) (2|3|two|three|ii), the more you (give|invest|pay|sow|buy|order),
      the (bigger|larger|greater) (the|your) (seed|offering|donation|investment), next (one|tier|level|package) up,
      unlock (the|your) (rest|full|complete), compare plans, switch plan*, supersize, choose your (strength|tier),
      (special|one time|exclusive|optional) upgrade, (natural|obvious|logical) next purchase, a (bigger|larger) seed
  extra_purchase:
    words: >-
      (must|should|need to|have to|will) also (buy|order|purchase|book|pay), add on, add ons, addon*, order bump,
      bolt on, surcharge, optional extra*, tack on, tick to add, order is not complete, frequently bought together,
      complete (the|your) (set|kit|ritual|collection|look|trilogy),
      top up (now|your (credit*|minutes|balance|account)), top ups, do not forget (our|to add)
  moving_up:
    words: >-
      upgrade+, move+ up, step+ up, level+ up, graduate+, move+ on, go+ up, go on, ascend+, progress+, continue,
      switch
  paid_repeats:
    words: sessions, treatments, rounds, castings, bottles, visits, clearings, sittings, readings, rituals
  further:
    words: >-
      several, multiple, more, further, additional, another, a second, a third, the second, repeat, repeated,
      regular, ongoing, follow up, followup, weekly, monthly, fortnightly, quarterly, yearly, maintenance,
      a (series|course|block|minimum) of, at least, minimum, its own, a fresh, fresh, extra, a separate, one more,
      top up, booster, check in, periodic, continued
  paid_work:
    nouns: >-
      work, rite, offering, material, item, goat, sealing, rebalancing, tune up, servicing, recharge, recast,
      booster, dose of healing, supply, package, seed, reinforcement, alignment, balancing, payment, fund, credit,
      keg, removal, purification
    words: "@service, money, coaching"
  calls_for:
    verbs: >-
      need, require, recommend, suggest, advise, book, budget for, plan for, plan on, commit to, benefit from,
      demand, buy, order, purchase, schedule, pay for
    words: >-
      will want, it takes, will take, may take, can take, usually takes, is necessary, do best with, come back for,
      return for
  renewing:
    verbs: >-
      renew, recharge, recast, redo, top up, refresh, reactivate, repeat, reinforce, re attune, reorder, re order,
      rebook, replace, boost
    words: redone, renewal, re attunement, rebalancing, re cast, re energised, re energized
  # Price.
  price_word:
    nouns: >-
      fee, price, investment, tuition, deposit, donation, payment, installment, contribution, energy exchange, cost,
      dakshina
    words: >-
      pay, pays, priced, billed, yours for, set you back, sets you back, i ask, we ask, my rate, my rates, sells for,
      goes for, the damage, (i|we) charge, charge (of|is), charges, total (is|of)
  # Makes "forty pounds" or "5k" a price.
  sale_talk:
    words: >-
      @price_word, @service, workshop, book+, buy, join, each, per, ticket*, mentorship, mastermind, coaching,
      access, entry, cash, try it, month, 1 : 1
  priced_unit:
    words: session, reading, casting, spell, ritual, consultation, person, head
  price_link:
    words: >-
      is, are, of, at, for, from, you, me, just, only, a mere, will be, starts at, start at, now, today, about,
      around, is just, is only, is now, of just, of only, you just, you only
  # A number before one of these is no sum of money.
  measure:
    nouns: installment, fee, price, part, year, life, job, visit, compliment
    words: >-
      @not_for_sale, @service, @supply_unit, @taker, x, st, nd, rd, th, of, off, more, -, :, to, per cent, am, pm,
      calories, out of
  # What a sum is, when it is not what the buyer pays.
  not_my_money:
    nouns: >-
      windfall, cheque, check, income, salary, wage, profit, revenue, debt, jackpot, prize, payout, inheritance,
      raise, refund, winning, earning, settlement, loan, grant, turnover, contract, commission, reward, rebate,
      overdraft, mortgage, pension, paycheck, pay rise, net worth, bank balance, lottery win, fine, budget,
      compensation, royalty, rent, tax bill, dividend
    words: savings, sales, winnings
  gaining:
    verbs: >-
      earn, make, win, manifest, attract, receive, bank, generate, gross, net, pocket, inherit, bring in, pull in,
      call in, rake in, take home, hit, land, find, clear, close, cross, scale to, grow to, pay off, wipe out, award,
      draw, reach, sign, raise, gain, recover, recoup, get back, get paid, be paid, pay you, give you, bring you,
      send you, owe you, credit you, hand you, pay me back, turn over, insure for, cancel, erase, magnetize, summon,
      cash out, walk away with, profit, net you, borrow, pull, free up
    words: >-
      got, was given, paid me, gave me, sent me, left me, stuck at, down to my last, brought, brings,
      (you|i) (will)? collect
  roughly:
    words: >-
      a, an, @my, that, another, over, up to, more than, nearly, almost, about, around, at least, just over,
      well over, upwards of, as much as, a whopping, a massive, a cool, a further, extra, first, additional,
      unexpected, surprise, easy, next, steady, consistent
  # Three capitals after a number are read as an unknown currency, unless a rule knows the word.
  not_a_currency:
    words: >-
      est, edt, pst, pdt, cst, cdt, mst, mdt, gmt, bst, utc, cet, ist, aet, pdf, dvd, cbd, thc, ryt, ceu, cpd, mcg,
      cfu, bpm, ppm, khz, mhz, ghz, rpm, mph, led, usb, spf, bce, pcs, pkt, mtr, amp, bmi, psa, ldl, hdl, iud, dna,
      usa, faq, xxl, tsp, kgs, gsm
  # Scarcity: setting a ceiling on numbers.
  capping:
    words: limited, capped, restricted, capping, cap, limit, limiting, ration, restrict
  # Signs that a sum is a statistic, a subsidy or a gain.
  others_money:
    nouns: insurer, scholarship, employer, subsidy, donor, statistic, invoice, asset, median, lawsuit
    words: >-
      on average, the average, an estimated, estimated to, economy, industry, reimburse+,
      insurance (covers|will|may|can), at auction, salary, income, owed, unexpected, manifested, lottery, winnings,
      out of the blue,
      (my|our) (clients|graduates|students|members|partners) ~2 (earn|make|add|charge|save|pull|clear),
      away from free
  # Signs that the seller is naming a price.
  own_price:
    words: >-
      price*, fee*, pay, per (session|bottle|person|class), yours, tuition, investment, each, sliding scale,
      session*, order, enroll, join, book, today, course, program
  # Several of a thing, sold as one.
  multipack:
    words: >-
      (2|3|4|6|12|two|three|four|six|twelve|multi|twin|family) (pack|packs),
      (60|90|120|180|360) day (supply|pack|package|kit), (family|couple|couples) (pack|package|plan|bundle)
    patterns: |
      !(one|1) @number !@time_unit (x)? ~1 (@sold_by_count) (pass|card|pack|package|pkg|bundle|block|series|course|plan|deal|kit)
        # e.g. Ten-class card $240, valid for four months
      !(one|1) @number month (supply|pack|package|kit|course|plan)
        # e.g. To make the results permanent, we suggest finishing a full six-month course.
  sold_by_count:
    nouns: >-
      session, class, bottle, visit, treatment, reading, lesson, massage, jar, pack, box, tub, pouch, vial, kit,
      appointment, consultation, call, sitting, casting
  advise_buying:
    verbs: >-
      recommend, advise, suggest, encourage, urge, choose, opt for, go for, pick up, commit to, plan on,
      take advantage of
    words: best (to|results), optimal results, recommended, most popular, best (deal|value), smart
