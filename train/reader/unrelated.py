"""Pairs of statements about different things, which are most of what the reader meets in a memory.

Within a block, a line that sounds like news and shares no word with the first nearly always replaces it. A model
that has seen only blocks therefore takes any news for a replacement.
"""

from collections.abc import Iterator
from random import Random

from blocks import Block
from pairs import SAME_QUESTION, SPEAKER, Pair, amid, fillers_of, memories_of, unspoken
from similarity import similarity

NEAREST = 8
NAMES = ("Amara", "Bo", "Dev", "Hana", "Ivo", "Jess", "Kofi", "Lena", "Marc", "Sol")


def spoken_as(pair: Pair, random: Random, share: float) -> Pair:
    """By one speaker, as lines of two blocks would otherwise be told apart by their names."""
    named = SPEAKER.match(pair.evidence) or SPEAKER.match(pair.subject)
    if not named and random.random() >= share:
        return pair
    name = named[1] if named else random.choice(NAMES)
    return pair._replace(evidence=f"{name}: {unspoken(pair.evidence)}", subject=f"{name}: {unspoken(pair.subject)}")


def unrelated_in(memory: list[Block], fillers: list[str], random: Random) -> Iterator[Pair]:
    small_talk = random.sample(fillers, min(30, len(fillers)))
    for block in memory:
        asked = block.signed("?")[0]
        apart = [other for other in memory if similarity(asked, other.signed("?")[0]) < SAME_QUESTION]
        others = small_talk + [line for other in apart for line in (other.first, random.choice(other.signed("=>^")))]
        for sign, text in block.lines:
            count = {">": 1 + (random.random() < 0.6), "^": 1, "=": random.random() < 0.3, "+": random.random() < 0.12}
            if count.get(sign):
                near = sorted(others, key=lambda other: -similarity(unspoken(text), unspoken(other)))[:NEAREST]
                for earlier in (random.choice(near[:2]), random.choice(near[2:]))[: count[sign]]:
                    later = amid(text, fillers, random, 0.1)
                    yield spoken_as(Pair("replaces", later, earlier, False), random, 0.04)
        if random.random() < 0.25:
            near = sorted(others, key=lambda other: -similarity(asked, unspoken(other)))[:3]
            yield Pair("answers", amid(random.choice(near), fillers, random, 0.25), asked, False)


def unrelated_pairs(changes: list[Block], steady: list[Block], random: Random) -> list[Pair]:
    fillers = fillers_of(steady)
    return [pair for memory in memories_of(changes, random) for pair in unrelated_in(memory, fillers, random)]


def mixed_with(unrelated: list[Pair], pairs: list[Pair], random: Random, share: float) -> list[Pair]:
    """With every replacement, and a share of the other pairs, so that the model forgets neither task."""
    true = [pair for pair in pairs if pair.task == "replaces" and pair.label]
    others = [pair for pair in pairs if not (pair.task == "replaces" and pair.label) and random.random() < share]
    return unrelated + others + [p if SPEAKER.match(p.evidence) else spoken_as(p, random, 0.06) for p in true]
