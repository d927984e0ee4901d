"""The tagger's network in PyTorch, its training, and the file that `network.py` reads."""

import json
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, islice
from statistics import fmean
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from wordsearch.common.network import ONE
from wordsearch.text.facts import Facts, groupings
from wordsearch.text.tagger import Tag
from wordsearch.text.training.examples import Example

WIDTH, LAYERS = 96, 3  # with more, a handout would take over a tenth of a second
_RARE = 0.0008  # of the examples; a rarer fact is not learnt
_LIMIT = (ONE - 1) / ONE  # the largest weight that a byte can hold
_RATE, _RATE_OF_LAYERS, _WEIGHT_DECAY = 0.002, 0.002, 0.04
_WARM_UP, _SAVED_EVERY = 200, 2000  # steps
# Facts are hidden this often, by how they start, so that none is relied on but what the grid says.
_HIDDEN = {"word ": 0.25, "opens with ": 0.25, "ends in ": 0.3, "held ": 0, "joined ": 0, "": 0.12}


class Bags(NamedTuple):
    """Lists of numbers, end to end."""

    numbers: Tensor
    starts: Tensor

    @classmethod
    def of(cls, lists: Sequence[Sequence[int]]) -> "Bags":
        starts = [0, *accumulate(map(len, lists))][:-1]
        return cls(_tensor(chain.from_iterable(lists)), _tensor(starts))


class Batch(NamedTuple):
    """Some examples as one long text, in which no word looks at another example's."""

    line_facts: Bags
    word_facts: Bags
    line_of_word: Tensor
    groups: list[Bags]
    views: list[list[Tensor]]
    tags: Tensor


def common_facts(examples: Sequence[Example]) -> list[str]:
    """The facts that are frequent enough to learn."""
    counts: Counter[str] = Counter()
    for example in examples:
        if lines := example.tagged()[0]:
            facts = Facts(lines, example.grid)
            rows = ([*facts.of_line(at), *chain(*facts.of_words(at))] for at in range(len(lines)))
            counts.update(set(chain(*rows)))
    return sorted(fact for fact, times in counts.items() if times >= _RARE * len(examples))


def batch_of(examples: Iterable[Example], numbers: dict[str, int]) -> Batch:
    """The examples' facts by their numbers, with their groups and true tags."""
    line_facts: list[list[int]] = []
    word_facts: list[list[int]] = []
    line_of_word: list[int] = []
    tags: list[Tag] = []
    groups: dict[int, list[list[int]]] = {}
    views: dict[int, dict[int, list[int]]] = {}
    for example in examples:
        lines, own_tags = example.tagged()
        if not lines:
            continue
        facts = Facts(lines, example.grid)
        for at, line in enumerate(lines):
            line_of_word += [len(line_facts)] * len(line.tokens)
            line_facts.append([numbers[fact] for fact in facts.of_line(at) if fact in numbers])
            word_facts += [[numbers[f] for f in own if f in numbers] for own in facts.of_words(at)]
        for kind, grouping in enumerate(groupings(lines, facts.traits)):
            earlier = groups.setdefault(kind, [[]])  # an empty group stands for none
            for way, view in enumerate(grouping.views):
                moved = (len(earlier) + group if group >= 0 else 0 for group in view)
                views.setdefault(kind, {}).setdefault(way, []).extend(moved)
            earlier += [[len(tags) + word for word in group] for group in grouping.groups]
        tags += own_tags
    return Batch(
        Bags.of(line_facts),
        Bags.of(word_facts),
        _tensor(line_of_word),
        [Bags.of(own) for own in groups.values()],
        [[_tensor(view) for view in own.values()] for own in views.values()],
        _tensor(tags),
    )


class Tagger(nn.Module):
    """The same sums as `Network`, in a form that can learn."""

    def __init__(self, facts: list[str], views: int) -> None:
        super().__init__()
        self._facts = facts
        hidden = [next(_HIDDEN[kind] for kind in _HIDDEN if f.startswith(kind)) for f in facts]
        self._shown = 1 - torch.tensor(hidden)
        self.vectors = nn.Parameter(torch.randn(len(facts), WIDTH) * 0.04)
        matrices = (torch.randn(views * WIDTH, WIDTH) * 0.025 for _ in range(LAYERS))
        self.layers = nn.ParameterList(matrices)
        self.last = nn.Parameter(torch.randn(WIDTH, len(Tag)) * 0.05)

    def forward(self, batch: Batch) -> Tensor:
        words = self._summed(batch.line_facts).index_select(0, batch.line_of_word)
        words = torch.relu(words + self._summed(batch.word_facts))
        for layer in self.layers:
            matrices, seen = iter(layer.split(WIDTH)), 0
            for groups, views in zip(batch.groups, batch.views, strict=True):
                means = functional.embedding_bag(groups.numbers, words, groups.starts, mode="mean")
                for view in views:
                    seen = seen + (means @ next(matrices)).index_select(0, view)
            words = words + torch.relu(seen)
        return words @ self.last

    def as_bytes(self) -> bytes:
        head = {"width": WIDTH, "layers": LAYERS, "tags": len(Tag), "facts": self._facts}
        last = functional.pad(self.last, (0, WIDTH - len(Tag)))
        rows = torch.cat([self.vectors, *self.layers, last]).detach()
        weights = bytes((rows * ONE + ONE).round().int().flatten().tolist())
        return zlib.compress(json.dumps(head).encode() + b"\n" + weights, 9)

    def take_weights(self, data: bytes) -> None:
        weights = zlib.decompress(data).partition(b"\n")[2]
        rows = ((_tensor(weights) - ONE) / ONE).view(-1, WIDTH)
        own = [self.vectors, *self.layers, self.last]
        for matrix, saved in zip(own, rows.split(list(map(len, own))), strict=True):
            matrix.data.copy_(saved[:, : matrix.shape[1]])

    def _summed(self, facts: Bags) -> Tensor:
        shown = self._shown[facts.numbers]
        scales = (torch.rand(len(shown)) < shown) / shown
        return functional.embedding_bag(
            facts.numbers, self.vectors, facts.starts, mode="sum", per_sample_weights=scales
        )


def facts_in(data: bytes) -> list[str]:
    """The facts that a saved network has learnt."""
    return list(json.loads(zlib.decompress(data).partition(b"\n")[0])["facts"])


def train(tagger: Tagger, batches: Iterator[Batch], steps: range) -> Iterator[None]:
    """Teach the tagger a batch at each step. It pauses to be saved, now and then and at the end."""
    torch.set_flush_denormal(True)  # tiny gradients would halve the speed
    optimizers = [
        torch.optim.AdamW(
            [tagger.vectors, tagger.last], _RATE, weight_decay=_WEIGHT_DECAY, fused=True
        ),
        torch.optim.Muon(
            tagger.layers, _RATE_OF_LAYERS, _WEIGHT_DECAY, adjust_lr_fn="match_rms_adamw"
        ),
    ]

    def share_of_rate(taken: int) -> float:
        return min((taken + 1) / _WARM_UP, 1 - (steps.start + taken) / steps.stop)

    schedules = [torch.optim.lr_scheduler.LambdaLR(one, share_of_rate) for one in optimizers]
    losses = []
    for step, batch in enumerate(islice(batches, len(steps)), steps.start + 1):
        loss = functional.cross_entropy(tagger(batch), batch.tags.long())
        tagger.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(tagger.parameters(), 1)
        for stepper in (*optimizers, *schedules):
            stepper.step()
        for weights in tagger.parameters():
            weights.data.clamp_(-_LIMIT, _LIMIT)
        losses.append(loss.item())
        if step % _SAVED_EVERY == 0 or step == steps.stop:
            print(f"Step {step:,}: loss {fmean(losses[-_SAVED_EVERY:]):.4f}", flush=True)
            yield


def _tensor(numbers: Iterable[int]) -> Tensor:
    return torch.tensor(list(numbers), dtype=torch.int32)
