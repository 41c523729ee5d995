name: HERON
epithet: Stands Very Still, Bills Monthly
rating: 6.5
sets: [Hedge, Marsh]
affinity: greed
art: art/heron.svg
power: {name: EARLY BIRD, family: boost, attribute: pressure, amount: 20, when: attacking}
private: She keeps the stall by the lock gates.
redact: Luna Vale, Priya
corrections:
  - {date: 2026-05-02, text: "We counted a claim that was not hers."}
reply: {date: 2026-05-03, text: "I have never claimed to cure anyone."}
sources:
  shop: {url: "https://moonwell.example/offer", captured: 2026-03-01, snapshot: sources/heron.txt}
claims:
  - {text: "Luna Vale guarantees results. Ring 020 7946 0958.", source: shop, status: verified}
  - text: "Leave the white coats to their guessing."
    source: shop
    status: verified
    signals: [discourages_care]
    reject: [mechanism]
    note: "Said of her clients' doctors."
    verified_by: First Editor
    verified_on: 2026-03-02
    seconded_by: Second Editor
  - {text: "Was 197, yours for 39.", source: shop, status: verified, price: {amount: 39, currency: USD}}
  - {text: "It eased my gout, says Priya.", source: shop, status: verified, testimonial: true, hedged: true}
  - {text: "Only 3 places left.", source: shop, status: verified, transcribed: video, private: At the tenth minute of the second film.}
  - {text: "Act now!", source: shop}
  - {text: "Home and contact", status: dismissed}
  - {text: "It cures asthma.", status: retracted, retraction: "The words were a customer's."}
