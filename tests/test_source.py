"""What the tour of the source promises."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

import cranium_cards
from cranium_cards.games import NAMES

PACKAGE = Path(cranium_cards.__file__).parent


def test_no_import_circle_not_even_inside_a_function():
    graph = grimp.build_graph("cranium_cards", cache_dir=None)
    TopologicalSorter({module: graph.find_modules_directly_imported_by(module) for module in graph.modules}).prepare()


def test_no_two_classes_share_a_name_but_for_the_parts_that_every_game_has():
    names = Counter(
        node.name.lstrip("_")
        for path in PACKAGE.rglob("*.py")
        for node in ast.parse(path.read_text(encoding="utf-8")).body
        if isinstance(node, ast.ClassDef)
    )
    assert {name for name, times in names.items() if times > 1} <= {"Bots", "Rules", "State", "Story"}


def test_no_list_hides_in_a_frozen_value():
    def is_frozen(node):
        return any("frozen=True" in ast.unparse(decorator) for decorator in node.decorator_list)

    found = [
        f"{node.name}.{ast.unparse(field)}"
        for path in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.ClassDef) and is_frozen(node)
        for field in node.body
        if isinstance(field, ast.AnnAssign) and ast.unparse(field.annotation).startswith(("list[", "set[", "dict["))
    ]
    assert found == []


def test_nothing_outside_a_games_folder_imports_it():
    graph = grimp.build_graph("cranium_cards", cache_dir=None)
    for folder in (f"cranium_cards.games.{name}" for name in NAMES):
        users = graph.find_downstream_modules(folder, as_package=True)
        assert users == set()
