"""Train one of the tagger's networks: `python -m wordsearch.text.training SEED`."""

import argparse
from itertools import count, islice
from pathlib import Path

import torch

from wordsearch.text.tagger import WEIGHTS
from wordsearch.text.training.examples import for_learning, written_lists
from wordsearch.text.training.learning import Tagger, batch_of, common_facts, facts_in, train

_BATCH = 40  # examples
_SAMPLE = 20_000  # examples, to tell which facts are common
_SEEDS_APART = 10_000_000  # so that lower ones, on which it is measured, are never learnt


def main() -> None:
    parser = argparse.ArgumentParser(description="Train a network that tags word lists.")
    parser.add_argument("seed", type=int, help="from 1; it also names the file")
    parser.add_argument("--steps", type=int, default=46_000)
    parser.add_argument("--resume", type=int, default=0, help="the step at which it was last saved")
    parser.add_argument("--output", default=WEIGHTS, help="the folder to write to")
    options = parser.parse_args()
    torch.set_num_threads(1)  # more gain little, so train several networks at once instead
    torch.manual_seed(options.seed)
    path = Path(options.output, f"{options.seed}.bin")
    seeds = count(options.seed * _SEEDS_APART + options.resume * _BATCH)
    examples = (for_learning(written_lists(), seed) for seed in seeds)
    saved = path.read_bytes() if options.resume else b""
    facts = facts_in(saved) if saved else common_facts(list(islice(examples, _SAMPLE)))
    numbers = {fact: number for number, fact in enumerate(facts)}
    batches = (batch_of(islice(examples, _BATCH), numbers) for _ in count())
    tagger = Tagger(facts, sum(map(len, next(batches).views)))
    if saved:
        tagger.take_weights(saved)
    for _ in train(tagger, batches, range(options.resume, options.steps)):
        path.write_bytes(tagger.as_bytes())


if __name__ == "__main__":
    main()
