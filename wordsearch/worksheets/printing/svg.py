"""Pages as SVG, alone or in a web page. A browser has fonts for every script."""

from base64 import b64encode
from collections.abc import Sequence
from html import escape

from wordsearch.common.spelling import is_right_to_left
from wordsearch.worksheets.printing import fonts
from wordsearch.worksheets.printing.content import Page
from wordsearch.worksheets.printing.layout import drawings_of, sides_of
from wordsearch.worksheets.printing.marks import Drawing, Polyline, Text

_HTML = """<!DOCTYPE html>
<html lang="{language}">
<meta charset="utf-8">
<title>{title}</title>
<style>
@page {{ margin: 0; }}
body {{ margin: 0; background: white; }}
svg {{ display: block; margin: auto; width: 100%; max-width: 60em; height: auto; }}
svg + svg {{ break-before: page; }}
@media print {{ svg {{ max-width: none; height: 99vh; }} }}
{faces}</style>
{pages}</html>
"""
_OTHER_END = {"start": "end", "middle": "middle", "end": "start"}


def as_html(pages: Sequence[Page]) -> str:
    drawn = "".join(_svg([drawing]) for drawing in sides_of(pages))
    language, title = pages[0].style.language, escape(pages[0].title)
    return _HTML.format(language=language, title=title, faces=_faces(pages[0].font), pages=drawn)


def as_svg(page: Page) -> str:
    return _svg(drawings_of(page), _faces(page.font))


def _faces(font: str) -> str:
    """The styles that carry the font for early readers, which few computers have."""
    files = {weight: fonts.font_file(font, weight == "bold") for weight in ("normal", "bold")}
    return "".join(
        f"@font-face {{ font-family: {font}; font-weight: {weight}; "
        f"src: url(data:font/ttf;base64,{b64encode(file.read_bytes()).decode()}); }}\n"
        for weight, file in files.items()
        if font != fonts.USUAL and file.exists()
    )


def _svg(drawings: Sequence[Drawing], faces: str = "") -> str:
    """One drawing, with any further ones under it."""
    width, height = drawings[0].size
    box = f"0 0 {width:g} {height * len(drawings):g}"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}"'
        ' preserveAspectRatio="xMidYMin" stroke-linecap="round" stroke-linejoin="round"'
        f' font-family="{", ".join(fonts.FAMILIES[drawings[0].font])}, sans-serif">',
        *([f"<style>{faces}</style>"] if faces else []),
        '<rect width="100%" height="100%" fill="white"/>',
    ]
    for at, drawing in enumerate(drawings):
        marks = (_text(mark) if isinstance(mark, Text) else _line(mark) for mark in drawing.marks)
        parts += [f'<g transform="translate(0 {at * height:g})">', *marks, "</g>"]
    return "\n".join([*parts, "</svg>\n"])


def _text(text: Text) -> str:
    style = f'font-size="{text.size:.1f}" fill="{text.colour}"'
    style += ' font-weight="bold"' if text.is_bold else ""
    if is_right_to_left(text.text):
        style += f' direction="rtl" text-anchor="{_OTHER_END[text.anchor]}"'
    else:
        style += f' text-anchor="{text.anchor}"'
    return f'<text x="{text.x:.1f}" y="{text.y:.1f}" {style}>{escape(text.text)}</text>'


def _line(line: Polyline) -> str:
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in line.spots)
    if line.is_filled:
        return f'<polygon points="{points}" fill="{line.colour}"/>'
    style = f'fill="none" stroke="{line.colour}" stroke-width="{line.width:.2f}"'
    style += f' stroke-dasharray="{4 * line.width:.1f}"' if line.is_dashed else ""
    return f'<polyline points="{points}" {style}/>'
