"""One try at an import. However far it gets, the page has what it needs to get further."""

import csv
import io
from pathlib import Path
from typing import Any

from cranium_cards.cards.sets import CardSet
from cranium_cards.decoding import ENCODING
from cranium_cards.problems import InputError, Problem, in_order
from cranium_cards.studio.desk import Desk
from cranium_cards.studio.intake import origin, reading
from cranium_cards.studio.intake.asking import Wish
from cranium_cards.studio.intake.cures import Cure, Reteller, column_name
from cranium_cards.studio.intake.planning import ImportPlan, plan_import, target_of
from cranium_cards.studio.intake.showing import LISTED, controls, plan_json, table_json
from cranium_cards.studio.page_words import in_the_page
from cranium_cards.tables.fields import IGNORED
from cranium_cards.tables.headings import CONTENT
from cranium_cards.tables.layout import Layout
from cranium_cards.tables.request import BAD_ROW
from cranium_cards.tables.review import NO_QUESTIONS
from cranium_cards.tables.table import Source
from cranium_cards.tables.words import meaning
from cranium_cards.yamlfile import YAML_SUFFIXES
from cranium_cards.yamlfile.load import no_garbage_collection

_MOST_BYTES_TO_EDIT = 500_000


class ImportAttempt:
    def __init__(self, desk: Desk, wish: Wish) -> None:
        self.desk, self.wish = desk, wish
        self.source: Source | None = None
        self.layouts: list[Layout] = []
        self.target: CardSet | None = None
        self.plan: ImportPlan | None = None
        self.problems: tuple[Problem, ...] = ()
        self.other_game = ""  # whose cards these seem to be
        request = wish.settled.request()
        try:
            with no_garbage_collection():
                self.source = source = reading.read(wish.dropped, wish.settled, desk.folder)
                request = reading.for_game(source, request, desk.game)
                self.target = target_of(desk, wish, source, request)
                self.plan = plan_import(desk, wish, source, request, self.target)
                imported = self.plan.imported
                doubts = reading.doubts_of_lines(source, request, imported, self.plan.out)
            self.layouts, self.problems = list(imported.layouts), in_order([*imported.problems, *doubts])
        except reading.OtherGameError as error:
            self.other_game, self.layouts = error.game.name, error.layouts
        except InputError as error:
            self.problems = error.problems
            self.layouts = reading.laid_out(self.source, request) if self.source else []

    def as_json(self) -> dict[str, Any]:
        desk, wish, plan = self.desk, self.wish, self.plan
        taken = [layout.name for layout in self.layouts if layout.name]
        reteller = Reteller(desk.game, wish.settled, self.layouts, taken if plan else ())
        problems = [each for each in self.problems if not (plan and plan.needs_type and each.rule == NO_QUESTIONS.id)]
        bad_rows = [problem for problem in problems if problem.rule == BAD_ROW.id]
        others = sorted((each for each in problems if each.rule != BAD_ROW.id), key=lambda each: each.severity)
        return {
            "controls": controls(desk),
            "can_be_text": self._can_be_text(),
            "source": self.source and self._source_json(self.source, taken),
            "tables": [table_json(layout, desk, bool(plan)) for layout in self.layouts[:LISTED] if layout.columns],
            "other_game": self.other_game and {"name": self.other_game, "cures": self._one_column_cures(reteller)},
            "problems": {"count": len(others), "first": [self._retold(each, reteller) for each in others[:LISTED]]},
            "bad_rows": {"count": len(bad_rows), "first": [self._retold(each, reteller) for each in bad_rows[:LISTED]]},
            "notes": [reteller.retell(note).text for note in plan.imported.notes] if plan else [],
            "target": self.target.origin.file if self.target else "",
            "own_sets": [each.origin.file for each in origin.made_from(wish.dropped.file_name, desk)],
            "plan": plan and plan_json(desk, wish, plan, reteller),
        }

    def as_text(self) -> str:
        """So that its rows can be mended in the page. Of a workbook, the cells as if they were pasted."""
        dropped, settled = self.wish.dropped, self.wish.settled
        if not self._is_workbook():
            return reading.text_of(dropped, settled)
        rows = (row for layout in self.layouts for row in layout.table.rows)
        stream = io.StringIO()
        csv.writer(stream, "excel-tab").writerows(
            row.cells for row in rows if not (row.is_hidden and settled.hidden_rows == "skip")
        )
        return stream.getvalue()

    def _is_workbook(self) -> bool:
        return bool(self.source and any(table.name for table in self.source.tables))

    def _can_be_text(self) -> bool:
        """With nothing lost."""
        data = self.wish.dropped.data()
        if not self.wish.dropped.ticket or len(data) > _MOST_BYTES_TO_EDIT:
            return False
        if any(problem.rule == ENCODING.id for problem in self.problems):
            return False
        if self._is_workbook():
            return len(self.layouts) == 1 and self._is_all_in_its_cells(self.layouts[0])
        is_code = Path(self.wish.dropped.file_name).suffix.lower() in (*YAML_SUFFIXES, ".json")
        return bool(self.source) or is_code  # where one wrong sign stops the reading

    def _is_all_in_its_cells(self, layout: Layout) -> bool:
        """In an update, a hidden row or another sheet keeps its card from being missing."""
        is_telling = any(meaning(topic, layout.name) for topic in ("kind", "color"))
        has_others = self.source and sum(bool(table.rows) for table in self.source.tables) > 1
        has_hidden = any(row.is_hidden for row in layout.table.rows)
        is_marked = layout.marked_cells() or (has_hidden and not self.wish.settled.hidden_rows)
        return not (layout.table.pictures or is_telling or is_marked or (self.target and (has_others or has_hidden)))

    def _retold(self, problem: Problem, reteller: Reteller) -> dict[str, Any]:
        is_in_the_set = bool(self.target and problem.file == self.target.place_of("kind").file)
        text, cures = reteller.retell(in_the_page(problem.message) if is_in_the_set else problem.message)
        # With no table to look at, only the line tells where it is.
        line = problem.line if problem.line > 1 and not self.layouts else 0
        retold = {"severity": problem.severity, "rule": problem.rule, "text": text, "cures": cures, "line": line}
        return retold | {"is_in_the_set": is_in_the_set}

    def _source_json(self, source: Source, taken: list[str]) -> dict[str, Any]:
        tables = [table for table in source.tables if table.rows]
        return {
            "encoding": source.encoding,
            "separator": source.separator,
            "can_split": source.format not in ("JSON", "YAML") and bool(source.encoding),
            "is_rearranged": any(table.note for table in tables),
            "has_hidden_rows": any(row.is_hidden for table in tables for row in table.rows),
            "sheets": [{"name": table.name, "is_taken": table.name in taken} for table in tables if table.name],
        }

    def _one_column_cures(self, reteller: Reteller) -> list[Cure]:
        """For another game's cards: each takes one column of words, and leaves out what this game has no use for."""
        layout = max(self.layouts, key=lambda layout: len(layout.having(*CONTENT)))
        theirs = [column for column in layout.columns if column.field and column.field not in reteller.fields]
        left_out = {column_name(layout, column): IGNORED for column in theirs}
        words = (column_name(layout, column) for column in layout.having(*CONTENT))
        return [reteller.cure({"columns": left_out | {name: reteller.needs}}) for name in words]
