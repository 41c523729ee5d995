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
#context {
  let pages = query(<file>).map(mark => mark.location())
  let entry((witch, where)) = link(where, grid(
    columns: (5mm, 1fr, auto), inset: (y: 1.5mm), stroke: (bottom: 0.4pt + rule),
    inline(witch.affinity, hues.at(witch.affinity)), { show: breakable; witch.name }, display(9pt, stamp, str(where.page())),
  ))
  // Down each column and then across, a page's worth at a time.
  for group in witches.zip(pages).chunks(114) {
    let thirds = group.chunks(calc.ceil(group.len() / 3))
    grid(columns: (1fr,) * 3, column-gutter: 8mm, ..thirds.map(third => stack(..third.map(entry))))
  }
}

#for witch in witches {
  for (position, (file, number)) in witch.pages.enumerate() {
    page(
      background: image(file, page: number, width: 100%, height: 100%),
      footer: running-foot("Form SH-3", [File #witch.id#if position > 0 [, continued]]),
      if position == 0 [#bookmark(witch.name)#metadata(none)<file>],
    )
  }
}
