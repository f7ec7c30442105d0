"""Single English words: their stems and forms, and which of them say little."""

import re
from functools import lru_cache

import snowballstemmer

from psvgraph.support.scripts import word_bounds, words_in


def _listed(words: str) -> frozenset[str]:
    return frozenset(words.split())


# Nouns that name nothing to be for or against until another word narrows them.
LIGHT_NOUNS = _listed("""
    ability account act action activity advantage amount answer anybody anyone anything approach area argument
    aspect attempt attention basis beginning being benefit billion bit bottom bunch case category cause chance
    change circumstance comment con concept concern condition consequence context couple course day deal
    debate decade degree detail difference disadvantage dozen effect effort element end etc event everybody
    everyone everything example extent fact factor favor favour feeling field folk form front group guy half
    hand hour human hundred idea impact importance impression individual instance issue item kind lack level
    line list lot majority man manner matter mean means member method million mind minute moment month morning
    name need night nobody none nothing number occasion one opinion option order other others outcome part
    people percent percentage period person perspective piece place plenty point portion position possibility
    potential practice pro problem process purpose question range rate reality reason regard rest result role
    sake section sense series set side situation solution somebody someone something sort source stance start
    statement step stuff subject system term thing thought thousand time today ton top topic turn type use
    variety version view way week whole word world year yes
""")
# Dates say when, and nothing to be for or against.
LIGHT_NOUNS |= _listed("""
    century afternoon evening weekend season spring summer autumn winter monday tuesday wednesday thursday friday
    saturday sunday january february april june july august september october november december
""")
# Nouns that only count or package what follows "of".
COUNTING_NOUNS = _listed("""
    amount aspect billion bit bunch case couple deal dozen example fact form group half hundred idea kind
    level lot majority matter million number one part percent percentage piece plenty point range rest series
    set sort thousand ton type variety
""")
# Modifiers that count, point or praise, and so do not narrow a noun.
LIGHT_MODIFIERS = _listed("""
    able actual additional bad best better big bigger biggest certain common complete current different due
    enough entire few fewer first further general good great greater greatest huge important just large last
    least less likely little main major many mere more most much multiple necessary new next nice numerous
    only other overall own particular possible potential previous proper real recent right same several
    significant similar simple single so-called specific such sure total true ultimate valid various vast very
    whole worse worst wrong
""")
LIGHT_VERBS = _listed("""
    agree allow ask be become begin believe bring call cause come commit consider constitute continue deserve
    do feel find get give go happen have hear include involve keep know let like look make mean need offer
    oppose prefer provide put require say see seem show start support take tell think try understand use want
""")
FUNCTION_WORDS = _listed("""
    a about against an and are as at be by can do does for from how if in is it its not of on or our s should
    than that the their this to was we what which who why with would you your
""")
NEGATIONS = _listed("against no non not")

_IRREGULAR_PLURALS = {"children": "child", "men": "man", "women": "woman", "wives": "wife"}
_IRREGULAR_PLURALS |= {"buses": "bus", "crises": "crisis", "gases": "gas", "knives": "knife", "lives": "life"}
# The "e" goes too, since "legalizing" has lost it. That of "humane" and "morale" makes another word.
_INFLECTION = re.compile(r"(ing|ed|s|(?<!human)(?<!moral)e){1,9}$")
_ARTICLE_OR_POSSESSIVE = re.compile(r"\b(an?|the) (?=\w)|['\u2019]s\b")
_BRITISH_ISE = re.compile(r"(?<=\w{4})is(?=(e[ds]?|ing|ations?)$)")
_NOUN_ENDINGS = {
    "ful": "",
    "ous": "",
    "thy": "th",
    "sive": "se",
    "ive": "ion",
    "ent": "ence",
    "ant": "ance",
    "ate": "ation",
    "ize": "ization",
    "ble": "bility",
    "e": "ity",
    "": "ity",
}


def words(text: str) -> list[str]:
    """The runs of letters and digits, in lower case."""
    return words_in(text.lower())


def _regular(word: str) -> str:
    return _BRITISH_ISE.sub("iz", _IRREGULAR_PLURALS.get(word, word))


@lru_cache(maxsize=100_000)
def stem(word: str) -> str:
    # A stemmer keeps state, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(_regular(word)))


def stems(text: str) -> tuple[str, ...]:
    """The stems of the words that carry meaning, in order."""
    return tuple(stem(word) for word in words(text) if word not in FUNCTION_WORDS)


@lru_cache(maxsize=100_000)
def has_stems(wanted: tuple[str, ...], text: str) -> bool:
    """Stemming is slow, and never changes a first letter. So only the words that could match are stemmed."""
    found = [word for word in words(text) if word not in FUNCTION_WORDS]
    return all(any(word[0] == each[0] and stem(word) == each for word in found) for each in wanted)


@lru_cache(maxsize=100_000)
def _uninflected(word: str) -> str:
    """The stem, with the suffix that the stemmer took besides an inflection: "hospit" and "al" for "hospitals"."""
    bare = re.sub(r"(.)\1$", r"\1", _INFLECTION.sub("", _regular(word))).replace("y", "i")
    return stem(word) + bare[len(stem(word)) :]


def identity(name: str) -> tuple[str, ...]:
    """Names are one concept if they have the same words in the same order, inflections and articles aside."""
    return tuple(map(_uninflected, words(_ARTICLE_OR_POSSESSIVE.sub(" ", name.lower()))))


def terms(text: str) -> frozenset[str]:
    """The words that carry meaning or reverse it, each the same in all its inflections."""
    return frozenset(_uninflected(word) for word in words(text) if word in NEGATIONS or word not in FUNCTION_WORDS)


def gerund(verb: str) -> str:
    """The -ing form of a verb's lemma."""
    from lemminflect import getInflection  # It imports spaCy, which takes seconds.

    return str(getInflection(verb, "VBG")[0])


def is_mostly_english(text: str) -> bool:
    """By a dictionary, which tells a word or two better than any detector."""
    from lemminflect import getAllLemmas

    known = [word in FUNCTION_WORDS or bool(getAllLemmas(word)) for word in words(text)]
    return 2 * sum(known) > len(known)


def noun_guesses(word: str) -> list[str]:
    """What its noun may be: "immorality" for "immoral". Most guesses are no words."""
    return [word.removesuffix(old) + new for old, new in _NOUN_ENDINGS.items() if word.endswith(old)]


@lru_cache(maxsize=10_000)
def find_words(phrase: str, text: str) -> tuple[int, int] | None:
    """The bounds of the first place where the text has the phrase's words in a row, in any inflection."""
    wanted = [_uninflected(word) for word in words(phrase)]
    bounds = list(word_bounds(text))
    found = [_uninflected(text[start:end].lower()) for start, end in bounds]
    for start in range(len(found)):
        if wanted and found[start : start + len(wanted)] == wanted:
            return bounds[start][0], bounds[start + len(wanted) - 1][1]
    return None
