"""Pages as SVG, alone or in a web page. A browser has fonts for every script."""

from collections.abc import Sequence
from html import escape

from wordsearch.common.spelling import is_right_to_left
from wordsearch.worksheets.printing.content import Page
from wordsearch.worksheets.printing.layout import Drawing, Polyline, Text, drawings_of, sides_of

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
</style>
{pages}</html>
"""
_OTHER_END = {"start": "end", "middle": "middle", "end": "start"}


def as_html(pages: Sequence[Page]) -> str:
    drawn = "".join(_svg([drawing]) for drawing in sides_of(pages))
    return _HTML.format(language=pages[0].style.language, title=escape(pages[0].title), pages=drawn)


def as_svg(page: Page) -> str:
    return _svg(drawings_of(page))


def _svg(drawings: Sequence[Drawing]) -> str:
    """One drawing, with any further ones under it."""
    width, height = drawings[0].size
    box = f"0 0 {width:g} {height * len(drawings):g}"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}"'
        ' preserveAspectRatio="xMidYMin" stroke-linecap="round" stroke-linejoin="round"'
        ' font-family="Arial, Liberation Sans, Helvetica, sans-serif">',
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
