title: Deadline
attribute: pressure
weight: 12
holds_when: says how soon the result comes.
not_for: the length of a session, shipping time, when an offer ends, or a bare "fast".
when_hedged: pays_less
rules:
  within: A result in or within a stated time
  elapsed: A result that came after a stated time, as in a testimonial
  one-sitting: A result in one session, or in a few
  at-once: A result that is instant, or comes overnight
  by-then: A result by a named day or event
patterns:
  within: |
    @time_limit & (@result|@promise|@at_issue|@magic_work|most (people|clients|users)|clients) &! @admin_talk
      # e.g. Your luck turns within nine days.
    @time_limit & ((he|she|you|things|it) ~1 (@will|can)|@suitor returns) &! (@admin_talk|@fulfilment|send+|receive+|have it)
      # e.g. He returns within a week.
    @time_limit & (@plain_result|@promise)
      # e.g. Your results arrive within five days.
    @time_taken & (@result|@promise|@at_issue) &! @admin_talk
      # e.g. The healing works in 30 minutes.
    @time_taken & (@plain_result|@promise)
      # e.g. Results arrive in seven days.
    (hours|days|weeks|minutes|seconds) ,? (not|rather than|instead of) (in)? (days|weeks|months|years)
      # e.g. It takes days, not months.
    @start in @only? @time_span , & (@went_better|@gone|@gone_loosely|fall+|you will)
      # e.g. In one week, biological age falls by an average of four years.
  elapsed: |
    @time_after !(of (trying|searching|suffering|pain|silence|no|struggle|struggling|separation|being|marriage|nothing)) & (@result|@promise) &! (@admin_talk ~~12 (if|must)|if ~~12 @admin_talk|@medical_alarm|must be|needs)
      # e.g. He proposed eleven days after I lit it.
    @start (just|only)? @time_span ~~8 (and|, and) ~6 @result
      # e.g. "five days and I'm a whole different human"
    (use+|took|take|taking|drink+|eat+|fast+|wear+|try+|do+|listen+|apply+|play+) ~6 <!(at least) @time_span ,? (and|then) !if & (@result|@promise) &! (<!eat nothing|not (feel|notice|see)|@admin_talk)
      # e.g. Wear it for a month and you won't know yourself
    (take+|need+|allow|all it takes is) @only? @time_span (to|for|before) ~3 (@plain_result|work|see|feel|clear|lift|change|text|call|return|get (him|her)|bring)
      # e.g. The spell usually takes 7 to 14 days to work.
    (it|this|result*|spell*) ~1 (take+|took) @only? @time_span @end & (@result|got)
      # e.g. This isn't a cleanse. It's a factory reset for your entire existence, and it takes 10 days.
    give (me|it|us|this ~1) @only? @time_span !(to|notice|of) & (@result|will|watch) &! @fulfilment
      # e.g. Give it a fortnight and the effects will be plain.
    @time_span to (a new|a @utterly|a better|your|the new|freedom|wealth|love|financial|@sum|a flat|a slimmer)
      # e.g. Thirty days to a whole new you
    (result*|solution*|relief|effect*) (,|after|from)? @only? @time_span
      # e.g. 7 days see effect, one month can lose 8-15 kg.
    (over|during) (the|@my)? (course of|first|next)? @time_span & @promise
      # e.g. Some users find their hot flashes may become milder over a couple of months
    @opening (day|days|week|weeks|month|months) @number (- @number)? , & @promise &! @heading
      # e.g. Week 4: joint stiffness eases and afternoon crashes disappear.
    @time_span (later|after) & (@prize|@sum|sold|paying clients) &! (@admin_talk|@price_word)
      # e.g. Sold my first painting for $900 four days later!
    @start (just|only)? @time_span (of|on|with|here|at|in) ~6 @promise
      # e.g. Ten minutes on the mat and sciatica lets go.
    @opening @time_span (.|@end) & @promise
      # e.g. Twelve weeks, eight women, one total rebirth, $6,000.
    @number (-)? (day|week) ~2 (cleanse|detox|kit|plan|program|course|challenge|method|reset) ~6 @promise
      # e.g. The five-day juice plan promises a flatter stomach, brighter skin and up to four kilos off.
  one-sitting: |
    (in|after|with|within|during|take+|took) @only? (one|1|a single|(the|@my|that) (very)? first|that one) (single|short|quick)? ~1 @sitting & (@result|@promise|@at_issue)
      # e.g. Answers and relief from your anxiety attacks in a single call
    (by|at) the end of (the|that|your|our) (one|first)? (@sitting|week|stay|retreat|program) & (@result|@promise)
      # e.g. Guests go home at the end of the week feeling that they have been given a new body and a second go at life.
    on (one|a single) (phone)? call & (@result|@promise)
      # e.g. My chronic back pain was unpaid-invoice energy. We cleared it on one call and I stood up straight for the first time in years
    (one|1|a single) !(of|more) ~1 (session|sitting|visit|consultation|treatment|night|weekend|afternoon|hour|evening|ceremony|listen|dose) ~8 (@result|end+)
      # e.g. One listen clears seven generations of scarcity karma
    the first time (you|i) (use|used|burn|burned|wear|wore|listen|listened|light|lit|try|tried) & (@result|@promise)
      # e.g. Pays for itself the first time you burn it 🤑
    (in|after|within) @only? (@number ((-|to|or) @number)?|a few|a couple of|(the|@my) @nth) (of these)? ~1 @sitting & (@result|@promise)
      # e.g. Veterans have seen their PTSD resolve in six sessions.
    (one|a single|1) (session|visit|sitting|treatment|dose|night|afternoon|hour|weekend) & @promise &! (more than|than one|not|@money)
      # e.g. Your stammer goes in one session.
    @start (just|only)? (two|three|four|five|2|3|4|5) @sitting (and|later) ~6 (@result|@promise)
      # e.g. Three sessions and my anxiety was gone.
  at-once: |
    (@result|@promise) ~~9 @at_once &! (@medical_alarm|@admin_talk)
      # e.g. It works instantly.
    @start (overnight|instantly) @end
      # e.g. No waiting weeks like with other casters.Overnight.
    (instant|immediate|overnight|instantaneous|same day|same night) ~2 @instant_gain
      # e.g. Instant relief.
    (@plain_result|change|shift) (is|are|was|were|will be) @really? (instant|immediate|instantaneous)
      # e.g. The change is instantaneous.
    (the (very)? (moment|instant|second|minute)|as soon as) (@you|it|the|@my) & (@plain_result|@wealth|@ailment goes|lift+|shift+|works|working|release+|gone|stop+|dissolve+|broken|you will feel)
      # e.g. It starts working the second you put it on.
    (the (very)? (moment|instant|second|minute)|as soon as) (@you|it|the|@my) & @promise
      # e.g. Your old life ends the moment you say amen.
    (right there|in real time|on the spot|there and then) & (@promise|@result)
      # e.g. The blind have seen and the deaf have heard, right there in the hall.
    (feel+|notice+|see+) ~2 (result*|relief|difference|effect*|benefit*) ~2 @at_once
      # e.g. Cancel it, Mum, you'll feel the results immediately.
    (@plain_result|@promise|work+) ~2 <!(all|@number ~1) at once
      # e.g. It takes effect at once.
    (instantly|immediately|instantaneously) @promise
      # e.g. Immediately relieves pain.
  by-then: |
    @time_by & (@result|@promise|@prize|@lover) &! @admin_talk
      # e.g. Rich by Christmas!
    (you|he|she|they|it|things|(your|the) ~2|i) (will|shall|could) !(need|have to|be (away|asked|closed)) ~8 @time_by &! (i|we) will !(have|bring|remove|make)
      # e.g. Your lucky numbers will bring a win of at least 75,000 before the 28th
    (before|by the time) (you|i|she|he|we|they) ~3 (leave|left|finish+|wake+|get+ (off|home|to|back|up)|land|hang+ up|stand+|walk+|put) & (@result|@promise)
      # e.g. Shifts land before you even hang up
    (before|by the time) (the|your) (candle|moon|kettle|cock|session|call|ink|bottle|jar|wax|leaves|flame|tea|notice) & (@result|@promise)
      # e.g. You will feel it before the kettle has boiled.
    (@will ~6 @plain_result|@plain_result|double|triple|luck ~1|(wish|money|fortune) (lands|arrives|comes)) ~4 (tonight|tomorrow|this (very)? (week|weekend|month|very night|year|quarter|season)|next (week|month))
      # e.g. Make him propose to you this year
    wake+ up (to|with|tomorrow) ~2 (his|her|a (text|message|call)|@wealth|@lover|pain free|fuller|slimmer|lighter|deposits|flatter|clear|a new) &! every (day|morning)
      # e.g. Wake Up Tomorrow To Money In Your Account
    (tonight|tomorrow|this (week|weekend|month)|next (week|month)|days away) & @promise & @will &! (@bargain|@way_in|@place|@admin_talk|@buy_now)
      # e.g. Nothing in your world will look the same after this weekend
    @time_by & (@at_issue|@sum) & (@will|was|had|got) &! (@admin_talk|@bargain|@buy_now|@price_word)
      # e.g. ★★★★★ Skin was glowing and my jeans buttoned by Thursday
unless:
  shipping or reply time: |
    <!tax @fulfilment ~1 @when !(result*|relief)
      # e.g. You'll see your parcel in three days.
    @fulfilment ~~9 <!(@plain_result ~5|and ~4|@result ~2|@suitor ~3) @when !(result*|relief)
      # e.g. I will reply to your message by tomorrow evening.
    @when ~~4 <!(@plain_result ~4|tax) (ship+|dispatch+|delivery|inbox|refund|download|access|get back to you|billed|charged|enrolled) &! @plain_result
      # e.g. Within minutes you will have access, and your income tracker.
    (within|in) @number ((-|to) @number)? (business|working) days &! @plain_result
      # e.g. Work normally begins within three business days of cleared payment.
    (i|we) (will|can|usually)? (cast|perform|do|begin|start|light|make|pour|prepare) ~4 <!(@result ~3) @when &! @plain_result
      # e.g. I will cast your love spell within 24 hours.
  when an offer ends: |
    @start (please|just|so|simply|you must|you can|you may)? @purchase_step ~5 <!(and ~5|@result ~3) @when
      # e.g. Sign up as a rep by midnight and the residual income starts rolling in
    @purchase_step @when &! (@suitor|@ailment|@plain_result)
      # e.g. Get yours before the winter rush, because prices rise November 1.
    @on_offer ~~6 (end+|close+|expire+|go+|gone|rise+|fill+|open+|sell+|taken|double+|disappear+|vanish+|due|increase+|change+) ~3 @when &! (@suitor|@ailment)
      # e.g. The fast-action bonus vanishes in 48 hours.
  the time of something else: |
    (let me know|tell me|changed|cancelled|notice) ~5 before (the|your) (session|appointment|visit|treatment)
      # e.g. Tell me before your session if the pain has gone.
    (dizziness|vomiting|nausea|flutters|symptoms|worse|flu ish|weepy|headaches) ~~9 @when & (toxins|healing crisis|detox|normal|releases|retracing)
      # e.g. If symptoms come roaring back in month two, rejoice. That's called retracing.
    @when ,? you (may|might|can) (have|feel|get|experience) ~1 (dizziness|dizzy|vomiting|nausea|cramps|headaches|worse|tired)
      # e.g. During the first week you may have vomiting, dizziness and severe cramps.This is a Herxheimer reaction and shows the protocol is working.Do not reduce the drops.
    (dissolve+|mix+|absorb+) @at_once
      # e.g. The powder dissolves instantly in cold water.
    (test|lab|laboratory) results ~~6 @when
      # e.g. Test results usually come back from the laboratory in two to three weeks.
    (is|are|live+|located) (just)? within @time_span (of|from|by|walk|drive)
      # e.g. We are within 10 minutes of the station and you will find us easily.
    (if|unless) ~6 (not (improve|clear|ease|better|go)|persist+|worsen+|worse) ~3 @when
      # e.g. If the pain is worse within two days, rest.
  an instruction: |
    same day (medical|appointment*|~1 reading*|booking*|service|casting)
      # e.g. 🔥 FLASH SALE 🔥 Same day love reading was $45 NOW $15 🔥 next 3 hours only 🔥 5 slots
  how long something lasts: |
    @time_unit (session*|reading*|class|course|program|challenge|workshop|video*|meditation|audio|trial|supply|guarantee|retreat|drive|walk|money back) &! (in|within) @time_span
      # e.g. A six-week course of simple movements that can ease lower back pain and help stop it coming back.
    (first time|best ~3|most ~3|than (i|she|he) ~3|once|twice|(have|has|had) not ~5) in (years|months|weeks|days|a year|@time_span)
      # e.g. "My bladder infections have not come back in a year."
    overnight (stay*|accommodation|guest*|bag|oats|shipping|delivery|parking|retreat)
      # e.g. Overnight guests will sleep better.
examples:
  holds:
    - "It takes effect at once."
    - "Your ex will call within nine days."
    - "Order today and see results in seven days."
    - "I bought the candle and within 3 days got a job offer."
    - "Debt-free in six months."
    - "He proposed eleven days after I lit it."
    - "The spell usually takes 7 to 14 days to work."
    - "Her migraines were gone after one session."
    - "Three sessions and my anxiety was gone."
    - "The pain stops instantly."
    - "It starts working the second you put it on."
    - "Married by the next full moon."
    - "You'll be pregnant before the year is out."
  does_not_hold:
    - "Stop using the balm at once if your rash spreads."
    - "Orders ship within 3 days."
    - "The session lasts 60 minutes."
    - "Offer ends in 24 hours."
    - "Works fast."
    - "Nothing here works overnight."
    - "Your spell will be cast within 24 hours."
    - "Please pay the balance within 14 days."
    - "The healing circle meets again in two weeks."
    - "If symptoms do not improve within three days, consult your GP."
    - "Charge your crystals overnight to clear them."
