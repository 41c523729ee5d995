// The two pictures in the rules, for the printed form and the site alike.
#import "theme.typ": *
#import "forms.typ": specimen
#import "face.typ": face

#let _disc(number) = circle(radius: 2.3mm, fill: white, stroke: 0.9pt + stamp, inset: 0pt, align(center + horizon, display(8pt, stamp, str(number), tracking: 0em)))

// The discs are in the order of the list under "Know your Witch".
#let anatomy(cards, stock) = box({
  specimen(face(cards.first(), stock), 78%)
  for (n, (x, y)) in ((0.5mm, 6mm), (47mm, 6mm), (0.5mm, 31mm), (0.5mm, 52mm), (47mm, 66mm)).enumerate() {
    place(top + left, dx: x - 2mm, dy: y - 2mm, _disc(n + 1))
  }
})

#let pair(cards, stock) = stack(dir: ltr, spacing: 2mm, ..cards.map(card => specimen(face(card, stock), 59%)))
