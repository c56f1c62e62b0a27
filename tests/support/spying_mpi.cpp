// Preloaded into ringside-bench, this prints which of Open MPI's algorithms each call gets.
#include <dlfcn.h>

#include <cstdio>

namespace {

// Every one of these functions takes at most twelve integers and pointers, and ignores any more.
using Word = long;
using Algorithm = int (*)(Word, Word, Word, Word, Word, Word, Word, Word, Word, Word, Word, Word);

template<typename... Words>
int spyOn(const char *function, const char *name, Words... words)
{
    static int depth = 0; // Some algorithms are made of other collectives.
    if (depth++ == 0)
        std::printf("spy %s\n", name);
    const int status = reinterpret_cast<Algorithm>(dlsym(RTLD_NEXT, function))(words...);
    --depth;
    return status;
}

} // namespace

#define SPY(function, name)                                                                        \
    extern "C" int ompi_coll_base_##function(Word a, Word b, Word c, Word d, Word e, Word f,       \
                                             Word g, Word h, Word i, Word j, Word k, Word l)       \
    {                                                                                              \
        return spyOn("ompi_coll_base_" #function, name, a, b, c, d, e, f, g, h, i, j, k, l);       \
    }

SPY(allreduce_intra_basic_linear, "basic_linear")
SPY(allreduce_intra_nonoverlapping, "nonoverlapping")
SPY(allreduce_intra_recursivedoubling, "recursive_doubling")
SPY(allreduce_intra_ring, "ring")
SPY(allreduce_intra_ring_segmented, "segmented_ring")
SPY(allreduce_intra_redscat_allgather, "rabenseifner")
SPY(allgather_intra_basic_linear, "linear")
SPY(allgather_intra_bruck, "bruck")
SPY(alltoall_intra_basic_linear, "linear")
SPY(alltoall_intra_pairwise, "pairwise")
SPY(bcast_intra_basic_linear, "basic_linear")
SPY(bcast_intra_chain, "chain")
SPY(reduce_intra_basic_linear, "linear")
SPY(reduce_intra_chain, "chain")
SPY(reduce_scatter_block_basic_linear, "basic_linear")
SPY(reduce_scatter_block_intra_recursivedoubling, "recursive_doubling")
