import pytest

from wordsearch.common.palette import (
    COLOUR_BLIND,
    DARK,
    HIGH_CONTRAST,
    SCHEMES,
    STANDARD,
    Role,
    word_colours,
)


def luminance(colour):
    channels = (int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5))
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrast(*colours):
    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("palette", [STANDARD, COLOUR_BLIND, DARK, HIGH_CONTRAST])
def test_letters_are_legible_and_differ_in_greyscale(palette):
    assert all(contrast(*palette[role][:2]) >= 4.5 for role in Role)
    found, unused = palette[Role.FOUND], palette[Role.UNUSED]
    assert contrast(found.background, unused.background) > 1.4
    assert found.bold != unused.bold


@pytest.mark.parametrize(("name", "least"), [("light", 4.5), ("soft-dark", 4.5), ("dark", 7)])
def test_the_window_is_legible(name, least):
    scheme = SCHEMES[name]
    for ground in (scheme.background, scheme.surface, scheme.notice, scheme.hover, scheme.chosen):
        inks = (scheme.text, scheme.muted, scheme.accent)
        assert all(contrast(ink, ground) >= least for ink in inks)
        assert contrast(scheme.focus, ground) >= 3
    assert contrast(scheme.warning, scheme.background) >= least
    assert all(contrast(*colours[:2]) >= least for colours in scheme.letters.values())


@pytest.mark.parametrize("name", SCHEMES)
def test_each_found_word_has_its_own_legible_colour(name):
    colours = [word_colours(number, SCHEMES[name].letters) for number in range(40)]
    assert len(set(colours)) == 40 and min(contrast(*one[:2]) for one in colours) >= 4.5
