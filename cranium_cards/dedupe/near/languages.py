"""The little that is known of each language. One that is missing here still works, with fewer finds."""

import re
from collections import Counter
from collections.abc import Iterable


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARTICLES = {
    "en": _words("a an the your my his her their ones some"),
    "de": _words("der die das den dem des ein eine einen einem einer"),
    "es": _words("el la los las un una unos unas al tu tus su sus"),
    "fr": _words("le la les l un une des du se son sa ses ton ta tes votre vos"),
    "it": _words("il lo la i gli le l un uno una"),
    "nl": _words("de het een"),
    "pt": _words("o a os as um uma"),
}
GRAMMAR = {
    "en": _words(
        """about after also am among and are as at be been being by can could did do does for from had has have he him
        how i if in into is it its of on one or s she so than that them there these they this those to was we were
        what whats when where which while who whom whos whose why will with would you"""
    ),
    "de": _words("als am auf aus hat heisst im in ist mit sind und von war was welche welcher welches wer wie wo zu"),
    "es": _words("al como con cual cuál cómo de del donde dónde en es fue para por que quien quién qué se son y"),
    "fr": _words("a au ce comment d dans de en est et où par pour qu que quel quelle qui sont sur à était"),
    "it": _words("che chi come con da del della di dove e in per qual quale si sono è"),
    "nl": _words("en heet hoe in is met op van voor waar was wat welk welke wie zijn"),
    "pl": _words("co czy do gdzie i jak jaka jaki jakie jest kto która które który na się to w z"),
    "pt": _words("com como da de do e em foi na no onde para por qual que quem são é"),
    "ru": _words("был была в где и из как какая какое каком какой кто на по с что это"),
    "uk": _words("був була в де з на у хто це що як яка яке який якому є і"),
}
UNSPACED_GRAMMAR = re.compile(
    "请问|請問|什么|什麼|哪一?[个個里裡座位种種条條]?|多少|叫做?|[的是了吗嗎呢谁誰]|ですか|どこ|[はのをが何]|อะไร|ที่ไหน|คือ|ของ|ใคร|ชื่อ"
)
# Words that dress a question up and say little of its subject.
FILLER = {
    "en": _words(
        """according actor actress american approximately artist band became become begin belong big book call called
        character city come considered country credited famous film find following get give given group hit huge know
        known less located made make man many more movie much name named nation novel often over people perform
        perhaps person play played popular portray portrayed record refer referred release role said sang say series
        show sing singer single sitcom song star state statement television term title true tv type under united us
        use used usually very well word world year"""
    )
}
# Each word counts as the first of its line.
SYNONYMS = {
    "en": (
        "largest biggest",
        "highest tallest",
        "write wrote written author writer",
        "start begin began debut premiere",
        "end last final",
        "main official primary principal predominant chief",
        "world earth",
        "woman women female",
        "man men male",
        "occupation job profession",
        "win won winner",
        "die died death",
        "born birth birthplace",
        "kill murder",
        "color colour",
        "invent inventor",
        "direct director",
        "paint painter",
        "fast fastest quickest",
        "child children",
        "foot feet",
    ),
    "de": ("schrieb geschrieben autor", "malte gemalt maler"),
    "es": ("escribió escritor autor", "pintó pintor"),
    "fr": ("écrit écrivain auteur", "peint peintre"),
    "pl": ("napisał napisała autor autorem", "namalował malarz"),
    "ru": ("написал автор",),
}
NEGATIONS = _words(
    """not never no except cannot cant isnt arent wasnt werent doesnt dont didnt hasnt without incorrect
    nicht kein keine nie nunca pas jamais non niet geen não не ні ليس"""
)
UNSPACED_NEGATIONS = ("不", "没", "沒", "ない", "ไม่")
# They look like misspellings of other common words.
LOOK_ALIKES = _words(
    """desert diner super later coma county manger stationery plant trial angle dairy quite sacred bowel contact
    poison cousin pero caro coro cero"""
)
# Two questions that take different words from one line ask different things.
CONTRASTS = tuple(
    tuple(map(_words, line.split("|")))
    for line in (
        "first 1st earliest | second 2nd | third 3rd | fourth 4th | fifth 5th | last final latest",
        "largest biggest most highest tallest longest maximum | smallest least fewest lowest shortest minimum",
        "oldest | youngest",
        "best | worst",
        "fastest | slowest",
        "hottest | coldest",
        "closest nearest | farthest furthest",
        "north northern | south southern | east eastern | west western",
        "born birth | die died death",
        "begin began start started debut premiere | end ended leave",
        "win won | lose lost",
        "male men | female women",
        "father son brother husband | mother daughter sister wife",
    )
)
_COUNTING = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
NUMBERS = {word: str(value) for value, word in enumerate(_COUNTING.split())}
NUMBERS |= {"1st": "first", "2nd": "second", "3rd": "third", "4th": "fourth", "5th": "fifth", "6th": "sixth"}
TRUTH = {"yes": "true", "fact": "true", "no": "false", "fib": "false"}

_BY_LETTER = (("uk", "іїєґ"), ("ru", "ыэаеои"), ("ar", "الم"), ("el", "αεο"), ("pl", "łżęą"), ("hi", "कर"))


def guess_language(texts: Iterable[str], otherwise: str = "en") -> str:
    """By grammar words, and by letters that give a language away."""
    words = Counter(word for text in texts for word in text.casefold().split())
    votes = {code: sum(words[word] for word in known | ARTICLES.get(code, known)) for code, known in GRAMMAR.items()}
    for word, count in words.items():
        if code := not word.isascii() and next((c for c, signs in _BY_LETTER if not set(word).isdisjoint(signs)), ""):
            votes[code] = votes.get(code, 0) + count * (5 if code == "uk" else 1)  # most of its words look Russian
    return max(votes, key=votes.__getitem__) if any(votes.values()) else otherwise
