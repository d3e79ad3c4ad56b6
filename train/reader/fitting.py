"""Scores pairs in batches, and fits the reader to them."""

import time
from collections.abc import Callable
from random import Random

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from model import TASKS, Reader
from pairs import Pair

BATCH = 24
WARM_UP = 0.04
EARLY_LOSS = 0.3
# It starts from nothing, where the rest is only adjusted.
EARLY_HEAD_PACE = 8


class Fitter:
    def __init__(self, reader: Reader, tokenizer: Tokenizer) -> None:
        self.reader = reader
        self.tokenizer = tokenizer
        # Of each pair, the last time that it was assessed or trained on.
        self.losses: dict[Pair, float] = {}

    def encode(self, pair: Pair) -> list[int]:
        """src/models/onnx/reader-model.ts lays a pair out in the same way."""
        subject = f"? {pair.subject}" if pair.task == "answers" else pair.subject
        return self.tokenizer.encode(pair.evidence, subject).ids

    def batches_of(self, pairs: list[Pair], random: Random) -> list[list[Pair]]:
        """Of like length, so that little is padding."""
        ordered = sorted(pairs, key=lambda pair: len(self.encode(pair)) + 2 * random.random())
        batches = [ordered[at : at + BATCH] for at in range(0, len(ordered), BATCH)]
        random.shuffle(batches)
        return batches

    def logits_of(self, batch: list[Pair]) -> tuple[Tensor, Tensor]:
        ids = torch.nn.utils.rnn.pad_sequence([torch.tensor(self.encode(pair)) for pair in batch], batch_first=True)
        tasks = torch.tensor([[TASKS.index(pair.task)] for pair in batch])
        early, final = self.reader(ids)
        return early.gather(1, tasks)[:, 0], final.gather(1, tasks)[:, 0]

    @torch.no_grad()
    def score(self, pairs: list[Pair]) -> tuple[list[Pair], Tensor, Tensor]:
        """The pairs in another order, with their early and their final logits."""
        batches = self.batches_of(pairs, Random(0))
        early, final = map(torch.cat, zip(*map(self.logits_of, batches), strict=True))
        return [pair for batch in batches for pair in batch], early, final

    def assess(self, given: list[Pair]) -> None:
        """Finds the losses that aren't known yet, at a third of the cost of training."""
        pairs, _, logits = self.score([pair for pair in dict.fromkeys(given) if pair not in self.losses])
        labels = torch.tensor([float(pair.label) for pair in pairs])
        losses = functional.binary_cross_entropy_with_logits(logits, labels, reduction="none")
        self.losses.update(zip(pairs, losses.tolist(), strict=True))

    def fit(self, epochs: list[Callable[[], list[Pair]]], rate: float, frozen_layers: int, random: Random) -> None:
        """Each epoch's pairs are drawn when it begins, so they can depend on what has been learnt."""
        for frozen in (self.reader.token_norm, *self.reader.layers[:frozen_layers]):
            frozen.requires_grad_(False)
        parameters = [parameter for parameter in self.reader.parameters() if parameter.requires_grad]
        early_head = list(self.reader.early_head.parameters())
        rest = [one for one in parameters if all(one is not other for other in early_head)]
        groups = [{"params": rest, "pace": 1}, {"params": early_head, "pace": EARLY_HEAD_PACE}]
        optimiser = torch.optim.AdamW(groups, fused=True)
        started = time.monotonic()
        for epoch, draw in enumerate(epochs):
            batches = self.batches_of(draw(), random)
            for step, batch in enumerate(batches):
                done = (epoch + step / len(batches)) / len(epochs)
                for group in optimiser.param_groups:
                    group["lr"] = group["pace"] * rate * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
                early, final = self.logits_of(batch)
                labels = torch.tensor([float(pair.label) for pair in batch])
                losses = functional.binary_cross_entropy_with_logits(final, labels, reduction="none")
                (losses.mean() + EARLY_LOSS * functional.binary_cross_entropy_with_logits(early, labels)).backward()
                torch.nn.utils.clip_grad_norm_(parameters, 1)
                optimiser.step()
                optimiser.zero_grad()
                self.losses.update(zip(batch, losses.tolist(), strict=True))
                if step % 100 == 0:
                    seconds = time.monotonic() - started
                    print(f"epoch {epoch + 1}, batch {step} of {len(batches)}, {seconds:.0f} s", flush=True)
