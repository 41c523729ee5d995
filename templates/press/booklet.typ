// Entry point: Form SH-3. The method and an index, then the pages that files.typ has set.
#import "theme.typ": *
#import "forms.typ": *
#import "sheets.typ": bookmark

#let data = json("data.json")
#let (method, witches) = data
#set document(title: data.title + ": the arithmetic", description: data.notice, date: none)
#show: stationery.with(data, "Form SH-3")
#set text(size: if is-tall(data) { 10pt } else { 9.5pt })

#masthead("SH-3", "The arithmetic", [Every number on every card of #data.title, for anyone with a pencil and doubts.])
#grid(columns: (1fr, 54mm), column-gutter: 8mm, [
  == The method
  #enum(..method.steps)
], [
  == Price bands
  #v(-1.4mm)
  #table(
    columns: (1fr, auto), align: (left, right), stroke: (bottom: 0.4pt + rule),
    ..method.bands.map(((range, share)) => (range, display(9pt, ink, [#share%]))).flatten(),
  )
  #text(size: 0.85em, fill: faint, method.rubric)
])

== Signals and their weights
#v(-1.4mm)
#table(
  columns: (22mm, 33mm, 1fr, 13mm), align: (left, left, left, right), stroke: (bottom: 0.4pt + rule),
  table.header(..("Counts to", "Signal", "Holds when a claim", "Weight").map(tag)),
  ..for (name, signals) in method.signals {
    (table.cell(rowspan: signals.len(), text(fill: hues.at(name), strong(attribute(name)))),)
    for (title, meaning, weight) in signals { (strong(title), text(size: 0.92em, meaning), display(9pt, ink, str(weight))) }
  },
)

#pagebreak()
#bookmark("Index of files")
#heading(level: 2, bookmarked: false)[Index of files]
// The press gives each file's page. Asking Typst for them would have it set the whole booklet twice.
#{
  set par(leading: 0.3em, spacing: 2.6mm)
  set text(size: 9pt)
  let leader = box(width: 1fr, stroke: (bottom: 0.4pt + rule))
  // The number's box is of one width, so that the trial's lines break just as the real ones do.
  let entry(witch) = {
    let name = if witch.name.len() > 25 { breakable(witch.name) } else { witch.name }
    par(link((page: witch.page, x: 0pt, y: 0pt), name + " " + leader + " " + box(width: 6.5mm, align(right, str(witch.page)))))
  }
  // Down each column and then across. A short index is shared evenly between the three.
  let entries = witches.map(entry)
  let is-short = entries.len() <= 120
  columns(3, gutter: 8mm, entries.chunks(calc.ceil(entries.len() / 3)).map(array.join).join(if is-short { colbreak() }))
}
#metadata(none)<last-page>

// A long deck has a thousand of these, so the parts that never change are set once.
#let _foot = place(top, line(length: 100%, stroke: 0.4pt + rule)) + place(top + left, dy: 1.8mm, tag("Form SH-3"))
#let _running(words, number) = _foot + place(top + right, dy: 1.8mm, text(size: 8pt, fill: faint, words + "\u{2003}" + str(number)))

#for witch in witches {
  for (position, (file, number)) in witch.pages.enumerate() {
    let name = witch.name.clusters().slice(0, calc.min(60, witch.name.clusters().len())).join()
    let words = name + if position > 0 { ", continued" } + " · file " + witch.id
    page(
      background: image(file, page: number, width: 100%, height: 100%),
      footer: _running(words, witch.page + position),
      if position == 0 { bookmark(witch.name) },
    )
  }
}
