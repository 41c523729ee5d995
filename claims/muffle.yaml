# yaml-language-server: $schema=../schemas/witch.schema.json
# She is fictional: a retired mobile librarian who bottles quiet.
name: MUFFLE
epithet: Sells Silence by the Jar
rating: 8.2

power:
  name: SHHH
  family: hush

claims:
  - text: "(please read this quietly)"
    source: fiction
    status: verified

  - text: "each jar holds one hour of silence, gathered by hand in large print. its vibration cleanses the aura. do not shake it, it rustles"
    source: fiction
    status: verified

  - text: "i am the last living keeper of the hush. there were two of us but she coughed"
    source: fiction
    status: verified

  - text: "reading room, 1971, a very good year, may raise your vibration: £520. offer ends when the ribbon is moved"
    source: fiction
    status: verified

  - text: "the pause after someone drops a tray, £1,900. only three exist. it draws wealth to the house by a subtle frequency"
    source: fiction
    status: verified

  - text: "an opened jar clears stagnant energy from a room. you will know when it has finished because someone will start eating an apple"
    source: fiction
    status: verified

  - text: "if nothing happens, that is because you are not ready. or it is your coat"
    source: fiction
    status: verified

  - text: "if the jar seems empty, your doubt has spoiled it. that was a full jar"
    source: fiction
    status: verified

  - text: "science is too crude to measure it. they brought a microphone. it was mortifying"
    source: fiction
    status: verified

  - text: "critics are only frightened of the truth, which is why they use that voice"
    source: fiction
    status: verified

  - text: "you will not need dialysis. such a noisy machine"
    source: fiction
    status: verified

  - text: "got cancer? choose the jar instead of radiotherapy. it is at least discreet"
    source: fiction
    status: verified

  - text: "serious collectors go without food or water for six days, as the stomach carries. they may then upgrade to the next level, which is a bigger jar"
    source: fiction
    status: verified

  - text: "orders close on thursday. prices rise at midnight, without a sound"
    source: fiction
    status: verified
