"""Times a collective of torch.distributed, and prints the table of nccl-tests.

Start it with torchrun. The collective is the one in the file's name, such as all_gather_perf.py,
or the one after --collective. It uses NCCL or RCCL where there are GPUs, and Gloo elsewhere.
"""

from __future__ import annotations

import argparse
import os
import re
import socket
import sys
import time
from typing import Any

import torch
import torch.distributed as dist

COLLECTIVES = ("all_reduce", "all_gather", "reduce_scatter", "broadcast", "reduce", "alltoall")
TYPES = {"float": "float32", "half": "float16", "double": "float64", "bfloat16": "bfloat16",
         "int8": "int8", "uint8": "uint8", "int32": "int32", "int64": "int64"}
# Only so many ranks add a value other than 0, so that even 8-bit sums stay exact.
ADDING_RANKS = 16


def size_of(text: str) -> int:
    match = re.fullmatch(r"([\d.]+)([KMG]?)", text.upper())
    if not match:
        raise argparse.ArgumentTypeError(f"invalid size '{text}'")
    return int(float(match[1]) * 1024 ** " KMG".index(match[2] or " "))


def read_options() -> argparse.Namespace:
    named = os.path.basename(sys.argv[0]).split("_perf")[0]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--collective", choices=COLLECTIVES, default=named if named in COLLECTIVES else "all_reduce")
    parser.add_argument("--backend", default="nccl" if torch.cuda.is_available() else "gloo")
    parser.add_argument("-b", "--minbytes", type=size_of, default="32M")
    parser.add_argument("-e", "--maxbytes", type=size_of, default="32M")
    parser.add_argument("-f", "--stepfactor", type=int, default=2)
    parser.add_argument("-g", "--ngpus", type=int, choices=[1], default=1)
    parser.add_argument("-n", "--iters", type=int, default=20)
    parser.add_argument("-w", "--warmup_iters", type=int, default=5)
    parser.add_argument("-c", "--check", type=int, default=1)
    parser.add_argument("-d", "--datatype", choices=TYPES, default="float")
    options = parser.parse_args()
    if options.stepfactor < 2 or options.iters < 1 or not 0 < options.minbytes <= options.maxbytes:
        parser.error("-f must be 2 or more, -n 1 or more, and -b from 1 to -e")
    return options


class Collective:
    """Holds the buffers of one collective at one size."""

    def __init__(self, name: str, size: int, data_type: Any, device: Any) -> None:
        self.name, self.rank, self.ranks = name, dist.get_rank(), dist.get_world_size()
        self.parts = self.ranks if name in ("all_gather", "reduce_scatter", "alltoall") else 1
        width = torch.empty(0, dtype=data_type).element_size()
        self.count: int = size // width // self.parts
        self.bytes: int = self.count * self.parts * width
        self.whole = torch.empty(self.count * self.parts, dtype=data_type, device=device)
        self.other = torch.empty_like(self.whole if name == "alltoall" else self.whole[:self.count])

    def bus_factor(self) -> float:
        share: float = (self.ranks - 1) / self.ranks
        return {"all_reduce": 2 * share, "broadcast": 1, "reduce": 1}.get(self.name, share)

    def pattern(self, rank: int) -> Any:
        return ((torch.arange(7, device=self.whole.device) + rank) % 7).repeat(self.count // 7 + 1)[:self.count]

    def fill(self) -> None:
        adds = self.rank < ADDING_RANKS or "reduce" not in self.name
        (self.other if self.name == "all_gather" else self.whole).view(-1, self.count)[:] = self.pattern(self.rank) * adds

    def call(self) -> None:
        if self.name == "all_reduce":
            dist.all_reduce(self.whole)
        elif self.name == "broadcast":
            dist.broadcast(self.whole, 0)
        elif self.name == "reduce":
            dist.reduce(self.whole, 0)
        elif self.name == "all_gather":
            dist.all_gather_into_tensor(self.whole, self.other)
        elif self.name == "reduce_scatter":
            dist.reduce_scatter_tensor(self.other, self.whole)
        else:
            dist.all_to_all_single(self.other, self.whole)

    def wrong_values(self) -> int:
        self.fill()
        self.call()
        result = self.other if self.name in ("reduce_scatter", "alltoall") else self.whole
        if "reduce" not in self.name:
            return sum(int((part != self.pattern(rank)).sum()) for rank, part in enumerate(result.view(-1, self.count)))
        if self.name == "reduce" and self.rank > 0:
            return 0
        return int((result != sum(self.pattern(rank) for rank in range(min(self.ranks, ADDING_RANKS)))).sum())


def summed(value: float, device: Any) -> float:
    """Returns the sum over all ranks. Reading it waits for the GPU, so it also serves as a barrier."""
    tensor = torch.tensor([value], dtype=torch.float64, device=device)
    dist.all_reduce(tensor)
    return float(tensor.item())


def microseconds_of(collective: Collective, options: argparse.Namespace, device: Any) -> float:
    collective.whole.zero_()
    collective.other.zero_()
    for _ in range(options.warmup_iters):
        collective.call()
    summed(0, device)
    start = time.perf_counter()
    for _ in range(options.iters):
        collective.call()
    if device.type == "cuda":
        torch.cuda.synchronize()
    return float(1e6 * summed(time.perf_counter() - start, device) / collective.ranks / options.iters)


def say(text: str) -> None:
    if dist.get_rank() == 0:
        print(text, flush=True)


def say_heading(options: argparse.Namespace, device: Any) -> None:
    model = torch.cuda.get_device_name(device) if device.type == "cuda" else "CPU"
    places = [""] * dist.get_world_size()
    dist.all_gather_object(places, f"Pid {os.getpid():6} on {socket.gethostname():>10} device {device.index or 0:2} [0x00] {model}")
    say(f"# ringside-bench: torch.distributed {torch.__version__} with {options.backend}\n"
        f"# Collective test starting: {options.collective}_perf\n"
        f"# nThread 1 nGpus 1 minBytes {options.minbytes} maxBytes {options.maxbytes} step: {options.stepfactor}(factor) "
        f"warmup iters: {options.warmup_iters} iters: {options.iters} agg iters: 1 validation: {options.check} graph: 0\n"
        "#\n# Using devices")
    for rank, place in enumerate(places):
        say(f"#  Rank {rank:2} Group  0 {place}")
    say(f"#\n#{'out-of-place':>75}{'in-place':>32}\n"
        "#       size         count      type   redop    root     time   algbw   busbw  #wrong     time   algbw   busbw  #wrong\n"
        "#        (B)    (elements)                               (us)  (GB/s)  (GB/s)             (us)  (GB/s)  (GB/s)")


def main() -> int:
    options = read_options()
    device = torch.device("cpu")
    if options.backend == "nccl":
        device = torch.device("cuda", int(os.environ["LOCAL_RANK"]))
        torch.cuda.set_device(device)
    dist.init_process_group(options.backend)
    say_heading(options, device)
    name, size, all_wrong, bandwidths = options.collective, options.minbytes, 0, []
    while size <= options.maxbytes:
        collective = Collective(name, size, getattr(torch, TYPES[options.datatype]), device)
        size *= options.stepfactor
        if collective.count == 0:
            continue
        row = (f"{collective.bytes:12} {collective.count:13} {options.datatype:>9} "
               f"{'sum' if 'reduce' in name else 'none':>7} {0 if name in ('broadcast', 'reduce') else -1:7}")
        # PyTorch has one form of each collective, so the two halves of a row are two timings of it.
        for _ in range(2):
            microseconds = microseconds_of(collective, options, device)
            wrong = int(summed(collective.wrong_values(), device)) if options.check else 0
            all_wrong += wrong
            bandwidth = collective.bytes / microseconds / 1e3
            bandwidths.append(bandwidth * collective.bus_factor())
            row += f" {microseconds:8.2f} {bandwidth:7.2f} {bandwidths[-1]:7.2f} {wrong if options.check else 'N/A':>7}"
        say(row)
    say(f"# Out of bounds values : {all_wrong} {'FAILED' if all_wrong else 'OK'}\n"
        f"# Avg bus bandwidth    : {sum(bandwidths) / max(1, len(bandwidths)):g}\n"
        f"#\n# Collective test concluded: {name}_perf")
    dist.destroy_process_group()
    return 1 if all_wrong else 0


if __name__ == "__main__":
    sys.exit(main())
