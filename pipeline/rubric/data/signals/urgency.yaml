title: Urgency
attribute: greed
weight: 10
holds_when: puts a clock on the purchase.
not_for: a bare "book now" button, opening hours, or a shipping cut-off.
rules:
  offer-ends: An offer, or a way in, that closes
  for-a-time: An offer that stands only for a stated time
  now-or-never: An offer that will not be made again
  price-rises: A price that is about to go up
  hurry: An order to hurry
  buy-by: An order to buy by a stated time
  countdown: A timer, or the time that is left
patterns:
  offer-ends: |
    (@bargain|code|quote|event) ~3 (is)? (about to (lapse|expire|end)|(nearly|almost) over|good for @number (more)? (minutes|hours)) &! (pain|suffering|struggle|wait)
      # e.g. THE BIG DENIM EVENT IS NEARLY OVER
    (final|last) (minutes|hours|weekend|day|days) (to (save|shop|buy|order)|of ~2 (@bargain|finance))
      # e.g. FINAL MINUTES TO SAVE
    (time limited|t minus @time_span)
      # e.g. T-minus 3 hours on our toy sale
    @time_span (remains|remain|left) to (shop|save|buy|order)
      # e.g. Less than a day remains to shop at these prices
    (bidding|auction|week) (closes|ends) in ,? @number
      # e.g. Bidding closes in 6m 12s
    (@bargain|@way_in !of) ~6 @closing ~4 @cut_off
      # e.g. Weekly deals end Saturday
    @bargain ~3 @closing ~1 (when|once|with|after|the moment|as soon as|if you|in @end|in @number|early)
      # e.g. This offer disappears when you leave the page.
    @way_in (is|are|will)? (close|closes|closing|end|ends|expires|disappears|shuts) (when|once|early|as soon as|for good|in @end)
      # e.g. Call NOW while the anointing is flowing, this window closes when the broadcast ends
    (@bargain|doors|cart|enrollment|registration|applications) (is|are|will)? (close|closes|closing|ending|ends|expiring|expire|expires|shut|shuts)
      # e.g. Promotion ends: TODAY
    (ends|ending|expires|expiring|expire) (in|at|on|this)? (tonight|today|tomorrow|midnight|soon|@weekday|@number : @number) &! (luck|spell|pain|suffering|curse|struggle|loneliness|retrograde|season)
      # e.g. Ends tonight!
    (closing|closes|ends|finishes|gone|expire) ~1 @cut_off & (@bargain|book|order|buy|join|enroll|apply|@place|edition)
      # e.g. Bank holiday blowout: it all ends at 9
    (close|closing|shut|shutting|pull|pulling|withdraw|withdrawing|end|ending) (the|this|my|our) ~1 (@bargain|@way_in) ~3 (@cut_off|early)
      # e.g. We're closing the cart early. Like, in an hour.
    (@bargain|@way_in|file|reading|report|question|@supply_unit) ~6 ((be|is|are|gets|get) @withdrawn|expires|self destruct+) ~5 (@cut_off|after|if you|unless)
      # e.g. Your free question expires in 10 minutes
    (retiring|discontinuing|(go+|come+) off sale|stop (taking|accepting|offering|selling)|not (accept|take) (any)? (bookings|orders|entries|applications) after) ~6 (@cut_off|for good|forever)
      # e.g. I'm retiring this reading for good on New Year's Eve
    (after (that|which|@moment)) ~~6 (stop taking|no more orders|full price|gone|too late|@withdrawn|not (cast|accept|take|offer|buy|order|book|join|enroll|let you in|be (included|accepted|available)))
      # e.g. After today, full price returns
    @short_lived & (offer|sale|deal|discount|price|promo|promotion|invitation|enrollment|registration|coupon|early bird|bonus)
      # e.g. Sleep on it and the deal will be gone.
    <!(book|essay|work|tax) (deadline|cutoff|cut off) & (@bargain|@way_in|@buy_now|signing up|ordering|joining|enrolling|midnight|extension*)
      # e.g. Tonight's the cutoff for half-price frames
    ((tomorrow|later|@weekday|next (week|month)|by then|after that) ~3 (be|is) too late|@buy_now (today|now) ~~2 tomorrow (it|they) (is|are|will be) gone)
      # e.g. Tomorrow is too late to sign up.
    (@bargain|@way_in) ~3 (will|does|do|is|are) not (going to)? (last|survive|outlast|stay|be (here|around|there|open|available|valid|accepted|taken|possible|offered)) ~2 (past|beyond|after|long|forever|@cut_off)
      # e.g. Enrolment won't be open after Monday.
    (@bargain|fee) ~3 (valid|lasts|waived|holds|good|applies) (only)? (until|through|to) ~2 @cut_off
      # e.g. Enrollment Fee Waived Through Friday
    (doors|list|cart|gate*) ~~10 (close|closes) (at|on|this) ~1 @cut_off & (open+|book+|join+|enroll+|name|only)
      # e.g. We open the doors only twice a year, and they close this Thursday.
  for-a-time: |
    (valid|available|good|offered|applies|stands|lasts|last|runs|holds|guaranteed|live|open (to only ~2 ,)?) (only)? (until|through|thru|for the next|for another|for only|for just) ~2 @cut_off & (@bargain|@way_in|only|@money)
      # e.g. This grace is open for the next 24 hours only.
    (only|just) (be)? (valid|available|good|offered|held|open|lasts|stands|order|book|buy|join|enroll)? (until|through|for the next) ~2 @cut_off
      # e.g. First lot only until day 10!
    ((@bargain|off|reduced|@money) ~~5 (until|through|for the next|for the first) ~2 (@cut_off|@number / @number)|@start until ~~9 (are|is) (reduced|discounted|half price|on sale))
      # e.g. Half price until Sunday.
    (today|tonight|this (week|weekend|month|evening)|@weekday|one (day|night|week|weekend|hour)|for @time_span) (callers|orders|buyers)? only !(i|we|you|the|@number|a|one|if)
      # e.g. Today only: $39
    (@time_span|@number h) (flash|sale)
      # e.g. One day sale. Up to 60% off cookware.
    (have|got|@start only) (only|just|about)? (until ~2 @cut_off !(to (rest|finish|practice|read|unpack))|@time_span (left)? (to (@buy_now|take|accept|get (the|your|this))|before (it|this|the @bargain)))
      # e.g. You've got till Thursday to take $40 off
    (hold+|keep+|reserve+|save+) ~5 (until ~1 @cut_off|for (only|just|the next|another)? @time_span) & (@bargain|@way_in|@place|only) &! (breath|pose|stone|crystal|hand*|fridge)
      # e.g. We are holding your basket for ten minutes.
    (reserved|held|saved|locked|hold this price|price guaranteed) for (only|the next)? (@number : @number|@number (more)? (minutes|mins)|@clock_part)
      # e.g. Cart reserved for 09:59
    for a (very)? (short|limited|brief) (time|while|period) & (only|offer|price|sale|off|@money|available|offering|get|free|open)
      # e.g. For a short time, get two pairs for $50
    <!(@during_the|@service|workshops) (last|final) (call|orders|date|day|weekend|(few|@number)? (hours|hrs|days)) (today)? (to (@buy_now|get|add)|for|is @moment|@end) &! (retreat|fast|cleanse|life|class|diet)
      # e.g. Spring promo: last call!
    (@way_in|@bargain|door) ~3 (open|reopens|reopened|live|valid|good|holds) (only)? (for)? (only|just)? (@number (more)? (hours|hrs|min|minutes|days)|one (more)? (hour|day|night|sleep))
      # e.g. The door is open for 72 hours and then I seal the container
    (@bargain|@money|available|valid) ~4 (is)? (only|just) (for|good for|lasts|available|valid|applies|runs)? (today|tonight|this (week|weekend|month)|@number (hours|hrs))
      # e.g. Attention: this condition is valid only for today.
    @timed_offer
      # e.g. This is a limited time offer.
  now-or-never: |
    (will|may|might) (not|never) (see|be offered|get|offer|come|be repeated|be available|open|reopen|be shown|run|be running) ~5 again & (@bargain|@way_in)
      # e.g. Once you click away you will never see this offer again.
    (never|will not) (be)? (shown|offered|repeated|extended|to be repeated) (again|@end) & (@bargain|@way_in|@money)
      # e.g. Today's 40% welcome offer won't be repeated.
    (will not|not going to|may not|can not promise) ~4 (last|be (here|around|available|up|online)|stay (up|open|online)|wait) (long|forever|for long|much longer|tomorrow|until tomorrow)
      # e.g. I cannot promise this page will still be here tomorrow.
    (leave|close|exit|refresh|click away from|navigate away from) (this|the) (page|window|tab) ~~8 (gone|lose|lost|disappear+|expire+|never|void|forfeit+|miss)
      # e.g. Close this page and the discount is gone.
    (on this page only|only on this page|while this (page|window|tab|video) (is|stays|remains) (open|playing|up))
      # e.g. On this page only, you can add them for $29 each instead of $59.
    (give|pass|offer|release) your (place|spot|seat|slot|chance|blessing) to (another|someone|the next)
      # e.g. Madam pls i am waiting, the candle is already burning, if the 300 cedis no enter in 30 minutes i will give your chance to another person
  price-rises: |
    (price*|pricing|fee*|tuition|(the|my|our|this) (rate*|cost|investment)|rates) ~4 @going_up ~5 (@cut_off|after|every|once|when)
      # e.g. Delay costs you: the fee climbs every midnight until we begin.
    (price*|fee*|rates) (is|are|will|will be)? (about to|going to|set to)? (going up|go up|goes up|rising|rise|rises|increasing|increase|increases|doubles|double|ticks up)
      # e.g. Beat the price rise - order this week
    (after (that|this|which)|then|@moment) ~~5 (price*|rate*|fee*|it) ~2 (@going_up|becomes @money|will be @money) & (@money|price*|rate*|fee*)
      # e.g. By Monday it goes up to N60,000 and no amount of begging will change it.
    before ~3 (@bargain|@way_in|fee*|@clock_face) ~2 (@going_up|@closing|@withdrawn|change*|hits|strikes|reaches|does)
      # e.g. Get it for $37 before the clock runs out at 11:59
    before ((it|they|this|i|we) (is|are)?|~4 (has|have) it) (gone|@withdrawn|expires|disappears|goes up|closes|ends|close|take it down) & (@buy_now|yours|watch)
      # e.g. Watch this now, before the drug industry has it taken down.
    lock+ (it)? in ~4 (price|rate|pricing|discount|@money) & (before|now|today|until)
      # e.g. Lock in €220 now, because at the stroke of twelve it becomes €350.
    (put+ (my|our|the) (price*|rates|fees) up|(price*|fee*) will be revised)
      # e.g. Fee will be revised from 1st April, so sign before that.
  hurry: |
    @hurry_up
      # e.g. Act now!
    (do not|never) @dither !(for (a|an|the|it|him|her|them|symptoms|things|results|me)|to (see|seek|call|get|ask)|seeing|seeking|treatment|a dose|on (seeing|medical)) &! @medical_alarm
      # e.g. Don't wait, order today!
    time (is)? (almost|nearly|quickly|fast)? (running out|runs out|up @end|up on|short @end|ticking|of the essence|limited @end)
      # e.g. Time is running out on mattress savings
    (@start|@urging) @buy_now ~3 @right_now (@end|before|or|to (secure|claim|get|avoid|lock)|if|while|because|as|so)
      # e.g. Order immediately.
    (@start|@urging) (buy|order|book|join|enroll|register|claim|grab|pay|sign up|reserve) ~2 (soon|early to avoid)
      # e.g. The hall takes only 60 people so book early to avoid disappointment.
    (every (hour|day|minute|second)|the longer) (that)? you (wait|delay|hesitate|dither|leave it)
      # e.g. Every day you wait is a day you do not have, so call before tonight is over.
  buy-by: |
    (@start|@urging) @buy_now ~6 (before|by|within|in the next|in the first|no later than|latest) (the|this|next)? (next)? (@cut_off|hour|week) &! @delivery_talk
      # e.g. Send your deposit by Thursday.
    (@start|@urging) @buy_now ~3 (before|within|by) ~4 (@closing|leaving|starts|begins|turns|is lit|hits zero|strikes|peaks|sets|wanes|passes|fills|rises|does|moves|changes) &! @delivery_talk
      # e.g. Sign before quarter end to hold this year's pricing.
    (order|checkout|check out|buy|activate|purchase) (within|in) ,? (the next)? @number (:|@number) &! @delivery_talk
      # e.g. Checkout in 09:30
    (must|need to|have to|has to|needs to) (to|be)? (@buy|answer|postmarked|placed|received|in|made|with me|reach (me|us)) ~3 (today|tonight|now|(by|before|within|in the next) ~1 @cut_off) &! @delivery_talk
      # e.g. You must decide today.
    (need|must|have) (to)? (hear (back)? from you|your (answer|reply|decision|payment|deposit|form|yes|order)) ~3 (by|before|within|in the next|today|tonight)
      # e.g. I need your answer before dusk.
    (@start|@urging) @buy_now ~4 (today|tonight|now) ~~2 (before|or (lose|miss|it|you|the|else|pay|wait|forever|i|regret)|while|otherwise|to avoid|i will not ask)
      # e.g. Decide today or lose it.
    (so|if you|vital that you|important that you|essential that you) (please)? (pay|order|decide|buy|book|enroll|join|reply|sign up|act|send ~2|(confirm|secure|reserve) your) ~1 (today|tonight)
      # e.g. The hex is tightening by the hour, so pay tonight.
    (due|in|received|with (me|us)) (by|before|no later than) ~1 @cut_off & (applications|orders|entries|names|bookings|late ones|deposits) &! @delivery_talk
      # e.g. Applications for the year that remakes you are due by noon tomorrow; I will accept eight.
    @buy_now ~2 (before|by|until) (the)? (@number (st|nd|rd|th)? (of)? @month|@month @number) &! @delivery_talk
      # e.g. Book before 31 March for the early rate
  countdown: |
    (@time_span|@number : @number) (left|remaining|to go|remain) !((in|of) (my|the|your) (retreat|class|workshop|holiday|trip|course|program|life|fast|cleanse|cycle|session|pregnancy)|to live|until|before my)
      # e.g. Just 3 hours left.
    @clock_face & (@bargain|(buy|order) now|cart|checkout|zero)
      # e.g. The countdown has started, buy now.
    @number : @number : @number
      # e.g. Offer window: 00:41:17
    @number ,? (h|hr|hrs|hour|hours) ~~2 @number @number? ,? (m|min|mins|minute|minutes)? ~~2 @number ,? (s|sec|secs|second|seconds)
      # e.g. 3h 12m 40s
    (hours|hrs|hour|hr) (,|/)? @number? @number? ,? (minutes|mins|min) (,|/)? @number? @number? ,? (seconds|secs|sec)
      # e.g. Hours Minutes Seconds
    (days|day) (,|/)? @number? ,? (hours|hrs) (,|/)? @number? ,? (minutes|mins|min)
      # e.g. 02 Days 11 Hours 40 Mins
    (ends|expires|expire|ending|closes) in ~~1 (@number @number? @number? @number? (:|@clock_part|,)|@clock_part) & (@bargain|@way_in|off|save)
      # e.g. You left something behind 👀 your basket (and your discount) expires in 3 hours
unless:
  opening hours: |
    (class|session|workshop|circle|retreat|course|ceremony|meeting|talk|tour|term) (ends|closes|finishes|is over)
      # e.g. The course ends tomorrow.
  medical advice: |
    (@hurry_up|@right_now) & @medical_alarm
      # e.g. If he faints, act fast and call an ambulance.
    (@buy_now) ~3 (@carer|ambulance|hospital|911|999)
      # e.g. Please contact your midwife straight away if you have bleeding, severe pain or a high temperature.
  an everyday sense: |
    (in a|in no|no|any|not|never|can not|need to) hurry
      # e.g. I was in a hurry and the staff found my size straight away.
    @number : @number : @number (am|pm|utc|gmt|of)
      # e.g. ⏳ 02:14:09 of ambient rain until the track ends
    @number - @number - @number ~1 @number : @number : @number
      # e.g. Edited 2024-03-05 14:20:07
    (for the|a|the|water|juice|day|this|our) fast @end
      # e.g. Book the juice fast
    (starts|begins) on @weekday and ends
      # e.g. Book before it starts on Monday and ends on Friday.
    (apply ~3 (balm|oil|cream|salve|paste|serum|daily|twice|skin|drops|it to|generously)|pay (attention|respect*|homage)|send (love|light|healing)|grab a (pen|cup|blanket))
      # e.g. Apply the balm immediately.
    (heart|pulse|interest|metabolic|success|breathing|birth|exchange|house|energy|gas|food|bread|fuel|petrol|gold|stock|share|bitcoin) (rate*|price*)
      # e.g. Interest rates are going up.
    (have|has|with|my|your) limited time !(to (buy|order|claim|book))
      # e.g. I have limited time on weekdays.
    early bird (catches|gets the worm|or (a)? night owl)
      # e.g. The early bird catches the worm.
  how long a voucher lasts: |
    (zoom|download|reset|replay|login) link* ~2 @closing
      # e.g. The Zoom link expires after 48 hours.
  already over: |
    early bird ~~3 (has ended|ended|is over|has closed|gone @end|has passed)
      # e.g. The early bird rate has ended.
examples:
  holds:
    - "Enrolment won't be open after Monday."
    - "Offer ends at midnight."
    - "Your coupon vanishes when the moon sets."
    - "Half price until Sunday."
    - "We are holding your basket for ten minutes."
    - "Close this page and the discount is gone."
    - "The price goes up on Friday."
    - "Act now!"
    - "Don't leave it too late."
    - "Send your deposit by Thursday."
    - "I need your answer before dusk."
    - "02 Days 11 Hours 40 Mins"
    - "Just 3 hours left."
  does_not_hold:
    - "Workshops last three hours."
    - "Book now."
    - "Open until 8pm on Fridays."
    - "Order by 2pm for next-day delivery."
    - "There is no countdown here."
    - "Your ex will call within nine days."
    - "I reply to messages within two days."
    - "The workshop ends at 4pm."
    - "Gift vouchers are valid for twelve months."
    - "If he faints, act fast and call an ambulance."
    - "There's no hurry."
