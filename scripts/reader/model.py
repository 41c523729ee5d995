"""The arithmetic of pipeline/detect/suggest/network.py in PyTorch, with the adapters left to be learned."""

import torch
from torch.nn import functional

from pipeline.core.signals import SIGNALS
from pipeline.detect.suggest.network import HEADS, LAYERS, WIDTH

RANK = 32
DROPOUT = 0.1


class Model:
    def __init__(self, base):
        self.base = {name: torch.tensor(values) for name, values in base.items()}
        # Most lines carry no signal, so the head starts by saying so.
        self.learned = {
            "head.weight": torch.randn(WIDTH, len(SIGNALS)) * 0.02,
            "head.bias": torch.full([len(SIGNALS)], -4.0),
        }
        for name, values in self.base.items():
            if values.ndim == 1:
                self.learned[name] = values.clone()
            elif name.startswith("encoder"):
                inputs, outputs = values.shape
                self.learned[f"{name}.down"] = torch.randn(inputs, RANK) / inputs**0.5
                self.learned[f"{name}.up"] = torch.zeros(RANK, outputs)
                self.base[name] = values.bfloat16()
        for values in self.learned.values():
            values.requires_grad_()
        # Random numbers are slow to make, so each dropout takes a stretch of the same ones.
        self._masks = functional.dropout(torch.ones(2**22), DROPOUT).bfloat16()

    @torch.autocast("cpu", torch.bfloat16)
    def log_odds(self, windows):
        """For each window and signal, that of the word which scores highest."""
        length = max(len(window.ids) for window in windows)
        ids = torch.tensor([window.ids + [0] * (length - len(window.ids)) for window in windows])
        is_word = torch.tensor([[*map(bool, w.words), *[False] * (length - len(w.ids))] for w in windows])
        x = self.base["embeddings.word_embeddings.weight"][ids]
        x += self.base["embeddings.position_embeddings.weight"][:length]
        x += self.base["embeddings.token_type_embeddings.weight"][0]
        x = self._dropout(self._normalise(x, "embeddings"))
        for layer in (f"encoder.layer.{number}" for number in range(LAYERS)):
            attended = self._linear(self._attend(x, ids != 0, layer), f"{layer}.attention.output.dense")
            x = self._normalise(x + self._dropout(attended), f"{layer}.attention.output")
            inner = functional.gelu(self._linear(x, f"{layer}.intermediate.dense"))
            x = self._normalise(
                x + self._dropout(self._linear(inner, f"{layer}.output.dense")), f"{layer}.output"
            )
        with torch.autocast("cpu", enabled=False):
            scores = x.float() @ self.learned["head.weight"] + self.learned["head.bias"]
        return scores.masked_fill(~is_word[..., None], -torch.inf).amax(dim=1)

    def _attend(self, x, is_token, layer):
        x = x.bfloat16()
        query, key, value = (
            self._linear(x, f"{layer}.attention.self.{part}").unflatten(-1, (HEADS, -1)).transpose(1, 2)
            for part in ("query", "key", "value")
        )
        # Written out, since PyTorch's own is ten times slower on short texts.
        with torch.autocast("cpu", enabled=False):
            scores = query.float() @ key.float().mT * (WIDTH // HEADS) ** -0.5
            mixed = scores.masked_fill(~is_token[:, None, None], -torch.inf).softmax(-1) @ value.float()
        return mixed.transpose(1, 2).flatten(2)

    def _linear(self, x, name):
        flat = x.flatten(0, 1).bfloat16()
        plain = torch.addmm(self.learned[f"{name}.bias"], flat, self.base[f"{name}.weight"])
        down, up = self.learned[f"{name}.weight.down"], self.learned[f"{name}.weight.up"]
        return torch.addmm(plain, flat @ down, up).unflatten(0, x.shape[:2])

    def _normalise(self, x, name):
        scale, shift = (self.learned[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(x, [WIDTH], scale, shift, 1e-12)

    def _dropout(self, x):
        start = torch.randint(len(self._masks) - x.numel(), ())
        return x * self._masks[start : start + x.numel()].view(x.shape)
