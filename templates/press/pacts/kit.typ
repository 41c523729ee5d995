// Entry point: the Pacts kit.
#import "../companion.typ": *
#import "../back.typ": office
#import "../sheets.typ": sheets
#import "aids.typ": aid
#import "cards.typ": back, face
#import "papers.typ": character-sheets, reference
#import "rulebook.typ": rulebook

#let data = json("../data.json")
#let stock = stock-of(data.stock)

#let showpiece((rank, suit)) = opaque(face(data, stock, data.pack.find(card => (card.rank, card.suit) == (rank, suit))))

#let front-page = cover(
  data,
  poster(
    data, office(stock.low-ink), [The #department issues], [A story game of rival wizards, and of what they will pay],
    (("Q", "spades"), ("3", "diamonds"), ("7", "hearts")).map(showpiece),
  ),
  making(
    data,
    [For backs, turn each sheet of the pack on the *long edge* and print the last page on it. Or use sleeves.],
    [*Snip* out the tokens, halve the character sheets, find pencils, and read Form~PA-1.],
  ),
  ("The pack": [#data.pack.len() cards], "Tracks, tokens and aids": [#data.aids.len() cards], "Backs": [optional]),
  example(data, "Notice to the public")[
    This game deals in cruelty, and is meant for adults. Read the note that opens Form~PA-1 aloud before you play.
  ],
)

#kit(
  data,
  (front-page, rulebook(data, stock), reference(data), character-sheets(data)),
  {
    sheets(data, data.sheets, stock, "The pack", (index, side, stock) => if side == "back" { back(data, stock) } else { face(data, stock, data.pack.at(index)) })
    sheets(data, data.aid_sheets, stock, "Tracks, tokens and aids", (index, side, stock) => {
      if side == "back" { back(data, stock, label: "Office use") } else { aid(data, stock, data.aids.at(index)) }
    })
    sheets(data, data.spare_backs, stock, "Backs", (index, side, stock) => back(data, stock))
  },
  (),
)
