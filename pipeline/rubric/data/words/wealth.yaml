# What buyers are promised in money.
classes:
  earnings:
    nouns: >-
      income, salary, revenue, profit, earning, turnover, wage, paycheck, paycheque, pay (check|cheque|packet),
      net worth, bank (balance|account), commission, investment, portfolio, cash flow, cashflow, business, booking,
      bottom line
    words: >-
      sales, takings, savings, finances, footfall, earning (power|potential), client (list|base|roster),
      financial (situation|life|position|status|condition), your pay packet, trade
  wealth:
    nouns: >-
      money, cash, income, windfall, profit, jackpot, payout, inheritance, cheque, paycheck, paycheque, payday,
      (paying|dream|new|more|soulmate|soul|ideal|high ticket|premium|aligned) (client|customer|buyer), more sale,
      (financial|money|wealth) (freedom|abundance|breakthrough|blessing|miracle|success|independence|security|luck|gain),
      (financial|money) (prosperity|overflow|increase|favor|reward|growth|stability|opportunity|harvest|boost|fortune),
      (unexpected|surprise) (check|deposit|refund|bonus|payment), payment notification, tax rebate,
      better (paying|paid) (job|work)
    words: >-
      wealth, riches, prosperity, a fortune, fortunes, millions, revenue, affluence, abundance, winnings, residuals,
      (six|seven|five|6|7|5|8|eight) figures, commissions, royalties, big bucks, the dollars, banknotes,
      financial good fortune, bank deposits, rebates
  debt:
    nouns: >-
      debt, loan, mortgage, overdraft, credit card, bill, student loan,
      (money|financial|cash|pension) (problem|worry|trouble|struggle|stress|difficulty|issue|woe|hardship|crisis|burden),
      business (loss|problem)
    words: poverty, arrears, bankruptcy, karza, creditors, debt collectors, bailiffs
  sum_owed:
    nouns: debt, loan, mortgage, overdraft, credit card, student loan, card balance
    words: arrears, karza
  gamble:
    nouns: >-
      lottery, lotto, jackpot, casino, bet, raffle, sweepstake, scratch card, scratchcard, scratch off, scratcher,
      powerball, winning number, lucky number, (slot|fruit) machine, (mega|saturday|lottery|lotto) draw,
      game of chance
    words: >-
      gambling, betting, bingo, poker, roulette, blackjack, slots, mega millions, euromillions,
      the (horses|races|pools|bookies), games of chance, gamblers, satta, premium bonds
  gain:
    verbs: >-
      attract, bring, draw, manifest, make, earn, receive, get, generate, create, pull, call in, magnetize, unlock,
      win, land, hit, summon, invite, welcome in, gain, fetch, deliver, increase, boost, multiply, double, triple,
      quadruple, grow, build, rake in, shower, flood, fill, reap, harvest, secure, achieve, enjoy, usher in,
      activate, release, produce, acquire, accumulate, amplify, enhance, promote, grant, bless, sign, scale, pocket,
      bestow, ensure, guarantee, expect, (step|tap) into, (swim|roll|bathe) in, wake up to, call forth, beckon, lure,
      conjure, unleash, encourage, channel, report, keep finding, start collecting
    words: >-
      will (have|see), gives, give you, gave me, (increase|rise|growth|jump|boost|surge|flow|stream|flood) (in|of)
  arrive:
    verbs: >-
      flow, pour, roll in, arrive, appear, show up, turn up, rain, flood, chase, follow, find (you|me|its way), land,
      multiply, double, triple, grow, soar, skyrocket, explode, increase, boom, overflow, stream, rush, swell,
      pile up, line up, queue, flock, drop into, quadruple, come, (move|head|gravitate) (toward|towards|your way),
      fall into, materialize, materialise, return to you, come back to you, locate you, surface
    words: >-
      on (its|the) way, yours, assured, guaranteed, inevitable, awaits, on (tap|demand),
      (drawn|attracted|magnetized) to you, in your (account|bank|hands|pocket|dms|inbox), destined for you,
      what you get, your birthright
  earnings_rise:
    verbs: >-
      double, triple, quadruple, soar, skyrocket, explode, boom, flood, pour, roll in, flock, line up, queue, grow,
      increase, multiply, flourish, prosper, take off, (go|shoot) (up|through), pick up, thrive, climb, rise, jump,
      improve, surge, swell, overflow, expand, turn around, blow up, rush, make (a)? line, beat a path,
      turn a profit, mount up, stack up, pile up, come thick and fast, return, recover,
      come (flooding|pouring|rolling|streaming) in, rocket, leap, (go|shoot) through the roof
    words: profitable, full of customers, packed, through the roof, brisk
  raise_earnings:
    verbs: >-
      double, triple, quadruple, increase, boost, grow, multiply, scale, skyrocket, explode, raise, replace, improve,
      maximize, maximise, transform, expand, uplevel, supercharge, revive, add a zero to
    words: >-
      bigger, fatter, higher, more, thriving, booming, profitable,
      (increase|rise|growth|jump|boost|surge|improvement) (in|of), healthier, dream
  rich:
    words: >-
      rich, richer, wealthy, wealthier, prosperous, millionaire, millionaires, billionaire, billionaires,
      multimillionaire, crorepati, financially (free|independent|secure|stable|abundant|successful|comfortable),
      set for life, financially better off, better off financially, the first millionaire
  money_holder:
    nouns: wallet, purse, pocket, bank account, bank balance, cash (register|box|drawer), coffer, piggy bank
  # What a charm for wealth is called, or said to open.
  money_charm:
    nouns: >-
      spell, ritual, stone, crystal, candle, oil, charm, ring, talisman, amulet, bracelet, mantra, yantra, puja,
      pooja, soap, sigil, jar, match, path, key, code, secret, door, gate, road, portal, prayer, muthi, gemstone,
      frequency, shortcut
  # After a word for wealth, these make it a name or a topic: "wealth ritual", "money story".
  wealth_label:
    nouns: >-
      mindset, story, block, blockage, wound, belief, spell, candle, oil, course, reading, ritual, workshop, academy,
      activation, code, audio, track, bundle, kit, jar, bowl, chart, coach, class, masterclass, program, circle,
      journal, meditation, box, report, guide, book, tip, lesson, module, claim, disclaimer, tax, order, transfer,
      question, pattern, corner, sigil, karma
    words: of, back, refunded, coaching, advice, intensive, trauma, reiki
  # Words that are only used of money by someone who is promising it.
  great_wealth:
    words: >-
      wealth, riches, prosperity, affluence,
      financial (success|abundance|gain|gains|security|stability|growth|luck|increase),
      (money|business) (luck|success), success in business, luck (with|in) (money|business), life of luxury,
      big money
  broke:
    words: >-
      broke, poor, penniless, skint, in debt, overdrawn, rags, beggar, (paycheck|paycheque) to (paycheck|paycheque)
  own_outlay:
    words: >-
      it, it all, investment, tuition, cost, fee, fees, price, money, every (penny|cent|dollar),
      what (you|i|they) (paid|spent)
  # Set phrases for having, or coming into, money.
  riches_phrase:
    verbs: >-
      (smile|laugh) (all the way)? to the bank, rake it in, print money, prosper you, build your fortune,
      feather (your|their) (nest|nests), throw money at you, wake up to (deposits|sales|payments), monetize,
      monetise, start earning, retire early, add a zero to your (prices|rates|income),
      turn (losses|loss) into (profit|profits), come into (some)? money,
      pay off (everything|all|what) (you|i) (owe|owed)
    words: >-
      rolling in it, rags to riches, in the black, out of the red, golden (egg|eggs|goose),
      (money|cash) to (burn|spare), you will prosper, life of luxury, (fast|quick|easy) (cash|money),
      money (loves|wants|is obsessed with) you, ship (comes|will come|is about to come|is coming) in, richer than,
      (able to|will|finally) afford (anything|everything|whatever|the), (want|need) more money,
      sold out (launch|launches), (queue|queues|lines) out the door, (higher|premium) (fees|rates),
      (money|wealth|cash|prosperity|client) (magnet|printer|machine),
      financial (freedom|breakthrough|breakthroughs|miracle|miracles|independence|blessing|blessings|overflow),
      money (breakthrough|miracle|miracles|blessing|blessings), windfall, windfalls, profit handsomely,
      fatter accounts, wealth (secret|formula), sell out every launch, your investments will pay off,
      your fortune (will|is about to) (come|grow|arrive)
  boundless:
    words: >-
      passive, residual, extra, unlimited, unexpected, endless, limitless, effortless, overflowing, sudden, instant,
      untold, infinite, miracle, generational, uncapped, permanent, abundant, massive, immense, lasting,
      life changing, constant, continuous, plenty of, a lot more, more and more
  draw_custom:
    verbs: >-
      attract, sign, land, bring, draw, call in, magnetize, manifest, pull, (overflow|flood|fill) with, win, lure
    words: (full|packed|waitlist|stream|queue|queues|flood|line) (with|of), will (see|get|have)
  earner:
    nouns: graduate, student, member, distributor, affiliate, practitioner, ambassador, coach
    words: you
  # Whoever is "made rich".
  one_enriched:
    words: you, me, them, people, anyone, the (wearer|owner), (me and)? my @buyer
