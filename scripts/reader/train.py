"""Trains the adapters and the head behind --suggest: `make train`."""

import time
from random import Random

import numpy as np
import torch
from torch.nn import functional

from pipeline.core.signals import SIGNALS
from pipeline.detect.suggest.base_weights import base_weights
from pipeline.detect.suggest.encoder_files import MODEL_FILE, TOKENIZER_FILE, read_encoder_file
from pipeline.detect.suggest.network import ADAPTERS_FILE
from pipeline.detect.suggest.tokens import Cutter
from scripts.reader.examples import corrective_examples, general_examples
from scripts.reader.model import Model

# The examples, passes over them and learning rate of each round. The second corrects the first's mistakes.
ROUNDS = ((general_examples, 3, 1e-3), (corrective_examples, 3, 8e-4))
TOKENS_A_BATCH = 640
WARM_UP = 0.06  # The share of the steps over which the rate rises, before it falls to nothing.


def batches(examples, cutter, random):
    """Examples of about one length go together, so that little of a batch is padding."""
    cut = [(cutter.windows(text), signals) for text, signals in examples]
    whole = [
        (windows[0], [float(s in signals) for s in SIGNALS]) for windows, signals in cut if len(windows) == 1
    ]
    whole.sort(key=lambda example: len(example[0].ids) + 3 * random.random())
    made = [[]]
    for example in whole:
        if (len(made[-1]) + 1) * len(example[0].ids) > TOKENS_A_BATCH:
            made.append([])
        made[-1].append(example)
    random.shuffle(made)
    return made


def train(model, steps, rate):
    optimiser = torch.optim.AdamW(model.learned.values(), weight_decay=0.0, fused=True)
    losses = []
    for number, batch in enumerate(steps, start=1):
        done = number / len(steps)
        optimiser.param_groups[0]["lr"] = rate * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
        windows, labels = zip(*batch, strict=True)
        # Summed, so that an example weighs the same in a batch of few long ones as of many short ones.
        loss = functional.binary_cross_entropy_with_logits(
            model.log_odds(windows), torch.tensor(labels), reduction="sum"
        )
        optimiser.zero_grad()
        (loss / 32).backward()
        torch.nn.utils.clip_grad_norm_(model.learned.values(), 5.0)
        optimiser.step()
        losses.append(loss.item() / len(batch))
        if number % 100 == 0:
            print(f"{done:.0%}: loss {np.mean(losses[-100:]):.3f}, {time.process_time():.0f} s", flush=True)


def train_round(number, learned):
    """Goes on from what was learned before. Each round has its own seed, so that it can be rerun alone."""
    examples, passes, rate = ROUNDS[number]
    torch.set_num_threads(1)  # With more, sums are made in another order, and the weights differ.
    torch.manual_seed(number)
    random, cutter = Random(number), Cutter(read_encoder_file(TOKENIZER_FILE, None))
    model = Model(base_weights(read_encoder_file(MODEL_FILE, None)))
    for name, values in learned.items():
        model.learned[name].data.copy_(torch.tensor(values))
    train(model, [batch for _ in range(passes) for batch in batches(examples(random), cutter, random)], rate)
    return {name: values.detach().half().numpy() for name, values in model.learned.items()}


def main():
    learned = {}
    for number in range(len(ROUNDS)):
        print(f"Round {number + 1} of {len(ROUNDS)}")
        learned = train_round(number, learned)
    np.savez_compressed(ADAPTERS_FILE, **learned)
    print(f"Wrote {ADAPTERS_FILE.name}. Now run: make calibrate PAGES=FILE")


if __name__ == "__main__":
    main()
