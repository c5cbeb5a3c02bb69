"""Snowball's stemmers, by the codes of their languages."""

from collections.abc import Callable

import snowballstemmer

# Russian also stands in for Ukrainian, Belarusian and Bulgarian.
_CODES = {
    "arabic": "ar ara",
    "armenian": "hy hye arm",
    "basque": "eu eus baq",
    "catalan": "ca cat",
    "czech": "cs ces cze",
    "danish": "da dan",
    "dutch": "nl nld dut",
    "english": "en eng",
    "esperanto": "eo epo",
    "estonian": "et est",
    "finnish": "fi fin",
    "french": "fr fra fre",
    "german": "de deu ger",
    "greek": "el ell gre",
    "hindi": "hi hin",
    "hungarian": "hu hun",
    "indonesian": "id ind",
    "irish": "ga gle",
    "italian": "it ita",
    "lithuanian": "lt lit",
    "nepali": "ne nep",
    "norwegian": "no nor nb nn",
    "persian": "fa fas",
    "polish": "pl pol",
    "portuguese": "pt por",
    "romanian": "ro ron rum",
    "russian": "ru rus uk be bg",
    "serbian": "sr srp",
    "sesotho": "st sot",
    "spanish": "es spa esl",
    "swedish": "sv swe",
    "tamil": "ta tam",
    "turkish": "tr tur",
    "yiddish": "yi yid",
}


def stemmer_for(language: str) -> Callable[[str], str]:
    """In a language that has none, each word is its own stem."""
    for name, codes in _CODES.items():
        if language in (name, *codes.split()):
            stem: Callable[[str], str] = snowballstemmer.stemmer(name).stemWord
            return stem
    return str
