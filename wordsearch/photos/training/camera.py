"""What paper, printers, scanners and cameras do to a page."""

import cv2
import numpy as np

from wordsearch.photos.training.canvas import Canvas, Dice
from wordsearch.photos.vision.arrays import Array


def worn(dice: Dice, ink: Array) -> Array:
    """Print that has spread, thinned, or taken unevenly."""
    if dice.chance(0.3):
        soft = cv2.GaussianBlur(ink, (0, 0), 0.8).astype(np.float32)
        spread = ((soft - dice.uniform(0, 50)) * dice.uniform(1.3, 3)).clip(0, 255)
        ink = spread if dice.chance(0.7) else ink * (soft / max(soft.max(), 1))
    if dice.chance(0.2):
        blots = dice.noise(ink.shape, dice.choice((1, 2, 4)))
        ink = ink * (0.85 + dice.uniform(0.1, 0.3) * blots).clip(0.1, 1)
    return ink


def lose_focus(dice: Dice, canvas: Canvas, top: int) -> None:
    """Blur the page from a row down, as when the camera was focused on the grid alone."""
    blur = dice.uniform(1.2, 5.5)
    across, down = (blur * dice.ratio(0.8, 1.25) for _ in "xy")
    for plane in canvas.planes:
        plane[top:] = cv2.GaussianBlur(plane[top:], (0, 0), sigmaX=across, sigmaY=down)


def discolour(dice: Dice, canvas: Canvas) -> None:
    """Change the ink and the paper in a block of the page, as a stain or a panel over it does."""
    rows, columns = (
        slice(start := round(side * dice.uniform(0, 0.6)), start + dice.randint(side // 2, side))
        for side in canvas.shape
    )
    part = canvas.planes[:, rows, columns]
    part += (dice.bright_colour()[:, None, None] - part) * dice.colour(0, 0.7)[:, None, None]
    if dice.chance(0.5):  # the ink alone
        paper = np.median(part, axis=(1, 2), keepdims=True)
        part[:] = paper + (part - paper) * dice.colour(0.2, 1)[:, None, None]


def photograph(dice: Dice, canvas: Canvas) -> Array:
    """The page's pixels, as a screenshot, a scan or a photo would have them."""
    planes, is_screenshot = canvas.planes, dice.chance(0.2)
    if not is_screenshot:
        planes = planes * _light(dice, canvas.shape)
    rgb = cv2.convertScaleAbs(cv2.merge(list(planes)))
    if dice.chance(0.55):  # too few pixels to a letter, down to seven
        scale = dice.uniform(0.35, 0.9)
        rgb = cv2.resize(rgb, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    else:
        scale = 1
    if dice.chance(0.15):  # a scanner's clean-up, which wipes out thin strokes
        rgb = cv2.medianBlur(rgb, 3)
    if not is_screenshot:
        rgb = _shot(dice, rgb, scale)
    if dice.chance(0.75):
        quality = [cv2.IMWRITE_JPEG_QUALITY, dice.randint(35, 95)]
        rgb = np.asarray(cv2.imdecode(cv2.imencode(".jpg", rgb, quality)[1], cv2.IMREAD_COLOR))
    return cv2.resize(rgb, canvas.shape[::-1], interpolation=cv2.INTER_CUBIC)


def _light(dice: Dice, shape: tuple[int, int]) -> Array:
    """Uneven and tinted, with creases or the edge of a shadow."""
    light = dice.uniform(0.55, 1) * (1 + dice.uniform(0, 0.1) * dice.noise(shape, 64))
    if dice.chance(0.2):
        edge = (dice.noise(shape, 64) * dice.uniform(2, 12)).clip(0, 1)
        light *= 1 - dice.uniform(0.1, 0.5) * edge
    if dice.chance(0.3):
        light *= 1 + dice.uniform(0.01, 0.04) * dice.noise(shape, dice.choice((4, 16)))
    return np.asarray(light * dice.colour(0.7, 1, 0.5)[:, None, None])


def _shot(dice: Dice, rgb: Array, scale: float) -> Array:
    """Out of focus or shaken, grainy, and perhaps sharpened afterwards as phones do."""
    blur = scale * (dice.uniform(0.3, 0.9) if dice.chance(0.65) else dice.uniform(0.9, 2.1))
    across, down = (blur * dice.ratio(0.75, 1.3) for _ in "xy")
    rgb = cv2.GaussianBlur(rgb, (0, 0), sigmaX=across, sigmaY=down)
    contrast = float(rgb[::3, ::3, 1].std())
    grain = dice.noise(rgb.shape[:2], dice.choice((0.5, 1, 2))) * contrast * dice.random() ** 4 / 2
    rgb = cv2.add(rgb, cv2.merge([grain] * 3), dtype=cv2.CV_8U)
    if dice.chance(0.25):
        amount = dice.uniform(0.4, 1.5)
        rgb = cv2.addWeighted(rgb, 1 + amount, cv2.GaussianBlur(rgb, (0, 0), 1.5), -amount, 0)
    if dice.chance(0.08):
        rgb = cv2.cvtColor(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
    return rgb
