"""The one family of controls: buttons, boxes, ticks, panels and scrollbars, as a ttk theme.

Each part is a smooth picture for each of its states, drawn for the screen's scale.
"""

import tkinter as tk
from tkinter import ttk
from typing import Any

from wordsearch.common.palette import Role, Scheme
from wordsearch.widgets import shapes
from wordsearch.widgets.shapes import Bands, Spot

TITLE_FONT, HEADING_FONT, BOLD_FONT = "AppTitle", "AppHeading", "AppBold"
STRUCK_FONT, SMALL_FONT = "AppStruck", "AppSmall"
GROUND_STATES = {"background": "!user1", "surface": "user1", "notice": "user2"}
"""The ttk state that says which of a scheme's colours a widget stands on."""
CORNER = 0.4  # the radius of a control's corners, in lines of text
TICK_IMAGES = ("app.tick", "app.done")
"""What stands before a row of a list: an empty box, or a tick."""

_THEME = "app"
_STRETCHED = 4, 2  # lines of text; Tk tiles the middle of a picture, so a small one is slow
_TICK = (0.27, 0.52), (0.43, 0.68), (0.74, 0.34)
_CHEVRON = (0.3, 0.4), (0.5, 0.6), (0.7, 0.4)

Layout = list[tuple[str, Any]]


def style_widgets(root: tk.Misc, scheme: Scheme, unit: int, line: int, is_launch: bool) -> None:
    """Set ttk's styles. `unit` is a normal line's height, and `line` that at the chosen size.

    At the launch, only the start screen's parts are drawn.
    """
    style = ttk.Style(root)
    if is_launch:
        style.theme_create(_THEME, "clam")
        style.theme_use(_THEME)
    made = style.element_names()
    for part, (states, options) in _draw_parts(root, scheme, unit, line, is_launch).items():
        if part not in made:  # after that, it is enough that its pictures have changed
            images: list[Any] = [
                (*state.split(), _image_name(part, state)) for state in states if state
            ]
            style.element_create(part, "image", _image_name(part, ""), *images, **options)
    for name, layout in _layouts().items() if is_launch else ():
        style.layout(name, layout)
    for name, options in _options(scheme, unit).items():
        style.configure(name, **options)
    for name, states_of in _states(scheme).items():
        style.map(name, **states_of)
    root.option_add("*tearOff", False)
    lists = {"background": scheme.surface, "foreground": scheme.text, "selectBorderWidth": 0}
    lists |= {"selectBackground": scheme.chosen, "selectForeground": scheme.text}
    lists |= {
        "highlightThickness": 1,
        "highlightColor": scheme.muted,
        "highlightBackground": scheme.muted,
    }
    for option, value in lists.items():
        root.option_add(f"*TCombobox*Listbox.{option}", value)


def _image_name(part: str, state: str) -> str:
    return ".".join(["app", part, *state.split()])


def _draw_parts(
    root: tk.Misc, scheme: Scheme, unit: int, line: int, is_launch: bool
) -> dict[str, tuple[list[str], dict[str, Any]]]:
    """Draw every picture. For each part, give its states and how it is stretched."""
    parts: dict[str, tuple[list[str], dict[str, Any]]] = {}

    def add(part: str, pictures: dict[str, list[bytes]], **options: Any) -> None:
        parts[part] = list(pictures), options
        for state, (first, *others) in pictures.items():
            name = _image_name(part, state)
            root.tk.call("image", "create", "photo", name, "-data", first)
            for data in others:
                root.tk.call(name, "copy", tk.PhotoImage(master=root, data=data))

    def add_box(part: str, radius: int, states: dict[str, Bands], ground: str = "") -> None:
        width, height = (round(unit * lines) for lines in _STRETCHED)
        shape = shapes.box(width, width if ground else height, radius)
        pictures = {state: [shapes.as_png(shape, bands, ground)] for state, bands in states.items()}
        add(part, pictures, border=radius, padding=0, width=radius, height=radius, sticky="nsew")

    def drawn(spots: tuple[Spot, ...], width: int, height: int, colour: str) -> bytes:
        scaled = [(x * width, height / 2 + (y - 0.5) * width) for x, y in spots]
        return shapes.as_png(shapes.stroke(width, height, scaled, line / 20), ((0, colour),))

    thin, thick, radius = max(1, unit // 17), max(2, unit // 9), round(unit * CORNER)
    surface, accent = scheme.surface, scheme.accent

    def edged(fill: str, edge: str = scheme.border) -> Bands:
        return (0, edge), (thin, fill)

    def ringed(fill: str) -> Bands:
        return (0, scheme.focus), (thick, fill)

    off = {"disabled": edged(scheme.background, scheme.line)}
    lit = {"focus active": ringed(scheme.hover), "focus": ringed(surface)}
    plain = {"active": edged(scheme.hover), "": edged(surface)}
    add_box("button", radius, off | {"pressed": edged(scheme.border)} | lit | plain)
    strong = {
        "focus": ((0, accent), (thick, surface), (thick + thin, accent)),
        "active": ((0, scheme.accent_hover),),
        "": ((0, accent),),
    }
    add_box("accent", radius, off | strong)
    add_box("link", radius, {"focus": ringed(""), "active": ((0, scheme.hover),), "": ((0, ""),)})
    square, mark = shapes.box(line, line, line / 4), drawn(_TICK, line, line, surface)
    ticks = {
        "disabled": [shapes.as_png(square, off["disabled"])],
        "selected": [shapes.as_png(square, ((0, accent),)), mark],
        "": [shapes.as_png(square, edged(surface, scheme.disabled))],
    }
    add("tick", ticks, sticky="")
    if is_launch:
        return parts

    field = {"disabled": edged(surface, scheme.line), "focus": ringed(surface), "": plain[""]}
    add_box("box.field", radius, field)
    add_box("track", radius + thick, {"": ((0, scheme.hover),)})
    add_box("segment", radius, {"focus": ringed(surface), "selected": plain[""], "": ((0, ""),)})
    add_box("panel", radius + thick, {"": edged(surface, scheme.line)}, scheme.background)
    add_box("card", radius + thick, {"": ((0, scheme.notice),)}, surface)
    add_box("bar.trough", unit // 5, {"": ((0, scheme.border),)})
    add_box("bar.pbar", unit // 5, {"": ((0, accent),)})

    bar = unit * 2 // 3
    for way, size in (("upright", (bar, 4 * unit)), ("level", (4 * unit, bar))):
        thumb = shapes.box(*size, bar / 4, bar / 4)
        shades = {"active": scheme.muted, "": scheme.border}
        thumbs = {state: [shapes.as_png(thumb, ((0, shade),))] for state, shade in shades.items()}
        ends = (0, bar) if way == "upright" else (bar, 0)
        add(f"{way}.thumb", thumbs, border=ends, padding=0, sticky="nsew")
        parts[f"{way}.thumb"][1]["height" if way == "upright" else "width"] = 3 * bar
    add_box("clear.trough", 1, {"": ((0, ""),)})

    add("done", {"": [drawn(_TICK, line, line, scheme.muted)]})
    up = tuple((x, 1 - y) for x, y in _CHEVRON)
    for part, spots in (("box.downarrow", _CHEVRON), ("box.uparrow", up)):
        add(part, {"": [drawn(spots, line, line * 3 // 5, scheme.muted)]}, sticky="")
    return parts


def _layouts() -> dict[str, Layout]:
    def within(*parts: str, inside: Layout | None = None) -> Layout:
        """Parts that lie one inside another, and fill their room."""
        children = within(*parts[1:], inside=inside) if parts[1:] else inside
        return [(parts[0], {"sticky": "nswe"} | ({"children": children} if children else {}))]

    arrow: Layout = [("box.downarrow", {"side": "right", "sticky": "ns"})]
    arrows = [("box.uparrow", {"side": "top"}), ("box.downarrow", {"side": "bottom"})]
    spinner: Layout = [("null", {"side": "right", "sticky": "", "children": arrows})]
    tick: Layout = [("tick", {"side": "left"}), *within("padding", "label")]
    return {
        "TButton": within("button", "padding", "label"),
        "Accent.TButton": within("accent", "padding", "label"),
        "Link.TButton": within("link", "padding", "label"),
        "TMenubutton": within("button", "padding", inside=arrow + within("label")),
        "TCheckbutton": within("link", "padding", inside=tick),
        "TRadiobutton": within("segment", "padding", "label"),
        "TEntry": within("box.field", "padding", "Entry.textarea"),
        "TCombobox": within("box.field", "padding", inside=arrow + within("Combobox.textarea")),
        "TSpinbox": within("box.field", "padding", inside=spinner + within("Spinbox.textarea")),
        "Field.TFrame": within("box.field"),
        "Track.TFrame": within("track"),
        "Panel.TFrame": within("panel"),
        "Card.TFrame": within("card"),
        "Vertical.TScrollbar": within("clear.trough", "upright.thumb"),
        "Horizontal.TScrollbar": within("clear.trough", "level.thumb"),
        "Horizontal.TProgressbar": within(
            "bar.trough", inside=[("bar.pbar", {"side": "left", "sticky": "ns"})]
        ),
    }


def _options(scheme: Scheme, unit: int) -> dict[str, dict[str, Any]]:
    lit = scheme.letters[Role.SELECTED]
    text, across, down = scheme.text, unit * 2 // 3, unit // 3
    shared = {"background": scheme.background, "foreground": text, "font": "TkDefaultFont"}
    shared |= {
        "selectbackground": lit.background,
        "selectforeground": lit.foreground,
        "insertcolor": text,
    }
    button = {"padding": (across, down), "width": 0, "anchor": "center"}

    return {
        ".": shared | {"selectborderwidth": 0},
        "Title.TLabel": {"font": TITLE_FONT},
        "Heading.TLabel": {"font": HEADING_FONT},
        "Bold.TLabel": {"font": BOLD_FONT},
        "Muted.TLabel": {"foreground": scheme.muted},
        "Good.TLabel": {"foreground": scheme.accent},
        "Warning.TLabel": {"foreground": scheme.warning},
        "Notice.TFrame": {"background": scheme.notice},
        "TButton": button,
        "Accent.TButton": {"foreground": scheme.surface},
        "Large.Accent.TButton": {"font": HEADING_FONT, "padding": (unit * 2, unit * 3 // 4)},
        "Link.TButton": {"foreground": scheme.accent, "padding": (down, unit // 6)},
        "Muted.Link.TButton": {"foreground": scheme.muted},
        "Fault.Link.TButton": {"foreground": scheme.warning, "padding": (unit // 6, 0)},
        "TMenubutton": button | {"padding": (across, down, down, down)},
        "TCheckbutton": {"padding": (unit // 3, unit // 10)},
        "TRadiobutton": button | {"padding": (unit, unit // 5), "foreground": scheme.muted},
        "TEntry": {"padding": (unit // 2, down)},
        "TCombobox": {"padding": (unit // 2, down, unit // 5, down)},
        "TSpinbox": {"padding": (unit // 2, unit // 4, unit // 6, unit // 4)},
    }


def _states(scheme: Scheme) -> dict[str, dict[str, Any]]:
    grounds = [(GROUND_STATES[name], getattr(scheme, name)) for name in ("notice", "surface")]
    off = ("disabled", scheme.disabled)
    return {
        ".": {"background": grounds, "foreground": [off]},
        "Notice.TFrame": {"background": [("!disabled", scheme.notice)]},
        "TRadiobutton": {
            "background": [("disabled", scheme.hover), ("!disabled", scheme.hover)],
            "foreground": [off, ("selected", scheme.text), ("active", scheme.text)],
        },
        "TCombobox": {
            "selectbackground": [("readonly", scheme.surface)],
            "selectforeground": [("readonly", scheme.text)],
        },
    }
