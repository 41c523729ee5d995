// Entry point: the Inquitch kit.
#import "../companion.typ": *
#import "../back.typ": office
#import "../sheets.typ": sheets
#import "cards.typ": back, face
#import "board.typ": board-pages
#import "rulebook.typ": rulebook

#let data = json("../data.json")
#let stock = stock-of(data.stock)

#let front-page = cover(
  data,
  poster(data, office(stock.low-ink), [A game by Oleg Akvan], [Inquisitors against Witches, where anybody could be anybody], (
    back(data, stock, 0, "leader"), face(data, stock, 0, "leader"), face(data, stock, 1, "leader"),
  ).map(opaque)),
  making(
    data,
    [*Turn* the four sheets of cards over on the *long edge*, and print the four sheets of backs on them, in order. The game needs its backs.],
    [*Trim* the board's sheets, and tape them together with a1 at the bottom left. It needs #calc.round(data.board.width * data.board.square.width / 10) × #calc.round(data.board.depth * data.board.square.height / 10) cm of table.],
  ),
  ("The Witches": [#data.pack.len() cards], "The Inquisitors": [#data.pack.len() cards], "The board": [#data.board.sheets.len() sheets]),
  example(data, "Credit")[
    Inquitch was designed by Oleg Akvan. The words and pictures of this edition are our own. So is each rule that has a dagger (#house), which fills a gap in the published rules.
  ],
)

#let pack(side, laid, title) = sheets(data, laid, stock, title, (index, which, stock) => (
  (front: face, back: back).at(which)(data, stock, side, data.pack.at(index))
))

#kit(
  data,
  (front-page, rulebook(data)),
  {
    for (side, about) in data.sides.enumerate() { pack(side, data.sheets, "The " + about.name) }
    for (side, about) in data.sides.enumerate() { pack(side, data.spare_backs, about.name + "’ backs") }
  },
  board-pages(data),
)
