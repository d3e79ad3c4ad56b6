"""The rounds of training, in order. docs/reader.md says what each is for."""

from functools import partial
from random import Random

from blocks import Examples
from fitting import Fitter
from memories import pairs_across, pairs_within, replacements_in
from pairs import Pair, fillers_of, pairs_of, prose_pairs
from small_talk import chat_pairs
from unrelated import mixed_with, unrelated_pairs

SEED = 1
# Of the pairs that it gets right by this margin, an epoch takes only a share.
EASY_LOSS = 0.05
# An unrelated pair with a higher logit is a hard negative.
HARD_LOGIT = -3.5
# The round on memories goes through its examples once, in parts.
PARTS = 10
AGAIN_SHARE = 0.2
# Of the earlier rounds' pairs, so that it doesn't forget them.
KNOWN_SHARE = 0.12


def mostly_hard(fitter: Fitter, pairs: list[Pair], random: Random, easy_share: float) -> list[Pair]:
    return [pair for pair in pairs if fitter.losses.get(pair, 1) >= EASY_LOSS or random.random() < easy_share]


def learn_blocks(fitter: Fitter, examples: Examples) -> None:
    random = Random(SEED)

    def draw() -> list[Pair]:
        pairs = pairs_of(examples.changes, examples.steady, random) + prose_pairs(examples.answers)
        return mostly_hard(fitter, pairs, random, 0.3)

    fitter.fit([draw, draw], 1e-4, 2, random)


def learn_unrelated(fitter: Fitter, examples: Examples) -> None:
    random = Random(SEED + 1)
    changes, steady = examples.changes, examples.steady

    def mixed(unrelated: list[Pair], share: float) -> list[Pair]:
        return mixed_with(unrelated, pairs_of(changes, steady, random) + prose_pairs(examples.answers), random, share)

    def draw_hard() -> list[Pair]:
        pairs, _, logits = fitter.score([pair for _ in range(2) for pair in unrelated_pairs(changes, steady, random)])
        return mixed([pair for pair, logit in zip(pairs, logits.tolist(), strict=True) if logit > HARD_LOGIT], 0.25)

    fitter.fit([lambda: mixed(unrelated_pairs(changes, steady, random), 0.3), draw_hard], 7e-5, 3, random)


def learn_chat(fitter: Fitter, examples: Examples) -> None:
    random = Random(SEED + 2)
    steady, answers = examples.steady, examples.answers
    some = [block for block in examples.changes if random.random() < 0.35]

    def draw() -> list[Pair]:
        pairs = pairs_of(some, steady[:8], random) + prose_pairs(random.sample(answers, len(answers) // 4))
        unrelated = unrelated_pairs(some[::3], steady, random)
        return chat_pairs(steady, mixed_with(unrelated, pairs, random, 0.35), random)

    fitter.fit([draw], 4e-5, 3, random)


def draw_part(fitter: Fitter, part: Examples, random: Random) -> list[Pair]:
    """Mostly what it gets wrong in examples that it hasn't seen, and again some that it got wrong before."""
    again = [pair for pair, loss in fitter.losses.items() if loss >= EASY_LOSS and random.random() < AGAIN_SHARE]
    new = pairs_within(part.memories, random) + pairs_across(part.memories, random) + prose_pairs(part.answers)
    fitter.assess(new)
    known = [pair for pair in pairs_of(part.changes, part.steady, random) if random.random() < KNOWN_SHARE]
    return again + known + mostly_hard(fitter, new, random, 0.15)


def learn_memories(fitter: Fitter, examples: Examples) -> None:
    random = Random(SEED + 3)
    fitter.losses.clear()
    fitter.fit([partial(draw_part, fitter, examples.part(at, PARTS), random) for at in range(PARTS)], 6e-5, 3, random)


def draw_unfiltered(part: Examples, random: Random) -> list[Pair]:
    across = [pair for pair in pairs_across(part.memories, random) if random.random() < 0.6]
    return pairs_within(part.memories, random) + across + prose_pairs(part.answers)


def learn_odds(fitter: Fitter, examples: Examples) -> None:
    random = Random(SEED + 4)
    fitter.fit([partial(draw_unfiltered, examples.part(at, 4), random) for at in range(2)], 4e-5, 3, random)


def learn_short(fitter: Fitter, examples: Examples) -> None:
    random = Random(SEED + 5)
    fillers = fillers_of(examples.steady)

    def draw(at: int) -> list[Pair]:
        corrections = [pair for block in examples.corrections for pair in replacements_in(block, fillers, random)]
        return corrections + prose_pairs(examples.searches) + draw_unfiltered(examples.part(at, 50), random)

    fitter.fit([partial(draw, at) for at in range(2)], 4e-5, 3, random)


# Each ends with a mean of the last rounds' weights, in these shares, which ranks pairs better than any one of them.
ROUNDS = (
    (learn_blocks, (1,)),
    (learn_unrelated, (1, 1)),
    (learn_chat, (1,)),
    (learn_memories, (1,)),
    (learn_odds, (2, 3, 5)),
    (learn_short, (1, 1, 2, 14)),
)
