"""Turns blocks into labelled pairs, dressed as the reader will meet them."""

import re
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from blocks import Block
from similarity import nearest, similarity

SPEAKER = re.compile(r"(?!Correction|Update|Fix)([A-Z][\w'-]+): ")
# The blocks that are put together as one memory, in which a line meets those of the others.
BLOCKS_IN_A_MEMORY = 40
# Two blocks whose questions are as alike as this may well be about the same thing.
SAME_QUESTION = 0.5
LEAST_SIMILARITY = 0.3


class Pair(NamedTuple):
    task: str
    # The later statement, or the passage.
    evidence: str
    # The earlier statement, or the question.
    subject: str
    label: bool


def unspoken(text: str) -> str:
    return SPEAKER.sub("", text, count=1) if SPEAKER.match(text) else text


def joined(first: str, second: str) -> str:
    return f"{first}{'' if first[-1] in '.!?' else '.'} {unspoken(second)}"


def amid(text: str, fillers: list[str], random: Random, share: float) -> str:
    """Sometimes with an unrelated sentence before or after it."""
    if random.random() >= share:
        return text
    filler = unspoken(random.choice(fillers))
    if random.random() < 0.5:
        return joined(text, filler)
    return joined(text.removesuffix(unspoken(text)) + filler, text)


def replacements_in(block: Block, fillers: list[str], random: Random) -> Iterator[Pair]:
    for (_, above), (sign, text) in zip(block.lines, block.lines[1:], strict=False):
        if sign == "^":
            yield Pair("replaces", text, above, True)
        if sign in ">+":
            earlier = amid(block.first, fillers, random, 0.08)
            yield Pair("replaces", amid(text, fillers, random, 0.12), earlier, sign == ">")
            # A plain statement can replace too, and what is earlier can sound like news.
            if random.random() < 0.12:
                yield Pair("replaces", block.first, text, sign == ">")
    if random.random() < 0.04:
        yield Pair("replaces", amid(block.first, fillers, random, 0.5), block.first, False)


def answers_in(block: Block, fillers: list[str], random: Random) -> Iterator[Pair]:
    updates = block.signed(">")
    for question in block.signed("?"):
        yield Pair("answers", amid(block.first, fillers, random, 0.25), question, True)
    for question in block.signed("!"):
        yield Pair("answers", amid(block.first, fillers, random, 0.25), question, False)
    # An update leans on what it replaces, so the two are read together.
    for question in block.signed("?!") if updates else []:
        if random.random() < 0.2:
            label = question in block.signed("?")
            yield Pair("answers", joined(block.first, random.choice(updates)), question, label)


def strangers_in(memory: list[Block], random: Random) -> Iterator[Pair]:
    """A line against the nearest statement about something else."""
    for block in memory:
        asked = block.signed("?")[0]
        others = [other.first for other in memory if similarity(asked, other.signed("?")[0]) < SAME_QUESTION]
        for text in random.sample(block.signed(">"), min(1, len(block.signed(">")))) if others else []:
            if similarity(text, earlier := nearest(text, others)) >= LEAST_SIMILARITY:
                yield Pair("replaces", text, earlier, False)
        if others and random.random() < 0.2:
            yield Pair("answers", nearest(asked, others), asked, False)


def steady_in(block: Block, fillers: list[str], random: Random) -> Iterator[Pair]:
    for at, (sign, text) in enumerate(block.lines):
        earlier = [line for _, line in block.lines[:at]]
        if earlier and (sign == "=" or random.random() < 0.3):
            closest = nearest(unspoken(text), earlier)
            if similarity(unspoken(text), closest) >= LEAST_SIMILARITY:
                yield Pair("replaces", amid(text, fillers, random, 0.1), closest, False)


def fillers_of(steady: list[Block]) -> list[str]:
    return [text for block in steady for _, text in block.lines if len(text) < 70]


def memories_of(changes: list[Block], random: Random) -> Iterator[list[Block]]:
    asked = [block for block in changes if block.signed("?")]
    # Neighbours in the files share a field, as the statements of one memory do.
    for start in range(0, len(asked), 8 * BLOCKS_IN_A_MEMORY):
        field = asked[start : start + 8 * BLOCKS_IN_A_MEMORY]
        random.shuffle(field)
        yield from (field[at : at + BLOCKS_IN_A_MEMORY] for at in range(0, len(field), BLOCKS_IN_A_MEMORY))


def pairs_of(changes: list[Block], steady: list[Block], random: Random) -> list[Pair]:
    """Each call dresses and mixes them differently."""
    fillers = fillers_of(steady)
    pairs = [pair for block in changes for pair in replacements_in(block, fillers, random)]
    pairs += [pair for block in changes for pair in answers_in(block, fillers, random)]
    pairs += [pair for block in steady for pair in steady_in(block, fillers, random)]
    return pairs + [pair for memory in memories_of(changes, random) for pair in strangers_in(memory, random)]


def prose_pairs(answers: list[Block]) -> list[Pair]:
    return [Pair("answers", block.first, text, sign == "?") for block in answers for sign, text in block.lines[1:]]
