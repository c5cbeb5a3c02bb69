"""What is compared of a card, and what is found."""

from typing import NamedTuple

TYPO = "a typo"
SPACING = "the same words, spaced differently"
FORM = "another form of the same words"
ORDER = "the same words in another order"
REWORDED = "a reworded question"
SAME_FACT = "the same fact asked twice"
SAME_MEANING = "the same meaning in other words"
SAME_QUESTION = "the same question with other choices or another activity"
SAME_SECRET = "the same secret twice"
TWO_ACTIVITIES = "one secret under two activities"


class Idea(NamedTuple):
    """Without a question, the answer is a secret or a phrase, and is compared alone."""

    answer: str
    question: str = ""
    activity: str = ""


class Link(NamedTuple):
    first: int  # positions in the list that was searched
    second: int
    reason: str
