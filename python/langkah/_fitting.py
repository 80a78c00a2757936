"""Fits AlphaZero's network to the samples of self-play. It needs the extra `alphazero`."""

from __future__ import annotations

import safetensors.torch
import torch
from torch import Tensor
from torch.nn import functional

_BATCH = 512
_MIN_STEPS = 50
_WARM_UP_STEPS = 20
_WEIGHT_DECAY = 0.02
# A value has less to say than a policy, but a search leans on it more.
_VALUE_WEIGHT = 2.0


def _gathered(rounds: list[dict[str, Tensor]], count: int) -> dict[str, Tensor]:
    """So many samples, drawn evenly from all rounds, in a random order."""
    sizes = torch.tensor([len(one["inputs"]) for one in rounds], dtype=torch.float64)
    counts = torch.multinomial(sizes, count, replacement=True).bincount(minlength=len(rounds))
    rows = [torch.randint(int(size), (int(own),)) for size, own in zip(sizes, counts, strict=True)]
    widest, order = max(one["actions"].shape[1] for one in rounds), torch.randperm(count)

    def column(name: str, padding: float | None = None) -> Tensor:
        parts = [one[name][own] for one, own in zip(rounds, rows, strict=True)]
        if padding is not None:
            parts = [
                functional.pad(part, (0, widest - part.shape[1]), value=padding) for part in parts
            ]
        return torch.cat(parts)[order]

    return {
        "inputs": column("inputs"),
        "values": column("values"),
        "actions": column("actions", -1),
        "policies": column("policies", 0),
    }


def _turn(samples: dict[str, Tensor], input_images: Tensor, action_images: Tensor) -> None:
    """Replaces an equal part of the samples by each of their images."""
    step = len(input_images) + 1
    for way, (inputs, actions) in enumerate(zip(input_images, action_images, strict=True), 1):
        samples["inputs"][way::step] = samples["inputs"][way::step][:, inputs.argsort()]
        own = samples["actions"][way::step]
        samples["actions"][way::step] = torch.where(own < 0, own, actions[own.long()])


def _loss(weights: dict[str, Tensor], batch: dict[str, Tensor]) -> Tensor:
    hidden = batch["inputs"] / 255
    for level in range(sum(name.startswith("hidden.") for name in weights) // 2):
        layer = weights[f"hidden.{level}.bias"], hidden, weights[f"hidden.{level}.weight"]
        hidden = torch.addmm(*layer).relu()
    values = functional.linear(hidden, weights["value.weight"], weights["value.bias"])
    scores = functional.linear(hidden, weights["policy.weight"], weights["policy.bias"])
    actions = batch["actions"].long()
    legal = scores.gather(1, actions.clamp(min=0)).masked_fill(actions < 0, -1e9)
    of_values = functional.cross_entropy(values, batch["values"])
    return functional.cross_entropy(legal, batch["policies"]) + _VALUE_WEIGHT * of_values


def fit(
    weights: bytes, rounds: list[bytes], draws: int, rate: float, seed: int, threads: int
) -> bytes:
    """The weights after AdamW has seen so many samples. The rate rises briefly, and falls to 0."""
    device, steps = "cuda" if torch.cuda.is_available() else "cpu", max(draws // _BATCH, _MIN_STEPS)
    window = [safetensors.torch.load(one) for one in rounds]
    # The caller's own random numbers and threads are left as they were.
    with torch.random.fork_rng(devices=[]):
        torch.default_generator.manual_seed(seed)
        samples = _gathered(window, steps * _BATCH)
    _turn(samples, window[-1]["input_images"], window[-1]["action_images"])
    samples = {name: column.to(device) for name, column in samples.items()}
    own = {
        name: array.to(device).requires_grad_()
        for name, array in sorted(safetensors.torch.load(weights).items())
    }
    optimiser = torch.optim.AdamW(own.values(), weight_decay=_WEIGHT_DECAY, fused=True)
    usual = torch.get_num_threads()
    torch.set_num_threads(threads)
    try:
        for step in range(steps):
            optimiser.param_groups[0]["lr"] = rate * min(
                (step + 1) / _WARM_UP_STEPS, 1 - step / steps
            )
            optimiser.zero_grad()
            rows = slice(step * _BATCH, (step + 1) * _BATCH)
            torch.autograd.backward(
                _loss(own, {name: column[rows] for name, column in samples.items()})
            )
            optimiser.step()
    finally:
        torch.set_num_threads(usual)
    return bytes(
        safetensors.torch.save({name: array.detach().cpu() for name, array in own.items()})
    )
