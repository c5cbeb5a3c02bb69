"""Which cards of two versions of a collection are the same card: by id, by identity, or as a small edit."""

import re
import unicodedata
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import OSA
from rapidfuzz.fuzz import ratio

from cranium_cards.cards.card import Card
from cranium_cards.cards.normalise import normalise
from cranium_cards.cards.sorts import FLAG
from cranium_cards.sums import is_sum

_NUMBER = re.compile(r"\d+")
_TYPO = 78  # of 100; below it, a text is another one
_TYPO_AMONG_MANY = 88  # where the other half of the card is a common one, such as True
_REWORDED = 55  # where the other half is the card's alone
_SHORTEST_QUESTION = 15  # letters; a hint such as "An animal" fits many answers
_FEWEST_TERMS = 5  # short questions that never come again are a vocabulary, and no hints
_SHORT_WORD = 6  # letters
_MANY_LOST = 4  # cards, if they are also a quarter of all
_LETTERS_A_SLIP = 20
_FEW = 200  # cards that are all compared; among more, only those that share a rare word or an end
_CLUES, _CARDS_A_CLUE = 4, 12


class Matching(NamedTuple):
    pairs: tuple[tuple[Card, Card], ...]  # the old and the new, in the order of the new
    removed: tuple[Card, ...]
    added: tuple[Card, ...]


class _Gist(NamedTuple):
    question: str
    answer: str
    kind: str
    is_telling: bool  # its question has one answer, as a hint does not

    @property
    def clues(self) -> set[str]:
        text = f"{self.question} {self.answer}".strip()
        return {*text.split(), self.question, self.answer, f"{text[:6]}…", f"…{text[-6:]}"} - {""}


def match_cards(old: Sequence[Card], new: Sequence[Card]) -> Matching:
    partner: dict[Card, Card] = {}
    taken: set[Card] = set()

    def pair_by(of_old: Callable[[Card], Hashable], of_new: Callable[[Card], Hashable]) -> None:
        """A card whose key is empty finds no partner."""
        waiting: defaultdict[Hashable, deque[Card]] = defaultdict(deque)
        for card in old:
            if card not in taken and (key := of_old(card)):
                waiting[card.kind, key].append(card)
        for card in new:
            if card not in partner and (equal := waiting.get((card.kind, of_new(card)))):
                taken.add(partner.setdefault(card, equal.popleft()))

    repeated = {text for side in (old, new) for text, times in Counter(c.identity for c in side).items() if times > 1}

    def twin_key(card: Card) -> Hashable:
        return card.identity in repeated and _content(card)

    pair_by(twin_key, twin_key)  # so that exact duplicates find their own twins
    pair_by(_named_identity, _named_identity)  # two decks may use the same ids
    pair_by(lambda card: card.base_id, lambda card: card.own_id)
    pair_by(lambda card: card.identity, lambda card: card.identity)
    pair_by(lambda card: card.own_id, lambda card: card.base_id)  # an edit taken back
    # A repeat of a card that is there is no edit of another.
    known = {card.identity for card in taken}
    fresh = [card for card in new if card not in partner and card.identity not in known]
    gone = [card for card in old if card not in taken]
    candidates = _edits(gone, fresh, old)
    edits = _best(candidates)
    lost = {card for card in gone if not card.retired}.difference(edits.values())
    if len(lost) > max(_MANY_LOST, sum(not card.retired for card in old) / 4):
        # These may come from another sheet, and among so many some resemble a new card by chance.
        edits = _best((before, after) for before, after in candidates if _is_plain_edit(*_gists(before, after)))
    partner |= edits
    taken.update(edits.values())
    pairs = tuple((partner[card], card) for card in new if card in partner)
    return Matching(pairs, tuple(c for c in old if c not in taken), tuple(c for c in new if c not in partner))


def is_slip(old: str, new: str) -> bool:
    """Of two normalised texts that differ by a letter or so, or only by words that one of them lacks."""
    most = 1 + max(len(old), len(new)) // _LETTERS_A_SLIP
    fewer, more = sorted((set(old.split()), set(new.split())), key=len)
    is_misspelt = OSA.distance(old, new, score_cutoff=most) <= most and _NUMBER.findall(old) == _NUMBER.findall(new)
    return is_misspelt or (len(fewer) > 2 and fewer < more)


def says_the_same(old: str, new: str) -> bool:
    """But for a slip, or at more length, as William Shakespeare does of Shakespeare."""
    if old == new:
        return True
    old, new = normalise(old), normalise(new)
    fewer, more = sorted((set(old.split()), set(new.split())), key=len)
    return is_slip(old, new) or (bool(fewer) and fewer <= more)


def are_unrelated(before: Card, after: Card) -> bool:
    """Neither the questions nor the answers are alike."""
    old, new = _gists(before, after)
    sides = ((old.question, new.question), (old.answer, new.answer))
    return not any(ratio(one, other) >= _REWORDED or says_the_same(one, other) for one, other in sides if one and other)


def _best(candidates: Iterable[tuple[Card, Card]]) -> dict[Card, Card]:
    """The old card of each new one."""
    edits: dict[Card, Card] = {}
    taken: set[Card] = set()
    for before, after in candidates:
        if before not in taken and after not in edits:
            taken.add(edits.setdefault(after, before))
    return edits


def _named_identity(card: Card) -> Hashable:
    return card.own_id and (card.own_id, card.identity)


def _content(card: Card) -> Hashable:
    return frozenset((card.values() | {"tags": frozenset(card.tags)}).items())


def _gists(before: Card, after: Card) -> tuple[_Gist, _Gist]:
    """A picture that only one of them has doesn't tell them apart."""
    with_picture = bool(before.picture and after.picture)
    return _gist(before, with_picture), _gist(after, with_picture)


def _gist(card: Card, with_picture: bool = True) -> _Gist:
    picture = card.picture if with_picture else ""
    question = f"{normalise(card.question)} {picture}".strip() if card.question else ""
    answer = normalise(card.value_of(card.needs))
    is_asked = card.question.endswith(("?", "？", "=")) or FLAG.parse(answer) is not None
    is_telling = bool(question) and (is_asked or len(question) >= _SHORTEST_QUESTION or is_sum(card.question))
    return _Gist(question, answer, card.kind, is_telling)


def _edits(gone: Sequence[Card], fresh: Sequence[Card], all_old: Sequence[Card]) -> list[tuple[Card, Card]]:
    """Those that kept their question first, then the most alike."""
    if not (gone and fresh):
        return []
    gists = {card: _gist(card) for card in (*all_old, *fresh)}
    different = {card.identity: gists[card] for card in all_old}.values()
    uses = Counter(text for gist in different for text in {gist.question, gist.answer})
    uses.update(normalise(card.question) for card in all_old if card.picture and card.question)
    short = [gist.question for gist in different if gist.question and not gist.is_telling]
    are_terms = len(short) >= _FEWEST_TERMS and len(set(short)) > 0.9 * len(short)
    found: list[tuple[tuple[bool, float], str, str, int, Card, Card]] = []
    for before, after in _candidates(gone, fresh, gists):
        old, new = _gists(before, after) if before.picture or after.picture else (gists[before], gists[after])
        # A retired card would keep a new question from ever being printed.
        is_held_back = before.retired and not after.retired and not _is_typo(old.answer, new.answer, _TYPO_AMONG_MANY)
        if is_held_back or (before.own_id and after.own_id):
            continue
        if _is_edit(old, new, uses, are_terms) or (old.question == new.question and _offer_alike(before, after)):
            distance = (old.question != new.question, -ratio(before.text, after.text))
            found.append((distance, before.identity, after.identity, len(found), before, after))
    return [(before, after) for *_, before, after in sorted(found)]


def _candidates(gone: Sequence[Card], fresh: Sequence[Card], gists: dict[Card, _Gist]) -> Iterator[tuple[Card, Card]]:
    if len(gone) * len(fresh) <= _FEW**2:
        yield from ((before, after) for before in gone for after in fresh)
        return
    having = defaultdict(list)
    for card in gone:
        for clue in gists[card].clues:
            having[clue].append(card)
    for after in fresh:
        rarest = sorted((len(having[clue]), clue) for clue in gists[after].clues if clue in having)[:_CLUES]
        alike = (card for times, clue in rarest if times <= _CARDS_A_CLUE for card in having[clue])
        yield from ((before, after) for before in dict.fromkeys(alike))


def _is_edit(old: _Gist, new: _Gist, uses: Counter[str], are_terms: bool) -> bool:
    if old.kind != new.kind:
        return False
    if old.question == new.question:
        is_telling = old.is_telling or (are_terms and bool(old.question))
        return (is_telling and uses[old.question] == 1) or _is_typo(old.answer, new.answer, _TYPO)
    if old.answer == new.answer and uses[old.answer] == 1:
        return not (old.question and new.question) or ratio(old.question, new.question) >= _REWORDED
    return _is_typo(old.answer, new.answer, _TYPO) and _is_typo(old.question, new.question, _TYPO_AMONG_MANY)


def _offer_alike(before: Card, after: Card) -> bool:
    """The choices tell apart the cards that ask "Which of these is a bird?"."""
    old, new = ({*map(normalise, card.values().get("choices", ()))} for card in (before, after))
    return len(old) > 2 and old == new and bool(before.question)


def _is_plain_edit(old: _Gist, new: _Gist) -> bool:
    is_same_question = old.question == new.question and old.is_telling
    return is_same_question or (is_slip(old.question, new.question) and is_slip(old.answer, new.answer))


def _is_typo(old: str, new: str, least: int) -> bool:
    if len(old) <= _SHORT_WORD and old[1:] == new[1:] and _initial(old) != _initial(new):
        return False  # a donkey is no misspelt monkey
    return old == new or (ratio(old, new) >= least and _NUMBER.findall(old) == _NUMBER.findall(new))


def _initial(text: str) -> str:
    """Without its accent."""
    return unicodedata.normalize("NFD", text)[:1]
