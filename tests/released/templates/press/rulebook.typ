// Form SH-1. Counts, the ladder, the Omens and every example come from the game's engine.
#import "theme.typ": *
#import "forms.typ": *
#import "face.typ": face

#let house = text(fill: stamp)[†]
#let _listed(names) = names.map(titled).join(", ", last: " and ")
#let _disc(number) = circle(radius: 2.3mm, fill: white, stroke: 0.9pt + stamp, inset: 0pt, align(center + horizon, display(8pt, stamp, str(number), tracking: 0em)))

#let _anatomy(kit, stock) = {
  let parts = (
    (0.5mm, 6mm, [*Affinity.* One of four, told by shape and colour. Its row is marked too.]),
    (47mm, 6mm, [*Codename* and epithet.]),
    (0.5mm, 31mm, [*Five attributes,* each printed from 0 to 100.]),
    (0.5mm, 52mm, [*Special Power,* with its family's glyph. Nearly every Witch has one.]),
    (47mm, 66mm, [*Her file,* where the numbers are added up.]),
  )
  grid(
    columns: (52mm, 1fr), column-gutter: 3mm,
    box({
      specimen(face(kit.specimens.first(), stock), 78%)
      for (n, (x, y, _)) in parts.enumerate() { place(top + left, dx: x - 2mm, dy: y - 2mm, _disc(n + 1)) }
    }),
    { set text(size: 9pt); enum(body-indent: 0.4em, ..parts.map(part => part.last())) },
  )
}

#let _hand(groups) = {
  groups.map(group => range(group.count).map(_ => inline(group.affinity, hues.at(group.affinity))).join(h(0.5mm))).join(h(2.5mm))
  linebreak()
  let (paid, alone) = (groups.filter(group => group.bonus > 0), groups.filter(group => group.bonus == 0))
  paid.map(group => [The #group.count #titled(group.affinity) sisters gain *#group.bonus* #_listed(group.raised).]).join[ ]
  if alone.len() == 1 [ The lone Witch gains nothing.] else if alone != () [ The lone Witches gain nothing.]
}

#let _fights(kit) = {
  let (first, second) = kit.specimens.map(card => card.name)
  table(
    columns: (auto, 1fr, 1fr, auto), align: (left, center, center, left),
    ..("Called", first, second, "Point to").map(tag),
    ..kit.examples.fights.map(fight => (
      attribute(fight.called), ..fight.values.map(value => display(9pt, ink, str(value))), if fight.winner == none [nobody] else { fight.winner },
    )).flatten(),
  )
  for fight in kit.examples.fights.filter(fight => fight.witchcraft != none) [
    #titled(fight.called) is level, so Witchcraft decides it, #fight.witchcraft.map(str).join[ to ], after #second's Drain.
  ]
  let leaders = kit.examples.fights.map(fight => fight.leader).dedup()
  if leaders.len() == 1 [Win or lose, #leaders.first()'s Anchor keeps the next lead for her owner.]
}

#let rulebook(data, stock) = stationery(data, "Form SH-1", {
  let kit = data.kit
  let (dealt, banished, kept, fights) = kit.counts
  let (first, second) = kit.specimens
  masthead("SH-1", "How to settle a dispute", [To be read by both parties before the first fight. Retain for your records.])
  columns(2, gutter: 8mm)[
    == 1. Purpose of this form
    Two parties disagree. The Department does not ask about what. Each party keeps #kept Witches and sends #fights of
    them to fight, one at a time, over one number at a time. *Whoever has more points after #fights fights was right.*

    == 2. Know your Witch
    #_anatomy(kit, stock)

    == 3. What you will need
    Give each player a *Points* card with a counter on 0, a *My bonuses* card and the two reference cards. Put *the
    docket* between you with a counter on fight 1. Keep the Omens and the Silence cards apart from the Witches.

    == 4. Before anyone sees a Witch
    Shuffle the three Omens out of sight and turn one up. It holds for the whole match.
    #table(
      columns: (7mm, 1fr), align: horizon, stroke: none, inset: (x: 0pt, y: 1.7mm), column-gutter: 2mm,
      ..kit.omens.pairs().map(((kind, omen)) => (glyph(kind, 6.5mm, ink, weight: 1.6), [*#omen.title.* #omen.text])).flatten(),
    )
    For the Silence, draw one of the five Silence cards to name the attribute.#house Then toss for the first lead,#house
    or hide a counter in one fist and have your opponent guess.

    #colbreak()
    == 5. Dealing and banishing
    + Shuffle all the Witches as one deck,#house and deal *#dealt* to each player, face down.
    + Look at yours, and *banish exactly #banished*. Put them away unseen. Your opponent never learns who they were.
    + The #kept who remain are your hand. Nothing is drawn afterwards.

    == 6. Affinity
    Witches of one Affinity are sisters. Count each Affinity among the #kept you kept, and give every sister this bonus:
    #table(
      columns: (auto, ..kit.ladder.map(_ => 1fr)), align: (x, y) => horizon + if x == 0 { left } else { center },
      tag[Sisters], ..kit.ladder.map(((count, _)) => display(10pt, ink, str(count))),
      tag[Bonus], ..kit.ladder.map(((_, bonus)) => display(10pt, stamp, if bonus == 0 { "–" } else { "+" + str(bonus) })),
    )
    The bonus goes on the three attributes that are *neither Witchcraft nor her own Affinity*. It is fixed now, and does
    not shrink as her sisters are played. Pencil it on your bonus card, and declare it when you play her.#house
    #example(data, "Two hands", kit.examples.hands.map(_hand).join(parbreak()))

    == 7. A fight
    + *The leader attacks.* Lay one Witch face up and call one attribute. If she has a wager, say whether you take it.
      This is a single act, and cannot be amended.
    + *The defender answers* with any Witch in hand, knowing all of that.
    + *Powers resolve* by themselves, in the order on Form SH-2. Announce each as it does.
    + *The higher value wins* 1 point and the next lead.
    + Neither Witch fights again. Leave them face up, and move the docket's counter on.

    All #fights fights are played, however hopeless your position.
  ]
  pagebreak()
  columns(2, gutter: 8mm)[
    == 8. Level values
    If the two values are equal after powers, go down this list until something settles it.
    + A Witch who *wins on level values* takes the fight. Two such Witches cancel.#house
    + The *higher Witchcraft* takes it, counted after powers.#house The Eclipse strikes out this line.
    + *Nobody scores,* and the defender leads next.

    A value may pass 100. One that is below 0 after every change counts as 0.#house

    #example(data, "Five ways that one fight could go")[
      #grid(columns: (1fr, 1fr), align: center, ..kit.specimens.map(card => specimen(face(card, stock), 59%)))
      #first.name leads and #second.name answers, with no bonuses and no Omen. Both are fictional.
      #_fights(kit)
    ]

    #colbreak()
    == 9. The result
    After fight #fights, the player with more points wins, and the matter is closed.

    If the points are level, hold *the Final Trial*. Each player shows the one Witch left in hand. Compare all five
    *printed* attributes, with no power, Affinity, Omen or tiebreak. Equal values go to neither. Whoever takes more
    attributes wins the match; a level tally is a draw.

    #let trial = kit.examples.trial
    #example(data, "A Final Trial")[
      #first.name takes #_listed(trial.taken.first()). #second.name takes #_listed(trial.taken.last()). The rest are equal,
      and nobody is drained, so #trial.winner wins *#trial.tally.map(str).join[–]*.
    ]

    == 10. Wagers
    #inline("risk", ink) A Witch of the *Risk* family offers a wager, and only when she leads. Take or decline it aloud,
    before the defender answers. Taking it brings both its reward and its forfeit. Declining costs nothing. A fight that
    nobody wins pays nobody.

    One wager forces a *trade*. After scoring, each player takes one unplayed Witch from the other's hand, unseen and at
    the same time. Each keeps the bonus that she already had, so tell her new owner.#house A hand changes in no other way.

    == 11. Snares
    #inline("trap", ink) A Witch of the *Trap* family lays a snare, and only when she defends. Nothing is declared: if
    its condition holds, it springs. Every condition is a public fact, so you can tell before you answer whether she is
    armed. No snare springs against a Hush or under the Veil.#house

  ]
  [
    == 12. Frequently raised objections
    #set terms(separator: [ ], hanging-indent: 0pt, spacing: 0.8em)
    / What does “printed” mean?: The number in ink, with no bonus and no power.
    / Called, or contested?: The leader calls an attribute. The fight is about that one unless a Twist moves it. A Haunt,
      a Blessing and “fights higher” all act on the attribute that the fight is about.
    / May I decline a power?: No. Only a wager is a choice.
    / Does the Veil stop what fight 2 left behind?: No. It still lands.#house
    / May I appeal?: You may play again.

    #v(2mm)
    #text(size: 9pt, fill: faint)[#house A house rule, which fills a gap in the game's published rules. So are the order
    of powers, the families Hush, Twist, Glamour, Grudge, Ward, Inversion, Tithe, Blessing and Bind, and most wagers and snares.]
  ]
})
