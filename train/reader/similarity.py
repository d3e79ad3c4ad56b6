"""Finds what a statement would meet in a memory, with the embedder that Reverie uses by default."""

from functools import cache

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from tokenizers import Tokenizer

EMBEDDER = "Xenova/all-MiniLM-L6-v2"


@cache
def embedder() -> tuple[Tokenizer, onnxruntime.InferenceSession]:
    tokenizer = Tokenizer.from_file(hf_hub_download(EMBEDDER, "tokenizer.json"))
    tokenizer.no_padding()
    return tokenizer, onnxruntime.InferenceSession(hf_hub_download(EMBEDDER, "onnx/model_quantized.onnx"))


@cache
def vector_of(text: str) -> NDArray[np.float32]:
    tokenizer, session = embedder()
    ids = np.array([tokenizer.encode(text).ids])
    states = session.run(None, {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0})[0]
    mean = states[0].mean(0)
    return mean / np.linalg.norm(mean)


def similarity(one: str, other: str) -> float:
    return float(vector_of(one) @ vector_of(other))


def nearest(text: str, others: list[str]) -> str:
    return max(others, key=lambda other: similarity(text, other))
