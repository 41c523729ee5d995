// Form SH-1. It lays out templates/rules.md.j2, which the press hands over as a tree.
#import "theme.typ": *
#import "forms.typ": *
#import "specimens.typ": anatomy, pair

// "shapes/greed.svg" is "greed". None for anything but a picture.
#let _picture(node) = if node.kind == "image" { node.attributes.src.split("/").last().trim(".svg", at: end) }
#let _opens-with(node) = if node.children != () { _picture(node.children.first()) }

#let _words(nodes) = for node in nodes {
  let inner = _words(node.children)
  if node.kind == "image" { inline(_picture(node), hues.at(_picture(node), default: ink), size: 0.95em) + h(0.4mm) }
  else if node.kind == "strong" { strong(inner) }
  else if node.kind == "em" { emph(inner) }
  else if node.kind == "softbreak" [ ]
  else if node.kind == "hardbreak" { linebreak() }
  else if node.children != () { inner }
  else { node.text }
}

#let _table(node) = {
  let rows = node.children.map(part => part.children).join().map(row => row.children)
  let centred = rows.first().map(cell => "center" in cell.attributes.at("style", default: ""))
  let cell(node, is-head) = {
    let words = _words(node.children)
    let is-figure = node.children.any(part => part.text.contains(regex("^[-+–0-9]+$")))
    if is-figure { display(9.5pt, ink, words) } else if is-head { tag(words) } else { words }
  }
  table(
    columns: centred.map(is-centred => if is-centred { 1fr } else { auto }),
    align: centred.map(is-centred => horizon + if is-centred { center } else { left }),
    ..rows.enumerate().map(((y, row)) => row.map(node => cell(node, y == 0))).flatten(),
  )
}

// A list whose every item opens with a shape has those shapes for its bullets.
#let _key(items) = table(
  columns: (7mm, 1fr), align: horizon, stroke: none, inset: (x: 0pt, y: 1.7mm), column-gutter: 2mm,
  ..items.map(((shape, ..words)) => (glyph(_picture(shape), 6.5mm, ink, weight: 1.6), _words(words.slice(if words.len() > 0 and words.first().text == " " { 1 } else { 0 })))).flatten(),
)

#let _blocks(nodes, data, stock) = for (index, node) in nodes.enumerate() {
  let inner(node) = _blocks(node.children, data, stock)
  if index > 0 and _opens-with(nodes.at(index - 1)) == "anatomy" {
    grid(columns: (52mm, 1fr), column-gutter: 3mm, anatomy(data.kit.specimens, stock), {
      set text(size: 9pt)
      set enum(body-indent: 0.4em)
      _blocks((node,), data, stock)
    })
  } else if node.kind == "heading" { heading(level: 2, _words(node.children)) }
  else if node.kind == "table" { _table(node) }
  else if node.kind == "ordered_list" { enum(..node.children.map(inner)) }
  else if node.kind == "bullet_list" {
    let firsts = node.children.map(item => item.children.at(0, default: item))
    if firsts.all(first => _opens-with(first) != none) { _key(firsts.map(first => first.children)) } else { list(..node.children.map(inner)) }
  } else if node.kind == "blockquote" and node.children != () {
    let (title, ..rest) = node.children
    if title.kind == "heading" { example(data, _words(title.children), _blocks(rest, data, stock)) } else { example(data, "", inner(node)) }
  } else if _opens-with(node) == "pair" { align(center, pair(data.kit.specimens, stock)) }
  else if _opens-with(node) == "anatomy" { none } // It is set beside the block that follows.
  else if node.children == () { par(node.text) }
  else if node.children.first().text.starts-with("†") { v(2mm) + text(size: 9pt, fill: faint, par(_words(node.children))) }
  else { par(_words(node.children)) }
}

#let rulebook(data, stock) = stationery(data, "Form SH-1", {
  show "†": set text(fill: stamp)
  masthead("SH-1", "How to settle a dispute", [To be read by both parties before the first fight. Retain for your records.])
  let parts = ((),)
  for node in data.rules { if node.kind == "hr" { parts.push(()) } else { parts.last().push(node) } }
  // Two parts to a page, side by side. One that is left over runs across the foot of the last.
  for (index, parts) in parts.map(part => _blocks(part, data, stock)).chunks(2).enumerate() {
    if parts.len() == 1 { parts.first() } else {
      if index > 0 { pagebreak() }
      columns(2, gutter: 8mm, parts.join(colbreak()))
    }
  }
})
