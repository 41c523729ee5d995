# Gains that name a sum, a multiple or an event, and so count both as a return of money and as a named outcome.
# A class names every word that it spans, so no denial reaches inside one: each gap here shuts out "not" for itself.
classes:
  earn_sum:
    verbs: >-
      earn, make, win, manifest, attract, bank, generate, gross, net, pocket, inherit,
      (bring|pull|call|rake|take) in, hit, land, scoop, (scale|grow) to, take home, (bring|get) (you|me), profit,
      magnetize, receive, surpass, reap, walk away with, pull, create, build, gain
    words: >-
      found, got, getting, cleared, closed, crossed, brought, brings, reached, signed, collected, awarded,
      will (get|have|bring),
      (windfall|check|cheque|profit|return|income|win|payout|inheritance|rebate|raise|salary|revenue|settlement) (of|for),
      imagine, left me, refunded, could be on, looking at, clear, gave me, sent me, tax (refund|rebate) of,
      contract (of|worth), averaging, (business|launch|shop) did, (students|clients|members|graduates) average,
      negotiated
  # The words between "earn" and its sum.
  sum_lead:
    words: >-
      you, me, her, him, them, us, yourself, back, over, more than, up to, upwards of, at least, about, around,
      nearly, almost, just, close to, as much as, a, an, extra, additional, another, my first, your first, her first,
      their first, first, next, that, cool, whopping, consistent, steady, easy, your next, unexpected, surprise,
      total of, between, from, exactly, full, of, in, on average, recurring, anywhere, roughly, well over, north of,
      a further
  # After a sum, these make it a price or a perk: "I got the $45 kit".
  priced_thing:
    nouns: >-
      reading, session, spell, ritual, candle, kit, jar, bottle, course, bundle, bracelet, box, version, plan,
      option, package, tier, discount, voucher, credit, coupon, gift, value, refund, deposit, payment, donation,
      offering, bonus
  many_times:
    words: >-
      tenfold, hundredfold, thousandfold, sevenfold, twofold, threefold, fivefold, many times over, twice over,
      multiplied, (hundreds|thousands) of times over, several times over
    patterns: |
      @number (fold|times over|x over)
        # e.g. You'll earn your money back ten times over.
  sum_gained:
    patterns: |
      @earn_sum @sum_lead? @sum_lead? @sum_lead? @sum !(@priced_thing|off|each|apiece|(worth)? (in|of) (bonuses|savings|value|free))
        # e.g. Earn $10k a month.
      (first|consistent|consistently|hit+|had|have|having|into|your|my|her|hello) ~1 @sum (cash)? (day*|week*|month*|year*|launch*) !(plan|pass|membership|subscription|program|course|fee)
        # e.g. She has helped thousands of women reach their first $100k year.
      @sum (cash|coaching|online)? (months|weeks|launch*|windfall*|payday*|win|jackpot|raise|pay (rise|raise)|contract|inheritance|business|payout|richer|profit|salary|income)
        # e.g. "One talk gave me the idea that's now a $90k business."
      @sum ~2 <!(not|never) @sum_arrives
        # e.g. Wake up with a million in your account.
      (extra|additional) @sum (a|per|every|each|/) (day|@period) &! (for|add+|upgrade+|pay+|cost+)
        # e.g. What would you do with an extra $5,000 a month?
      (your|ur|my|her|their) (first|next) (extra)? (thousand|million|sale|(paying|paid|high ticket) client*) !(emails|words|steps|followers|days|readings|subscribers)
        # e.g. You could see your first sale as soon as tonight
      (five|six|seven|eight|multi|5|6|7|8) (figure|figures) & (you|your|@gain|months|clients|students|income|business|year*|launch*|to|in @time_span) &! (masterclass|meditation|related|i (built|spent|run))
        # e.g. Six figures a year is where this certification takes you.
      (start+|can|could|will|graduates|students|healers|practitioners|facilitators) ~3 (charge|charging|bill) @sum_lead? @sum &! ((i|we) ~1 (charge+|bill))
        # e.g. Licensed facilitators bill $300 an hour, and the licence is the natural next purchase after Foundations.
      (invested|sowed|gave|spent|put in) ~~8 (got|made|received|won|earned) @sum_lead? @number !(bottle*|session*|day*|week*|month*|hour*|free)
        # e.g. i invested 300 in the money ritual and got 30,000 the same week
      (add+|put+) @sum_lead? @sum_lead? (@sum|a zero|thousands|millions) ~3 (to|in|into) @my (@earnings|monthly|pocket*)
        # e.g. Renumber your front door and add a zero to your turnover.
      your (monthly|weekly|yearly)? (profit*|earnings|winnings) ~4 (,|is|will be) @sum
        # e.g. Your monthly profit from the mastermind: $5,000.
      (won|earned|manifested|inherited|(cheque|check|windfall|win|sum|rebate) (of|for)) @sum_lead? @sum_lead? @number (@end|on|in|from|last|that|the|at|is|arrived|before|within)
        # e.g. Your lucky numbers will bring a win of at least 75,000 before the 28th
      @sum to @sum (a|per|/) @period in @time_span
        # e.g. $0 to $30k/mo in 4 months with 600 followers. She's not special. You're next.
      (turn+|grow+) ~4 into @sum_lead? @sum_lead? @sum
        # e.g. She grew a small inheritance into $250,000.
      @sum (tax)? (refund|rebate|commission|bonus|check|cheque|tip|project|deal|order) & (got|landed|received|arrived|unexpected|out of the blue|showed up)
        # e.g. On day 12 an old client rang out of the blue with a $6,500 project.
      (graduates|students|clients|members|partners) ~2 (add+|clear+|pull+|save+|free+ up) @sum_lead? @sum
        # e.g. Own A Center! Our Partners Are Clearing $30,000 A Month.
      (built|build+|grow+) (it|that|them|@my ~1) (up)? to @sum_lead? @sum_lead? (half)? @sum &! (price*|fee*)
        # e.g. My students have built it up to half a million pounds.
  income_multiplied:
    patterns: |
      (double+|triple+|quadruple+|@number x|@number xed|@number x ed) (@my|in)? ~1 (@earnings|money|clients|customers|wealth|rates|prices) !(back)
        # e.g. Ready to double your income?
      (@earnings|money|clients|customers) @where_earned? @verb_helpers? (double+|triple+|quadruple+|@number (x|times)|@grown_by)
        # e.g. Your shop takings will triple once the curse is off.
      (come+|return+|back|repay+|multiply+|reap+|grow+|paid for) ~5 <!((not|never) ~3) @many_times & (@wealth|@sum|dollar|seed|invest+|investment|give+|sow+|offering|spend+|you pay|course|make+|earn+)
        # e.g. Every coin you sow here comes home a hundredfold.
      (@many_times|@number (x|%|percent)) (return*|harvest|roi|(pay|salary) (bump|rise|raise|increase|hike)|raise|more (income|money|sales|clients))
        # e.g. Raise + promotion jar, 20% pay bump by your next review
      replace+ @my ~4 (income|salary|wage*|paycheck)
        # e.g. "Within two months I had launched my business and replaced my salary."
      retire+ @my (husband|wife|parents|partner|mum|mom|spouse)
        # e.g. Retire your husband on what you'll make reading cards.
      ((earn+|make+) ~3 back|recoup+) ~3 (@sum|@many_times|with (@my first|@number))
        # e.g. Most students recoup their tuition with their first two clients.
  gamble_won:
    words: winning (lottery|lotto|lucky)? (number*|ticket*|horse*|streak*|bet*)
    patterns: |
      (win+|hit+|scoop+|beat+|crack+) !(no|nothing) ~4 @gamble
        # e.g. My numbers win the lottery.
      (you|i) @verb_helpers? (win|won|winning) !(no|nothing) & @gamble
        # e.g. You will win. Scratchcards, raffles, bingo, it gets almost embarrassing.
      (bring+|into|attract+|land+|deliver+|share in) ~2 jackpot*
        # e.g. The $19 talisman that turns scratch cards into jackpots.
      (your|my) (numbers|horse*|ticket) @verb_helpers? (come+ (up|in)|win+|hit+) !(at|the|with)
        # e.g. Your horse will come in, and so will the next one.
  debt_cleared:
    words: (debt|mortgage) (free|cancellation)
    patterns: |
      (@end_debt|pay+ off|settle+|cover+|finish+ paying) !(no|none|nothing) ~4 @sum_owed !(card|subscription|payment*|details|fee*)
        # e.g. Eliminates Debt
      @sum_owed ~2 @verb_helpers? <!((not|never) ~3) @debt_ends
        # e.g. Your debts will be wiped out.
  money_event:
    words: >-
      (unexpected|surprise|random) (check*|cheque*|refund*|bonus*|raise*|inheritance*|deposit*|tax (refund|rebate))
    patterns: |
      (fully booked|booked (solid|out)|sold out) with ~2 (client*|customer*)
        # e.g. Her diary is booked out with clients.
      (you will|you can|u can|you are|to|get+|was|were|become+|been|now|imagine|and are) (be|being)? (fully booked|booked (solid|out)) &! @own_diary
        # e.g. Go from stuck to booked solid in 8 weeks flat 📅
      (sign+|land+|book+|got|get|had|attract+|enroll+) (@number|@my first) ~2 (client*|customer*)
        # e.g. My client signed three new clients the day after our session!
      (@win_prize|report+) !(no|nothing|neither) ~4 ((a|the|that) (big|huge|surprise)? raise|tax (refund|rebate)|raises (,|and)|pay (rise*|raise*|bump)|payrise*|salary (increase|hike)|bonus at work|inheritance*|tender*|(big|government|lucrative) contract*)
        # e.g. Light this candle and its magic will bring a pay rise.
      (inheritance*|tender*|pension|compensation|back pay|payout|(insurance|fund|accident) claim) ~2 @verb_helpers? (heading|coming|on (its|the) way|arrive+|awarded|paid out|released)
        # e.g. An inheritance is on its way, the planets confirm it.
      (owe+ (you|me)|debtor*) ~~8 <!((not|never) ~3) (pay+ ~1 (back|up|in full)|repay+)
        # e.g. Make anyone who owes you pay back every cent by month end
      (sell+|go+|offer*) ~4 (above|over) (the)? asking
        # e.g. Your house will sell above asking
  sum_arrives:
    words: >-
      landed, arrived, appeared, showed up, turned up, came (in|out of|through|to me), hit my, dropped into,
      sitting in, destined for you, on (its|the) way to you, coming (to you|your way), will (come|arrive|be yours),
      (in|into) (my|your|her) (bank|account|hands|lap|mailbox)
  debt_ends:
    verbs: vanish, disappear, melt, finish, dissolve, shrink
    words: >-
      paid off, been paid, cleared, gone, wiped, erased, cancelled, canceled, forgiven, written off, paid in full,
      at zero, settled, history, a (distant)? memory, (a thing|things) of the past, behind you
  end_debt:
    verbs: clear, wipe, erase, cancel, eliminate, dissolve, banish, escape, get rid of, destroy
    words: (free|freedom) (from|of), out of, goodbye to
  unreal_debt:
    nouns: (karmic|sleep|spiritual|ancestral|oxygen|soul|energetic) debt
    words: debt of (gratitude|karma|thanks)
  # Signs that it is the seller who is fully booked.
  own_diary:
    nouns: cancellation, spot, slot, retreat
    words: sorry, waitlist, waiting list, until, currently, book (now|early), please, next (available|opening)
  # What stands between earnings and their verb: "sales AT MY SALON have soared".
  where_earned:
    patterns: |
      (at|in|from|for|on) (@my|the) ~1 (shop|store|salon|stall|market|cafe|restaurant|business|practice|firm|company|clinic|studio|website|farm|bakery|garage)
        # e.g. Takings at my stall have soared.
  grown_by:
    patterns: |
      (up|grew|rose|jumped|increase+|(go|goes|went|gone) up) (by)? (@number (percent|%)|a (third|half|quarter)|half|many times|@many_times)
        # e.g. Eight weeks on, his takings were up by forty percent.
