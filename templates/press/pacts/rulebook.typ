// Form PA-1. Every number comes from the game's engine.
#import "../companion.typ": *
#import "cards.typ": face

#let rulebook(data, stock) = stationery(data, "Form PA-1", {
  let n = data.counts
  let eight(suit) = specimen(face(data, stock, data.pack.find(card => card.rank == "8" and card.suit == suit)), 59%)
  set terms(separator: [. ], hanging-indent: 0pt, spacing: 0.9em)
  masthead("PA-1", "How to play Pacts", [A story game of rival wizards, for #n.fewest to #n.most players.])
  example(data, "Before you begin: this game is dark")[
    Its wizards buy power by doing harm, and the cards ask for intimidation, bloodshed, trauma, enslavement and torture. It is meant
    for adults who have chosen it together. Agree now on what stays out of your story, and on what may happen only out of sight. A deed can always be
    named and left undescribed. Keep the *Pause* card within everyone's reach: whoever touches it stops the scene, and need not say why.
  ]
  v(3mm)
  columns(2, gutter: 8mm)[
    == 1. What it is about
    You are wizards in one city, and each of you wants something badly. Magic can get it for you, and is paid for in Humanity.
    You tell the story together. The cards only say what it costs.

    == 2. Setting up
    Shuffle all #data.pack.len() cards into a face-down pile. Each player takes a character sheet, a Humanity track with its marker on *#n.humanity*, and
    *#n.tokens tokens*. The one in your colour shows whose they are, and spends like the rest.#house

    *At 0 Humanity a wizard is out.* Nobody ever has more than #n.humanity.#house Hands lie face up.#house

    *Choose a first player by lot.* That player begins every round, and turns pass to the left.#house

    == 3. The opening
    + Write down *why your wizard wants power*.
    + There are #n.truth_rounds rounds of truths. On your turn, state *#n.truths truths* about the city. A truth may build on another, and may never deny one.
    + Until you end that turn, a token buys #n.truths more truths. It also draws you a card, at the usual cost.

    == 4. A round
    First, everyone pays for any favours that have fallen due.#house Then each wizard has *one scene*. Say where you are and what you are after; the others play whoever is there. You may
    *draw* and *cast* as often as you can afford,#house or play a *character scene*.

    #colbreak()
    == 5. Drawing
    Spend a token, draw a card, and *lose its full value in Humanity*, however little of its power you will use. An ace is 1. The card stays in your hand until you play it.

    Its value names a deed, and its suit says how the power is come by: #data.suits.diamonds for diamonds, #data.suits.clubs for clubs, and #data.suits.spades for spades. Tell that rite.

    / A face card: It has power #n.face, and is a favour from a character whom nobody plays. It costs #n.favour now and #n.favour when the next round of scenes begins.#house
    / A heart: It costs nothing, and pays for no spell.#house In your scene, do its good deed to regain its value. Or keep it to foil another wizard. A face heart is worth #n.face, and nothing falls due.#house
    / A joker: Trade it for a token at any time, or block one spell with it. Then shuffle it back.

    == 6. A character scene
    Show us who your wizard still is. If you used no spell and no token in the scene, the other wizards vote on whether it moved them.
    Regain 1 Humanity for each vote in favour.#house
  ]
  pagebreak()
  columns(2, gutter: 8mm)[
    == 7. Casting
    + Say what you want, and find that change on Form~PA-2. Its value is the spell's cost. For several changes at once, add them.#house
    + Play cards that *add up to the cost*. If you are short, spend another token and perform another rite.
    + Each card demands only the deed for the power that you use. Power left over is lost, and played cards are discarded.#house
    + Give the others a chance to defend. If nobody does, it happens as you said.

    #example(data, "Razing a rival's tower")[
      #grid(columns: (1fr, 1fr), align: center, eight("diamonds"), eight("hearts"))
      That is #data.scale.at(7).change, which costs 8. The 8 of diamonds pays for it, with a bargain that subdues someone's will,
      and drawing it took 8 Humanity. The 8 of hearts could have restored 8 instead.

      Had the spell cost only 6, the diamond would demand only the deed of a 6. It would still have taken 8.
    ]

    #colbreak()
    == 8. Items
    Pay *#n.item more* than the spell's cost to bind it into an item, and write it on your sheet. You can then cast that spell once in
    each of your scenes, with no card.#house The extra #n.item does not count as points of the spell.#house

    == 9. The three defences
    / Reflect: If a spell attacks you, spend a token to turn it on its caster. The token stands in for #n.token_worth Humanity, so it serves for an attack of up to #n.reflected, leaving out any change to the caster.#house It draws no card, and the caster may defend in turn.#house
    / Block: Play a joker, and the spell is cancelled.
    / Cancel: Pay *#n.cancel Humanity for each point* of the spell. Each heart that you play pays its value toward that.#house You cannot pay more than you have.#house

    Any other wizard may block or cancel any spell.#house The caster's cards are spent either way.

    #example(data, "Saving the tower")[
      Cancelling that spell of 8 costs #(8 * n.cancel) Humanity, or #(8 * n.cancel - 5) with the 5 of hearts. One token would bring down the caster's own tower instead.
    ]

    == 10. The end
    The story ends when one wizard remains, or when the table agrees that somebody's goal is reached.#house Let each player say what became of their wizard, and of the city.

    #house-note
  ]
})
