name: MOTH
epithet: Small, Loud, Non-Refundable
rating: 4
power: {name: LONG SHOT, family: risk, wager: surge}
claims:
  - {text: "Your ex will call within nine days, guaranteed.", source: fiction, status: verified}
  - {text: "Book before the moon wanes, for just £25.", source: fiction, status: verified}
status: withdrawn
