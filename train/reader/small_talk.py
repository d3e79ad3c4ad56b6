"""Pairs from long chats between people, who greet and name each other, and mostly say nothing that changes."""

from collections.abc import Iterator
from random import Random

from blocks import Block
from pairs import SPEAKER, Pair, joined, unspoken

GREETINGS = (
    "Hi {}!",
    "Hey {}!",
    "Morning, {}.",
    "Oh {}, no way!",
    "Thanks, {}!",
    "Wow, {}!",
    "Yes, {}.",
    "Cheers {}",
    "Well done, {}!",
    "Sorry, {}.",
    "See you, {}!",
    "Goodbye {}!",
    "Hello {}, it's been ages!",
    "So much has happened, {}.",
    "Good to hear from you, {}!",
)


def speaker_of(text: str) -> str | None:
    named = SPEAKER.match(text)
    return named[1] if named else None


def addressed(text: str, names: list[str], random: Random) -> str:
    """Sometimes to another of the speakers, by name."""
    speaker = speaker_of(text)
    others = [name for name in names if name != speaker]
    if not speaker or not others or random.random() < 0.35:
        return text
    name = random.choice(others)
    if random.random() < 0.4:
        return f"{text.rstrip('.!?')}, {name}{random.choice('.!')}"
    return f"{speaker}: {joined(random.choice(GREETINGS).format(name), text)}"


def chat_in(block: Block, random: Random) -> Iterator[Pair]:
    lines = [text for _, text in block.lines]
    names = sorted({name for text in lines if (name := speaker_of(text))})

    def dressed(text: str) -> str:
        if len(names) > 1 and random.random() < 0.1:
            speaker, listener = random.sample(names, 2)
            return f"{speaker}: {random.choice(GREETINGS).format(listener)}"
        idle = block.signed("-")
        return addressed(joined(text, random.choice(idle)) if idle and random.random() < 0.3 else text, names, random)

    for at, text in enumerate(lines[1:], 1):
        words = set(unspoken(text).lower().split())
        alike = sorted(lines[:at], key=lambda other: -len(words & set(unspoken(other).lower().split())))
        for earlier in (random.choice(alike[:2]), *random.choices(lines[:at], k=2 if names else 0)):
            if names or random.random() < 0.4:
                yield Pair("replaces", dressed(text), dressed(earlier), False)


def chat_pairs(steady: list[Block], others: list[Pair], random: Random) -> list[Pair]:
    """With other pairs that are addressed in the same way, or a name would be a sign that nothing changes."""
    names = sorted({name for block in steady for _, text in block.lines if (name := speaker_of(text))})
    return [pair for block in steady for pair in chat_in(block, random)] + [
        pair._replace(evidence=addressed(pair.evidence, names, random)) if random.random() < 0.5 else pair
        for pair in others
    ]
