"""HTML in a cell, to the text that it shows."""

import re

from cranium_cards.tables.readers.workbook.scripts import in_script, joined

_BLOCKS = "br|p|div|li|ul|ol|tr|table|h[1-6]|hr|pre|blockquote"
_INLINE = "a|b|i|u|s|em|strong|span|font|code|sub|sup|small|big|mark|center|tbody|td|th|img|audio|video"
_TAG = re.compile(rf"(?i)</?(?:({_BLOCKS})|{_INLINE})(?:\s+[\w-]+\s*=[^<>]*)?\s*/?>")
_SCRIPT = re.compile(r"(?i)<(su[bp])>([^<>]*)</\1>")
_MEDIA = re.compile(r"""(?i)<(?:img|audio|video)\s[^<>]*?src\s*=\s*["']?([^"'<>]+)|\[sound:([^\[\]]+)\]""")
_SOUND = re.compile(r"\[sound:[^\[\]]+\]")


def first_tag(text: str) -> str:
    match = _TAG.search(text) if "<" in text and not _is_about_a_tag(text) else None
    return match[0] if match else ""


def _is_about_a_tag(text: str) -> bool:
    """A bare `<a>` is a choice in a quiz on HTML. An empty line that an editor left is none."""
    return bool(_TAG.fullmatch(text)) and text[1:-1].isalnum() and text != "<br>"


def media_in(text: str) -> list[str]:
    return [picture or sound for picture, sound in _MEDIA.findall(text)]


def without_tags(text: str) -> str:
    plain = _TAG.sub(lambda tag: "\n" if tag[1] else "", _SCRIPT.sub(_in_script, _SOUND.sub("", text)))
    if plain == text or _is_about_a_tag(text):
        return text
    return "\n".join(" ".join(line.split()) for line in plain.split("\n") if line.strip())


def _in_script(match: re.Match[str]) -> str:
    position, text = match[1].lower(), match[2]
    if any(map(str.isalpha, text)) and position == "sup" and text not in ("st", "nd", "rd", "th", "e", "er"):
        return f"^{text}" if len(text) == 1 else f"^({text})"
    return joined([in_script(text, position)])
