"""Where in a YAML file a value was written."""

from typing import Any, NamedTuple

from cranium_cards.problems import Place
from cranium_cards.yamlfile.document import Document, Items, Record


class YamlOrigin(NamedTuple):
    document: Document
    steps: tuple[str | int, ...]  # from the document's root
    node: Any
    start: int

    @property
    def file(self) -> str:
        return self.document.source.file

    def of(self, *keys: str) -> Place:
        node, start = self.node, self.start
        for key in keys:
            if not isinstance(node, Record | Items) or key not in node:
                break
            if isinstance(node, Items):  # an entry of a list goes by its value
                return self.document.source.place(node.starts[node.index(key)])
            node, start = node[key], node.starts[key]
        return self.document.source.place(start)

    def child(self, step: str | int) -> "YamlOrigin":
        return YamlOrigin(self.document, (*self.steps, step), self.node[step], self.node.starts[step])
