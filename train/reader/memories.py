"""Pairs from whole memories. Their blocks are independent, so a line's nearest neighbours have sure labels."""

from collections.abc import Iterator
from random import Random

from blocks import Block, Memory
from pairs import Pair, amid, joined, unspoken
from similarity import nearest, similarity

STATING = "=~>^+"
# An update as near as this says enough to be read by itself.
SELF_CONTAINED = 0.5
# How many of a line's nearest in other blocks it is paired with.
NEIGHBOURS = {">": 3, "^": 2, "+": 1, "=": 1, "~": 1}


def replacements_in(block: Block, fillers: list[str], random: Random) -> Iterator[Pair]:
    def pair(later: str, earlier: str, label: bool) -> Pair:
        return Pair("replaces", amid(later, fillers, random, 0.1), amid(earlier, fillers, random, 0.08), label)

    first, alike = block.first, block.signed("+")
    restated = block.signed("~")
    for (_, above), (sign, text) in zip(block.lines, block.lines[1:], strict=False):
        if sign == "^":
            yield pair(text, above, True)
        if sign == "~":
            later, earlier = random.sample([first, text], 2)
            yield pair(later, earlier, False)
        if sign in ">+":
            yield pair(text, first, sign == ">")
            if restated and random.random() < (0.8 if sign == ">" else 0.25):
                yield pair(text, random.choice(restated), sign == ">")
            if random.random() < 0.15 and similarity(unspoken(text), unspoken(first)) >= SELF_CONTAINED:
                yield pair(first, text, sign == ">")
            if (others := [other for other in alike if other != text]) and random.random() < 0.2:
                yield pair(text, random.choice(others), False)


def answers_in(block: Block, fillers: list[str], random: Random) -> Iterator[Pair]:
    def pair(passage: str, question: str, label: bool) -> Pair:
        return Pair("answers", amid(passage, fillers, random, 0.2), question, label)

    updates = block.signed(">")
    for sign, question in block.lines:
        if sign not in "?!":
            continue
        yield pair(random.choice([block.first, *block.signed("=~")]), question, sign == "?")
        if sign == "!" and random.random() < 0.4:
            yield pair(nearest(question, block.signed(STATING)), question, False)
        if updates and random.random() < 0.3:
            update = random.choice(updates)
            is_alone = random.random() < 0.6 and similarity(question, update) >= SELF_CONTAINED
            yield pair(update if is_alone else joined(block.first, update), question, sign == "?")


def others_than(block: Block, memory: Memory, signs: str) -> list[str]:
    return [text for other in memory if other is not block for text in other.signed(signs)]


def pairs_within(memories: list[Memory], random: Random) -> list[Pair]:
    pairs: list[Pair] = []
    for memory in memories:
        for block in memory:
            fillers = [text for text in others_than(block, memory, "=-") if len(text) < 90]
            pairs += [*replacements_in(block, fillers, random), *answers_in(block, fillers, random)]
    return pairs


def neighbours_in(memory: Memory, random: Random) -> Iterator[Pair]:
    for block in memory:
        others = others_than(block, memory, "=->") + random.sample(
            rest := others_than(block, memory, "~+"), len(rest) // 3
        )
        for sign, text in block.lines:
            near = sorted(others, key=lambda other: -similarity(unspoken(text), unspoken(other)))
            for other in near[: NEIGHBOURS.get(sign, 0)]:
                yield Pair("replaces", text, other, False)
            if sign in "?!" and random.random() < 0.5:
                yield Pair("answers", near[0], text, False)


def pairs_across(memories: list[Memory], random: Random) -> list[Pair]:
    return [pair for memory in memories for pair in neighbours_in(memory, random)]
