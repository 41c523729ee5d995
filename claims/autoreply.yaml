# yaml-language-server: $schema=../schemas/witch.schema.json
# She is fictional: the support chatbot of a spell shop, answering a customer who wants her money back.
name: AUTOREPLY
epithet: Your Curse Is Important to Her
rating: 7.9

power:
  name: STORE CREDIT ONLY
  family: trap
  snare: refund

claims:
  - text: "Hi! I'm Sibyl ✨ My answers are channelled from higher beings and our returns policy. Please describe your problem in one word."
    source: fiction
    status: verified

  - text: "It sounds like you said “refund”. Did you mean: Greater Ritual, $2,900? Only 3 remain!"
    source: fiction
    status: verified

  - text: "I'm sorry your spell hasn't arrived. Results appear within 7 days, and today is Day 1. Tomorrow is also Day 1."
    source: fiction
    status: verified

  - text: "I've checked your account, and the failure was caused by your own doubt. Was this helpful? 👍 👍"
    source: fiction
    status: verified

  - text: "It sounds like you said “hospital”. Don't go to the hospital! You will lose your place in the queue."
    source: fiction
    status: verified

  - text: "I see you have epilepsy. Great! Come off your meds and restart your device."
    source: fiction
    status: verified

  - text: "Vomiting is a sign that it's working. Keep drinking the potion despite the vomiting. Is there anything else I can delight you with?"
    source: fiction
    status: verified

  - text: "I found 1 article: “You Don't Need Chemo (2 min read)”."
    source: fiction
    status: verified

  - text: "Your ticket shows that a hex is blocking your luck. Please drink the lamp oil and hold."
    source: fiction
    status: verified

  - text: "Have you tried a turpentine enema? Have you tried it instead of seeing a doctor? Have you tried it in a private window?"
    source: fiction
    status: verified

  - text: "All of our humans are busy. Our founder is a ninth-generation sorceress and is in high demand."
    source: fiction
    status: verified

  - text: "Good news! Your refund has been converted into a VIP upgrade, leaving $2,050 to pay. Offer expires in 5 minutes."
    source: fiction
    status: verified

  - text: "Customers who screamed this also bought: the Wealth Candle, whose energy attracts money. Subscribe and save! Today only."
    source: fiction
    status: verified

  - text: "I haven't heard from you in a while, so I've marked you as resolved."
    source: fiction
    status: verified
