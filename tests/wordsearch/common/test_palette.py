import pytest

from wordsearch.common.palette import COLOUR_BLIND, STANDARD, Role


def luminance(colour):
    channels = (int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5))
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrast(*colours):
    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("palette", [STANDARD, COLOUR_BLIND])
def test_letters_are_legible_and_differ_in_greyscale(palette):
    assert all(contrast(*palette[role][:2]) >= 4.5 for role in Role)
    found, unused = palette[Role.FOUND], palette[Role.UNUSED]
    assert contrast(found.background, unused.background) > 1.4
    assert found.bold != unused.bold
