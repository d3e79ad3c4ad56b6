"""Trains the reader, reports on the held-out blocks, and writes it to assets/reader."""

import argparse
import json
from pathlib import Path
from random import Random

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor

from blocks import SIGNS, Block, read_blocks
from export import export
from fitting import Fitter
from model import LONGEST, TASKS, Reader
from pairs import Pair, pairs_of
from small_talk import chat_pairs
from unrelated import mixed_with, unrelated_pairs
from vocabulary import pruned

BASE = "cross-encoder/nli-deberta-v3-xsmall"
REVISION = "a150876415327c80daeff35ca6f68f5ed8cf5c24"
SEED = 1
# Of the pairs that it got right by this margin, the next epoch repeats only a share.
EASY_LOSS = 0.05
EASY_SHARE = 0.3
# An unrelated pair with a higher logit is a hard negative.
HARD_LOGIT = -3.5

Examples = tuple[list[Block], list[Block], list[Block]]


def examples(held_out: bool) -> Examples:
    changes, steady, answers = ([one for one in read_blocks(kind) if one.held_out == held_out] for kind in SIGNS)
    return changes, steady, answers


def learn_blocks(fitter: Fitter, blocks: Examples) -> None:
    random = Random(SEED)

    def draw() -> list[Pair]:
        pairs = pairs_of(*blocks, random)
        return [pair for pair in pairs if fitter.losses.get(pair, 1) >= EASY_LOSS or random.random() < EASY_SHARE]

    fitter.fit([draw, draw], 1e-4, 2, random)


def learn_memories(fitter: Fitter, blocks: Examples) -> None:
    random = Random(SEED + 1)
    changes, steady, _ = blocks

    def draw() -> list[Pair]:
        return mixed_with(unrelated_pairs(changes, steady, random), pairs_of(*blocks, random), random, 0.3)

    def draw_hard() -> list[Pair]:
        pairs, _, logits = fitter.score([pair for _ in range(2) for pair in unrelated_pairs(changes, steady, random)])
        hard = [pair for pair, logit in zip(pairs, logits.tolist(), strict=True) if logit > HARD_LOGIT]
        return mixed_with(hard, pairs_of(*blocks, random), random, 0.25)

    fitter.fit([draw, draw_hard], 7e-5, 3, random)


def learn_chat(fitter: Fitter, blocks: Examples) -> None:
    random = Random(SEED + 2)
    changes, steady, answers = blocks
    some = [block for block in changes if random.random() < 0.35]

    def draw() -> list[Pair]:
        pairs = pairs_of(some, steady[:8], random.sample(answers, len(answers) // 4), random)
        unrelated = unrelated_pairs(some[::3], steady, random)
        return chat_pairs(steady, mixed_with(unrelated, pairs, random, 0.35), random)

    fitter.fit([draw], 4e-5, 3, random)


def area_under_curve(logits: Tensor, labels: Tensor) -> float:
    return (logits[labels, None] > logits[None, ~labels]).float().mean().item()


def report(fitter: Fitter, blocks: Examples) -> None:
    for task in TASKS:
        pairs, early, final = fitter.score([pair for pair in pairs_of(*blocks, Random(SEED)) if pair.task == task])
        labels = torch.tensor([pair.label for pair in pairs])
        print(
            f"{task}: AUC {area_under_curve(final, labels):.3f}, or {area_under_curve(early, labels):.3f} early;",
            f"accepts {(final[labels] > 0).sum()} of {labels.sum()} true pairs",
            f"and {(final[~labels] > 0).sum()} of {(~labels).sum()} false ones",
        )
    _, _, final = fitter.score(unrelated_pairs(blocks[0], blocks[1], Random(SEED)))
    print(f"unrelated: accepts {(final > 0).sum()} of {len(final)} pairs", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path(__file__).parents[2] / "assets" / "reader")
    parser.add_argument("--checkpoints", type=Path, help="keep each round's weights here, and skip the rounds kept")
    options = parser.parse_args()
    torch.manual_seed(SEED)
    layout, token_ids = pruned(Path(hf_hub_download(BASE, "tokenizer.json", revision=REVISION)))
    tokenizer = Tokenizer.from_str(json.dumps(layout))
    tokenizer.enable_truncation(LONGEST)
    reader = Reader(load_file(hf_hub_download(BASE, "model.safetensors", revision=REVISION)), token_ids)
    fitter = Fitter(reader, tokenizer)
    rounds = []
    for learn in (learn_blocks, learn_memories, learn_chat):
        checkpoint = options.checkpoints and options.checkpoints / f"{learn.__name__}.pt"
        if checkpoint and checkpoint.exists():
            reader.load_state_dict(torch.load(checkpoint))
        else:
            learn(fitter, examples(held_out=False))
        if checkpoint:
            checkpoint.parent.mkdir(parents=True, exist_ok=True)
            torch.save(reader.state_dict(), checkpoint)
        rounds.append({name: tensor.clone() for name, tensor in reader.state_dict().items()})
        if learn is learn_memories:
            # The first round accepts too much, and the second too little. Their mean ranks pairs better than either.
            first, last = rounds
            reader.load_state_dict({name: (first[name].double() + last[name].double()) / 2 for name in first})
    report(fitter, examples(held_out=True))
    export(reader, layout, options.out)


if __name__ == "__main__":
    main()
