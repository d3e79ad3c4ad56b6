"""DeBERTa-v3 with a logit for each task.

The library's version projects all 512 relative positions for every batch, which on short pairs is
half of the work. This one takes only those that occur.
"""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional

TASKS = ("replaces", "answers")
WIDTH = 384
HEADS = 6
LAYERS = 12
# Up to this distance, DeBERTa gives each relative position a row of its own.
LONGEST = 128
# A pair that is plain by this layer needs no more.
EARLY_LAYERS = 6
EPSILON = 1e-7

Weights = dict[str, Tensor]


def linear(weights: Weights, name: str) -> nn.Linear:
    layer = nn.Linear(*weights[f"{name}.weight"].shape[::-1])
    layer.load_state_dict({part: weights[f"{name}.{part}"] for part in ("weight", "bias")})
    return layer


def layer_norm(weights: Weights, name: str) -> nn.LayerNorm:
    layer = nn.LayerNorm(WIDTH, EPSILON)
    layer.load_state_dict({part: weights[f"{name}.{part}"] for part in ("weight", "bias")})
    return layer


def by_head(values: Tensor) -> Tensor:
    return values.reshape(values.shape[0], -1, HEADS, WIDTH // HEADS).transpose(1, 2)


class Layer(nn.Module):
    position_keys: Tensor
    position_queries: Tensor

    def __init__(self, weights: Weights, name: str, positions: Tensor) -> None:
        super().__init__()
        self.query = linear(weights, f"{name}.attention.self.query_proj")
        self.key = linear(weights, f"{name}.attention.self.key_proj")
        self.value = linear(weights, f"{name}.attention.self.value_proj")
        self.mix = linear(weights, f"{name}.attention.output.dense")
        self.mixed_norm = layer_norm(weights, f"{name}.attention.output.LayerNorm")
        self.widen = linear(weights, f"{name}.intermediate.dense")
        self.narrow = linear(weights, f"{name}.output.dense")
        self.norm = layer_norm(weights, f"{name}.output.LayerNorm")
        # Projected once and never trained, so that they cost nothing later.
        for part, projection in (("keys", self.key), ("queries", self.query)):
            table = by_head(projection(positions[None])).transpose(2, 3).detach()
            self.register_buffer(f"position_{part}", table.half().contiguous())

    def forward(self, states: Tensor, offsets: Tensor, padding: Tensor | None, last: bool) -> Tensor:
        length = states.shape[1]
        near = slice(LONGEST - length, LONGEST + length - 1)
        # Only the first token is read after the last layer.
        kept = states[:, :1] if last else states
        queries, keys = by_head(self.query(kept)), by_head(self.key(states))
        to_positions = queries @ self.position_keys.float()[..., near]
        from_positions = (keys @ self.position_queries.float()[..., near]).transpose(2, 3)
        rows = offsets[:, :, :1] if last else offsets
        scores = queries @ keys.transpose(2, 3) + to_positions.gather(3, rows) + from_positions.gather(2, rows)
        scores = scores / math.sqrt(3 * WIDTH / HEADS)
        attention = (scores if padding is None else scores + padding).softmax(-1)
        mixed = (attention @ by_head(self.value(states))).transpose(1, 2).flatten(2)
        kept = self.mixed_norm(kept + self.mix(mixed))
        return self.norm(kept + self.narrow(functional.gelu(self.widen(kept))))


def offsets_for(states: Tensor) -> Tensor:
    places = torch.arange(states.shape[1])
    offsets = places[:, None] - places[None] + (states.shape[1] - 1)
    return offsets.expand(states.shape[0], HEADS, -1, -1)


class Reader(nn.Module):
    token_vectors: Tensor
    token_scales: Tensor

    def __init__(self, weights: Weights, token_ids: list[int]) -> None:
        super().__init__()
        vectors = weights["deberta.embeddings.word_embeddings.weight"][token_ids]
        scales = vectors.abs().amax(1, keepdim=True) / 127
        self.register_buffer("token_vectors", (vectors / scales).round().to(torch.int8))
        self.register_buffer("token_scales", scales)
        self.token_norm = layer_norm(weights, "deberta.embeddings.LayerNorm")
        relative = weights["deberta.encoder.rel_embeddings.weight"]
        middle = len(relative) // 2
        positions = layer_norm(weights, "deberta.encoder.LayerNorm")(relative)[middle - LONGEST + 1 : middle + LONGEST]
        self.layers = nn.ModuleList(Layer(weights, f"deberta.encoder.layer.{at}", positions) for at in range(LAYERS))
        self.early_head = nn.Sequential(nn.Linear(2 * WIDTH, WIDTH), nn.GELU(), nn.Linear(WIDTH, len(TASKS)))
        self.head = nn.Sequential(linear(weights, "pooler.dense"), nn.GELU(), nn.Linear(WIDTH, len(TASKS)))
        contradiction, entailment, neutral = weights["classifier.weight"]
        self.head[2].weight.data = torch.stack([contradiction - neutral, entailment - neutral]) / 4

    def lower(self, ids: Tensor, padding: Tensor | None = None) -> tuple[Tensor, Tensor]:
        """The states after the early layers, and a first guess at the logits."""
        states = self.token_norm(self.token_vectors[ids].float() * self.token_scales[ids])
        offsets = offsets_for(states)
        for layer in self.layers[:EARLY_LAYERS]:
            states = layer(states, offsets, padding, False)
        shown = states if padding is None else states + padding[:, 0, 0, :, None]
        return states, self.early_head(torch.cat([states[:, 0], shown.amax(1)], 1))

    def upper(self, states: Tensor, padding: Tensor | None = None) -> Tensor:
        offsets = offsets_for(states)
        for layer in self.layers[EARLY_LAYERS:]:
            states = layer(states, offsets, padding, layer is self.layers[-1])
        return self.head(states[:, 0])

    def forward(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        padding = (ids == 0)[:, None, None] * -1e4
        states, early = self.lower(ids, padding)
        return early, self.upper(states, padding)
