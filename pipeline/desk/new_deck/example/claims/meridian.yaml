# One Witch a file, and the file's name is her id. Copy this one to add another.
# She is fictional. See her numbers with: witchpress explain meridian
name: MERIDIAN
epithet: Results Pending, Invoice Enclosed
rating: 7.5   # your opinion, 0 to 10; her Witchcraft is ten times this

power:        # optional; its rules text is written for you
  name: EARLY BIRD
  family: boost
  attribute: pressure
  amount: 20
  when: attacking

# Put each quotation in double quotes. Only verified claims count, and each needs a source:
# an address, a key of "sources", or the word fiction.
claims:
  - text: "He will text you within nine days, guaranteed. Keep your phone charged."
    source: fiction
    status: verified

  - text: "Blocked chakras cause most parking tickets."
    source: fiction
    status: verified

  - text: "Unblocking was $197, now $39. Only 3 places left."
    source: fiction
    status: verified

  - text: "The moon water may help with migraines."
    source: fiction
    status: verified

  - text: "That appointment on the fridge can stay on the fridge."
    source: fiction
    status: verified
    signals: [discourages_care]   # add what the rules missed; "reject" strikes what they got wrong
    note: "Said of a client's hospital appointment."

  - text: "You will be reborn by Thursday."
    source: fiction
    status: draft                 # not counted until you verify it
