title: Scarcity
attribute: greed
weight: 8
holds_when: limits the supply.
not_for: a plain "in stock" or "sold out".
rules:
  few-left: A small number left
  selling-out: Stock or places that are going fast
  limited: A cap on stock, places or clients
  demand: Crowds, queues and waiting lists
patterns:
  few-left: |
    (inventory|stock|allocation|warehouse|shelf|shelves|supplies) (is|are)? (shrinking|dwindling|(almost|nearly) (empty|bare|exhausted|depleted))
      # e.g. Inventory is shrinking fast
    (grab|get|reserve|claim|snag|secure|buy) (one of)? the (last|final) (@number|few) !@time_unit
      # e.g. Grab the last two
    (availability|remaining|in stock) ~3 , (only|just) @number @end
      # e.g. Availability: only 5
    only @number !@time_unit ~4 (remain|remains)
      # e.g. Only 15 metres of this fabric remain on the bolt
    @number % ~3 (has|have|is|are)? (already)? (gone|claimed|sold|taken) & (drop|stock|batch|edition|@place)
      # e.g. 85% of this drop has already gone
    (only|a mere|just) @number (were|have been) (ever)? (produced|made)
      # e.g. A mere 12 were produced
    @number numbered (pieces|copies|units)
      # e.g. Strictly 500 numbered pieces worldwide
    (have|has|got) (one|a single|two|three) (opening*|vacancy*)
      # e.g. I have one opening for a new client.
    (time|room) for (just|only)? (one|two|three) more
      # e.g. I have time for one more curse removal before I close the books on Friday.
    (@small_count|not (have)? (many|much)|hardly any|almost none|a pair|a (third|quarter|fifth|tenth)) (of|more)? !@not_for_sale ~3 <!(were|ever) (, s ,|,)? (is|are)? (left|remain|remains|remaining|unsold) !@other_left
      # e.g. Only 4 widgets left
    @number % (left|remaining) & stock
      # e.g. Stock level: ▓▓░░░░░░ 14% remaining
    (quantity|qty|stock|units|@place)? (left|remaining|remain) (,|just|only|like) @number !@not_for_sale
      # e.g. Quantity left: 2
    @at_most @small_count (of|more)? !@not_for_sale ~3 (open @end|(were|will) ~2 (made|found|mined|blessed|forged|printed|bound|taken|sold|released)|@to_be_had)
      # e.g. Only 5 available
    (only|just) (has|have|got)? @small_count (more)? !of ~2 @place !(have a|has a|face|in ~3 (have|has|face))
      # e.g. The truth is that the circle has just one vacancy.
    ((there (are|is)|i have|we have|we got) (only|just)|only (has|have)) @small_count (of)? (more)? (~2 @supply_unit|of (these|them)|@end)
      # e.g. There is just a single unit on hand
    @start only @small_count (of)? !@not_for_sale ~2 @supply_unit (@end|this|for|per|at|on offer|will|were|are being|come)
      # e.g. Only 120 prayer cloths were carried up the mountain.
    @small_count ~2 @place ~1 (only|available|open|to go|going|free|opened up|max|total|come free|come up|@per_season)
      # e.g. Two spots open for January
    (@start|with) @number (spots|seats|places|spaces|slots|vacancies) (@end|today)
      # e.g. 2 spots. that's it.
    @number ~1 (@supply_unit|@taker) (only|max|maximum) !(need+|take+|cost+|@money)
      # e.g. I can perform this ceremony for three people only, and I have kept one of the places for you.
    (@number|few|a handful|not many) (item*|unit*|piece*)? (, s ,)? (is|are)? in (stock|the stockroom)
      # e.g. Under 20 in stock
    @number ~2 (exist|in existence|ever made|in the (whole)? world) & @supply_unit
      # e.g. Five meteorite rings exist. Each is $900.
    (last|final) (@number|few|remaining|couple of|handful of) !@not_for_sale ~3 (@supply_unit|of (these|them|this)) &! (i|we) (bought|tried|ordered|used)
      # e.g. Last 11 seats!!
    (@start|the very|our|my|on the|into the|(is|are) the) (last|final) (@supply_unit|batch|run|stock|one|few|@number) (@end|until|in stock|available|left|remaining|of (this|these|the (year|season))|ever|(i|we) have @end)
      # e.g. LAST ROOM
    @start ((last|final) (one|few|remaining|two|three|four|five)|both remaining) !(@not_for_sale|of|i|to|standing|was|years|@service)
      # e.g. Final few in Medium
    down to (the|our|my|its) (very)? (last|final) !(@sum|nerve|penny|dollar|hope|detail|line|word|letter|stitch)
      # e.g. Down to the last pair
    (room|space|capacity|place|enough|only ~3 (energy|time|strength)) for (only|just)? @small_count (more)? (@taker|@end|more|new|@supply_unit|only)
      # e.g. We have room for eight more in this round.
    (the only|a single|one|single) (@place|gap|cabin) ~3 (left|free|freed|opened|come up|came up|in it) & (cancellation|diary|calendar|only|just)
      # e.g. My diary has a single gap in it.
    squeeze+ (in)? (one|two|a few|@number) (more|in|@end)
      # e.g. I wasn't going to open more places but I've squeezed in ONE
    (only|last) ~1 @supply_unit (left|remaining)
      # e.g. Rates rise at midnight and the treehouse is the only room left
    ((i|we) have the last (@number|few)|the last of (our|my|the) (old)? (stock|batch|supply))
      # e.g. Very few of these crystals were ever mined and I have the last three
  selling-out: |
    @hard_to_get & (@place|stock*|supply*|batch|bottles|jars|copies|kits|these|class|retreat|diary|left)
      # e.g. Barely any left in Rose Gold
    (almost|nearly|about to|will soon|close to|practically|virtually|@number %) (be|all|completely)? (sold out|sell out|out of stock|fully booked|booked|at capacity|claimed|sold|reserved)
      # e.g. Nearly sold out!
    (almost|nearly|about to|practically|@number %) (be|all)? (gone|full|out @end|taken|run out|filled) & @can_sell_out &! @ailment
      # e.g. Delivery slots nearly full
    @start (almost|nearly) (gone|full|out) @end
      # e.g. Almost gone!
    (sell|sells|selling|sold out|books|booking|snapped|fill+) (out|up)? (very|so|really|super)? (fast|quickly|quick|faster|quicker|like hot cakes|like hotcakes) &! (house|home|property|you will|will sell)
      # e.g. Seats are selling fast.
    (@start|@supply_unit|@stock|these|they) (are|is|always|tend to|usually|will)? (go|goes|going|moving|move|disappearing|running out|went) @really? (fast|quickly|faster|(in|within) @time_span)
      # e.g. Going fast!
    (sells|sell|selling|sold|fills|fill|books|booked) (out|up) ((in|within) (under|just)? (@time_span|the hour)|every|each|last|@number|twice|three times|months|weeks|again|early)
      # e.g. Sold out 6 times this year
    (fill|fills|filled|taken|claimed|gone|snapped up) (up)? (in|within|almost|before) ~1 (minutes|hours|hour|@time_span|before) & (@supply_unit|@stock|intake|round|cohort|retreat|class|course)
      # e.g. I open my books twice a year and they fill in minutes
    (always|usually|often|will|may|could|likely to|expect+ to|tend to|keep+|before (it|they|we)) (sell+ out|fill+ up|run+ out (of stock|@end|fast))
      # e.g. We expect to sell out.
    (once|when|after) (it|they|these|this (batch|one|lot|run)|the batch|those|stock|@supply_unit) (is|are|have|has) (gone|full|sold|filled|taken) ~~6 (gone|full|no more|that is (it|that)|not be|never)
      # e.g. Once these are gone, that's it.
    before ~3 (is|are) (all)? (gone|sold out|taken|full) & (@goods|@place|@stock|they|yours)
      # e.g. Get yours before they are all gone.
    (@number|half|most|many) ~6 (are|have|has|is) (already|now)? (been)? (already)? @spoken_for (already|@end|and|so|to) & @supply_unit
      # e.g. Eight of the ten beds are already taken.
    (@number|half) ~3 @place ~1 (taken|gone|sold|filled|claimed|booked|went)
      # e.g. Cohort 7: 26 of 30 seats taken
    (spoken for|capacity reached) & (@number|most|half)
      # e.g. Walnut hulls can only be picked two weeks a year and this season's supply is nearly spoken for.
    first come ,? first (serve|served) & (@supply_unit|@stock|limited|only|@number)
      # e.g. First come, first served, 15 spots at $55.
    (once|when) (it|they|these|this ~1) (is|are|have|has)? gone ,? (it|they) (is|are) gone
      # e.g. Friend, I won't sugarcoat it. The purple root only grows on one volcanic slope, each batch takes 9 months, and when this one's gone it's GONE.
    @selling_out
      # e.g. While supplies last
    (@place|weekends|dates|appointments|slots) ~6 (are|is) (almost|nearly|mostly|usually|generally) (gone|full|taken|snapped up)
      # e.g. December weekends are almost gone.
  limited: |
    (limited|scarce|dwindling|restricted) (in|on|number of)? (@stock|@place|quantities|amount*|release|bottles|pieces|units|copies|seating|sizes|enrollment)
      # e.g. Limited stock!
    (low|short|tiny|very little|hardly any) (in|on)? (stock|quantity|inventory|supply|quantities|availability)
      # e.g. Low stock
    (@stock|@place|bottles|kits|shelves|seating|sizes|pieces|sittings|readings) ~4 (is|are) @really? (occasionally|often|currently|strictly|extremely|critically|getting|running|dangerously|severely)? (very)? @low_supply
      # e.g. Places are limited.
    (stock*|inventory|availability|supplies|quantities|@place) (level*|status|alert)? ,? (very|running)? @low_supply
      # e.g. Stock level: low
    (running (low|out)|we are (about|going) to run out) (of|on)? (stock|@end|fast|quickly|(the|our)? ~1 @supply_unit) &! (time|energy|patience|money|minutes|never|you)
      # e.g. We're running out of bottles.
    (@capping ~3 (to|at) (just|only|the first|a maximum of)?|(open|offered) (it)? to (just|only)) @small_count !@not_for_sale &! (caffeine|your intake|dose|coffee|sugar|liability)
      # e.g. The circle is capped at twelve.
    (@small_count ~1 (@taker|@supply_unit) (and no more|at most)|@start (just|only) @number ~1 (copies|pieces|bottles|jars|kits|sets) @end|the only one (i|we) have)
      # e.g. A fallen yew gave us wood for seven rune sets and no more.
    (limit (of)? @number (per|each|bottles)|@number ~1 per (customer|household))
      # e.g. Due to viral demand, limit 3 per household.
    (room|villa|hall|venue|boat|circle|house|studio) (only (holds|seats|sleeps|fits|takes)|(holds|seats|sleeps|fits|takes) (only|just)) @number
      # e.g. Our webinar room holds only 500 and we always hit capacity.
    (edition|run|batch) of (only|just)? @number !@not_for_sale
      # e.g. An edition of fifty.
    <!(it|this|that|you) (only|just) (ever|able to|allowed to|be able to)? (@let_in|@turn_out|get) (on|in)? (enough ~2 for)? @small_count (of)? !@not_for_sale ~2 (@taker|@supply_unit|@per_season)
      # e.g. I've only made thirty kits.
    <!(it|this|that) @let_in (on|in)? @at_most @small_count (of)? !@not_for_sale ~2 (@taker|@supply_unit|@per_season)
      # e.g. I take only ten clients a year.
    <!@start (@turn_out|accept+|admit+|take+ on|initiate+) (@at_most @small_count|@small_count only|very few|a (tiny|mere|small) handful|a (very)? (small|limited) number) !(@not_for_sale|@money|~1 cards)
      # e.g. We accept only one agent per zip code.
    (i|we) ~2 (take|take on|accept|admit|let in|initiate|mentor|work with|open|keep|perform it for) @small_count !@not_for_sale ~3 @per_season &! (capsule*|dose|tablet*|drops|walk*|bath*|off)
      # e.g. I take on three private mentees a year
    @at_most @small_count ~2 (@taker|@supply_unit) ~2 @per_season &! (dose|you need|drink|takes|take)
      # e.g. Only 3 sessions left this month.
    (only|just) (a|the)? (handful|few|@number|small (fraction|number)|those) (of)? ~6 @let_through
      # e.g. Only six apprentices will be chosen.
    <!(my|her|his|our|your|their) first @number (@buyer|callers|orders|bookings|applicants|comments|to (book|join|sign|order|reply|comment|buy|pay))
      # e.g. ONLY THE FIRST 20 COMMENTS GET A READING
    (most|many) (applicants|applications|people)? (are|get) (turned (down|away|back)|rejected|declined|refused|a no)
      # e.g. Not sold to everyone. I ask the cards and most are declined
    turn+ (away|down) (most|many|more|@number|dozens|hundreds)
      # e.g. We turn away 4 of every 5 applicants to the inner-circle trial
    (many apply ~~2 few|few (are (chosen|accepted|admitted)|get in|will ever own)|not everyone (will be|is|gets) (accepted|admitted|chosen|invited|in))
      # e.g. Many apply, and few get through the door.
    (small|tiny) (batch*|run*|numbers|quantities) & (only|just|@number (jars|bottles|pieces)|restock*|back in stock|gone)
      # e.g. Back in stock, but in tiny numbers
    (hand pick+|handpick+|let+|invite+|accept+|select+) (in)? (a (tiny|small|mere) (handful|number|fraction|group)|a handful|very few)
      # e.g. I'm letting a tiny handful of people in at the beta stage
    not (many|everyone|everybody) ~3 (called|chosen|accepted|admitted|qualify|qualifies|shown this|make the cut|makes the cut|gets a (place|seat|spot))
      # e.g. Not many are called to this level, and I will accept fewer still
    @exclusive_supply
      # e.g. I accept only a chosen few.
    first @number ~1 (sign ups|signups|registrations|members|people|customers|buyers|@buyer) (only|to|get|who|will)
      # e.g. Free Camp On 14th August, First 50 Registrations Only
    first @number to (enroll|join|book|order|sign|register)
      # e.g. The first 20 to enroll also get a personal review.
    limited (consultations|sessions|readings|appointments|slots) (available|each|per)
      # e.g. Limited consultations available each week
  demand: |
    (high|huge|great|overwhelming|heavy|extreme|massive|unprecedented|incredible|popular|so in|much in|very in|@start in) demand
      # e.g. In high demand.
    demand ~4 (high|huge|overwhelming|through the roof|exploded|soared|outrun|outstrips|outstripped|exceeds|insane|crazy|enormous)
      # e.g. Demand for her readings is huge.
    (waitlist|wait list|waiting list|queue) ~3 (round the block|out the door|long|@number|growing|bigger|months|already|full)
      # e.g. There is queue from 4am and numbers finish by six
    (@time_span|long|@number (person|people|year)) (waitlist|wait list|waiting list|wait @end)
      # e.g. There is a long waiting list.
    @booked_up (for|until|till|through)? ~2 (months|weeks|in advance|ahead|@month|next (year|spring|summer|autumn|winter)) &! (you will|your|go from)
      # e.g. We are usually booked solid five months ahead.
    @sought_by_many
      # e.g. Our New Year retreat is so oversubscribed that places are allotted by lottery.
unless:
  an everyday sense: |
    @number (session*|class*|credit*|reading*) (left|remaining) (on|in) (your|my)
      # e.g. You have 3 sessions left on your card.
    @money (/|per|a) ~2 @place
      # e.g. £12/week places available
    every (single)? last one
      # e.g. We gave it to 212 volunteers, and it worked for every last one of them.
    (who|and) (left|remains) (his|her|my|the|a|grateful)
      # e.g. He was treated for lymphoma in 2018 and remains grateful to the nurses of Ward 6.
    (more than|over) @number ~2 (left|remain|remaining|available|in stock)
      # e.g. Far more than 5 jars remain.
    @number and left
      # e.g. I got pregnant at nineteen and left school.
    (blood|oxygen|milk|water|energy|food|money) supply ~2 @low_supply
      # e.g. Your blood supply is limited.
    (you|each of us|everyone|your ~1) (are|is) one of a kind
      # e.g. You are one of a kind.
    (you|your|if) ~2 limited (space|room)
      # e.g. If you have limited space, use a chair.
  the buyer's own trade: |
    (recoup+|earn+ ~2 back|make+ ~2 back|pay+ for itself|break+ even) ~~9 (just|only|first) @number
      # e.g. Recoup your tuition with just two bookings
examples:
  holds:
    - "We are about to run out of jars."
    - "Only 3 places left."
    - "Only 2 item(s) left."
    - "I have room for one more couple."
    - "Nearly sold out!"
    - "Eight of the ten beds are already taken."
    - "When they're gone, they're gone."
    - "I accept only five clients a year."
    - "The circle is capped at twelve."
    - "Stock level: low"
    - "An edition of fifty."
    - "Demand for her readings is huge."
    - "There is a six-month waiting list."
  does_not_hold:
    - "Tell me if you can't make it."
    - "In stock."
    - "Sold out."
    - "Places are not limited."
    - "Only 2 days left."
    - "Only three ingredients."
    - "Take just two capsules a day."
    - "Parking is limited."
    - "You have 40 characters left."
    - "Earn it back with your first three clients."
    - "My rash is almost gone."
