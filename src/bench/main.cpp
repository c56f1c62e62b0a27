// This program times MPI collectives on CPUs, with the flags and the table of nccl-tests. It needs
// only MPI, so it can be built on any cluster with:
// mpicxx -O2 -std=c++20 main.cpp -o ringside-bench -ldl

#include "file_io.h"
#include "latency.h"
#include "sweep.h"

namespace {

const char *const usage = R"(Usage: ringside-bench [COLLECTIVE] [OPTION]...
Times an MPI collective on CPUs, with the flags and the table of nccl-tests.

COLLECTIVE is all_reduce (the default), all_gather, reduce_scatter, broadcast, reduce or
alltoall. A link to this program named like all_gather_perf chooses it too.

  -b, --minbytes SIZE      first size; K, M and G are powers of 1024 (32M)
  -e, --maxbytes SIZE      last size (32M)
  -i, --stepbytes SIZE     add this much each step (1M)
  -f, --stepfactor N       multiply by this each step, instead
  -n, --iters N            timed iterations (20)
  -m, --agg_iters N        operations in each iteration (1)
  -w, --warmup_iters N     untimed iterations before each measurement (5)
  -c, --check N            iterations whose results are checked (1)
  -d, --datatype TYPE      int8 uint8 int32 uint32 int64 uint64 float double, or all (float)
  -o, --op OP              sum prod max min avg, or all (sum)
  -r, --root RANK          a rank, or all (0)
  -a, --average N          time over ranks: 0 rank 0, 1 mean, 2 least, 3 most (1)
  -N, --run_cycles N       repeat the sweep; 0 for ever (1)
  -T, --timeout SECONDS    end the program if one size takes longer
  -g, -t                   GPUs and threads for each rank; only 1 is possible
  -z, -p, -G, -R           accepted and ignored: they steer GPUs only

Example: mpirun -np 2 ringside-bench all_gather -b 1K -e 4M -f 2

Usage: ringside-bench latency [OPTION]...
Times round trips between pairs of ranks. Save the output, and open it with Ringside.

  -n N      round trips for each pair, each way (30)
  -p N      peers of each rank, drawn at random; 0 for all (64)
  -b BYTES  size of the request; the reply is empty (4000)

Usage: ringside-bench io [OPTION]... FILE
Writes a new shared file through MPI-IO, reads it back, checks it and removes it.

  -b BYTES  size of a piece; the ranks' pieces take turns in the file (256)
  -n N      pieces of each rank (65536)
  -i        independent calls in place of collective ones
)";

} // namespace

int main(int argc, char **argv)
{
    // Each line is flushed, so that a killed run keeps its rows.
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    MPI_Init(&argc, &argv);
    if (argc > 1 && (std::string(argv[1]) == "latency" || std::string(argv[1]) == "io")) {
        const int status = (argv[1][0] == 'l' ? latency::run : file_io::run)(argc - 1, argv + 1);
        MPI_Finalize();
        return status;
    }
    collectives::World world;
    MPI_Comm_rank(MPI_COMM_WORLD, &world.rank);
    MPI_Comm_size(MPI_COMM_WORLD, &world.size);
    int status = 0;
    try {
        const collectives::Options options = collectives::readOptions(argc, argv, world);
        if (!options.help)
            status = collectives::Sweep(options, world).run() ? 0 : 1;
        else if (world.rank == 0)
            std::fputs(usage, stdout);
    } catch (const std::invalid_argument &error) {
        if (world.rank == 0)
            std::fprintf(stderr, "ringside-bench: %s. See --help.\n", error.what());
        status = 2;
    } catch (const std::bad_alloc &) {
        std::fputs("ringside-bench: out of memory. Lower -e.\n", stderr);
        MPI_Abort(MPI_COMM_WORLD, 1);
    }
    MPI_Finalize();
    return status;
}
