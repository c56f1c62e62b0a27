"""Trains a small model with Gloo, and records each rank with PyTorch's profiler.

Usage: torchrun --nproc-per-node 4 record_job.py FOLDER [SLOW_RANK [CYCLES]]
The loader of SLOW_RANK takes longer for each sample. With -1, none does.
"""

import sys
import time

import torch
import torch.distributed as dist
from torch import nn, profiler
from torch.utils.data import DataLoader, Dataset

BATCH = 64
STEPS = 6


class Samples(Dataset):
    def __init__(self, delay):
        self.delay = delay
        self.values = torch.randn(BATCH, 512)

    def __len__(self):
        return 1000

    def __getitem__(self, index):
        time.sleep(self.delay)
        return self.values


def main(folder, slow_rank="-1", cycles="1"):
    dist.init_process_group("gloo")
    torch.set_num_threads(1)
    rank = dist.get_rank()
    model = nn.parallel.DistributedDataParallel(nn.Sequential(nn.Linear(512, 1024), nn.ReLU(), nn.Linear(1024, 10)))
    optimizer = torch.optim.SGD(model.parameters(), lr=0.01)
    batches = iter(DataLoader(Samples(0.01 if rank == int(slow_rank) else 0), batch_size=4))
    with profiler.profile(
        schedule=profiler.schedule(wait=2, warmup=1, active=STEPS, repeat=int(cycles)),
        on_trace_ready=profiler.tensorboard_trace_handler(folder, f"worker{rank}"),
        record_shapes=True,
    ) as recording:
        for _ in range((3 + STEPS) * int(cycles)):
            optimizer.zero_grad()
            model(next(batches)).square().mean().backward()
            optimizer.step()
            recording.step()
    dist.destroy_process_group()


main(*sys.argv[1:])
