"""Turns a graph's weight products into int8 ones, after SmoothQuant (Xiao et al., 2023).

A few channels of a transformer's activations run a hundred times larger than the rest, and would
take the whole int8 range. Scaling them down, and their weights up, leaves the product unchanged.
"""

from collections.abc import Mapping

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

Array = NDArray[np.float32]

RUNTIME_DOMAIN = "com.microsoft"
# Smoothing costs a pass over the activations, so it waits for a channel this far over the median.
OUTLIER_RATIO = 16


def weight_products(graph: onnx.GraphProto) -> list[onnx.NodeProto]:
    matrices = {tensor.name for tensor in graph.initializer if len(tensor.dims) == 2}
    return [node for node in graph.node if node.op_type == "MatMul" and node.input[1] in matrices]


def smoothing(peaks: Array) -> Array | None:
    """What to divide each channel by, given the largest value seen in it; None if nothing."""
    ratios = peaks / max(float(np.median(peaks)), 1e-3 * float(peaks.max()), 1e-9)
    return np.sqrt(np.maximum(ratios, 1)) if ratios.max() > OUTLIER_RATIO else None


def to_int8(weights: Array) -> tuple[NDArray[np.int8], Array]:
    """Whole numbers, and a scale for each column."""
    scales = np.maximum(np.abs(weights).max(axis=0), 1e-9) / 127
    return np.rint(weights / scales).astype(np.int8), scales


def quantize(model: onnx.ModelProto, peaks: Mapping[str, Array]) -> None:
    """Rewrite in place. `peaks` is keyed by the first input of each weight product."""
    graph = model.graph
    tensors = {tensor.name: tensor for tensor in graph.initializer}
    products = {node.output[0] for node in weight_products(graph)}

    def constant(name: str, value: NDArray[np.generic]) -> str:
        tensors[name] = numpy_helper.from_array(value, name)
        return name

    nodes = []
    for node in graph.node:
        if node.output[0] not in products:
            nodes.append(node)
            continue
        source, product = node.input[0], node.output[0]
        weights = numpy_helper.to_array(tensors[node.input[1]])
        if (divisors := smoothing(peaks[source])) is not None:
            weights = weights * divisors[:, None]
            factors = constant(f"{product}.smoothing", 1 / divisors)
            nodes.append(helper.make_node("Mul", [source, factors], [f"{product}.smooth"]))
            source = f"{product}.smooth"
        whole, scales = to_int8(weights)
        inputs = [source, constant(f"{product}.int8", whole), constant(f"{product}.scales", scales)]
        nodes.append(
            helper.make_node("DynamicQuantizeMatMul", inputs, [product], domain=RUNTIME_DOMAIN)
        )
    used = {name for node in nodes for name in node.input}
    kept = [tensor for name, tensor in tensors.items() if name in used]
    graph.CopyFrom(helper.make_graph(nodes, graph.name, graph.input, graph.output, kept))
    model.opset_import.append(helper.make_opsetid(RUNTIME_DOMAIN, 1))
