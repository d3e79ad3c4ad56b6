"""Writes a trained reader as two 8-bit ONNX graphs: its early layers, and the rest."""

import json
import tempfile
from pathlib import Path
from typing import Any

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from model import LONGEST, WIDTH, Reader

OPSET = 17


class Half(nn.Module):
    def __init__(self, reader: Reader, name: str) -> None:
        super().__init__()
        self.reader = reader
        self.name = name

    def forward(self, given: Tensor) -> Any:
        return getattr(self.reader, self.name)(given)


def with_transposes_folded(graph_file: Path) -> onnx.ModelProto:
    """Only a stored matrix is quantised. The exporter's own folding would also double the half-precision tables."""
    whole = onnx.load(graph_file)
    stored = {tensor.name: tensor for tensor in whole.graph.initializer}
    for node in [node for node in whole.graph.node if node.op_type == "Transpose" and node.input[0] in stored]:
        tensor = stored[node.input[0]]
        tensor.CopyFrom(onnx.numpy_helper.from_array(onnx.numpy_helper.to_array(tensor).T, node.output[0]))
        whole.graph.node.remove(node)
    return whole


def export(reader: Reader, tokenizer: dict[str, Any], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    halves = (
        ("lower", torch.ones(1, 9, dtype=torch.int64), "input_ids", ["states", "logits"]),
        ("upper", torch.ones(1, 9, WIDTH), "states", ["logits"]),
    )
    for name, example, given, outputs in halves:
        with tempfile.TemporaryDirectory() as scratch:
            whole = Path(scratch) / "whole.onnx"
            torch.onnx.export(
                Half(reader, name).eval(),
                (example,),
                whole,
                input_names=[given],
                output_names=outputs,
                dynamic_axes={given: {1: "length"}},
                opset_version=OPSET,
                dynamo=False,
                do_constant_folding=False,
            )
            onnx.save(with_transposes_folded(whole), whole)
            quantize_dynamic(
                whole,
                folder / f"{name}.onnx",
                op_types_to_quantize=["MatMul"],
                per_channel=True,
                # Without VNNI, sums of full 8-bit products overflow.
                reduce_range=True,
                weight_type=QuantType.QInt8,
            )
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer, separators=(",", ":")), encoding="utf8")
    (folder / "tokenizer_config.json").write_text(json.dumps({"model_max_length": LONGEST}) + "\n", encoding="utf8")
