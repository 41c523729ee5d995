// A Witch's face: the one definition behind the PDF, the exported images and the site.
// The Affinity and the numbers keep to the left edge, where a fanned hand shows them.
#import "theme.typ": *
#import "glyphs.typ": glyph
#import "parts.typ": *

#let attributes = ("witchcraft", "pressure", "greed", "delusion", "danger")

#let (left-x, right-x) = (3mm, 60mm)
#let (head-y, rows-y, power-y, foot-y) = (3mm, 16.6mm, 61.6mm, 81.8mm)
#let row = (power-y - rows-y) / 5
#let (art-x, art-y) = (23mm, 20.6mm)
#let (art-width, art-height) = (right-x - art-x, power-y - art-y)

#let _row-ink(name, affinity, colours) = if name == affinity { colours.on-solid } else { ink }

#let _strip(body) = area(art-x, rows-y, art-width, art-y - rows-y, center + horizon, body)

// Her edition and collector number take the Department's place. A wide name goes in a narrower type.
#let _edition(words, colours) = _strip(context {
  let wide = caps(smallest, colours.fine, words)
  if measure(wide).width < art-width - 2mm { wide } else { text(size: smallest, fill: colours.fine, words) }
})

// All that Witches of one Affinity share. Typst lays it out once.
#let _frame(affinity, colours, numbered) = block(width: card-width, height: card-height, {
  let width = right-x - left-x
  slab(left-x, rows-y, art-x - left-x, power-y - rows-y, colours.paper)
  slab(left-x, power-y, width, foot-y - power-y, colours.paper, radius: (bottom: 1.6mm))
  slab(left-x, head-y, width, rows-y - head-y + 0.1mm, colours.solid, radius: (top: 1.6mm))
  slab(left-x, power-y, width, 6.4mm, colours.tint)
  slab(art-x, rows-y, art-width, power-y - rows-y, colours.night)
  if not numbered { _strip(display(smallest, colours.fine, upper(department), tracking: 0.02em)) }
  at(4.6mm, 5.2mm, circle(radius: 4.6mm, fill: colours.paper, stroke: colours.outline))
  at(6.2mm, if affinity == "danger" { 6.3mm } else { 6.8mm }, glyph(affinity, 6mm, colours.hue))
  for (index, name) in attributes.enumerate() {
    let y = rows-y + index * row
    let own = name == affinity
    if index > 0 { slab(left-x, y - 0.08mm, art-x - left-x, 0.16mm, rule) }
    if own { slab(left-x, y, art-x - left-x, row, colours.solid, stroke: colours.outline) }
    at(4.6mm, y + 1mm, caps(smallest, if own { colours.on-solid } else { faint }, name))
    at(17.8mm, y + 4mm, glyph(name, 3.7mm, if own { colours.on-solid } else { hues.at(name) }))
  }
  if colours.outline != none {
    slab(left-x, head-y, width, foot-y - head-y, none, radius: 1.6mm, stroke: colours.outline)
    slab(left-x, rows-y, width, power-y - rows-y, none, stroke: colours.outline)
    at(art-x, rows-y, line(angle: 90deg, length: power-y - rows-y, stroke: colours.outline))
  }
})

// Over the art: rules that hide its edges, and the stamp.
#let _mount(fictional, colours) = block(width: art-width, height: art-height, {
  slab(0mm, -0.12mm, art-width, 0.24mm, colours.fine)
  if colours.outline == none { slab(left-x - art-x, art-height - 0.2mm, right-x - left-x, 0.4mm, colours.hue) }
  if fictional {
    let words = caps(smallest, stamp, "Fictional")
    place(bottom + right, dx: -0.9mm, dy: -0.9mm, box(fill: colours.paper, stroke: 0.5pt + stamp, inset: (x: 1mm, y: 0.75mm), radius: 0.5mm, words))
  }
})

#let _family(family, colours) = block(width: card-width, height: 6.4mm, {
  at(4.6mm, 0.7mm, circle(radius: 2.5mm, fill: colours.solid, stroke: colours.outline))
  at(5.35mm, 1.45mm, glyph(family, 3.5mm, colours.on-solid, weight: 2.3))
  place(horizon + right, dx: -4.6mm, text(size: 7.5pt, style: "italic", fill: colours.hue, titled(family)))
})

#let _power(card, colours) = if card.power == none {
  area(4.6mm, power-y, 53.8mm, 6.4mm, horizon + center, caps(7.5pt, faint, "No Special Power"))
  area(4.6mm, power-y + 7mm, 53.8mm, 12mm, horizon + center, emph[None has been declared to the Department.])
} else {
  let (name, family, text: rules) = card.power
  at(0mm, power-y, _family(family, colours))
  let room = 46.2mm - family.len() * 1.2mm
  at(10.8mm, power-y + 0.8mm, fit(card.id, "power.name", name, (size, words) => display(size, ink, words, tracking: 0.02em), 8pt, room, 4.9mm))
  at(4.6mm, power-y + 7.3mm, fit(card.id, "power", rules, (size, words) => text(size: size, words), 9pt, 53.8mm, 11.4mm))
}

// Where her arithmetic is. If her id makes that too long, the short form does without it.
#let _footer(card, colours) = at(3.6mm, foot-y + 0.9mm, block(width: 55.8mm, context {
  set text(size: smallest, fill: colours.on-edge)
  let (full, short) = card.reference
  if measure(full).width < 55.8mm { place(top + center, full) } else {
    fit(card.id, "reference", short, (size, words) => words, smallest, 55.8mm, 2mm, alignment: top + center)
  }
}))

#let face(card, stock) = {
  let colours = palette(hues.at(card.affinity), stock.low-ink)
  blank(stock, colours.edge, {
    let edition = card.at("edition", default: none)
    at(0mm, 0mm, _frame(card.affinity, colours, edition != none))
    if edition != none { _edition(edition, colours) }
    at(15.4mm, 4.6mm, fit(card.id, "name", card.name, (size, words) => display(size, colours.on-solid, words), 16pt, 43mm, 5.2mm, one-line: true))
    at(15.4mm, 10.8mm, fit(card.id, "epithet", card.epithet, (size, words) => text(size: size, style: "italic", fill: colours.on-solid, words), 8.5pt, 43mm, 4.6mm, one-line: true))
    for (index, name) in attributes.enumerate() {
      let number = display(18pt, _row-ink(name, card.affinity, colours), str(card.attributes.at(name)), tracking: 0em)
      at(4.5mm, rows-y + index * row + 3.6mm, number)
    }
    at(art-x, art-y, if card.art == none { engraving(card.sigil, art-width, art-height, colours, span: 206) } else { art(card, art-width, art-height) })
    at(art-x, art-y, _mount(card.fictional, colours))
    _power(card, colours)
    _footer(card, colours)
  })
}
