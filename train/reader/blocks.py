"""Reads the examples, whose format is in examples/README.md."""

import re
import zlib
from dataclasses import dataclass
from pathlib import Path

EXAMPLES = Path(__file__).parent / "examples"
SIGNS = {"changes": "=>^+?!", "steady": "=-", "answers": "=?!"}
HELD_OUT_ONE_IN = 25


@dataclass(frozen=True)
class Block:
    lines: tuple[tuple[str, str], ...]

    def signed(self, signs: str) -> list[str]:
        return [text for sign, text in self.lines if sign in signs]

    @property
    def first(self) -> str:
        return self.lines[0][1]

    @property
    def held_out(self) -> bool:
        """By its words, so that adding examples moves no block across."""
        return zlib.crc32(self.first.encode()) % HELD_OUT_ONE_IN == 0


def read_blocks(kind: str) -> list[Block]:
    blocks = []
    for file in sorted((EXAMPLES / kind).glob("*.txt")):
        for text in re.split(r"\n\s*\n", file.read_text(encoding="utf-8-sig").strip()):
            lines = [line.strip() for line in text.splitlines()]
            for line in lines:
                if line[0] not in SIGNS[kind] or line[1:2] != " ":
                    raise ValueError(f"{file.name}: start this line with one of {SIGNS[kind]} and a space: {line}")
            if kind != "steady" and [at for at, line in enumerate(lines) if line[0] == "="] != [0]:
                raise ValueError(f"{file.name}: this block needs one = line, as its first: {lines[0]}")
            blocks.append(Block(tuple((line[0], line[2:]) for line in lines)))
    return blocks
