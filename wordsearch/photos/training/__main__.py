"""`python -m wordsearch.photos.training` remakes the model, going on from where it was stopped."""

import argparse

from wordsearch.photos.training import fonts
from wordsearch.photos.training.export import export
from wordsearch.photos.training.lessons import LESSONS, train


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m wordsearch.photos.training", description=__doc__
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", choices=LESSONS, help="train one network, and write no model")
    parser.add_argument("--steps", type=int, help="in place of each network's usual number")
    parser.add_argument("--export", action="store_true", help="only write the model, as it stands")
    arguments = parser.parse_args()
    if not arguments.export:
        fonts.fetch()
        for name in [arguments.only] if arguments.only else LESSONS:
            train(name, arguments.seed, arguments.steps or LESSONS[name].steps)
    if not arguments.only:
        export()


if __name__ == "__main__":
    main()
