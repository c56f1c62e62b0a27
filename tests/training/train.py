"""Trains a small model with DistributedDataParallel, and prints each step. It never ends by itself.

BUCKET_MB and RATE are knobs. A large RATE makes the loss NaN.
"""

import itertools
import os
import time

import torch
import torch.distributed as dist
from torch import nn

dist.init_process_group("gloo")
torch.manual_seed(1)
layers = nn.Sequential(*[nn.Linear(32, 32) for _ in range(60)])
model = nn.parallel.DistributedDataParallel(layers, bucket_cap_mb=float(os.environ.get("BUCKET_MB", "0.001")))
optimizer = torch.optim.SGD(model.parameters(), lr=float(os.environ.get("RATE", "0.01")))
for step in itertools.count(1):
    start = time.perf_counter()
    optimizer.zero_grad()
    loss = model(torch.randn(16, 32)).square().mean()
    loss.backward()
    optimizer.step()
    print(f"step {step} loss {loss.item():.4g} took {1000 * (time.perf_counter() - start):.2f} ms\n", end="")
