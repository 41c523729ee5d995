// What makes any game's pages into a kit: the cover's parts, and a fresh sheet for each part.
#import "theme.typ": *
#import "forms.typ": *
#import "parts.typ": engraving, fit

// `cards` are up to three faces, the middle one first.
#let poster(data, colours, issuer, tagline, cards) = {
  let (width, height) = (paper-size(data).width - 32mm, if is-tall(data) { 168mm } else { 156mm })
  block(width: width, height: height, clip: true, {
    place(rect(width: 100%, height: 100%, fill: colours.night))
    // The rosette rises behind the cards like a sun, and stops short of the words.
    let centre = 48mm + width * 95 / 215
    place(top + center, engraving(data.seal, width, 2 * centre, (..colours, fine: colours.fine.mix((colours.night, 60%), space: rgb)), span: 215))
    let inset = if data.stock.low_ink { 0.4mm } else { 5mm }
    place(center + horizon, rect(width: width - inset, height: height - inset, stroke: 0.8pt + colours.fine))
    place(top + center, dy: 10mm, caps(9pt, colours.fine, issuer))
    place(top + center, dy: 15mm, fit(none, "title", data.title, (size, words) => display(size, colours.bright, upper(words)), 54pt, width - 24mm, 21mm, alignment: center + horizon))
    place(top + center, dy: 38mm, text(size: 13pt, style: "italic", fill: colours.bright, tagline))
    let spread = ((0,), (-0.5, 0.5), (0, -1, 1)).at(cards.len() - 1)
    for (card, step) in cards.zip(spread).sorted(key: pair => -calc.abs(pair.last())) {
      place(bottom + center, dx: step * 55mm, dy: -17mm + calc.abs(step) * 4mm, rotate(step * 7deg, specimen(card, 82%)))
    }
  })
}

// `backs` is the step for them, before any cutting, in the one layout that has none. `more` are further steps.
#let making(data, backs, ..more) = {
  let size = if data.size == "63x88mm" [63 × 88 mm] else [2½ × 3½ in]
  let printing = (
    nine: [Print all but the backs on one side of stiff paper.],
    duplex: [Print on both sides of stiff paper, turning on the *#data.flip edge*.],
    gutterfold: [Print on one side of plain paper.],
  )
  let cutting = (
    nine: [*Cut* on the lines, long cuts first.],
    duplex: [*Cut* on the lines on the fronts, long cuts first. The backs have a plain border, which hides a small drift.],
    gutterfold: [*Fold* each sheet on the dashes, print outward, and glue it shut. When it is dry, *cut* on the lines through both layers.],
  )
  enum(
    [#printing.at(data.layout, default: none) Choose #(a4: "A4", letter: "Letter").at(data.paper.name) and *actual size* (100%), never “fit to page”.],
    ..if data.layout == "nine" { (backs,) },
    [*Measure* the ruler on the first sheet of cards. If it is true, each card is #size.],
    cutting.at(data.layout, default: []),
    ..more.pos(),
  )
}

// The contents, with a remark for any part that has one.
#let enclosed(remarks) = context {
  let row(part) = {
    let remark = remarks.at(part.body.at("text", default: ""), default: none)
    (link(part.location(), part.body) + if remark != none { text(fill: faint, emph[, #remark]) }, display(9pt, stamp, str(part.location().page())))
  }
  v(-1.4mm)
  table(columns: (1fr, auto), align: (left, right), stroke: (bottom: 0.4pt + rule), ..query(heading.where(level: 1)).slice(1).map(row).flatten())
}

// On both sides of the paper, each part must begin a sheet, or every back would fall behind the wrong front.
#let fresh-sheet(data) = if data.layout == "duplex" {
  set page(background: text(font: text-font, size: 10pt, fill: faint, style: "italic")[This page has been left blank by the Department.])
  pagebreak(weak: true, to: "odd")
}
