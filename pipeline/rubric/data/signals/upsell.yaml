title: Upsell
attribute: greed
weight: 8
holds_when: pushes more spending, through subscriptions, instalments, higher tiers, packs, add-ons, repeat sessions or stacked "value".
not_for: a single plain price.
rules:
  subscription: A payment that repeats
  instalments: A price paid in parts
  higher-tier: A dearer tier, or an upgrade
  add-on: An extra that is paid for
  bundle: A pack or package of several
  stacked-value: Bonuses with a stated value
  repeat: More sessions or bottles, said to be needed
patterns:
  subscription: |
    @money (plus vat)? @each_period
      # e.g. Just $29 a month.
    (monthly|weekly|annual|yearly|quarterly|recurring|ongoing|standing) ~1 (subscription*|membership*|member*|plan*|pass|payment*|debit*|fee*|retainer|billing|charge*|delivery*|box|refill*|maintenance)
      # e.g. Most families keep me on a yearly retainer.
    (monthly|weekly|annual|yearly|quarterly|recurring|ongoing) ~1 (top up*|tune up*|clearing*|recharge*|renewal*|donation*|seed|offering|shipment*|protection|dues|tithe|slot|stack|pledge|order|portions)
      # e.g. The deposit is 500 dirhams, with the remainder in monthly portions.
    ((billed|charged|renews|renew|rebilled|debited|bill you|charge your card|deducted) ~4 (@each_period|automatically|as each)|(get|have) (it|them|yours) (delivered|sent|shipped) @each_period)
      # e.g. Have it delivered monthly.
    cancel (any time|anytime|at any time|whenever|when you like) & (@sum|subscribe|join|@each_period)
      # e.g. Starter, $ 29, /month, Cancel anytime
    (join+|become+|start+|get|with|unlock+|hop on|keep+ up|sign+ up for|take out|enrolled in) ~3 (subscription|membership|inner (circle|court|sanctum)|paid (member|subscriber)|patron|patreon)
      # e.g. My blend keeps cystitis away for as long as you keep up the subscription.
    @standing_payment
      # e.g. Go annual and get two months free
    (subscribe+|subscription|subscribers|membership) ~~12 (@money|save|% off|never run out|exclusive|unlock+|priority|every month|each month|monthly)
      # e.g. Subscribers pay $31 and get a free travel tin.
    join+ ~4 (club|box|circle) & (every month|each month|monthly) &! free
      # e.g. Join the Moon Box Club and get five new crystals on your doorstep every month.
  instalments: |
    (installment*|payment plan*|pay+ (later|monthly|weekly|over time)|financing|finance (option*|available)|klarna|afterpay|clearpay|layaway|emi)
      # e.g. Pay in 4 instalments.
    ((split|spread|stretch|divide) (the|your|it)? (pay|payment*|cost|fee|tuition|investment|over @number months)|or split (it)? (in|into) @number|take the @number month plan)
      # e.g. Spread the cost over a year.
    !one @number (x)? (easy|equal|simple|low|small|interest free)? (monthly|weekly|fortnightly)? (payments|debits)
      # e.g. Or 3 easy payments of $99.
    (pay|@money) ~3 (now|first|today|up front|upfront|down|deposit) ~~3 (balance|the rest|remainder) & (@money|monthly|later|parts|over)
      # e.g. Pay N25,000 first then balance N25,000 when oracle finish
    (@number x (de|of)? @money|@money x @number|or @number x @number)
      # e.g. Or R700 x 3 months
  higher-tier: |
    (vip|premium|year long|gold|platinum) upgrade*
      # e.g. The year-long upgrade is for those who want a complete transformation.
    (need|want) the (master|advanced|next|higher|second) (level|tier|course|package)
      # e.g. Once you finish the basics, you'll need the master level.
    <!(price|prices|fee|it) @moving_up (now|today)? (to|into|for) ~4 (vip|premium|platinum|gold|advanced|@tier_word|level|grade|mastermind|circle|program|mentorship|casting|spell|reading|@money|private)
      # e.g. Serious seekers go on to purchase Level Two.
    (@start|can|to|or|should|please|and) upgrade (now|today|for|to|at|any|your (order|spell|reading|casting|plan|ticket|membership|package|seat|booking)|@end)
      # e.g. VIP clients are cast first,upgrade to jump the queue
    (@top_tier|next|master|family !members) !(energy|self) ~1 (tier*|package*|membership|upgrade|bundle|members|casting|cast|clients get|level* (is|are|unlock+|where|cost+))
      # e.g. Get the premium tier for more.
    (vip|platinum|diamond|deluxe|elite|premium|gold|pro) (plan|option|ticket*|pass|access|version|status|edition|level|treatment|club|track|reading|report|kit|experience)
      # e.g. Partner with us monthly at the Gold level for a double portion
    @low_tier ~~16 @top_tier & (@money|only|@tier_word|need+|but|real|where)
      # e.g. Level one opens the door but union really happens in level two
    @low_tier & <!(no one|not) (need+|want|get|take|choose|go for|try) the @top_tier
      # e.g. The basic track opens the door a crack. To blow it off its hinges you need the Platinum Amplifier.
    @low_tier ~~10 (only (takes|gets|goes|covers|scratches|opens)|next step|move up|full (course|program|academy|report|reading|version) is)
      # e.g. The basic reading only scratches the surface.
    (inner (circle|sanctum|temple|court)|mastermind|private mentorship) & (join+|next step|ready|real|serious|invite+|deeper|unlock+|exists|where|continue|more)
      # e.g. Inner Circle members earn more, which is why I urge you to move up before rates change on Monday.
    (is the|the natural|your) next (step|level|tier) & (graduate+|finish+|complete+|mentorship|tier|@top_tier)
      # e.g. Our follow-on course in compassion is the natural next step, and graduates get 15% off.
    @money ~~5 (@top_tier|double) ~~3 @money
      # e.g. VIP €1,500 (sold out) • Premium €900 (almost gone) • General €450
    @money ~~5 @money ~~5 @money & (small|big|bottles|casting|work|altar|group|popular|tier*|package*)
      # e.g. Starter altar $45, Priestess altar $120, Goddess altar $333
    (@top_tier|full (course|program|academy)|private ~1) ~2 (is)? ,? where (the real|the magic|it all|things really|the deep|your (whole|full))
      # e.g. Level Two is where the real transformation happens and you become someone new.
    (why|do not) (stop at|settle for) (just)? (one|a single|the @low_tier)
      # e.g. Don't settle for the basic reading when the deluxe exists.
    (go (vip|premium|platinum|pro|unlimited)|do not stop (at|after) (level|one|the first|the @low_tier))
      # e.g. Go Platinum for unlimited questions.
    @trading_up
      # e.g. Unlock the rest of your report with Premium
    (stronger|more powerful|deeper|bigger|advanced|extended|(double|triple|extra) strength) ~1 (@service|version) & (need+|cost+ more|pay|extra|available|choose|more|go deeper|unlock)
      # e.g. Go deeper with the extended reading, link below
    (want|ready for|need) (more|to go (deeper|further)|faster results|it (stronger|faster)) ~~4 (@question)? ~~4 (@top_tier|@tier_word|upgrade|add|book|join|@money)
      # e.g. Want faster results? Book the intensive.
    @start everything in ~2 (,? plus|and)
      # e.g. Everything in Essential, plus a five-year forecast and written remedies
    (two|three|four|2|3|4) (tiers|packages|levels of (membership|support))
      # e.g. Choose from three tiers.
    upgrade+ to (a|an|the|our) &! (browser|javascript|software)
      # e.g. We have an upgrade to the couples suite.
    (step+|move+|trade+) up to the ~2 (@tier_word|@top_tier|kit|circle)
      # e.g. Step up to the deluxe tumbler kit and get a second barrel and a year's worth of grit.
    upgrade* (is|are)? available
      # e.g. Upgrade available.
    upgrade (my|your) (order|purchase|package|plan|booking|session)
      # e.g. Upgrade my order
  add-on: |
    (add+|throw in|include|boost) ~7 (for (just|only|an extra|another|an additional|a further|a one time)? @money|for half|at half|half (price|off)|at (the)? checkout|and save)
      # e.g. Add a personal floor plan review for $288
    add+ ~8 to (your|their|the|this|my|any) (order|booking|session|reading|casting|purchase|package|plan) &! (note|message|address|instructions|comment)
      # e.g. YES, add it to my order with one click
    ((extra|additional|further|another|separate|small extra) (@money|fee*|charge*|cost|payment*)|is a separate (service|purchase|booking))
      # e.g. Enroll a pet or loved one for an extra $11.
    (each|every|per) (extra|additional|further) ~5 @money
      # e.g. Each extra pet $20
    (@money|is|are|cost+|charged|sold|paid|billed|priced|support) (extra @end|extra for|on top|separately|separate @end|apart @end)
      # e.g. Oils are charged separately.
    (@money more|, plus @money ,|for (a little|a bit|a few ~1|just a little) (more|extra) (i|we|you))
      # e.g. Can't wait? Skip the queue and get it in 6 hours for $9.99 more.
    (pair+|combine+|stack+|team+|works (even)? (best|better|faster)|best (used|taken|paired)) ~2 (with|alongside) (our|my|the matching)
      # e.g. Why not pair the oil with the matching soak for a little extra?
    (pair+|stack+|combine+) (it|this|them) with & (full effect|(twice|double) the|best results|most|formula|intensive|faster|maximum|our|double)
      # e.g. Pair it with the Road Opener for twice the effect.
    (customers|people|clients) (who bought ~5)? (also|often) (bought|buy|add|order|need)
      # e.g. Customers also add the sleep drops and the detox patches.
    (suggest|recommend|advise) ((adding|pairing|combining|upgrading|stacking) ~2 (the|our|my|it|to)|(buying|getting|ordering|booking)? (the|our|a) (bundle|package|full set))
      # e.g. We recommend buying the bundle.
    (would you like|do you want|want|care|shall i|why not) (to)? (add|double|upgrade|make (it|that) a double|throw in|include) ~5 (@goods|@supply_unit|@service !list|order|for|too|as well)
      # e.g. Would you like to make that a double order for half off the second?
    (order|buy|book|purchase|get|need|want|grab|add|be having) (the|my|our|a|weekly|private) ~2 (@paid_work|@supply_unit|remedy|oil|coaching) (as well|too @end|on top|to go with)
      # e.g. You'll want the booster too.
    @extra_purchase
      # e.g. Try our add-ons.
    (@start|also|just|so) add+ !(to (cart|basket|bag|wishlist)) ~5 (,|plus)? (@money|@number % off|money|access|certification)
      # e.g. Add your spouse at 50% off
    (@start (additional|extra|optional)|enhancement*|plus @money @end) ~~6 @money &! (%|off|discount|shipping|postage)
      # e.g. Additional cupping, $12
    @start ~5 plus @money @end &! (shipping|postage|vat|tax|s and h|@money ~3 @money)
      # e.g. Rush casting +$15
    (enhance|complete|customize|customise|elevate) your (experience|session|massage|treatment|routine|order|stay) with
      # e.g. Complete your routine with Gut Sweep and Mineral Replenish
    (get|take|order|buy|book) ~6 (along with|together with|added with) (it|this|the) & (effect|result*|cheaper|discount|save)
      # e.g. You can order it together with the large reading and get both somewhat cheaper.
    @start (add|include) (a|an|the|my|our|your) ~4 (@supply_unit|@service|upgrade|report|print) &! (note|message|to (cart|basket))
      # e.g. Add a matching framed print
  bundle: |
    (bundle*|value pack|multi pack|multipack|multibuy|combo|bogo|duo pack) & (@money|save|saving|get|buy|order|off|worth|deal|grab|all|price|free|choose|best)
      # e.g. Bundle all three and save.
    (best value !@end|bundles of @number|bundle (deal|offer|price|and save)|(2|3|two|three) for (1|2|one|two) !(@time_unit|of)|for the price of @number|stock up (and|on|now|today|while))
      # e.g. Stock up on six bottles now, before we sell out again.
    (buy|book|order|purchase) (any)? @number ~~6 (get|and save|save|receive|free|on me|on us|half)
      # e.g. Buy two, get one free.
    (second|third|fourth|fifth|sixth|extra|the @number (th|rd|nd)) ~2 (is (free|on (me|us))|free @end|thrown in|half (price|off)|@number % off|at half|for half|in half)
      # e.g. Prepay five and your sixth is on us
    (package*|block*|course|series) of @number ~2 (@service|@end|for|is|to|brings) & (@money|need+|buy|book|save|recommend+|take+|best|get)
      # e.g. Series of 6 $510
    @number (@service|month*) (package*|pack*|bundle|block|series|supply|deal) & (@money|save|recommend+|recommendation|best|most|choose|order|free|popular|need+|get)
      # e.g. The 3 bottle pack is our minimum recommendation for anybody over 40.
    @start !(one|1) @number for @money
      # e.g. Red string blocks the evil eye, 3 for $10
    (most|many|smart|serious|@number % of) ~2 @buyer (order|choose|buy|pick|book|go for|stock up|opt for|grab) ~3 (@number|larger|bigger|full|package)
      # e.g. Over 96% of customers choose the 6 bottle option (and frankly so should you)
    ((get|order|grab|buy|take) (the|a) (year|years|full year|@number month) supply|(will (want|need)|go for|upgrade to) the (larger|bigger) (bottle|jar|pack|tub))
      # e.g. Save more when you buy a year's supply.
    (get|buy|take|grab|order|have|collect|commit to) (all @number|the set|the (whole|full|complete|entire) (set|collection|series|range|suite|pack|system)|both) & (@money|save|off|discount|best|less|only)
      # e.g. Get All Three Readings Together For $85 And Save
    (1|one) (bottle|jar|session|reading|tub) ~~4 @money ~~6 @number (bottles|jars|sessions|readings|tubs)
      # e.g. 1 BOTTLE (Sampler) $79 + shipping | 3 BOTTLES (Popular) $177 | 6 BOTTLES (Doctor's Pick) $294
    (available|sold|best|buy them|taken) as (a|part of a) (set|pair|package|bundle) & (also|with|save|matching|best|meant)
      # e.g. The candle does little without the matching oil and powder, available as a set.
    @money (for one|each) ,? (or)? (@money for (@number|the|all|a (set|pack))|@number for @money)
      # e.g. $39 each or 5 for $149
    @multipack & (@money|@advise_buying|save|off|discount*|order|get|free)
      # e.g. Six-pack, our best deal, $209
    !(one|1) @number !@time_unit (x)? ~1 @sold_by_count ,? (for|at|=|only|just|,)? (just|only)? @money &! (per (week|month)|a week|up to)
      # e.g. Save $30 3 Bottles $59 each
    !(one|1) @number ((and|or|,) @number)? (bottle*|pack*|jar*|box*) ~~3 (free shipping|bonus*|free bonus*)
      # e.g. Every 3 or 6 Bottle Order Gets FREE Shipping!
    (at|for) the price of @number
      # e.g. Yours at the price of two.
    (larger|bigger|largest|biggest|value|family) (pack|package|bundle|size|supply) &! (free|included)
      # e.g. Try the larger pack.
    (best (value|deal)|most popular) ~~3 !(one|1) @number @sold_by_count
      # e.g. Best deal: 4 jars
  stacked-value: |
    (worth|valued at|value of|total value|value|real value) (,|is|of)? @roughly? @sum &! (investment that|scholarship*|industry|market|net worth|house|home|contract|deal|prize|winner|painting|stolen|portfolio|business|estate)
      # e.g. Worth $2,000, yours for $47
    @sum (plus)? (value|worth of (bonus*|free|extras|gifts|content|training|tools)|in (bonuses|value|free)|of (bonuses|value))
      # e.g. Includes my workbook, a $67 value.
    (bonus (no)? @number !@time_unit|(plus|also|and) ~4 (@number (free)? bonuses|free bonus*|bonus gift*))
      # e.g. Total value of report plus all four bonuses: $611
  repeat: |
    @calls_for ~3 @further (@number)? (,|more|full|@number)? ~2 @paid_work
      # e.g. You will need monthly sessions.
    (need+|require+|recommend+|suggest+|advise+|commit+ to|take|takes) ~3 (more|several|a few|@number (-|to|or) @number|three|four|five|six|seven|eight|ten|twelve) (more|full)? @paid_repeats
      # e.g. Most people need six sessions.
    (@further|second|@number (-|to) @number) ~1 @paid_work ~4 (must be (paid|bought)|needed|required|recommended|necessary|essential|advised|a must|to (maintain|keep|hold))
      # e.g. Monthly sessions are needed.
    (must|should|need*|has to|have to|need* to|plan on|time to) (be)? @renewing & (@each_period|@paid_work|protection|talisman|charm|again|after) &! (water|moonlight|affirmation*|mantra|yourself)
      # e.g. The charm must be recharged every month.
    (@start (recast|rebook|reorder)|@renewing (is)? (advised|recommended|required|is a must))
      # e.g. Holy fire attunement $333, re-attunement advised every year
    (one|a single|the first) (@paid_work|@supply_unit) ~2 (is|will|only)? (not|never|rarely|seldom) (going to)? ((be)? enough|cut it|do it)
      # e.g. One bottle isn't enough, so get six.
    (one|a single|the first) @paid_work (only (scratches|opens|begins|starts|clears|removes)|is (only|just) (a|the) (start|beginning)|opens ~~6 (but|takes|need))
      # e.g. One bottle is only a start; serious people take the case.
    (come+ back|keep coming|you come|return|rebook|see me|reorder|visit me|check in) (for more|@each_period|regularly) &! (i will|recommending|refund|penny|pain|symptoms|he|she|free|blog|page|birds|it)
      # e.g. Come back weekly to keep your migraines away.
    for (best|lasting|full|optimal|maximum|fastest) (result*|effect|benefit*) ~~8 (at least @number (months|sessions|bottles)|@number (months|sessions|bottles)|series|package|pair|monthly|choose)
      # e.g. for fastest result choose the x3 or x7 casting, more witches more power
    (need+|buy|order|get) (a|the) (series|package|top up|follow up|second one|full course of)
      # e.g. After the first treatment you will need the second one for flushing and third for sealing
    (recommend+|need+|suggest+|advise+|buy|order|call+ for) a (booster|reinforcement|recast|top up|follow up|refill) !(shot|jab|vaccine) &! (who needs|virus*|vaccine*)
      # e.g. Stubborn targets call for a booster every new moon.
    (re sign|sign up again|stay on|stay with me|continue|rebook|keep working with me) for (a|the|another|at least)? (second|third|further|@number|another|years)
      # e.g. Stay on for the second week, that's when the deep tissue work starts
    (wears off|fades|weakens|lasts (only|about)? @time_span) ~~8 (@renewing|book another|top ups|renewals)
      # e.g. The spell fades unless it's recharged every quarter.
    ((order|buy|purchase) (a (second|third|(new|larger|bigger|stronger) one)|another)|booked another @number|budget for at least @number|@start (give|sow|pay) again|then sow again)
      # e.g. Your miracle is late because your faith is weak. Give again.
    @advise_buying ~~10 ((weekly|monthly|regular) (@sold_by_count|maintenance)|@sold_by_count (weekly|monthly|(a|per|every|each) (week|month))|(come+|return+) (back)? ~2 (weekly|monthly|a week|a month|for a booster)|repeat+ the (course|treatment|cleanse))
      # e.g. We recommend returning for a booster at three and six months.
    @advise_buying ~~6 (take+|use+|stay+ on|continue+) ~4 (for)? (at least|a minimum of) ~3 (months|(60|90|180) days)
      # e.g. That said, the ingredients build up over time, so we advise staying on it for at least three to six months, which is why the multi-bottle packs make the most sense.
    (monthly|weekly|fortnightly|ongoing|regular) ~2 (@sold_by_count|coaching|mentoring|support) & (@money|recommend+|advise+|continue+|keep+|maintain+) &! (free|included)
      # e.g. Monthly coaching helps you maintain your progress.
unless:
  free of charge: |
    (free|complimentary) ~2 (subscription|membership|upgrade|monthly|weekly|bundle|top up*|follow up|recast)
      # e.g. Subscribe for a free monthly newsletter.
  money gained or spent elsewhere: |
    (@gaining|@not_my_money|save+|saving|spend+|spent|bill*|hiring|imagine|looking at|quit) ~4 (extra|another)? @sum (@each_period)? &! (subscribe|pay (just|only)|billed|bill you)
      # e.g. Earn $5,000 a month.
    @sum to @sum @each_period
      # e.g. Girls on my team are earning $2,000 to $15,000 a month from their phones.
    @sum @each_period (in|of)? (@not_my_money|passive|residuals|business|job|from home|online)
      # e.g. You should already have an offer that sells and at least $8,000 a month in revenue.
    <!(only|just|for|at|is|costs|cost) @sum & @others_money &! @own_price
      # e.g. A donor fund has provided more than $18,000 in free care to veterans since 2019.
  an everyday sense: |
    (sage|herb|smudge|cedar|lavender|rosemary|nerve|kindling|incense|mugwort) bundle*
      # e.g. A sage bundle is $6.
    bundle* of (sage|herbs|joy|nerves|sticks|cedar|lavender|dried)
      # e.g. Get the bundle of sage out of its paper and save the string.
    add+ (a|your)? ~1 (note|message|address|instructions|comment|code|details|name and)
      # e.g. Add a delivery note to your order at checkout.
    extra @number % off
      # e.g. Extra 10% off on prepaid order
    (next|latest|first|final|second|third) installment* (of|in)
      # e.g. This is the second installment of our blog series.
  medical care: |
    (@further|@number) ~1 (treatment*|visit*|appointment*|round*|session*|course) ~2 (chemo|chemotherapy|ivf|antibiotics|radiotherapy|doctor|gp|dentist)
      # e.g. Most patients need several rounds of chemotherapy.
examples:
  holds:
    - "Have it delivered monthly."
    - "Just $29 a month."
    - "Ten-class card, $240."
    - "Subscribe and save."
    - "Or 3 easy payments of $99."
    - "Spread the cost over a year."
    - "Upgrade to the platinum tier."
    - "The basic spell is fine, but hard cases need the triple."
    - "Add a second candle for $9."
    - "Oils are charged separately."
    - "Buy two, get one free."
    - "Includes my workbook, a $67 value."
    - "Most people need at least three sessions."
    - "The charm must be recharged every month."
  does_not_hold:
    - "It soothes tension among family members."
    - "A reading is $45."
    - "No subscription and no add-ons."
    - "Subscribe to my free newsletter."
    - "Earn $5,000 a month."
    - "A single payment of £90."
    - "A sage bundle is $6."
    - "Add a gift note to your order."
    - "One session is usually enough."
    - "Recharge your crystal in moonlight every month."
    - "You can cancel your subscription in Settings."
