"""What the cards' backs don't show, by card number: all the answers if there are no backs, else long explanations."""

import textwrap

from cranium_cards.cards.deal import DealtCard
from cranium_cards.games.anniversary import art
from cranium_cards.games.anniversary.activity_types import Types
from cranium_cards.games.anniversary.bands import Bands
from cranium_cards.games.anniversary.cards import Activity, activities
from cranium_cards.games.anniversary.plates import lettered_answer
from cranium_cards.games.anniversary.rules import PURPLE, Rules
from cranium_cards.games.game import Paperwork
from cranium_cards.games.pictures import bitmap_of, fitted, framed
from cranium_cards.layout.design import Design
from cranium_cards.layout.flow import Item, Section
from cranium_cards.layout.shapes import Box, placed

_PICTURE = Box(0, 0, 120, 60)
_MOST_LETTERS = 600  # in one item, which is never split between columns


def answer_sections(job: Paperwork[Rules]) -> list[Section]:
    design, bands = job.design, Bands(job.design, Types(job.pool, job.design.phrases))

    def section(card: DealtCard) -> Section:
        parts = activities(card.parts)
        listed = parts if job.layout == "fronts" else bands.unexplained(parts)
        items = [item for part in listed for item in _items(part, design, with_picture=job.layout == "fronts")]
        return Section(design.say("card_number", number=card.number), design.colors[PURPLE], items)

    return [found for card in job.deal.cards if (found := section(card)).entries]


def _items(activity: Activity, design: Design, with_picture: bool) -> list[Item]:
    answer, icon = lettered_answer(activity, design), [placed(art.mark(activity.color, design.colors), 0, 0, 0.8)]
    first, *more = textwrap.wrap(" ".join(activity.explanation.split()), _MOST_LETTERS) or [""]
    item = Item(first, answer, icon) if first else Item(answer, icon=icon)
    if with_picture and activity.answer_picture:
        bitmap = bitmap_of(activity, "answer_picture", design)
        box = fitted(bitmap, _PICTURE, across=0)._replace(y=2)
        item = item._replace(figure=framed(bitmap, box), figure_size=(box.width, box.bottom))
    return [item, *(Item(text, icon=[placed((), 0, 0)]) for text in more)]
