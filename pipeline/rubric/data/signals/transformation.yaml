title: Transformation
attribute: pressure
weight: 11
holds_when: promises a sweeping change of self or life.
not_for: one concrete result.
when_hedged: pays_less
rules:
  life-changes: A whole life changed
  remade: A buyer reborn or remade
  new-self: A new or different person
  old-self: An old self left behind
  never-the-same: Nothing being the same again
patterns:
  life-changes: |
    @alter @whole_self !(insurance|jacket|cycle|coach|savings|expectancy|document*)
      # e.g. It will transform your life.
    (change+|transform+|rewrite+) (lives|destinies|your story)
      # e.g. Transforming Lives Since 2004
    (change+|transform+|rewrite+) (absolutely)? everything (@end|for|in|about|and|forever)
      # e.g. The programme changes everything about you.
    @whole_self ~4 (change|changes|changed|alters|transform|transforms|transformed|shifts|shift|shifted|different|brand new|made over|made new|unrecognizable)
      # e.g. Your life will be transformed.
    @whole_self ~~5 @remade
      # e.g. Your whole destiny will be rewritten.
    (everything|every thing) (in @my life|about (you|me|@my life))? (will|has|have|is about to|is going to|just|had)? @really? (change|changes|changed|shifts|shifted|transform+|be different|is different)
      # e.g. Between one sunrise and the next, everything about you changes.
    (turn+|flip+|tear+|burn+|blow+) @whole_self @utterly? (around|round|upside down|inside out|down|apart|up|on its head)
      # e.g. This eclipse will turn your whole life around.
    @whole_self ~3 turn+ (@utterly? (around|round|upside down|inside out)|@utterly from)
      # e.g. My life has turned around completely and my whole family now look up to me.
    (life (changing|altering|transforming|changer)|lifechanging)
      # e.g. Real Dentrivo Users, Real Life-Changing Results
    @sweeping (life|body|personal|and ~1)? (transformation|metamorphosis|rebirth|reinvention|transfiguration)
      # e.g. A radical metamorphosis for just $199.
    (@sweeping)? (life|identity|soul|self|destiny|reality) (@remaking|reset|upgrade)
      # e.g. Complete Life Overhaul
    (total|complete|whole|full|radical) (life|identity|soul|self) (shift|change)
      # e.g. It's a total identity shift.
    (@remaking|reset|upgrade|change|shift) (of|in|for|to) (your ~1 , your ~1 and)? @whole_self
      # e.g. A total turn around in every department of your life
    (quantum leap+ (into|your|in your|to)|(start+|begin+) (@my)? (whole|entire)? life (all)? (over|again|anew|afresh)|@whole_self (start+|begin+) (all)? (over|again|anew|afresh))
      # e.g. Your whole life starts afresh.
    @whole_self ~5 (180|360|one eighty|u turn)
      # e.g. My life has done a complete 180 since I joined.
    (complete|whole|entire) life ~4 (change+|transform+)
      # e.g. one kavach and complete life is 360 degree change, Rs.2100/-
    (give+|hand+|get+) ~1 @my (whole life back|life (all)? over again)
      # e.g. The ringing stops. The fog lifts. And you get your whole life back, better than it ever was.
  remade: |
    @remake (you|me|yourself|myself|themselves|herself|everyone|people|women|a (human being|person|woman|man)) !(a|an|the|@my|some)
      # e.g. Are you ready to reinvent yourself?
    (you|i|she|guests|clients|people|women|students|participants) ~4 @made_anew !(@my|the|a|an|it)
      # e.g. Every cell of you will be rewritten.
    (emerge+|leave|left|feel+|go home|come out|walk (out|away)|prepare to be) ~~6 (transformed|remade|made new|forever changed|changed forever)
      # e.g. You'll emerge from the 40 day ritual remade
    (you|i|me|yourself|emerge+|leave|feel+) ~4 @utterly (changed|renewed|new|different) (@end|and|by|in|after)
      # e.g. Expect to be turned inside out and handed back to yourself brand new
    (reborn|rebirth|rebirthed|born (all over)? (again|anew|afresh|a second time)|second birth|give+ birth to (yourself|myself|a new (you|self)))
      # e.g. You will be reborn.
    ((your|a|own) (metamorphosis|resurrection|reincarnation) @end|your transformation (begins|starts|awaits))
      # e.g. It is less a holiday than a reincarnation.
    (ego death|death and (a)? resurrection|like (a|the) phoenix|ashes to phoenix|rise+ from (the|@my (own)?) ashes|shed+ @my (old)? skin)
      # e.g. Rise from your own ashes.
    (caterpillar|chrysalis|cocoon) & (butterfly|wings|you)
      # e.g. Come as a caterpillar and fly home a butterfly
    (from the inside out|from the ground up) & (change+|@remake|new|rewire+)
      # e.g. It changes people from the inside out.
    (the|a|an) ~3 (metamorphosis|rebirth|reinvention) (for|of|available to) ~2 (woman|women|you|your|human|soul|self)
      # e.g. The deepest metamorphosis available to a human being
    (take+|break+|pull+|crack+) (you|me) (apart|open|down) ~~2 (put+|rebuild+|build+|remake+)
      # e.g. We take you apart and put you back together.
    (be|been|are|am|everything) made (@utterly? (new|anew)|over @utterly)
      # e.g. Be made new, top to bottom, inside and out
  new-self: |
    @new_self
      # e.g. Meet the new you.
    @becoming ~4 (as|like)? (a|an) (new|different) (kind of|sort of)? @self_noun !(for|on (the|reception))
      # e.g. You arrive as a human and leave as a new kind of being.
    @becoming (as|like)? (another|someone|somebody) (person|human|human being|else|new) (@end|and|by|in|after)
      # e.g. I died on that mat and came back as someone else.
    make+ a new (man|woman|person) (out)? of
      # e.g. It has made a new woman of me.
    (a|your|my) (new|different|second) (life|soul) (@end|and|in|by|begins|starts|awaits|is|where|for|after|with|that|of|today)
      # e.g. You will get a second life, just as I did.
    @start new (life|person|woman|reality|everything) @end
      # e.g. 30 days → new brain. 60 days → new bank balance. 90 days → new life.
    new (body|mind|name|story|job|energy|purpose) ~~6 new (life|soul|me|you|everything|self)
      # e.g. you were not put here to pay bills and die!!! it's time for the plot twist, new name new standards new EVERYTHING
    (become|step into|embody|emerge as|unleash|transform into|turn (you)? into|rise as)+ ~2 (@best_self|most ~1 (self|version))
      # e.g. Step into your highest self.
    (become+|meet+|step+ into|emerge+ as) (the|a) ~~8 version of (you|yourself|me|myself)
      # e.g. Become a sovereign, limitless, fifth-dimensional version of you
    (@becoming|meet+|as|into) (the (woman|man|person|life)|who) (that)? (you|i) (were|was|are|have)? (always)? (meant|born|destined|created|wanted|dreamed|came here)
      # e.g. Become the person you've always wanted to be.
    (@becoming|as) (someone|somebody|something|a (woman|man|person)) ~5 (not|never|no one|barely|hardly) ~2 (recognize|met|believe|know|knew|imagined)
      # e.g. I went in a wreck and came out someone I had never met.
    (arrive+|come+|walk+ in|go+ in|enter+) ~3 one (woman|man|person) ~~8 (another|someone else|a different)
      # e.g. You enter one person and go out another.
    (life of @my (wildest)? dreams|dream life|life unlike any|life beyond @my wildest|new lease (of|on) life|second (go|chance|shot) at (life|living|being alive))
      # e.g. The labyrinth has one exit, and it opens on a life unlike any you have led.
    (next|new|upgraded|highest|final) (version|form) of (you|yourself)
      # e.g. The final form of you is one ritual away 👑
    (be|become+) the ~~6 version of (you|yourself|ourselves|themselves|myself)
      # e.g. Be the calmest, boldest version of yourself.
    (new|different) (life|you|me|self|person|woman|man) & (will|emerge+|become+|begins|starts|awaits) &! (@makeover_subject|baby|moved)
      # e.g. Old you will die and new you will stand up from that river same night
  old-self: |
    (end+|close) (of)? one life and ~3 (another|a new one)
      # e.g. People who go through the three day intensive describe it as the end of one life and the start of another.
    @old_self ~~5 @passing_away
      # e.g. Your old self dies here.
    @casting_off (down)? @old_self
      # e.g. Leave your old life at the door.
    (no|not|never) (be able to)? ~4 (go+|return+) (back)? to @old_self
      # e.g. After your soul retrieval you will not be able to go back to who you were
    (not|never|no longer|no longer be|nothing like|(barely|scarcely|hardly|not) (know|remember|recognize)) (be|being)? @old_self
      # e.g. The man who walk out of my hut is never the man who walked in
    the (person|woman|man) who ~5 (not|never|no longer) (exist|(be)? the (person|woman|man|one) who)
      # e.g. The man who drives home on Friday will not be the man who showed up on Sunday.
  never-the-same: |
    (not|never (going to)?|no one|nothing|no longer|hardly) ~7 the same (person|woman|man|life|again|after|afterward*|since|@end) &! (two|each|price|people are|everyone is|not the same as)
      # e.g. You'll never be the same.
    nothing ~5 (stay+|remain+|be|is|was|left|look+|feel+|survive+) ~2 (the same|same|as it was|untouched|unchanged)
      # e.g. Nothing will ever be the same once you've heard this recording.
    no (area|aspect|part|corner|stone) of @my ~1 (life|world|existence|being) ~4 (untouched|unchanged|as it|the same|escape+|left)
      # e.g. No corner of your world will look as it did.
    (not|barely|hardly|no longer|never|scarcely) (even)? (recognize+ @own_reflection|know (yourself|myself|(that|the) (woman|man|girl|person)) @end|be you any more)
      # e.g. I barely recognise the life I have now.
    (friends|family|mother|people) ~3 (will|would) (not|barely|hardly) (even)? know (you|me|it is you) @end
      # e.g. In a month your own family won't know you, inside or out.
    (life|self|woman|person|you|reality) (that)? (you|i) ~2 (not|barely|hardly|never) (even)? (recognize|met)
      # e.g. You + 12 weeks + this curriculum = a life you won't recognise
    (unrecognizable|beyond (all)? recognition)
      # e.g. Shadow work journal that will leave you unrecognizable to yourself
    (mirror|old photos) & (stranger|who is (this|that)|someone (else|new))
      # e.g. You will look in mirror and ask who is this person
    (divide+|split+|cut+) @whole_self (in two|in half|into (two|before))
      # e.g. Three days that will divide your life in two
    @whole_self ~3 (divided|split|cut) (in two|in half|into (two|before))
      # e.g. Your life will be divided in two,before Baba and after Baba
    (life|lives|there is) ~6 before ~~4 and ~3 after
      # e.g. Step through and your life splits into Before and After.
    before and after (of|in) @whole_self
      # e.g. It is a before and after in your life.
unless:
  an everyday sense: |
    (new life ~1 (into|to|for) (old|your old|a|an|tired|the)|give+ (your|the|old) (old)? (boots|shoes|clothes|@makeover_subject) ~3 new life)
      # e.g. It gives your boots a whole new life.
    (symbol*|symbolize+|symbolise+|represent+|signify+|associated with|card|speaks of|season|festival|spring|stone of|goddess of|cycle* of|theme* of) ~~6 (rebirth|metamorphosis|new life|@sweeping transformation)
      # e.g. The butterfly is a symbol of rebirth.
    (having (a|my) (baby|son|daughter|children|kids)|motherhood|covid|pandemic|lockdown|accident|diagnosis|war|internet|stroke|death) ~2 (changed|turned) (everything|@whole_self)
      # e.g. Having a baby changed my life.
    (moved|emigrated|relocated|moving) ~6 a new life
      # e.g. We moved to Devon to start a new life.
    (born again christian*|reborn doll*|(i|we) (have)? (rewritten|rebuilt|remade) (this|the|my|our) ~1 (page|post|site|website|book))
      # e.g. I have rewritten this about page more times than I can count.
    (weather|sky|sea|light|colour*|color*|pattern*|flame|glaze*|batch*|menu|session*|reading*) ~2 (never|not) ~1 the same
      # e.g. The light is never the same.
    life changing (injury*|illness|diagnosis|accident|event*|decision*|sum*|amount*)
      # e.g. It was a life-changing injury.
    (death and rebirth|not all the same)
      # e.g. The rite acts out death and rebirth.
examples:
  holds:
    - "Your whole life starts afresh."
    - "You will be reborn."
    - "This weekend will change your entire life."
    - "Expect every area of your life to shift."
    - "It's a total identity shift."
    - "Are you ready to reinvent yourself?"
    - "We take you apart and put you back together."
    - "You will leave here a different woman."
    - "Become the person you've always wanted to be."
    - "Your old self dies here."
    - "Leave your old life at the door."
    - "You'll never be the same again."
    - "I barely recognise the life I have now."
  does_not_hold:
    - "It gives your boots a whole new life."
    - "This course won't change your life."
    - "This colour transforms a dull kitchen."
    - "You will get the job."
    - "We have a new person on reception."
    - "No two sessions are the same."
    - "The butterfly is a symbol of rebirth."
    - "Having a baby changed my life."
    - "The old barn was completely transformed."
    - "It's a pleasant break, not a rebirth."
    - "We moved to Devon to start a new life."
