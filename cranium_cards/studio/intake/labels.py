"""Plain words for what a column holds, and for what a flag settles."""

from cranium_cards.tables.fields import IGNORED

FIELD_LABELS = {  # in the order in which they are offered
    IGNORED: "Leave out",
    "text": "Card text",
    "prompt": "Question",
    "answer": "Answer",
    "choices": "Choices",
    "wrong": "Wrong answer",
    "explanation": "Explanation",
    "color": "Colour",
    "activity": "Activity",
    "all_play": "All play",
    "no_speaking": "No speaking",
    "picture": "Picture",
    "answer_picture": "Answer picture",
    "category": "Category",
    "tags": "Tags",
    "difficulty": "Difficulty",
    "copies": "Copies",
    "notes": "Notes",
    "retired": "Retired",
    "id": "Card's own code",
    "ignore": "Warnings to hide",
    "kind": "Kind of card",
}

# By the name in `Settled`, and the value.
CHOICE_LABELS: dict[str, dict[object, str]] = {
    "has_headings": {True: "It has headings", False: "Every row is a card"},
    "answers": {
        "text": "Answers are written out",
        "letter": "Answers are letters: A, B, C",
        "from-1": "Answers are numbers, from 1",
        "from-0": "Answers are numbers, from 0",
        "first": "The first choice is always right",
    },
    "separator": {
        "": "Don't split the lines",
        "\t": "Split at tabs",
        ",": "Split at commas",
        ";": "Split at semicolons",
        "|": "Split at bars",
        " ": "Split at spaces",
    },
    "markup": {"convert": "Turn web code into plain text", "keep": "Keep it all as typed"},
    "hidden_rows": {"skip": "Leave hidden rows out", "keep": "Keep those rows"},
    "each_cell": {True: "Make a card of every cell"},
    "keep_entities": {True: "Keep codes such as &amp; as typed"},
}


def field_label(field: str) -> str:
    return FIELD_LABELS.get(field) or field.replace("_", " ").capitalize()


def choice_label(name: str, value: object) -> str:
    return CHOICE_LABELS[name].get(value) or f"Split at “{value}”"
