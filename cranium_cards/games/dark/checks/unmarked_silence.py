import re
from collections.abc import Iterator

from cranium_cards.cards.sets import Pool
from cranium_cards.games.dark.cards import ActionCard, is_silent
from cranium_cards.problems import Problem, Rule

UNMARKED_SILENCE = Rule("unmarked-silence", "warning", "An Action asks for silence, but lacks `no_speaking`.")

_SILENCE = re.compile(
    r"""\b(
        (without|no|never|not|don't|can't|cannot) \s
            (using\s|use\s|making\s|make\s|saying\s|say\s)? (any\s|a\s|a\ssingle\s)?
            (speak(ing)?|talk(ing)?|speech|words?|sounds?|voice|(?<=ing\s)anything|(?<=say\s)anything)
            (?=\s*($|[.,;:!)])|\s(at\sall|allowed|or|and|please|whatsoever)\b)
      | silently | wordless(ly)? | (in|keep|stay|remain) \s (total\s|complete\s|utter\s)? silen(ce|t)
      | silent \s (film|movie) (?!\s(critic|narrator)) | (gestures|hands) \s only | only \s gestures
      | (?<!\sa\s)mim(e|ed|ing) | as\sa\smime (?!\s(who|would\ssay)) | pantomime\sit
      | ohne\s(worte|zu\ssprechen) | stumm | pantomimisch | sans\s(parler|un\smot) | en\ssilenc(e|io)
      | sin\s(hablar|palabras) | sem\s(falar|palavras) | senza\sparl(are) | zonder\s(te\spraten|woorden)
      | bez\ssłów | без\sсл[оі]в | молча | мовчки
    )\b""",
    re.VERBOSE | re.IGNORECASE,
)
_UNDONE = re.compile(r"\b(not|never|don't|no|without)\s(\w+\s)?$", re.IGNORECASE)


def check(pool: Pool) -> Iterator[Problem]:
    for card in pool.cards:
        if isinstance(card, ActionCard) and not is_silent(card):
            text = card.text.replace("’", "'")
            if (asks := _SILENCE.search(text)) and not _UNDONE.search(text, 0, asks.start()):
                message = f'"{asks[0]}" asks for silence; add `no_speaking: true`, so that the card gets the icon'
                yield from card.report(UNMARKED_SILENCE, message, "text")
