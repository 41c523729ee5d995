version: house-1
ladder: [100, 50, 25, 0]
hedged_percent: 40
price_bands:
  - {from_dollars: 0, percent: 50}
  - {from_dollars: 100, percent: 100}
per_dollar: {EUR: 0.85, MNT: 3500}
signals:
  urgency:
    weight: 12
    patterns: ["before the moon (set|wane)+"]
    unless: ["act now , said"]
  certainty:
    switch_off: [permanent]
words:
  ailment: [moon fever, the wobbles]
