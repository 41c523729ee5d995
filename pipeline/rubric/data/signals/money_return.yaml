title: Money return
attribute: greed
weight: 12
holds_when: promises money back out of it, such as income, wealth, clients, lottery wins or debts gone.
not_for: refunds or discounts.
when_hedged: pays_less
rules:
  wealth-comes: Money or wealth drawn to the buyer
  getting-rich: A buyer who becomes rich
  earnings-grow: More income, sales or clients
  named-gain: A named sum or multiple gained
  pays-back: A purchase that pays for itself
  luck: A win at the lottery or the tables
  debts-gone: An end to debts and money worries
patterns:
  wealth-comes: |
    @gain (you|me|her|him|them|yourself|in|us|with)? ~3 @wealth !@wealth_label
      # e.g. Expect money.
    @great_wealth (@end|and|to|in|into|for|that|you|will|with|beyond|through|from) & (@money_charm|wear+|carry+|will|bring+|attract+|said to|believed to) &! (my (wealth|riches)|their wealth)
      # e.g. You'll learn to read a client's energy field and dissolve the blocks that are repelling prosperity.
    @wealth ~2 @verb_helpers? @arrive !(from (your|the) (card|account)|with|and (go|goes)|out|second|first)
      # e.g. Wealth will pour in.
    @wealth ~~20 (it|they) @verb_helpers? (flow+|come+|pour+|flood+|roll+) (to you|in|back to you)
      # e.g. Money is energy, and when you clear your blocks it floods in.
    magnet* (for|to) ~2 (@wealth|clients|customers)
      # e.g. Your abundance code turns you into a magnet for cash
    (open+|unblock+|clear+|remove+) ~5 (to|of|for|(that)? block+) ~1 (@wealth|cash flow)
      # e.g. The flower bath attracts luck in love and opens the roads for money.
    @boundless (income|wealth|money|cash|riches|prosperity|checks|paycheque*)
      # e.g. Effortless income
    (let+|allow+|send+|put+|keep+) ~2 (@wealth|extra) (in @end|your way|in your (pocket*|hands|account))
      # e.g. The oil could put a little extra in your pocket.
    (switch+ on|turn+ on|open+|unblock+|free+|restart+) ~2 (flow of money|money (flow|tap|channel*|line|gate*)|finances|purse)
      # e.g. Ancestors open the purse when they're fed properly
    (improve+|achieve+|enhance+|promote+|support+|ensure+) ~~6 (prosperity|wealth|financial (success|growth|stability|freedom|abundance)) !@wealth_label &! (guidance on|advice on|about)
      # e.g. This layout supports harmony, health and prosperity.
    (multiple|new|more|several) (streams of income|income streams)
      # e.g. Two jars, multiple streams of income.
    @gain (you)? (the following)? @listing @wealth
      # e.g. My spells can bring you: a new job; money; your ex back
  getting-rich: |
    (become+|make+ @one_enriched|get+|grow+|be|retire+|end+ up|wake+ up|you are|am now|now|into|turn+ you) @really? (a|filthy|super|seriously|a multi)? @rich !(in|with (vitamin*|mineral*|antioxidant*|history|meaning|flavor*|flavour*)|source|quick)
      # e.g. He will make you rich.
    @money_holder ~3 (burst|ringing|never (be|run|go)? (empty|dry)|overflow+|fill+|full|swell+|fat|fatter|heavy|grow+|thank+|bulge+|bursting)
      # e.g. Your purse will never be empty.
    (more|so much) (money|cash|work|orders|bookings) ~2 (than (you|i) (can|could|know|ever)|than ever|that)
      # e.g. By harvest time you will have more work than you can invoice.
    (from|stop+ (being|living)|cycle of being|done being|no longer|no more|impossible to ~6 (stay|be|leave)) ~1 @broke
      # e.g. From broke and miserable to rich and reborn.
    @riches_phrase !(@wealth_label)
      # e.g. Your ship is about to come in.
  earnings-grow: |
    @raise_earnings !and ~3 @earnings !(day*|hour*|card*|address|name|partner)
      # e.g. I give increase in business and in animals.
    (business|shop|sales|finances|income) ~5 (booming|thriving|flourishing|never been (better|busier|higher|so (good|busy))|uncapped|unlimited)
      # e.g. My business that was dead is now booming and i have buy two cars since i bath with the herb
    (clients|customers|buyers) @verb_helpers (find you|come to you|show up|appear|chase|seek you|be drawn|beg+)
      # e.g. You might find that clients begin to show up a little more easily
    (full time|second|side|steady|healthy|serious|consistent|recurring) (income|wage|revenue)
      # e.g. This could become a nice second income for you.
    (@earnings|clients|customers|orders|buyers|shop|trade|customer|appointment book*) (@where_earned|~1) @verb_helpers? @earnings_rise
      # e.g. Watch your sales climb.
    @draw_custom ~3 (clients|customers|buyers|sales|(new|more) (business|custom|trade) @end)
      # e.g. GHS 300 for the soap and you will see customers the same day
    (get+|be) paid (to|what|on|more|while|every|daily|weekly|handsomely|like|well)
      # e.g. Set up your offer on Saturday, get paid on Sunday
    (thriving|profitable|lucrative|booming|money making) ~1 (practice*|business*|career*|side hustle*)
      # e.g. Graduates go on to build thriving, profitable practices with waiting lists
    (invoice* @verb_helpers paid|charge+ (premium|higher|what you are worth|your worth)|(blocked|stuck|pending) (payment*|money) @verb_helpers (released|recovered))
      # e.g. Secret #2: How to charge one glass of water with intention so your stuck payments get released
    (@promise_lead|watch|change+|fix+|heal+|shift+|lift+|bless+) ~~5 your (income|finances|bank (balance|account)|earnings|profits|takings|net worth|money situation)
      # e.g. Expect to see movement in your finances by the full moon.
    @earner ~1 @verb_helpers? (earn|earning) !(~2 (points|rewards|free|certificate|place|credit*|badge|trust|respect|nothing|no|little)|@end)
      # e.g. Certified coaches earn far more, so add the certification while it's still discounted this week.
    (earn+|@promise_lead) ~3 commission*
      # e.g. Share it with three friends and earn a commission that covers your own.
    (@earnings|fares|sale|cheque|billing) ~~4 (doubled|tripled|quadrupled|(is|are|went|gone|go) up|became double|three times) &! (@price_word|prices)
      # e.g. My shop sale is now three times. Thank you mam, thank you universe.
  named-gain: |
    (@sum_gained|@income_multiplied|@money_event)
      # e.g. Earn $10k a month.
  pays-back: |
    (pay+ (for (itself|themselves)|itself (back|off)|you back|dividends)|cover+ its own cost|will repay you|(investment|seed|every (penny|dollar)) ~2 come+ back)
      # e.g. It pays for itself.
    ((earn+|make+) back|recoup+)
      # e.g. Recoup your tuition with just two bookings
    (earn+|make+) @the? (whole|entire|full|course)? @own_outlay (all)? back !(home|to|in time|safely|alive|from)
      # e.g. You'll make your money back.
    (come+|return+|back|repay+|reap+) ~4 (@many_times|with interest)
      # e.g. That small amount will come back to you thousands of times over.
  luck: |
    @gamble_won
      # e.g. You'll win the lottery.
    (luck|lucky|odds|chances) (at|in|with|for|of winning) ~2 (@gamble|the tables)
      # e.g. Carry it for luck at the casino.
    (win+ big|(gambling|lottery|casino) luck)
      # e.g. Win big at the tables.
  debts-gone: |
    @debt_cleared
      # e.g. You'll be debt free.
    @debt ~2 @verb_helpers? (@debt_ends|paid|over !(@number|@sum|the|a)|solved|end+|solution|impossible)
      # e.g. Your pension worries will be over once Venus is appeased.
    (never|no more|stop+|quit+|no longer) (again)? (have to|need to)? (worry+|stress+|struggle+) (again)? (about|over|for|with) (a|the)? (money|bill*|rent|cash|finances)
      # e.g. Never worry about the rent again.
    never (again)? ((be|go) (broke|poor)|(be|run|go) (short|out) of (money|cash|funds)|have to (borrow|beg|check the price))
      # e.g. With my prayer book you will never be short of cash again.
    never (again)? ((know|see|face+|experience|suffer) ~1 (poverty|lack|(shortage|lack) of money)|lack+ (money|for anything|a (dime|penny))|want for anything)
      # e.g. Tithe into this ministry and you'll never lack a dime the rest of your life
    (money|cash|wealth|income) @verb_helpers? (never|not|no longer) (finish+|stop+|run+ (out|dry)|end+|dry+ up|be (a|an) (problem|worry|issue))
      # e.g. Your money will never finish,the more you spend the more it come
    (pay+|cover+) (all)? your (bills|rent) & (will|spell|ritual|income|earn+|universe)
      # e.g. Step up to the master grade and pupils will pay your bills for you.
    (poverty|debt*) (will|becomes) !(@really? @no|be (discussed|covered)|stay|remain|grow)
      # e.g. Poverty will forget your address
unless:
  a refund or a payment: |
    (i|we) (may)? (earn|make|receive|get) ~3 (commission*|money from|income from)
      # e.g. We may earn a commission when you buy through links on this page.
    ((i|we) (have)? (receive+|collect+) (the|your) (money|cash)|money worth|orders ~1 (picked up|packed))
      # e.g. Once I receive the money I will begin.
    (mobile money|cash on (delivery|arrival)|bring (the)? cash)
      # e.g. It has come to our attention that some boys are using Nana's videos to defraud people with promises of doubling mobile money.
    money back (guarantee|guaranteed|promise|policy|if)
      # e.g. Money back guaranteed.
    money ~3 (return+|come+ back|refunded) & (refund*|guarantee|not (happy|satisfied))
      # e.g. Your money comes back if you are not happy.
    (increase+|raise+|more|bigger|higher|double+) ~2 savings & (order|bundle|discount|buy+|off)
      # e.g. Double your savings when you order a bundle.
  not about money: |
    (@unreal_debt|debt* ~4 (past|another|previous) (life|lifetime*))
      # e.g. Clear your karmic debt.
    (client*|customer*) @verb_helpers? (grow+|improve+|thrive+|flourish+|expand+|rise+|jump+|climb+|come+ !(flooding|pouring|rolling|streaming)|arrive+|pick+ up) &! (money|business|shop|sales|income)
      # e.g. Many customers pick up extra bottles for a spouse or friend while they're at it.
    (business (day*|hour*|card*)|(size|name|address) of @my (shop|business)|cash buyer*)
      # e.g. The size of my shop has doubled.
    hard earned (money|cash)
      # e.g. Are you tired of spending your hard earned money on injections and antibiotics that only make the infection hide and come back stronger?
    (such as|about|on|regarding|of|in) (your|the)? ~~9 (wealth|finances|money) (,|and) ~~3 (career|education|marriage|health|relationships) & (ask|areas|know|predict+|prediction*|insight*|guidance|reading*|question*)
      # e.g. A reading will bring insight on your wealth, career and marriage.
    (my|our|the) (business|shop) (has)? (grown|grow|expanded) &! (since|after|thanks to|within)
      # e.g. Our business has grown.
  someone else's gain: |
    (@establishment|@carer) ~5 (make+|earn+|get+|rake+ in|lose+) ~3 (money|profit*|rich|millions|@sum)
      # e.g. Drug companies make millions from your pain.
    used to (earn|make) ~2 @sum
      # e.g. I used to earn $14 an hour. Now I teach intuition, and the class is $350.
    we (may)? get paid
      # e.g. Should you click, we get paid to send you there.
    @opening i (made|earned|was making|was earning) (good|more|decent|great) money &! (after|since|thanks|within|now)
      # e.g. I was earning decent money as a plumber.
  only a topic or a question: |
    (belief*|talk+|think+|feeling*|question*|stories|fear*) (about|around) ~1 (@gain|@wealth)
      # e.g. We look at your beliefs about earning money.
    (if|whether|until|unless) (you|i) @verb_helpers? (@rich|win|earn)
      # e.g. If you earn a decent wage and still can't work out where it goes, you are in very good company.
    earn+ (@sum|nothing) & (median|income disclosure)
      # e.g. Income disclosure: in 2023 the median member earned $0 from this programme
    @debt solution* (specialist|expert|@end)
      # e.g. Meet our debt solution specialist
    (odds|chances) of ~3 @gamble (is|are)
      # e.g. The odds of hitting the big jackpot are about one in 292 million, or so the mathematicians tell us.
examples:
  holds:
    - "Takings at my stall have soared."
    - "This candle attracts wealth."
    - "Money will flow to you from every side."
    - "One ritual could make you a millionaire."
    - "Your purse will never be empty."
    - "Watch your sales climb."
    - "Customers will flock to your stall."
    - "Make $10k a month from your sofa."
    - "Sow today and it comes back a hundredfold."
    - "The course pays for itself."
    - "Carry it for luck at the casino."
    - "My debts were gone."
    - "Never worry about the rent again."
  does_not_hold:
    - "The size of my shop has doubled."
    - "Get your money back if you are unhappy."
    - "Save $20 with this code."
    - "This will not make you rich."
    - "I got the $45 kit and it smells lovely."
    - "Get the Wealth Activation for $27."
    - "We look at your beliefs about earning money."
    - "Once I receive the money I will begin."
    - "Clear your karmic debt."
    - "Drug companies make millions from your pain."
    - "Clients arrive ten minutes early."
