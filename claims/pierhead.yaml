# yaml-language-server: $schema=../schemas/witch.schema.json
# She is fictional: the fortune-telling automaton at the end of a pier, from her printed cards.
name: PIERHEAD
epithet: Coin-Operated; Possibly Occupied
rating: 9.8

power:
  name: MADAME FORESAW THAT
  family: drain
  attribute: danger
  amount: 27

claims:
  - text: "MADAME SEES ALL. INSERT £1. DO NOT ROCK MADAME."
    source: fiction
    status: verified

  - text: "YOU WILL MARRY A TALL MAN WITHIN SIX MONTHS. THIS IS GUARANTEED. HE HAS ALSO HAD A CARD."
    source: fiction
    status: verified

  - text: "SPIRITS GUIDE MADAME'S ARM. THE CABLE IS FOR THE LAMP."
    source: fiction
    status: verified

  - text: "YOUR LIFE WILL BE TRANSFORMED BY TUESDAY. YOUR WEIGHT IS ELEVEN STONE FOUR."
    source: fiction
    status: verified

  - text: "HOLD BOTH BRASS HANDLES. MADAME CURES EPILEPSY INSTANTLY. MADAME APOLOGISES FOR THE SMELL."
    source: fiction
    status: verified

  - text: "THROW AWAY YOUR MEDICINE. NOT OFF THE PIER."
    source: fiction
    status: verified

  - text: "DO NOT GO TO THE DOCTOR. HE CAME HERE IN 1974 AND ASKED MADAME WHAT TO DO."
    source: fiction
    status: verified

  - text: "SATURN IS CAUSING YOUR BAD LUCK. SATURN AND THE GULL BEHIND YOU."
    source: fiction
    status: verified

  - text: "IF YOUR FORTUNE DID NOT COME TRUE IT IS BECAUSE YOU DOUBTED. MADAME HEARD YOU ON THE HELTER-SKELTER."
    source: fiction
    status: verified

  - text: "UPGRADE TO A LONGER FUTURE FOR £2."
    source: fiction
    status: verified

  - text: "IF NOTHING SEEMS TO BE HAPPENING, TRUST THAT IT IS WORKING BEHIND THE SCENES. DO NOT LOOK BEHIND THE SCENES."
    source: fiction
    status: verified

  - text: "ADD A SECOND READING FOR £3 MORE AND MADAME WILL TAKE BACK THE FIRST."
    source: fiction
    status: verified

  - text: "IT IS COLD IN HERE AT NIGHT."
    source: fiction
    status: draft
    private: "The pier company says that the machine holds no such card."
