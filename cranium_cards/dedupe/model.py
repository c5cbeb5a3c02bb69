"""The sentence model behind `dedupe --meaning`. Only this file uses the packages of the extra `meaning`."""

import os
from functools import cache, lru_cache
from itertools import combinations
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from cranium_cards.files import shown
from cranium_cards.problems import InputError, Place, Rule

NO_MODEL = Rule("no-model", "error", "`dedupe --meaning` lacks its packages, or its model is missing or damaged.")

NAME = "Xenova/all-MiniLM-L6-v2"
_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"  # other weights would find other groups
_TOKENIZER = "tokenizer.json"
_WEIGHTS = ("onnx/model_quantized.onnx", "model_quantized.onnx", "onnx/model.onnx", "model.onnx")
_MOST_TOKENS = 128
_REMEMBERED = 400  # texts, of about 30 kB each
_UNRELATED = (
    "Which planet has the most moons?",
    "Who wrote the tale of the ugly duckling?",
    "In which year was the first football World Cup held?",
    "What is the main ingredient of guacamole?",
    "How many strings does a violin have?",
)
_LEAST_DISTANCE = 0.72  # between those; the usual model sees 0.87
_ENGLISH_WORDS = ("ceiling", "borrowed", "whispered")
_OTHER_WORDS = ("Frage", "pregunta", "pytanie", "domanda", "вопрос")
_UNKNOWN_WORD = "𐐷𐐲𐑌"  # in a script that no model has


class _Vectors(NamedTuple):
    """Of a text, each of length 1."""

    whole: Any
    tokens: Any


class SentenceModel:
    """From the folder, or else the usual one, which is downloaded once."""

    def __init__(self, folder: Path | None = None) -> None:
        # Both libraries report on their use unless told not to, and read this as they are imported.
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
        self.passed_over: set[str] = set()  # questions that it was not shown, for their language
        self.closeness = cache(self._closeness_of)  # decks share sets
        self._read = lru_cache(_REMEMBERED)(self._vectors_of)
        try:
            import onnxruntime
            import tokenizers

            source = folder or _downloaded()
        except ImportError as error:
            cure = 'in the folder of cranium-cards, run: pip install ".[meaning]"'
            raise _refusal("--meaning", f"this needs the extra `meaning` ({error}); {cure}") from None

        weights = next((source / name for name in _WEIGHTS if (source / name).is_file()), None)
        if weights is None or not (source / _TOKENIZER).is_file():
            raise _refusal(shown(source), f"--model needs a folder that holds {_TOKENIZER} and {_WEIGHTS[0]}")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # one short sentence gains little from more
        options.log_severity_level = 4
        try:
            tokenizer = tokenizers.Tokenizer.from_file(str(source / _TOKENIZER))
            tokenizer.padding = None
            tokenizer.truncation = tokenizers.Truncation(max_length=_MOST_TOKENS)
            self._tokenizer = tokenizer.compile()
            self._session = onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])
            # To some models all texts are much alike, so the usual thresholds would let anything pass.
            distance = fmean(self._distance_of(*pair) for pair in combinations(_UNRELATED, 2))
            self._stretch = max(1.0, _LEAST_DISTANCE / distance)
            self.is_english_only = all(map(self._knows, _ENGLISH_WORDS)) and not any(map(self._knows, _OTHER_WORDS))
        except Exception:  # the libraries' errors have no narrower base
            if folder:
                raise _refusal(shown(folder), "this is damaged, or is no sentence model; copy it again") from None
            cure = "delete this folder, and run the command again to download it"
            raise _refusal(str(source.parent.parent), f"the model is damaged; {cure}") from None

    def _knows(self, word: str) -> bool:
        """A model spells out the words of a language that it was not made for, or has one token for them all."""
        tokens, plain, unknown = (self._tokenizer.encode(text).ids for text in (word, "a", _UNKNOWN_WORD))
        return len(tokens) <= len(plain) and tokens != unknown

    def _closeness_of(self, first: str, second: str) -> float:
        return 1 - self._stretch * self._distance_of(first, second)

    def _distance_of(self, first: str, second: str) -> float:
        """Half is by their cosine, which falls as one adds background; half by how much of one is in the other."""
        one, other = self._read(first), self._read(second)
        cosines = one.tokens @ other.tokens.T
        cover = max(cosines.max(axis=0).mean(), cosines.max(axis=1).mean())
        return 1 - float(one.whole @ other.whole + cover) / 2

    def _vectors_of(self, text: str) -> _Vectors:
        """Texts go one at a time: a quantized model scales its numbers by all that is in a batch."""
        import numpy

        tokens = self._tokenizer.encode(text)
        given = {"input_ids": tokens.ids, "attention_mask": tokens.attention_mask, "token_type_ids": tokens.type_ids}
        inputs = {each.name: numpy.array([given[each.name]], numpy.int64) for each in self._session.get_inputs()}
        [per_token] = self._session.run(None, inputs)[0]
        mean = per_token.mean(axis=0)
        own = per_token[1:-1] if len(per_token) > 2 else per_token  # without the marks for start and end
        return _Vectors(mean / numpy.linalg.norm(mean), own / numpy.linalg.norm(own, axis=1, keepdims=True))


def _downloaded() -> Path:
    """The network is asked only for what the cache lacks."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    try:
        paths = [
            try_to_load_from_cache(NAME, name, revision=_REVISION) or hf_hub_download(NAME, name, revision=_REVISION)
            for name in (_TOKENIZER, _WEIGHTS[0])
        ]
    except Exception as error:  # of the network, the hub or the disk
        message = (
            f"the model {NAME} (24 MB) could not be downloaded from huggingface.co ({type(error).__name__}); "
            "connect to the internet and try again, or name a folder that holds it with --model"
        )
        raise _refusal("--meaning", message) from None
    return Path(str(paths[0])).parent


def _refusal(where: str, message: str) -> InputError:
    return InputError([NO_MODEL.at(Place(where), message)])
