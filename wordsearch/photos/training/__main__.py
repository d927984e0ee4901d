"""`python -m wordsearch.photos.training` trains the networks, from where it was stopped."""

import argparse
from pathlib import Path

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
    parser.add_argument("--teacher", type=Path, help="a reader to agree with on uncovered letters")
    parser.add_argument("--keep", type=float, default=0, help="this share of the old weights")
    arguments = parser.parse_args()
    fonts.fetch()
    train(
        [arguments.only] if arguments.only else [*LESSONS],
        arguments.seed,
        arguments.steps,
        arguments.afresh,
        arguments.teacher,
        arguments.keep,
    )


if __name__ == "__main__":
    main()
