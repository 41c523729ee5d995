// Entry point: some Witches' files of arithmetic. booklet.typ binds these pages and numbers them.
#import "theme.typ": *
#import "forms.typ": *

#let data = json("data.json")

#let _quotation(parts) = {
  [“]
  for (words, matched) in parts {
    if matched { highlight(fill: if not data.stock.low_ink { gold.lighten(55%) }, extent: 0.4pt, strong(words)) } else { words }
  }
  [”]
}

#let _entry(entry) = {
  if entry.quote != () { _quotation(entry.quote); linebreak() }
  text(size: 0.88em, fill: faint, entry.details.join(" · "))
}

#let _rows(..cells) = table(columns: (29mm, 1fr, 43mm, 9mm), align: (left, left, right, right), stroke: (bottom: 0.4pt + rule), ..cells)

#let _attribute(part) = {
  let hue = hues.at(part.name)
  block(above: 4.5mm, below: 0pt, sticky: true, width: 100%, inset: (bottom: 1.5mm), stroke: (bottom: 1pt + hue), {
    inline(part.name, hue, size: 4mm) + h(1.8mm) + caps(10pt, hue, part.name) + h(1fr) + display(13pt, hue, str(part.total), tracking: 0em)
  })
  block(above: 0pt, if part.lines == () { _rows(table.cell(colspan: 4, text(fill: faint, emph[No verified claim counts here. This 0 means only that nothing was found.]))) } else {
    _rows(..part.lines.map(line => (
      strong(line.title), _entry(line), text(size: 0.92em, line.working), display(9.5pt, ink, str(line.points), tracking: 0em),
    )).flatten())
  })
}

#let _file(witch) = {
  block(width: 100%, inset: (bottom: 3mm), stroke: (bottom: 2pt + ink), grid(
    columns: (auto, 1fr, auto), column-gutter: 4mm, align: horizon,
    glyph(witch.affinity, 11mm, hues.at(witch.affinity)),
    stack(spacing: 2.4mm, display(20pt, ink, witch.name), text(size: 11.5pt, emph(witch.epithet))),
    if witch.fictional { box(stroke: 1.2pt + stamp, inset: 2mm, radius: 1mm, caps(9pt, stamp, "Fictional")) },
  ))
  witch.summary
  if witch.notice != "" { block(text(fill: faint, witch.notice)) }
  if witch.amendments != () {
    heading(level: 2)[Corrections and reply]
    v(-2.8mm)
    _rows(..witch.amendments.map(((title, words)) => table.cell(colspan: 4, emph(title) + linebreak() + words)))
  }
  witch.attributes.map(_attribute).join()
  if witch.remarks != () {
    heading(level: 2)[Changed or set aside]
    v(-2.8mm)
    _rows(..witch.remarks.map(remark => table.cell(colspan: 4, emph(remark.title) + linebreak() + _entry(remark))))
  }
}

#show: stationery.with(data, "Form SH-3")
#set page(footer: none)
#set text(size: 9.5pt)
#show: breakable
#for witch in data.witches { page(_file(witch) + context [#metadata(here().page())<last-page>]) }
