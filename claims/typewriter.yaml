# yaml-language-server: $schema=../schemas/witch.schema.json
# She is fictional: the author of a thirty-two-page sales letter about an insole.
name: TYPEWRITER
epithet: "Dear Friend, Continued on Page 31"
rating: 8.4

power:
  name: THEY LAUGHED AT ME
  family: boost
  attribute: witchcraft
  amount: 25
  when: defending

claims:
  - text: "Dear Friend: They LAUGHED when I put gravel in my shoes. But what happened next will change your life..."
    source: fiction
    status: verified

  - text: "...for each Miracle Insole holds eleven ordinary-looking stones that draw earth energy up through your meridians (please turn over)"
    source: fiction
    status: verified

  - text: "FACT: it ends back pain in 7 days. You will not be thinking about your back AT ALL."
    source: fiction
    status: verified

  - text: "FACT: it reverses heart disease. PERMANENTLY. (See page 19. Do not see page 20.)"
    source: fiction
    status: verified

  - text: "\"My gout vanished and I fired my doctor,\" writes Mr R.T., a man of whom I have a drawing."
    source: fiction
    status: verified

  - text: "Why haven't you heard of it? Because THEY don't want you to know. (The slipper people.)"
    source: fiction
    status: verified

  - text: "Mrs E. limped past a newsagent, and that SAME YEAR it changed hands. COINCIDENCE, Friend?"
    source: fiction
    status: verified

  - text: "My accountant WEPT when I told him: the left foot costs just $2,950. Only 200 will ever be made, for that is the size of my driveway."
    source: fiction
    status: verified

  - text: "Add on the right for a further $2,975 and stop going round in circles!"
    source: fiction
    status: verified

  - text: "You will never need surgery again. That is my iron-clad, gravel-backed GUARANTEE."
    source: fiction
    status: verified

  - text: "P.S. It pays for itself. But you must act now, while I am still typing."
    source: fiction
    status: verified

  - text: "P.P.S. The pain means it is working."
    source: fiction
    status: verified

  - text: "P.P.P.S. A brand new you is waiting, but this offer expires Tuesday. P.P.P.P.S. I have nobody else to write to."
    source: fiction
    status: verified
