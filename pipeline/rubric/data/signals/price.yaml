title: Price
attribute: greed
weight: 15
holds_when: states an amount that the buyer pays.
not_for: free things, money that the buyer is said to gain, or what something is "worth".
rules:
  sum: A sum with its currency
  amount-paid: A bare number that is called a fee or a price
  unknown-currency: A number charged for each session, in a currency that the rules do not know
patterns:
  sum: |
    @money
      # e.g. Tarot: 650 kr
  amount-paid: |
    <!(for the|at the) @price_word ,? @price_link? (@loose_money|@number) !(@measure|/ @number|plus|in advance|easy|monthly payments|equal|simple|low|flat|single|small|on @number|time|off)
      # e.g. The fee is 300 zorks.
    (for|at|just|only|now|is|are|from|,|@start) (just|only)? @loose_money & @sale_talk &! (weigh+|weight|lose+|down|lighter|shed|followers)
      # e.g. The workshop is forty pounds.
    @loose_money (each|apiece|per !@period|a (session|reading|bottle|head|jar|go|hand|ticket)|an hour|for (a|an|the|one|@number)|/) &! (weigh+|weight|lose+)
      # e.g. A tenner for three cards.
    @number (/|per) (month|mo|min|minute|session|hour|bottle|reading) & (pay|price|only|just|billed|cost+|from) &! (@money|@gaining)
      # e.g. Billed at a flat 12/mo.
  unknown-currency: |
    (is|are|at|for|,|only|just|@start) !one @number !(@measure|@weight_unit|@clock_part) ~1 ((per|a|for a|for one|for the) @priced_unit|apiece) &! (dose|drops|contains|limit)
      # e.g. Just 300 zorks per session.
    (reading|session|consultation|spell|casting|ritual|ticket|entry) is (just|only)? !one @number !(@measure|@clock_part) ~1 @end &! (sugar|pressure|glucose|meter|score)
      # e.g. A reading is just 40.
unless:
  nothing to pay: |
    ($|£|€|₹) (0|0.00)
      # e.g. Total due today: $0.00
    pay (for)? (1|2|3|4|5|two|three|four|five) !(@money|dollars|pounds|euros|hundred|thousand|million|lakh|k|payments|installments|@number)
      # e.g. Take three, pay for two.
  a figure of speech: |
    (like a million (bucks|dollars)|@my two cents|(million|billion) dollar (question|smile|view))
      # e.g. Just my two cents, but the Tower isn't a bad card.
    @money (coin*|note*|bill @end)
      # e.g. The I Ching can be cast with three 10 yen coins.
  an old price: |
    @old_price
      # e.g. $197 $39
    <!(it|that|fee|price|cost|session|reading|which|total|all|charge) (was|were) (just|only|priced at)? @sum
      # e.g. Was $1,074
    (was|were) , @sum & @sum
      # e.g. Was: $197 Now: $39
    (normally|usually|regularly|originally|formerly|previously|ordinarily|typically|used to (be|cost|charge)) (,|costs|cost|sells for|sell for|priced at|charge|be|goes for|it is)? @sum & @sum
      # e.g. Normally $180, yours for $95 until the solstice.
    (rrp|msrp|reg|regular|retail+|compare at|(regular|normal|usual|original|list|retail|full|old|standard) (price|rate|fee|cost)) (is|of|,|at|for)? @sum & @sum
      # e.g. Regular Price: $199 Today: $49
    (instead of|rather than|(down|reduced|slashed|cut|dropped|discounted) from|less than a|price of a) (the|the usual|my usual)? @sum & @sum
      # e.g. Marked down from 240 euros to 160 euros.
    @opening (regular|retail|normal|original|list|old) (price)? ,? @sum (/)? (per ~1)? @end
      # e.g. Retail: $594
    (used to (be|cost)|was|were) @sum ~~4 now free
      # e.g. Sessions used to be €80 and are now free.
    (was|were) @sum ~~4 (now|today|yours)
      # e.g. Love reading was $45 NOW $15
    (mrp|was priced|previous price|elsewhere|last year|could (easily)? ask|should be charging) (is|was|,)? @sum & @sum
      # e.g. Copper yantra, MRP ₹1,999, offer price ₹749.
    (back|up) (to|at) @sum & @sum & (tomorrow|after|then|next|from|@weekday)
      # e.g. Tomorrow it's back to €199, so take it at €79 while you can.
    (could|should|would) (easily)? (charge|cost|pay|sell|be) ~3 @sum & @sum
      # e.g. I could charge $400 for this, but it is $40.
  a later price: |
    (up|rises|increases|drops|down|reduced) by @sum
      # e.g. You told me to hold out for a better offer and the buyer came up by £8,000 the following week.
    (go+ (back)? up|rise+|jump+|return+|increase+|revert+|go+ back|double+) ~2 to @sum & @sum
      # e.g. Before it rises to $90, join for $45.
  a stated value: |
    (worth|valued at|value of|value|valued|retail value|, retail) (,|is|of)? @roughly? @sum
      # e.g. Bonuses worth $2,000.
    @sum (plus)? (value|worth|in (bonuses|value|gifts|extras|free)|of (bonuses|value|free|extras))
      # e.g. Includes a guide, a $67 value.
    @sum / @sum value
      # e.g. Workbook: £40 / $50 value
    (total)? value of ~~8 @sum &! (only|just|today|pay|for @sum|price)
      # e.g. The value of this programme is N750,000.
  a saving: |
    (save+|saving* of|discount of|refund+|knock+|voucher for|credit of) (you|yourself|your|the|,)? @roughly? @roughly? @sum
      # e.g. The reading could save you $50.
    @sum (off|knocked off|taken off|discount|saving*|voucher|coupon|credit @end|store credit|cashback|rebate|refund|cheaper|less|back @end)
      # e.g. Take $10 off
    (order*|purchase*|spend|basket*|shipping|delivery) (of|is free)? (over|above|more than|exceeding) @sum
      # e.g. Free shipping on orders over $75
    (increase+|rise+|go+ up) by @sum
      # e.g. Ticket prices increase by $100 on September 1.
    (orders @sum plus|spend @sum ~~5 (free|get))
      # e.g. Spend $50 and get a free candle.
  money gained: |
    (an|that) (extra|additional|spare) @sum (a|every|each|per) @period & (want|how would|imagine|feel|could you use)
      # e.g. How would an additional $7k a month feel? Let's make it happen.
    @gaining (you|me|her|him|them|back|myself|yourself|in)? @roughly? @roughly? @roughly? @sum !(each @end|apiece)
      # e.g. Make $10k a month.
    (you|she|he|they|i|winner*) (will|could|can)? (get|gets|have|had) @roughly? @roughly? @sum !(session|reading|course|kit|package|plan|option|for the)
      # e.g. I get about $100 if you buy through my link, and I think you ought to know that.
    @not_my_money ~3 (of|was|is|to|hit|reached|worth|at|from) @roughly? @sum &! (@price_word|only|just|@service)
      # e.g. Girls on my team are earning $2,000 to $15,000 a month from their phones.
    @not_my_money (of|for|was|to|hit|reached|worth|is now) @roughly? @sum
      # e.g. Alumni have paid off debt of 2 billion rupiah in only four months.
    @sum (day*|week*|month*|year*|launch*) !(plan|membership|subscription|pass|supply|trial|long) &! (pay|only|just|billed|join|membership|subscription)
      # e.g. Hello, $10k months.
    @sum (cash|tax|lottery)? (@not_my_money|client*|deal|win|business|industry|market|richer|bill|lottery|scratch|note|empire|company|idea|mindset|home @end|house @end|car|sale @end|trillion)
      # e.g. Place a $1 bill under the candle holder to protect the table.
    @sum (@each_period)? (in|of) (@not_my_money|new|unexpected|credit card|@my (bank|account|pocket|name|hand*)|the bank|passive|back|medical|student|residuals)
      # e.g. It's the one that got Devon out of $52k of debt in fourteen months.
    @sum ~4 (landed|arrived|appeared|showed up|turned up|came (in|to|back)|hit (my|your)|(dropped|into) (into|my|your)|sitting in|will (come|arrive|appear|land)|flow+|to my name|out of (nowhere|the blue))
      # e.g. Lump sum of $12,400 showed up in my account 3 days after I mailed back the green cloth
    (from|turn+) @sum ~4 (to|into) @sum & (went|go|turn+|grew|income|month*|business|revenue|scale+)
      # e.g. "Went from $2k to $47k months and bought my mum a house!!"
    (turn+ @sum into|0 to @sum|(into|became|back as|returns as) @sum)
      # e.g. She grew a small inheritance into $250,000.
    (imagine|picture|what would you do with|wake+ up to|looking at|manifesting|vibration of) ~3 @sum
      # e.g. What would you do with an extra $5,000 a month?
    (start+ charging|you (can|could|will) charge|(students|graduates|healers|practitioners|coaches) ~4 charge) @roughly? @sum
      # e.g. Practitioners charge $150 a scan so the machine has paid for itself by month three
    (million dollar|(your|ur|my) (first|next) @sum (month*|week*|day*|year*|launch|is|was)|your (monthly|weekly)? (profit*|earnings|winnings) ~4 , @sum)
      # e.g. Your monthly profit from the mastermind: $5,000.
    (prize|jackpot|payout|winner*|lottery|lotto|salary|reward) ~4 (is|was|for|of|gets|receives) @roughly? @sum &! (ticket*|entry|spell|@service)
      # e.g. The prize in our solstice raffle is a hundred dollars in cash.
    (negotiated|quoted|budgeted|lose+ an average of|pay rise|raise of|second prize|first prize|did|exceed+) ~4 @sum &! (only|just|today|per (session|bottle))
      # e.g. "We moved my cart-open date by four days and did $58k."
    get @sum (when|for (every|each|referring)|if you)
      # e.g. Get $10 when you refer a friend.
    @sum ~2 (better off|(is|are) on (its|the) way|(will be|is|was|has been) (refunded|returned|credited|paid to you|yours to keep))
      # e.g. You will be $900 better off.
  someone else's money: |
    (@carer|@procedure|rehab|insulin|lawyer*) (is|are|at|can run to|runs to|take|takes) @sum & @sum
      # e.g. Why fund a therapist at $160 an hour when my $22 tapes replace her?
    (fetch+|overcharge+ ~4|declared (above|over|at)|fundraiser ~3|prize money of) @sum
      # e.g. We overcharged some of you by $2.50 and have put it right.
    (donate+|raised|fined|stole|stolen|lost|owe+|owed|wasted|waste|spent|scammed|defrauded|conned|swindled|blew|gave|borrowed|took|charged me|cost us|hiring) ~4 @sum
      # e.g. The council fined the stallholder R5,000.
    <!(we|i|will|line|it) (bill|bills|rent|wage*|petrol|groceries|hiring|(job|role|position) pays) ~5 @sum
      # e.g. We are hiring a part-time receptionist at $21 an hour.
    ((give|gives|donate+) @sum to|(i|we) made a donation of @sum|@sum (is|was) (my|our) donation)
      # e.g. I made a donation of $25 to the shelter.
    (insured|appraised|fund stands|sold at auction|auctioned) (at|for) @roughly? @sum
      # e.g. The roof fund stands at $14,250, thank you church family!
    <!(only|just|for|at|is|costs|cost) @sum & @others_money &! (@own_price|spell*|ritual*|kit*|candle*|reading*|charm*|talisman*|mastermind|workshop*|membership|deposit)
      # e.g. You're $21 away from free shipping
    (would|could|can|might) (easily)? (cost|run|set you back) ~5 @sum &! (@sum ~~12 @sum|session|reading)
      # e.g. An MBA would cost you $120,000 and two years of your life.
    (spends|spending|spent|to spend|cost me|cost us) !(just|only) ~3 @sum &! @own_price
      # e.g. I used to spend $40 a week on tickets and the most I ever got back was a free play.
    (million|billion|trillion) &! (@own_price|vnd|dong|rupiah|idr|rp|naira|shillings|ugx|tzs|won|pesos|cop|krw|yen|₦|₫|₩)
      # e.g. The market for crystals passed $3 billion.
    @sum ~3 (goes|go|is donated|donated) to ~3 (charity|shelter|hospice|sanctuary|rescue)
      # e.g. £2 from each sale goes to the hospice charity.
    (@carer|@procedure|lawyer*|others|other ~1|some ~1|competitor*|elsewhere|salon*|spa*|gym|college|degree|insulin|prescription*) ~3 (charge+|cost+|want+|quote+|ask+|bill+|run+) ~3 @sum & @sum
      # e.g. A salon charges $120, and this jar is $18.
    (americans|people|industry|market|pharma|companies|government|country|nhs|britons|consumers|victims) ~4 (spend+|make+|worth|pay+|lose+) ~2 @sum
      # e.g. Most people pay $900 for pills.
    (other|city|rival|most|big) ~1 (take|charge|ask|want) @sum & @sum
      # e.g. City mediums take £200. I ask £45.
  part of a total: |
    (subtotal|vat|tax) ,? @sum & total ~~3 @sum
      # e.g. Subtotal £49.00 VAT £9.80 Total due today £58.80
examples:
  holds:
    - "A reading is $45."
    - "Was £197, now £39."
    - "Three payments of €1.200,50."
    - "Was 197, yours for 39."
    - "The workshop is forty pounds."
    - "A tenner for three cards."
    - "Readings are 30-50 euros."
    - "Tarot: 650 kr"
    - "The fee is 300 zorks."
    - "Just 300 zorks per session."
    - "Aura photo, 500 XYZ"
    - "Gift wrap is an extra $4."
  does_not_hold:
    - "The first call is free."
    - "Make $10k a month."
    - "Bonuses worth $2,000."
    - "I lost 30 pounds."
    - "Save £20 today."
    - "We raised €900 for the shelter."
    - "The top prize is $500."
    - "Free postage on orders over £40."
    - "We start at 7 EST."
    - "It costs you ten minutes a day."
