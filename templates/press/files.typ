// Entry point: some cards' files of arithmetic. booklet.typ binds these pages and numbers them.
// Each line is one paragraph rather than a table's row, which is both tighter and quicker to set.
#import "theme.typ": *
#import "forms.typ": *

#let data = json("data.json")
#let _small = text.with(size: 7.5pt, fill: faint)

#let _said(entry, hue) = {
  if entry.quote != () {
    let has-quotes = entry.quote.first().first().first() in "\"“‘"
    if not has-quotes { "“" }
    for (words, matched) in entry.quote {
      if matched { text(weight: "bold", fill: hue, words) } else { words }
    }
    if has-quotes { " " } else { "” " }
  }
  _small(entry.details.join(" · "))
}

#let _entry(body, is-long: true) = block(breakable: is-long, width: 100%, spacing: 0pt, inset: (y: 1.25mm, right: 7mm), stroke: (bottom: 0.4pt + rule), body)

// A line stays in one column, unless it is a good part of one.
#let _line(line, hue) = _entry(is-long: (line.quote.map(array.first) + line.details).map(str.len).sum(default: 0) > 600, {
  place(top + right, dx: 7mm, display(9pt, ink, str(line.points), tracking: 0em))
  text(weight: "bold", line.title + "\u{2002}") + line.working
  if line.details != () { linebreak() + _said(line, hue) }
})

#let _head(hue, body) = block(above: 3.2mm, below: 0pt, sticky: true, width: 100%, inset: (bottom: 1.3mm), stroke: (bottom: 1.4pt + hue), body)

#let _attribute(part) = {
  let hue = hues.at(part.name)
  _head(hue, inline(part.name, hue, size: 3.6mm) + h(1.6mm) + caps(9pt, hue, part.name) + h(1fr) + display(12pt, hue, str(part.total), tracking: 0em))
  if part.lines == () { _entry(text(fill: faint, emph(data.nothing_found))) } else { for line in part.lines { _line(line, hue) } }
}

#let _file(witch) = {
  place(top, float: true, scope: "parent", clearance: 4mm, {
    block(width: 100%, below: 2.4mm, inset: (bottom: 2.4mm), stroke: (bottom: 2pt + ink), grid(
      columns: (auto, 1fr, auto), column-gutter: 4mm, align: horizon,
      glyph(witch.affinity, 9mm, hues.at(witch.affinity)),
      stack(spacing: 2mm, display(17pt, ink, witch.name), text(size: 10.5pt, emph(witch.epithet))),
      if witch.fictional { box(stroke: 1.2pt + stamp, inset: 1.8mm, radius: 1mm, caps(8pt, stamp, "Fictional")) },
    ))
    witch.summary + " " + text(fill: faint, witch.notice)
  })
  if witch.amendments != () {
    _head(ink, caps(9pt, ink, "Corrections and reply"))
    for (title, words) in witch.amendments { _entry(emph(title) + linebreak() + words) }
  }
  witch.attributes.map(_attribute).join()
  if witch.remarks != () {
    _head(ink, caps(9pt, ink, "Changed or set aside"))
    for remark in witch.remarks { _entry(emph(remark.title) + linebreak() + _said(remark, ink)) }
  }
}

// Looking for words that need breaking is slow, so it is done only in a file that has one.
#let _long-word = regex("[^\\s]{26}")
#let _has-long-word(witch) = json.encode(witch).contains(_long-word)

#show: stationery.with(data, "Form SH-3")
#set page(footer: none, columns: 2)
#set columns(gutter: 7mm)
#set text(size: 9pt)
#set par(leading: 0.45em, linebreaks: "simple")
#for witch in data.witches {
  let body = if _has-long-word(witch) { breakable(_file(witch)) } else { _file(witch) }
  page(body + [#metadata(none)<last-page>])
}
