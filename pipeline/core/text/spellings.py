"""Contractions, text-message spellings and common slips, with what the rules call them."""

_NEGATED = "do does did is are was were has have had could would should must need"
_OTHER_SPELLINGS = {
    "can not": "can't cant cannot",
    "will not": "won't wont shan't",
    "is not": "ain't aint",
    "i am": "im",
    "i have": "ive",
    "you are": "youre",
    "you will": "youll",
    "you have": "youve",
    "they are": "theyre",
    "it is": "it's",
    "that is": "that's thats",
    "there is": "there's theres",
    "here is": "here's heres",
    "what is": "what's whats",
    "who is": "who's",
    "he is": "he's hes",
    "she is": "she's shes",
    "let us": "let's",
    "going to": "gonna",
    "want to": "wanna",
    "no one": "nobody noone",
    "you": "u",
    "your": "ur",
    "because": "bc coz cuz bcoz becos becuase",
    "through": "thru",
    "until": "till til untill",
    "tonight": "tonite",
    "within": "withing whithin",
    "forever": "4ever",
    "percent": "pct",
    "guarantee": "gaurantee guarentee garantee guaranty gurantee guarante garanty gaurentee",
    "guaranteed": "gauranteed guarenteed garanteed guranteed guarantied gaurenteed guarranteed",
    "permanent": "permanant permenent permament",
    "permanently": "permanantly permenently permanetly",
    "immediately": "immediatly imediately immediatley",
    "diabetes": "diabetis diabeties diabates diabetics",
    "disease": "desease diesease",
    "diseases": "deseases dieseases",
    "medicine": "medecine medicin",
    "husband": "husban hubby",
    "business": "buisness bussiness busines",
    "marriage": "marraige marrige mariage",
    "receive": "recieve",
    "received": "recieved",
    "believe": "beleive belive",
    "tumor": "tumour",
    "tumors": "tumours",
    "skeptic": "sceptic",
    "skeptics": "sceptics",
    "skeptical": "sceptical",
    "skepticism": "scepticism",
    "installment": "instalment",
    "installments": "instalments",
    "enrollment": "enrolment",
    "enroll": "enrol",
    "program": "programme",
    "programs": "programmes",
    "channeled": "channelled",
    "channeling": "channelling",
    "magic": "magick majik",
    "magical": "magickal",
    "favor": "favour",
    "favorite": "favourite",
    "neighbor": "neighbour",
    "neighbors": "neighbours",
    "recognize": "recognise",
    "recognizable": "recognisable",
    "unrecognizable": "unrecognisable",
    "energize": "energise",
    "energized": "energised",
    "harmonize": "harmonise",
    "harmonizes": "harmonises",
    "magnetize": "magnetise",
    "magnetizes": "magnetises",
    "neutralize": "neutralise",
    "neutralizes": "neutralises",
    "normalize": "normalise",
    "normalizes": "normalises",
    "normalized": "normalised",
    "stabilize": "stabilise",
    "stabilizes": "stabilises",
    "stabilized": "stabilised",
    "diarrhea": "diarrhoea",
    "leukemia": "leukaemia",
    "anemia": "anaemia",
    "pediatrician": "paediatrician",
    "gynecologist": "gynaecologist",
    "hemorrhoids": "haemorrhoids",
}
_ENDINGS = {"ll": "will", "re": "are", "ve": "have", "m": "am", "d": "would"}

SPELLINGS = {
    **{verb + ending: (verb, "not") for verb in _NEGATED.split() for ending in ("n't", "nt")},
    **{other: tuple(usual.split()) for usual, others in _OTHER_SPELLINGS.items() for other in others.split()},
}


def respell(word: str) -> tuple[str, ...]:
    """A lower-case word as the one or two words that the rules use for it."""
    if word in SPELLINGS:
        return SPELLINGS[word]
    stem, apostrophe, ending = word.rpartition("'")
    if not apostrophe:
        return (word,)
    if ending in _ENDINGS:
        return stem, _ENDINGS[ending]
    # A possessive reads as the bare word: "doctor's orders" is "doctor orders".
    return (stem,) if ending == "s" else (word.replace("'", ""),)
