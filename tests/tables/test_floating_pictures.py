"""Where a picture over a sheet lies, and how the sheet shows it."""

import io
import zipfile
from pathlib import Path

import pytest
import xlsxwriter
from PIL import Image, ImageOps

COLORS = {"R": (255, 0, 0), "G": (0, 255, 0), "B": (0, 0, 255), "W": (255, 255, 255)}
ROWS = [
    ["Question", "Picture", "Answer picture", "Answer"],
    ["Who is this?", "", "", "Ana"],
    ["Where?", "", "", "Rome"],
]
HEIGHTS, WIDTH, SIDE = (20, 100, 100), 110, 60  # in pixels


def quarters(kind="PNG", orientation=1, **options):
    """RG above BW."""
    image, stream, exif = Image.new("RGB", (2, 2)), io.BytesIO(), Image.Exif()
    image.putdata(list(COLORS.values()))
    exif[0x0112] = orientation
    image.resize((480, 480), Image.Resampling.NEAREST).save(stream, kind, exif=exif, **options)
    return stream.getvalue()


def corners(name):
    image = ImageOps.exif_transpose(Image.open(name)).convert("RGB")
    letters = {value: letter for letter, value in COLORS.items()}
    pixels = (image.getpixel((x, y)) for y in (20, image.height - 20) for x in (20, image.width - 20))
    return "".join(letters[tuple(255 * (part > 127) for part in pixel)] for pixel in pixels)


def xlsx(x=5, y=5, side=SIDE, data=None, crop="", transform="", has_shape=False):
    """`x` and `y` count from the corner of B2."""
    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream) as book:
        sheet = book.add_worksheet()
        sheet.set_column_pixels(0, 3, WIDTH)
        for number, row in enumerate(ROWS):
            sheet.write_row(number, 0, row)
            sheet.set_row_pixels(number, HEIGHTS[number])
        place = {"x_offset": x, "y_offset": y}
        scales = {"x_scale": side / 480, "y_scale": side / 480}
        sheet.insert_image("B2", "a.png", {"image_data": io.BytesIO(data or quarters()), **place, **scales})
        sheet.insert_textbox("B2" if has_shape else "G2", "", {"width": 30, "height": 20, **place})
    with zipfile.ZipFile(stream) as plain, zipfile.ZipFile("book.xlsx", "w") as book:
        for name in plain.namelist():
            part = plain.read(name).replace(b"<a:stretch>", f"<a:srcRect {crop}/><a:stretch>".encode())
            book.writestr(name, part.replace(b"<a:xfrm>", f"<a:xfrm {transform}>".encode()))
    return "book.xlsx"


def ods(x=5, y=5, side=SIDE, data=None, style="", transform="", has_shape=False, on_page=False):
    x, y = (x + WIDTH, y + HEIGHTS[0]) if on_page else (x, y)
    place = f'draw:transform="{transform}"' if transform else f'svg:x="{x / 96}in" svg:y="{y * 2.54 / 96}cm"'
    frame = f'<draw:frame draw:style-name="gr" {place} svg:width="{side}px" svg:height="{side}px">'
    frame += '<draw:image xlink:href="Pictures/1.png"/></draw:frame>'
    if has_shape:
        frame += f'<draw:custom-shape {place} svg:width="30px" svg:height="20px"><text:p>?</text:p></draw:custom-shape>'
    properties = {f"ro{n}": f'table-row-properties style:row-height="{each}px"' for n, each in enumerate(HEIGHTS)}
    properties |= {"co": f'table-column-properties style:column-width="{WIDTH}px"', "gr": f"graphic-properties {style}"}
    styles = "".join(
        f'<style:style style:name="{key}"><style:{each}/></style:style>' for key, each in properties.items()
    )
    body = f"<table:shapes>{frame}</table:shapes>" if on_page else ""
    body += '<table:table-column table:style-name="co" table:number-columns-repeated="4"/>'
    for number, row in enumerate(ROWS):
        cells = [f"<text:p>{text}</text:p>" for text in row]
        cells[1] += frame if number == 1 and not on_page else ""
        body += f'<table:table-row table:style-name="ro{number}">'
        body += "".join(f"<table:table-cell>{cell}</table:table-cell>" for cell in cells) + "</table:table-row>"
    with zipfile.ZipFile("book.ods", "w") as book:
        book.writestr("content.xml", f"<document>{styles}<table:table>{body}</table:table></document>")
        book.writestr("Pictures/1.png", data or quarters())
    return "book.ods"


def ods_page(**place):
    return ods(**place, on_page=True)


@pytest.mark.parametrize("make", [xlsx, ods, ods_page])
@pytest.mark.parametrize(
    ("place", "answer", "key"),
    [
        ({}, "Ana", "picture"),
        ({"y": -11}, "Ana", "picture"),  # half way up the headings
        ({"y": 97}, "Rome", "picture"),
        ({"y": 105}, "Rome", "picture"),  # as LibreOffice leaves it after a sort
        ({"y": 75, "side": 20}, "Ana", "picture"),
        ({"side": 400}, "Ana", "picture"),
        ({"x": 106}, "Ana", "answer_picture"),
        ({"x": 85}, "Ana", "picture"),
    ],
)
def test_a_picture_goes_to_the_cell_in_which_it_is_seen(attempt, make, place, answer, key):
    outcome = attempt(make(**place))
    found = [(card["answer"], each) for card in outcome.cards for each in card if "picture" in each]
    assert (found, outcome.problems) == ([(answer, key)], [])


TURN = "rotate (-1.5707963267949) translate (65px 5px)"
JPEG, SIDEWAYS = quarters("JPEG"), quarters("JPEG", orientation=6)


@pytest.mark.parametrize(
    ("make", "framing", "seen"),
    [
        (xlsx, {"crop": 'b="50000"'}, "RGRG"),
        (xlsx, {"crop": 'b="50%" l=""', "transform": 'rot="0.5"'}, "RGRG"),
        (xlsx, {"crop": 'l="50000" t="-2000"', "data": JPEG}, "GGWW"),
        (xlsx, {"transform": 'rot="5400000"'}, "BRWG"),
        (xlsx, {"crop": 'b="50000"', "transform": 'rot="16200000" flipH="1"'}, "RRGG"),
        (xlsx, {"transform": 'flipV="1"'}, "BWRG"),
        (xlsx, {"crop": 'b="50000"', "transform": 'rot="5400000"', "data": SIDEWAYS}, "RRGG"),
        (xlsx, {"transform": 'rot="10800000" flipH="1"', "data": SIDEWAYS}, "BWRG"),
        (ods, {"style": 'fo:clip="rect(0in, 0in, 2.5in, 0in)"'}, "RGRG"),
        (ods, {"style": 'fo:clip="rect(0in, 1in, 0in, 0in)"', "data": quarters(dpi=(240, 240))}, "RRBB"),
        (ods, {"style": 'fo:clip="rect(2.5in, 0in, 0in, 0in)"', "data": JPEG}, "BWBW"),
        (ods, {"style": 'style:mirror="horizontal"'}, "GRWB"),
        (ods, {"transform": TURN}, "BRWG"),
    ],
)
def test_it_is_cropped_mirrored_and_turned_as_on_the_sheet(attempt, make, framing, seen):
    outcome = attempt(make(**framing))
    assert (corners(outcome.cards[0]["picture"]), outcome.problems) == (seen, [])


@pytest.mark.parametrize(
    ("make", "framing"),
    [
        (xlsx, {"transform": 'rot="5400000"', "data": SIDEWAYS}),
        (xlsx, {"transform": 'rot="120000"', "data": SIDEWAYS}),
        (ods, {"style": 'fo:clip="rect(0in, 0in, 0in, 0in)" style:mirror="none"', "data": JPEG}),
    ],
)
def test_a_file_that_needs_no_change_is_copied(attempt, make, framing):
    outcome = attempt(make(**framing))
    assert (Path(outcome.cards[0]["picture"]).read_bytes(), outcome.problems) == (framing["data"], [])


@pytest.mark.parametrize(
    ("make", "framing"),
    [
        (xlsx, {"has_shape": True}),
        (ods, {"has_shape": True}),
        (xlsx, {"crop": 'b="50000"', "data": SIDEWAYS}),
        (xlsx, {"crop": 'l="60000" r="60000"'}),
        (ods, {"style": 'fo:clip="rect(1in, 0in, 0in, 0in)"', "data": b"no picture"}),
    ],
)
def test_one_that_cannot_be_shown_as_on_the_sheet_gets_a_warning(attempt, make, framing):
    (problem,) = attempt(make(**framing)).problems
    assert (problem["rule"], problem["line"], "screenshot" in problem["message"]) == ("lost-media", 2, True)


def test_another_crop_changes_the_card_and_the_same_one_does_not(attempt, run_json):
    attempt(xlsx(crop='b="50000"'))
    for crop, changed in (('b="50000"', 0), ('t="50000"', 1)):
        assert run_json("import", xlsx(crop=crop), "--out", "set.yaml", "--update")["changed"] == changed
