// The kit's first page: what is in it, and how to make it.
#import "theme.typ": *
#import "forms.typ": *
#import "binding.typ": enclosed, making, poster
#import "face.typ": face
#import "back.typ": office

// One Witch of each Affinity, where the deck has them.
#let _showpieces(cards) = (cards.dedup(key: card => card.affinity) + cards).dedup(key: card => card.id).slice(0, calc.min(3, cards.len()))

#let _poster(data, stock) = poster(
  data, office(stock.low-ink), [The #department issues], [A duel for two, in which every number has been counted from her claims],
  _showpieces(data.cards).map(card => face(card, stock)),
)

#let _steps(data) = making(
  data,
  [For backs, turn each sheet of Witches on the *long edge* and print the last page on it. Or sleeve each card with a spare playing card.],
  [*Snip* a row from the Counters card, find a pencil, and read Form~SH-1.],
)

#let _contents(data) = context {
  let remarks = ("The Witches": [#data.cards.len() cards], "Omens and aids": [#data.kit.pieces.len() cards], "Backs": [optional])
  enclosed(remarks)
  emph[Two players. Five fights. No appeal.]
  let needed = 2 * data.kit.counts.dealt
  if data.cards.len() < needed { text(fill: stamp)[ A match needs #needed Witches, so print these #calc.ceil(needed / data.cards.len()) times.] }
}

#let cover(data, stock) = stationery(data, "Print and play", {
  bookmark("Cover")
  show heading: set heading(bookmarked: false)
  _poster(data, stock)
  v(if is-tall(data) { 4mm } else { 2mm })
  grid(columns: (1fr, 72mm), column-gutter: 9mm, [== To make the game
  #_steps(data)], [== Enclosed
  #_contents(data)])
  v(1fr)
  example(data, "Notice to the public")[
    A Witch is a seller of spells and cures, filed under a codename. Her Pressure, Greed, Delusion and Danger are counted
    from her own claims, and her Witchcraft is the editor's rating. The foot of her card says where to check the sums: they are issued separately, as Form~SH-3.
  ]
})
