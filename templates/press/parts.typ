// What any card is built from: placing, fitting, pictures and the border.
#import "theme.typ": ink, smallest, text-font

// Cards are designed at this size. The other poker size and any bleed widen the border.
#let card-width = 63mm
#let card-height = 88mm

#let at(x, y, body) = place(top + left, dx: x, dy: y, body)
#let slab(x, y, width, height, fill, ..rest) = at(x, y, rect(width: width, height: height, fill: fill, stroke: none, ..rest))
#let area(x, y, width, height, alignment, body) = at(x, y, block(width: width, height: height, place(alignment, body)))

// The press collects these, and reports each at the editor's own line.
#let fault(id, field, kind, value: none) = [#metadata((id: id, field: field, kind: kind, value: value))<fault>]

// Where a line may break: between words, after a hyphen or slash, and anywhere in Chinese or Japanese.
#let _breaks = regex("[ \u{2e80}-\u{9fff}]|[-/]\\b")

#let _fits(words, style, size, width, height) = {
  let line = measure(style(size, words))
  if line.width <= width { return line.height <= height }
  if measure(style(size, words), width: width).height > height { return false }
  // No word may be wider than the box. Short ones cannot be, even in capitals, and measuring is slow.
  (words.split(" ").all(word => word.len() * 1.2 * size <= width)
    or measure(style(size, words.replace(_breaks, "\n"))).width <= width)
}

// How many letters fit before an ellipsis.
#let _room(letters, style, width, height) = {
  let (low, high) = (0, letters.len())
  while high - low > 1 {
    let middle = calc.quo(low + high, 2)
    if _fits(letters.slice(0, middle).join() + "…", style, smallest, width, height) { low = middle } else { high = middle }
  }
  low
}

// `style(size, words)` at the largest size that fits, down to the smallest allowed. With `one-line`, it
// shrinks before it wraps. If no size fits, the words are cut short and a fault is left for the press.
#let fit(id, field, words, style, size, width, height, one-line: false, alignment: horizon + left) = block(width: width, height: height, context {
  let size = size
  if one-line {
    // Sizes go in half points, so that a deck has few of them.
    let across = calc.floor(2 * size.pt() * (width / calc.max(1pt, measure(style(size, words)).width))) * 0.5pt
    if across >= smallest { return place(alignment, style(calc.min(size, across), words)) }
  }
  while size >= smallest {
    if _fits(words, style, size, width, height) { return place(alignment, style(size, words)) }
    size -= 0.5pt
  }
  let letters = words.clusters()
  let room = _room(letters, style, width, height)
  place(alignment, style(smallest, letters.slice(0, room).join() + "…" + fault(id, field, "overflow", value: room)))
})

// The editor's art, cropped to fill the window.
#let art(card, width, height) = {
  if card.art.pixels != none {
    let (across, down) = card.art.pixels
    let dpi = calc.min(across / width.inches(), down / height.inches())
    let needed = (width, height).map(side => calc.ceil(side.inches() * 300))
    if dpi < 200 { fault(card.id, "art", "resolution", value: (calc.round(dpi), ..needed)) }
  }
  image(card.art.file, width: width, height: height, fit: "cover")
}

// Line work from the press, `span` units across. It is coloured here, so that it follows the theme.
#let engraving(drawing, width, height, colours, span: 200) = {
  let tall = span * (height / width)
  let head = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-" + str(span / 2) + " -" + (tall / 2, span, tall).map(str).join(" ")
  let body = drawing
    .replace("FINE", colours.fine.to-hex()).replace("BRIGHT", colours.bright.to-hex())
    .replace("NIGHT", colours.night.to-hex()).replace("RAYS", colours.rays.to-hex())
  image(bytes(head + "' fill='none' stroke-linecap='round' stroke-linejoin='round'>" + body + "</svg>"), format: "svg", width: width, height: height)
}

// `stock` is (width, height, bleed, low-ink). The border runs out into the bleed.
#let blank(stock, edge, body) = block(width: stock.width, height: stock.height, {
  set text(font: text-font, size: 8pt, fill: ink, hyphenate: false, overhang: false, top-edge: "cap-height", bottom-edge: "baseline")
  set par(leading: 0.42em, spacing: 0.8em, justify: false)
  set align(top + left)
  if edge != white { slab(-stock.bleed, -stock.bleed, stock.width + 2 * stock.bleed, stock.height + 2 * stock.bleed, edge) }
  at((stock.width - card-width) / 2, (stock.height - card-height) / 2, block(width: card-width, height: card-height, body))
})

#let stock-of(data) = (width: data.width * 1mm, height: data.height * 1mm, bleed: data.bleed * 1mm, low-ink: data.low_ink)
