"""Trains the reader, reports on the held-out examples, and writes it to assets/reader."""

import argparse
import json
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from tokenizers import Tokenizer

from blocks import read_examples
from export import export
from fitting import Fitter
from model import LONGEST, Reader, Weights
from report import report
from rounds import ROUNDS, SEED
from vocabulary import pruned

BASE = "cross-encoder/nli-deberta-v3-xsmall"
REVISION = "a150876415327c80daeff35ca6f68f5ed8cf5c24"


def mean_of(rounds: list[Weights], shares: tuple[int, ...]) -> Weights:
    return {
        name: sum(share * weights[name].double() for share, weights in zip(shares, rounds, strict=True)) / sum(shares)
        for name in rounds[0]
    }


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
    after: list[Weights] = []
    for learn, shares in ROUNDS:
        checkpoint = options.checkpoints and options.checkpoints / f"{learn.__name__}.pt"
        if checkpoint and checkpoint.exists():
            reader.load_state_dict(torch.load(checkpoint))
        else:
            learn(fitter, read_examples(held_out=False))
        if checkpoint:
            checkpoint.parent.mkdir(parents=True, exist_ok=True)
            torch.save(reader.state_dict(), checkpoint)
        after.append({name: tensor.clone() for name, tensor in reader.state_dict().items()})
        reader.load_state_dict(mean_of(after[-len(shares) :], shares))
    report(fitter, read_examples(held_out=True))
    export(reader, layout, options.out)


if __name__ == "__main__":
    main()
