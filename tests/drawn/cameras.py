"""How a drawn page reaches the app: as it is, photographed, cut off, or inside a screenshot.

A camera treats any image of the page's size alike, so it can also show where the list ends up.
"""

import cv2
import numpy as np
from PIL import Image, ImageDraw

from tests.pictures import font, photo

TABLE = (126, 92, 62)


def camera_for(page, is_game):
    """A function from an image of the page, and the colour of what is behind it, to the picture."""
    dice, kind = page.dice, page.kind
    seed, is_photo = dice.randrange(1000), dice.chance(0 if is_game else 0.6)
    rows = round((page.list_box[3] - page.list_box[1]) / page.leading)
    cut_at = page.list_box[1] + page.leading * (min(rows - 1, dice.randint(1, 2)) + 0.5)
    cut_at += page.size * dice.uniform(-0.2, 0.2)  # through a row, or nothing would show it
    curl, share = dice.uniform(0.8, 1.15), dice.uniform(0.3, 0.5)

    # A picture may be cropped close to its puzzle.
    boxes = np.array([page.grid_box, *page.boxes.values()])
    around = np.multiply((-1, -1, 1, 1), page.pitch * dice.uniform(0.15, 0.9))
    crop = np.concatenate([boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)]) + around
    is_cropped = dice.chance(0.15)

    def camera(image, behind=TABLE):
        match kind:
            case "cut":
                return image.crop((0, 0, image.width, cut_at))
            case "steep":
                return _from_steeply_above(image, behind)
            case "screen":
                return photo(_striped(image), seed, tuple(level // 5 for level in behind))
            case "curled":
                return photo(_curled(image, curl, page, behind), seed, behind)
            case "inset":
                return _in_an_app(photo(image, seed, behind), share, behind)
        image = image.crop(tuple(crop)) if is_cropped else image
        return photo(image, seed, behind) if is_photo else image

    return camera


def _from_steeply_above(image, behind):
    corners = np.float32([(0, 0), (1, 0), (1, 1), (0, 1)]) * np.float32(image.size)
    moved = np.float32([(0.2, 0.05), (0.8, 0), (1.3, 0.9), (-0.55, 1)]) * np.float32(image.size)
    warp = cv2.getPerspectiveTransform(corners, moved)
    pixels = cv2.warpPerspective(np.asarray(image), warp, image.size, borderValue=behind)
    return Image.fromarray(pixels)


def _striped(image):
    y, x = np.mgrid[: image.height, : image.width]
    stripes = 0.88 + 0.1 * np.sin(x * 0.9 + y * 0.13) * np.sin(x * 0.02 + y * 0.05)
    return Image.fromarray((np.asarray(image) * stripes[..., None]).astype("u1"))


def _curled(image, curl, page, behind):
    """The page curving away from the middle of its grid, by `curl` radians at the last row."""
    start, end = (page.grid_box[1] + page.grid_box[3]) / 2, page.grid_box[3]
    rows = np.arange(image.height)
    angles = curl * np.clip((rows - start) / (end - start), 0, 1) ** 2
    seen_at = np.cumsum(np.cos(angles))
    nearness = np.interp(rows, seen_at, 1 + np.cumsum(np.sin(angles)) / image.height / 2)
    sag = np.interp(rows, seen_at, angles)[:, None] * 40 * np.linspace(-1, 1, image.width) ** 2
    y = np.interp(rows, seen_at, rows, right=-99)[:, None] + sag
    x = (np.arange(image.width) - image.width / 2) * nearness[:, None] + image.width / 2
    maps = np.float32(x), np.float32(y)
    pixels = cv2.remap(np.asarray(image), *maps, cv2.INTER_AREA, borderValue=behind)
    light = 1 - 0.3 * np.interp(rows, seen_at, np.sin(angles))
    return Image.fromarray((pixels * light[:, None, None]).astype("u1"))


def _in_an_app(picture, share, behind):
    """The picture as a chat shows it, at a share of the screen's width."""
    is_shown = any(behind)
    screen = Image.new("RGB", (1400, 1000), "#eef0f4" if is_shown else 0)
    picture.thumbnail((1400 * share, 1700 * share), Image.Resampling.LANCZOS)
    screen.paste(picture, (420, 110))
    draw = ImageDraw.Draw(screen)
    if is_shown:
        draw.rectangle((0, 0, 1400, 70), "#30507c")
        draw.text((30, 35), "Family chat", "white", font(None, 30), "lm")
        draw.text((420, 950), "Can anyone see the last one?", "#222", font(None, 24), "lm")
        for at, item in enumerate(("Chats", "Calls", "Photos", "Files", "Archive", "Settings")):
            draw.text((40, 140 + 56 * at), item, "#222", font(None, 24), "lm")
    return screen
