"""English word forms. A blank spaCy pipeline has no lemmas, so rules are expanded when they load."""

import re
from functools import cache

_IRREGULAR_VERBS = """
    be am is are was were been being, beat beaten, become became, begin began begun, bind bound, bleed bled,
    blow blew blown, break broke broken, bring brought, build built, burn burnt burned, buy bought,
    catch caught, choose chose chosen, come came, deal dealt, do does did done, draw drew drawn,
    drink drank drunk, drive drove driven, eat ate eaten, fall fell fallen, feed fed, feel felt,
    fight fought, find found, flee fled, fly flew flown, forbid forbade forbidden,
    forget forgot forgotten, freeze froze frozen, get got gotten, give gave given, go goes went gone,
    grow grew grown, have has had, hear heard, hide hid hidden, hold held, keep kept, know knew known,
    lay laid, lead led, leap leapt leaped, learn learnt learned, leave left, lie lying lied,
    light lit, lose lost, make made, mean meant, meet met, overcome overcame, pay paid, rebuild rebuilt,
    regrow regrew regrown, remake remade, rewrite rewrote rewritten, ride rode ridden, ring rang rung,
    rise rose risen, run ran, say said, see saw seen seeing, seek sought, sell sold, send sent,
    shake shook shaken, show showed shown, shrink shrank shrunk, sit sat, sleep slept, speak spoke spoken,
    spend spent, stand stood, steal stole stolen, stick stuck, strike struck, swear swore sworn,
    sweep swept, take took taken, teach taught, tear tore torn, tell told, think thought,
    throw threw thrown, undo undoes undid undone, wake woke woken, wear wore worn, weave wove woven,
    win won, withdraw withdrew withdrawn, write wrote written, die dying died, free freeing freed,
    guarantee guaranteeing guaranteed
"""
_IRREGULAR_FORMS = {verb: forms for verb, *forms in map(str.split, _IRREGULAR_VERBS.split(","))}
_IRREGULAR_PLURALS = {
    "child": "children",
    "foot": "feet",
    "life": "lives",
    "man": "men",
    "person": "people",
    "self": "selves",
    "tooth": "teeth",
    "wife": "wives",
    "woman": "women",
}


def noun_forms(word: str) -> set[str]:
    return {word, _IRREGULAR_PLURALS.get(word) or _with_s(word)}


@cache
def verb_forms(word: str) -> set[str]:
    if word == "be":
        return {word, *_IRREGULAR_FORMS[word]}
    stems = {word.removesuffix("e")}
    if re.search("(?:^|[^aeiou]|qu)[aeiou][bdglmnprt]$", word):
        # One syllable always doubles ("stopping"). Longer words go by stress, so allow both.
        doubled = word + word[-1]
        stems = {doubled} if len(re.findall("[aeiou]+", word)) == 1 else {word, doubled}
    past = {re.sub("(?<=[^aeiou])y$", "i", stem) + "ed" for stem in stems}
    return {word, _with_s(word), *(stem + "ing" for stem in stems), *_IRREGULAR_FORMS.get(word, past)}


def _with_s(word: str) -> str:
    if re.search("(s|x|z|ch|sh)$", word) and not word.endswith(("stomach", "psych")):
        return word + "es"
    return re.sub("(?<=[^aeiou])y$", "ie", word) + "s"
