"""YAML as people type it: every value stays text and keeps its position."""

from cranium_cards.yamlfile.document import Document, Items, Record, YamlText
from cranium_cards.yamlfile.load import load, parse

YAML_SUFFIXES = (".yaml", ".yml")

__all__ = ["YAML_SUFFIXES", "Document", "Items", "Record", "YamlText", "load", "parse"]
