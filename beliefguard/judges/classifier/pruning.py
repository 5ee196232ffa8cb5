"""Most classifiers read only the first token of their last layer, so the rest is not computed."""

from collections import defaultdict

import numpy as np
import onnx
from onnx import helper, numpy_helper

from beliefguard.judges.classifier.quantizing import weight_products

TOKENWISE = {"Add", "Div", "Erf", "LayerNormalization", "Mul", "Pow", "Relu", "Sub", "Tanh"}


def keep_first_token(graph: onnx.GraphProto) -> None:
    """Cut to one token the inputs of all that works token by token towards `hidden[:, 0]`."""
    constants = {tensor.name for tensor in graph.initializer}
    for node in graph.node:
        if constants.issuperset(node.input):
            constants.update(node.output)
    tail = _tail(graph)
    bounds = {"zero": 0, "one": 1}
    graph.initializer.extend(numpy_helper.from_array(np.array([v]), k) for k, v in bounds.items())
    for position, node in reversed(list(enumerate(graph.node))):
        for slot, name in enumerate(node.input if node.output[0] in tail else ()):
            if name not in constants and name not in tail:
                node.input[slot] = first = f"{node.output[0]}.first_token.{slot}"
                cut = helper.make_node("Slice", [name, "zero", "one", "one"], [first])
                graph.node.insert(position, cut)


def _tail(graph: onnx.GraphProto) -> set[str]:
    """The tensors of which only the first token is ever read."""
    zeros = {
        node.output[0]
        for node in graph.node
        if node.op_type == "Constant" and numpy_helper.to_array(node.attribute[0].t).tolist() == 0
    }
    products = {node.output[0] for node in weight_products(graph)}
    reads_first: defaultdict[str, list[bool]] = defaultdict(list)
    tail = set()
    for node in reversed(graph.node):
        output = node.output[0]
        tokenwise = node.op_type in TOKENWISE or output in products
        if tokenwise and reads_first[output] and all(reads_first[output]):
            tail.add(output)
        picks_first = (
            node.op_type == "Gather"
            and node.input[1] in zeros
            and [attribute.i for attribute in node.attribute] == [1]  # the axis of tokens
        )
        for name in node.input:
            reads_first[name].append(picks_first or output in tail)
    return tail
