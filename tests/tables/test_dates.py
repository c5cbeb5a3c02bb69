from datetime import datetime
from pathlib import Path

import pytest
import xlsxwriter
import yaml


@pytest.mark.parametrize("is_1904", [False, True])
def test_a_date_is_the_same_in_both_of_excels_date_systems(run, is_1904):
    with xlsxwriter.Workbook("dates.xlsx", {"date_1904": is_1904}) as book:
        sheet, style = book.add_worksheet(), book.add_format({"num_format": "d mmmm yyyy"})
        sheet.write_column(0, 0, [datetime(1969, 7, 20), datetime(1904, 2, 1)], style)
    run("import", "dates.xlsx", "--out", "set.yaml")
    assert yaml.safe_load(Path("set.yaml").read_bytes())["cards"] == ["20 July 1969", "1 February 1904"]
