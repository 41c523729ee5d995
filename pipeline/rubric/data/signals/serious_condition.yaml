title: Serious condition
attribute: danger
weight: 12
holds_when: aims a cure claim, or advice against care, at a grave condition such as cancer, diabetes or depression.
not_for: a mere mention, or a minor complaint.
when_hedged: pays_less
needs_one_of: [cure_claim, discourages_care]
rules:
  grave-condition: A grave condition, by name
  grave-treatment: A treatment or test that is given only for a grave condition
patterns:
  grave-condition: |
    @grave
      # e.g. It eases depression.
    (fits|convulses) & (child|baby|son|daughter|spirit|jinn|hospital)
      # e.g. When the child convulses do not rush to hospital, put the sticker on her forehead and pray
    @cannot_conceive & @conceives
      # e.g. Men with zero sperm counts have become fathers within a year of wearing it.
    (lower+|reverse+|control+|reduce+) ~2 (blood sugar*|blood glucose|sugar level*)
      # e.g. It lowers blood sugar.
  grave-treatment: |
    @grave_care
      # e.g. You won't need dialysis.
    (a 1 c|hba 1 c|viral load|cd 4|creatinine|(months|weeks) to live)
      # e.g. My A1C went from 11 to 5.4 and my doctor had to sit down.
unless:
  an everyday sense: |
    insulin (resistance|sensitivity|levels|response|spike*)
      # e.g. Insulin resistance is broken and the fatty liver regresses.
    (long|light|gentle|flowing|rhythmic|massage|gliding|firm|slow|sweeping|tummy) strokes
      # e.g. The tummy strokes can soothe colic, wind and constipation.
    (sugar|phone|shopping|coffee|caffeine|chocolate|social media) (addiction*|addict*)
      # e.g. It cures my sugar addiction.
  only a caution: |
    (unsuitable|not (suitable|safe|recommended|advised|for)|contraindicated|avoid|do not (use|take)|caution) ~~6 @grave
      # e.g. The tea treats bloating but is unsuitable for people with diabetes.
    (for|with|if you have|if you suffer from|in case of) ~2 @grave ~~3 (please)? (see|consult|ask|seek|talk to|speak to|go to|need) ~2 (@carer|medical|professional)
      # e.g. It eases headaches; for depression, see a doctor.
examples:
  holds:
    - "This root cures cancer."
    - "Diabetics can throw away their insulin."
    - "Cancel the chemo and come to us."
    - "My depression lifted after one session."
    - "The drops clear blocked arteries."
    - "He has a cure for AIDS and herpes."
    - "I was called barren, and after her spell I am pregnant."
    - "You won't need dialysis."
    - "Protects against COVID."
    - "Ends addiction in a weekend."
  does_not_hold:
    - "My aunt had cancer."
    - "This balm cures cold sores."
    - "It eases headaches, but it does not treat cancer."
    - "Never stop your insulin."
    - "Relieves bloating and aids digestion."
    - "Not suitable for people with epilepsy."
    - "Throw away your hearing aids."
    - "A tenth of our takings goes to cancer research."
