from collections.abc import Iterator
from functools import cache
from pathlib import Path

from cranium_cards import yamlfile
from cranium_cards.cards.normalise import normalise
from cranium_cards.cards.sets import Pool
from cranium_cards.games.anniversary.activity_types import BUILT_IN, Types, text_key
from cranium_cards.games.anniversary.cards import activities
from cranium_cards.problems import Problem, Rule
from cranium_cards.wording import closest, excerpt, listing

UNKNOWN_ACTIVITY = Rule("unknown-activity", "warning", "An activity's type is neither built in nor defined.")
WRONG_COLOR = Rule("wrong-color", "warning", "An activity is not of the colour that its type is played on.")

# The boxed game's activities that are played like one of ours.
BOXED_NAMES = {
    "factoid": "Question",
    "selectaquest": "Pick One",
    "polygraph": "Fact or Fib",
    "cloodle": "Sketch",
    "sensosketch": "Eyes Shut",
    "sculptorades": "Shape It",
    "zelpuz": "Unscramble",
    "blankout": "Mind the Gaps",
    "lexicon": "Word Sense",
    "gnilleps": "Back to Front",
    "cameo": "Act It",
    "humdinger": "Hum It",
    "copycat": "Who Am I",
}
_SEE = 'see "Names from the boxed game" in docs/files.md'


def check(pool: Pool) -> Iterator[Problem]:
    types = Types(pool)
    cure = cache(lambda name: _cure(name, types, pool))
    for activity in activities(pool.cards):
        kind, name = types.find(activity), activity.type_name
        if not kind:
            yield from activity.report(UNKNOWN_ACTIVITY, f"unknown activity {excerpt(name)}; {cure(name)}", "activity")
        elif kind.color and activity.color not in (kind.color, ""):
            message = f"{excerpt(name)} is a {kind.color} activity; write `color: {kind.color}`, or pick another type"
            yield from activity.report(WRONG_COLOR, message, "color")


def _cure(name: str, types: Types, pool: Pool) -> str:
    if ours := BOXED_NAMES.get(normalise(name)):
        return (
            f"that is the boxed game's name for {ours}, so write `{text_key(ours)}: {name}` in the deck's "
            f"`look: texts:` file, or describe it under `activity_types`; {_SEE}"
        )
    if not pool.translation and (languages := _languages_with(name)):
        settings = listing((f"`language: {language}`" for language in languages), "or")
        return f"it is built in if the deck has {settings}; otherwise describe it under `activity_types`"
    keys = [text_key(english) for english, _, _ in BUILT_IN]
    renamed = [texts[key] for texts in (pool.translation, pool.texts) for key in keys if key in texts]
    match = closest(name, [*(kind.name.text for kind in types.by_name.values()), *renamed])
    suggestion = f"did you mean `{match}`? If not, d" if match else "d"
    return f"{suggestion}escribe it under `activity_types`, or give its name to one of ours; {_SEE}"


def _languages_with(name: str) -> list[str]:
    return [language for language, names in _translated_names().items() if normalise(name) in names]


@cache
def _translated_names() -> dict[str, set[str]]:
    names = {}
    for path in sorted(Path(__file__).parent.parent.glob("texts.*.yaml")):
        texts, language = yamlfile.load(path).root, path.name.split(".")[1]
        names[language] = {normalise(texts.get(text_key(name), name)) for name, _, _ in BUILT_IN}
    return names
