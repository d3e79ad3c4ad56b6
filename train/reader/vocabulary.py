"""A small, lower-case vocabulary, cut from the base model's 128,000 pieces."""

import json
import math
import re
from pathlib import Path
from typing import Any

SIZE = 40_000
MARKS = 4
# The marks are followed by a piece for each byte, which no text is ever cut into.
FIRST_PIECE = MARKS + 256
LATIN = re.compile(r"[▁ -~£€¥₹°–—…]+")
NORMALIZERS = [
    {"type": "NFKD"},
    {"type": "Replace", "pattern": {"Regex": r"\p{M}"}, "content": ""},
    {"type": "Lowercase"},
    {"type": "Replace", "pattern": {"Regex": "[‘’]"}, "content": "'"},
    {"type": "Replace", "pattern": {"Regex": "[“”]"}, "content": '"'},
    {"type": "Replace", "pattern": {"Regex": r"\s+"}, "content": " "},
    {"type": "Strip", "strip_left": True, "strip_right": True},
]


def pruned(tokenizer_file: Path) -> tuple[dict[str, Any], list[int]]:
    """The new tokenizer, and for each of its pieces the base model's id.

    A piece takes the vector of its commonest spelling, so "leeds" is read as "Leeds".
    """
    base = json.loads(tokenizer_file.read_text(encoding="utf8"))
    pieces = base["model"]["vocab"]
    ids: dict[str, int] = {}
    shares: dict[str, float] = {}
    for at, (piece, log_share) in enumerate(pieces[FIRST_PIECE:], FIRST_PIECE):
        if LATIN.fullmatch(piece) and log_share < 0:
            ids.setdefault(piece.lower(), at)
            shares[piece.lower()] = shares.get(piece.lower(), 0) + math.exp(log_share)
    kept = sorted(shares, key=lambda piece: (len(piece) > 1, -shares[piece]))[: SIZE - MARKS]
    vocabulary = pieces[:MARKS] + [[piece, round(math.log(shares[piece]), 2)] for piece in kept]
    tokenizer = {
        **base,
        "added_tokens": base["added_tokens"][:MARKS],
        "normalizer": {"type": "Sequence", "normalizers": NORMALIZERS},
        "model": {**base["model"], "vocab": vocabulary},
    }
    return tokenizer, [*range(MARKS), *(ids[piece] for piece in kept)]
