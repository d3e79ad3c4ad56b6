"""Reads the examples, whose format is in examples/README.md."""

import re
import zlib
from dataclasses import dataclass
from pathlib import Path

EXAMPLES = Path(__file__).parent / "examples"
SIGNS = {
    "changes": "=>^+?!",
    "steady": "=-",
    "answers": "=?!",
    "memories": "=~>^+?!-",
    "corrections": "=>+",
    "searches": "=?!",
}
HELD_OUT_ONE_IN = 25
HELD_OUT_MEMORY_IN = 10


def falls_on(one_in: int, text: str) -> bool:
    """By its words, so that adding examples moves no other across."""
    return zlib.crc32(text.encode()) % one_in == 0


@dataclass(frozen=True)
class Block:
    lines: tuple[tuple[str, str], ...]

    def signed(self, signs: str) -> list[str]:
        return [text for sign, text in self.lines if sign in signs]

    @property
    def first(self) -> str:
        return self.lines[0][1]


Memory = list[Block]


@dataclass(frozen=True)
class Examples:
    changes: list[Block]
    steady: list[Block]
    answers: list[Block]
    memories: list[Memory]
    corrections: list[Block]
    searches: list[Block]

    def part(self, at: int, parts: int) -> "Examples":
        return Examples(**{kind: getattr(self, kind)[at::parts] for kind in SIGNS})


def blocks_in(text: str, kind: str, file: Path) -> list[Block]:
    blocks = []
    for part in re.split(r"\n\s*\n", text.strip()):
        lines = [line.strip() for line in part.splitlines()]
        for line in lines:
            if line[0] not in SIGNS[kind] or line[1:2] != " ":
                raise ValueError(f"{file.name}: start this line with one of {SIGNS[kind]} and a space: {line}")
        is_idle = all(line[0] == "-" for line in lines)
        if kind != "steady" and not is_idle and [at for at, line in enumerate(lines) if line[0] == "="] != [0]:
            raise ValueError(f"{file.name}: this block needs one = line, as its first: {lines[0]}")
        blocks.append(Block(tuple((line[0], line[2:]) for line in lines)))
    return blocks


def read_groups(kind: str) -> list[list[Block]]:
    """The blocks under each heading, or else in each file."""
    return [
        blocks_in(text, kind, file)
        for file in sorted((EXAMPLES / kind).glob("*.txt"))
        for text in re.split(r"^#.*", file.read_text(encoding="utf-8-sig"), flags=re.MULTILINE)
        if text.strip()
    ]


def read_examples(held_out: bool) -> Examples:
    def blocks(kind: str) -> list[Block]:
        return [one for group in read_groups(kind) for one in group if falls_on(HELD_OUT_ONE_IN, one.first) == held_out]

    memories = [one for one in read_groups("memories") if falls_on(HELD_OUT_MEMORY_IN, one[0].first) == held_out]
    return Examples(memories=memories, **{kind: blocks(kind) for kind in SIGNS if kind != "memories"})
