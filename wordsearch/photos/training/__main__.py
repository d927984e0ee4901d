"""`python -m wordsearch.photos.training` trains the networks, from where it was stopped."""

import argparse

from wordsearch.photos.training import fonts
from wordsearch.photos.training.lessons import LESSONS, train


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m wordsearch.photos.training", description=__doc__
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=5000, help="0 only writes what is saved")
    parser.add_argument("--afresh", action="store_true", help="ignore the committed networks")
    parser.add_argument("--only", choices=LESSONS, help="leave the other networks as they are")
    arguments = parser.parse_args()
    fonts.fetch()
    train(
        [arguments.only] if arguments.only else [*LESSONS],
        arguments.seed,
        arguments.steps,
        arguments.afresh,
    )


if __name__ == "__main__":
    main()
