"""How the reader does on examples that it has not seen."""

from random import Random

import torch
from torch import Tensor

from blocks import Examples
from fitting import Fitter
from memories import pairs_across, pairs_within
from model import TASKS
from pairs import pairs_of, prose_pairs
from rounds import SEED


def area_under_curve(logits: Tensor, labels: Tensor) -> float:
    return (logits[labels, None] > logits[None, ~labels]).float().mean().item()


def report(fitter: Fitter, examples: Examples) -> None:
    random = Random(SEED)
    sets = {
        "blocks": pairs_of(examples.changes, examples.steady, random) + prose_pairs(examples.answers),
        "memories": pairs_within(examples.memories, random) + pairs_across(examples.memories, random),
    }
    for name, given in sets.items():
        for task in TASKS:
            pairs, early, final = fitter.score([pair for pair in given if pair.task == task])
            labels = torch.tensor([pair.label for pair in pairs])
            print(
                f"{name}, {task}: AUC {area_under_curve(final, labels):.3f},",
                f"or {area_under_curve(early, labels):.3f} early;",
                f"accepts {(final[labels] > 0).sum()} of {labels.sum()} true pairs",
                f"and {(final[~labels] > 0).sum()} of {(~labels).sum()} false ones",
                flush=True,
            )
