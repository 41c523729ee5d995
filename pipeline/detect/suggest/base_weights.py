"""Takes the base encoder's weights out of its ONNX file, so that adapters can be added to them.

The file's checksum is known, so this reads only as much of the format as that one file uses. The field
numbers are those of onnx.proto.
"""

from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Weights = dict[str, Floats]

_GRAPH = 7  # Of a model.
_NODES, _TENSORS = 1, 5  # Of a graph.
_INPUTS, _NODE_NAME = 1, 3  # Of a node.
_SHAPE, _TYPE, _FLOATS, _INTEGERS, _NAME, _BYTES = 1, 2, 4, 5, 8, 9  # Of a tensor.
_TYPES = {1: "<f4", 2: "u1", 3: "i1", 7: "<i8"}


def base_weights(onnx_file: bytes) -> Weights:
    """As floats, under BERT's usual names. A matrix has a row for each input."""
    graph = _fields(_fields(memoryview(onnx_file))[_GRAPH][0])
    stored = dict(map(_tensor, graph[_TENSORS]))
    names = {name: name.removesuffix("_quantized") for name in stored if name.startswith(("emb", "enc"))}
    for node in map(_fields, graph[_NODES]):
        # A matrix has only a number for a name, but the step that uses it is named after its place.
        if (step := str(node[_NODE_NAME][0], "ascii") if node[_NODE_NAME] else "").endswith("/MatMul_quant"):
            place = step.removesuffix("MatMul_quant").lstrip("/").replace("/", ".")
            names[str(node[_INPUTS][1], "ascii")] = place + "weight"
    weights = {}
    for stored_name, name in names.items():
        if (stem := stored_name.removesuffix("_quantized")) != stored_name:
            weights[name] = stored[stored_name]
            weights[name] -= stored[f"{stem}_zero_point"]
            weights[name] *= stored[f"{stem}_scale"]
        elif name.endswith((".weight", ".bias")):
            weights[name] = stored[name]
    return weights


def _tensor(message: memoryview) -> tuple[str, Floats]:
    fields = _fields(message)
    if packed := fields[_BYTES] or fields[_FLOATS]:
        values = np.frombuffer(packed[0], _TYPES[_number(fields[_TYPE][0])[0]])
    else:
        numbers, rest = [], fields[_INTEGERS][0]
        while rest:
            number, rest = _number(rest)
            numbers.append(number)
        values = np.array(numbers, np.uint64).view(np.int64)
    shape = [_number(size)[0] for size in fields[_SHAPE]]
    return str(fields[_NAME][0], "ascii"), values.astype(np.float32).reshape(shape)


def _fields(message: memoryview) -> dict[int, list[memoryview]]:
    """The bytes of each field of a Protocol Buffers message. Here, each is a number or has a length."""
    fields = defaultdict(list)
    while message:
        tag, start = _number(message)
        size, message = _number(start)
        if tag & 7 == 2:
            value, message = message[:size], message[size:]
        else:
            value = start
        fields[tag >> 3].append(value)
    return fields


def _number(data: memoryview) -> tuple[int, memoryview]:
    """The number that the data starts with, seven bits to a byte, and what follows it."""
    if data[0] < 128:
        return data[0], data[1:]
    size = next(index for index, byte in enumerate(data) if byte < 128) + 1
    return sum((byte & 127) << 7 * index for index, byte in enumerate(data[:size])), data[size:]
