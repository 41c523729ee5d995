// The cards that are not Witches: Omens, the Silence's attributes, aids, tracks and counters.
#import "theme.typ": *
#import "glyphs.typ": glyph, inline
#import "parts.typ": *
#import "back.typ": back, office

#let affinities = ("pressure", "greed", "delusion", "danger")

#let titled-card(stock, colours, title, footer, body) = blank(stock, colours.edge, {
  slab(3mm, 3mm, 57mm, 78.8mm, colours.paper, radius: 1.6mm)
  slab(3mm, 3mm, 57mm, 9mm, colours.solid, radius: (top: 1.6mm), stroke: colours.outline)
  area(3mm, 3mm, 57mm, 9mm, center + horizon, caps(11pt, colours.on-solid, title))
  body
  if colours.outline != none { slab(3mm, 3mm, 57mm, 78.8mm, none, radius: 1.6mm, stroke: colours.outline) }
  set text(size: smallest, fill: colours.on-edge)
  area(3.6mm, 82.7mm, 55.8mm, 2mm, top + left, emph(department))
  area(3.6mm, 82.7mm, 55.8mm, 2mm, top + right, footer)
})

#let _body(body) = at(5mm, 14.2mm, block(width: 53mm, height: 65.6mm, body))
#let _label(words) = caps(smallest, faint, words)
#let _ruled = (x, y) => if y > 0 { (top: 0.4pt + rule) }

#let _emblem(drawing, stock, colours, title, footer, sign, words) = titled-card(stock, colours, title, footer, {
  slab(3mm, 12mm, 57mm, 51mm, colours.night)
  at(3mm, 12mm, engraving(drawing, 57mm, 51mm, colours, span: 232))
  for y in (12mm, 63mm) { slab(3mm, y - 0.15mm, 57mm, 0.3mm, colours.fine) }
  area(3mm, 12mm, 57mm, 51mm, center + horizon, glyph(sign, 17mm, colours.bright, weight: 1.2))
  area(5mm, 63mm, 53mm, 18.8mm, center + horizon, block(width: 53mm, text(size: 9pt, words)))
})

#let _procedure(kit) = _body({
  set text(size: 8.5pt)
  v(0.5mm)
  grid(
    columns: (4mm, 1fr), row-gutter: 2.9mm,
    ..(
      [*Lead* a Witch, call an attribute, and take or decline any wager.],
      [*Answer* with any Witch in hand.],
      [*Declare* bonuses; resolve powers.],
      [*Higher* takes 1 point and the lead.],
      [*Level:* a Verdict, or else higher Witchcraft, or else nobody scores and the defender leads.],
    ).enumerate().map(((n, words)) => (display(8pt, stamp, str(n + 1)), words)).flatten(),
  )
  v(1fr)
  _label[Affinity, among the six kept]
  v(0.4mm)
  table(
    columns: (12mm, ..kit.ladder.slice(1).map(_ => 1fr)), stroke: _ruled, inset: (x: 0pt, y: 1.6mm), align: (x, y) => horizon + if x == 0 { left } else { center },
    [Sisters], ..kit.ladder.slice(1).map(((count, _)) => display(9pt, ink, str(count))),
    [Bonus], ..kit.ladder.slice(1).map(((_, bonus)) => display(9pt, stamp, "+" + str(bonus), tracking: 0em)),
  )
  emph[On the three attributes that are neither Witchcraft nor her own Affinity.]
})

// What happens at the steps that belong to no family.
#let other-steps = json("data.json").at("kit", default: (:)).at("other_steps", default: (:))

#let _reminders = (
  throughout: "nothing lowers her", switch_off: "other power off", redirect: "another attribute", borrow: "another number",
  opposing_numbers: "other Witch lower", invert: "lower wins", ties: "then find the winner", extra_points: "extra point",
  no_points: "no points", lead: "next lead",
)

#let _order(kit) = _body({
  set text(size: 7.5pt)
  let family(name) = box(inline(name, ink, size: 3mm) + h(0.7mm) + titled(name))
  let row(step) = (
    display(7.5pt, stamp, step.label),
    if step.families == () { emph(other-steps.at(step.key, default: titled(step.key))) } else { step.families.map(family).join(h(1.2mm)) }
      + h(1fr) + text(size: 7pt, fill: faint, emph(_reminders.at(step.key, default: none))),
  )
  v(-1mm)
  table(columns: (5mm, 1fr), rows: kit.steps.map(_ => 67mm / kit.steps.len()), stroke: _ruled, inset: 0pt, align: horizon, ..kit.steps.map(row).flatten())
})

#let _cell(words, size, colours) = rect(width: 100%, height: 100%, radius: 1.2mm, fill: white, stroke: 0.5pt + colours.hue, inset: 0pt, align(center + horizon, display(size, colours.hue, words)))

// A fight pays at most 3: its point, a Tithe's and a wager's.
#let _score(kit, colours) = _body({
  grid(columns: (1fr,) * 4, rows: 13.6mm, gutter: 1.4mm, ..range(3 * kit.counts.fights + 1).map(n => _cell(str(n), 16pt, colours)))
  place(bottom + center, dy: -1mm, emph[Keep a counter on your points.])
})

#let _docket(kit, colours) = _body({
  _label[Now hearing fight]
  grid(columns: (1fr,) * kit.counts.fights, rows: 13mm, gutter: 1mm, ..range(kit.counts.fights).map(n => _cell(str(n + 1), 16pt, colours)))
  v(2.5mm)
  _label[Bound for this fight]
  grid(columns: (1fr,) * 5, rows: 13mm, gutter: 1mm, ..hues.pairs().map(((name, hue)) => _cell(glyph(name, 5.5mm, hue), 8pt, colours)))
  v(2.5mm)
  _label[Left for the next fight]
  parbreak()
  [Turn sideways a Witch who leaves something behind, such as a Haunt or a Blessing. Straighten her when it lands.]
  place(bottom + center, dy: -1mm, emph[A level score goes to the Final Trial.])
})

#let _bonuses(kit) = _body({
  [After banishing, pencil in each Affinity's bonus. Keep this card face down.]
  v(0.5mm)
  table(
    columns: (8mm, 1fr, 1fr, 1fr, 1fr, 11mm), rows: (7mm, ..(6.2mm,) * 8), inset: 0pt, align: center + horizon,
    stroke: (x, y) => (left: if x > 0 { 0.4pt + rule }, bottom: if y == 0 { 0.7pt + ink } else { 0.4pt + rule }),
    text(size: 7pt)[Match], ..affinities.map(name => glyph(name, 4.5mm, hues.at(name))), text(size: 7pt)[Traded],
    ..range(8).map(n => (display(8pt, faint, str(n + 1)), [], [], [], [], [])).flatten(),
  )
})

#let _counters(colours) = _body({
  let counter(sign, words) = box(width: 11mm, height: 11mm, fill: colours.solid, stroke: colours.outline, radius: 2mm, align(center + horizon, stack(
    spacing: 1mm, glyph(sign, 5mm, colours.on-solid), text(size: smallest, weight: "bold", fill: colours.on-solid, words),
  )))
  let row = (("witchcraft", "Points"), ("witchcraft", "Points"), ("verdict", "Fight"), ("bind", "Bound"))
  [Cut out one row for a match. The other rows are for when you lose it.]
  v(1mm)
  table(
    columns: (1fr,) * 4, rows: 14.1mm, inset: 0pt, align: center + horizon, stroke: (paint: faint, thickness: 0.4pt, dash: "dashed"),
    ..(row * 4).map(pair => counter(..pair)),
  )
})

#let piece(kit, drawing, (kind, which), side, stock) = {
  let colours = office(stock.low-ink)
  if side == "back" {
    back(drawing, stock, label: (omen: "Omen", silenced: "Silence").at(kind, default: "Office use"))
  } else if kind == "omen" {
    let omen = kit.omens.at(which)
    _emblem(drawing, stock, colours, omen.title, [Omen], which, omen.text + if which == "silence" [ Draw a Silence card to see which.])
  } else if kind == "silenced" {
    _emblem(drawing, stock, palette(hues.at(which), stock.low-ink), which, [Silence card], which, [By order of the Silence,\ *#titled(which)* cannot be called\ all match.])
  } else {
    let (title, body) = (
      procedure: () => ("Each fight", _procedure(kit)),
      order: () => ("Order of powers", _order(kit)),
      score: () => ("Points", _score(kit, colours)),
      docket: () => ("The docket", _docket(kit, colours)),
      bonuses: () => ("My bonuses", _bonuses(kit)),
      counters: () => ("Counters", _counters(colours)),
    ).at(kind)()
    titled-card(stock, colours, title, [See Form SH-1], body)
  }
}
