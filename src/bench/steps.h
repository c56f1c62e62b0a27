#pragma once

#include <dlfcn.h>
#include <mpi.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <sstream>
#include <string>
#include <vector>

// This lets one launch measure many of Open MPI's algorithms, one in each cycle, as the tuner
// plugin does for NCCL; see docs/tuner-plugin.md. It reports in the plugin's words.
namespace steps {

/// The algorithm that last ran on this communicator is noted.
inline MPI_Comm watched = MPI_COMM_NULL;
inline const char *lastAlgorithm = "-";

/// Steps through RINGSIDE_TUNER_STEPS, such as "allreduce/3,4,0/5,4,8192". Each step is an
/// algorithm of coll_tuned, a fan-out and a segment size.
class Stepper
{
public:
    explicit Stepper(int rank) : m_rank(rank)
    {
        const char *plan = std::getenv("RINGSIDE_TUNER_STEPS");
        std::istringstream rest(plan ? plan : "");
        std::getline(rest, m_collective, '/');
        for (std::array<int, 3> step{};
             rest >> step[0] && rest.ignore() >> step[1] && rest.ignore() >> step[2]; rest.ignore())
            m_steps.push_back(step);
        int provided = 0;
        if (m_steps.empty() || MPI_T_init_thread(MPI_THREAD_SINGLE, &provided) != MPI_SUCCESS)
            m_steps.clear();
        else
            std::fprintf(stderr, "ringside-tuner: loaded steps=%zu\n", m_steps.size());
    }
    Stepper(const Stepper &) = delete;
    Stepper &operator=(const Stepper &) = delete;
    ~Stepper()
    {
        if (!m_steps.empty())
            MPI_T_finalize();
    }

    /// Returns the communicator for a cycle. A communicator keeps the algorithms that were set when
    /// it was made, so the world's stay as they are for the benchmark's own calls.
    MPI_Comm begin(std::size_t cycle)
    {
        m_cycle = cycle;
        if (watched != MPI_COMM_NULL)
            MPI_Comm_free(&watched);
        if (cycle >= m_steps.size())
            return MPI_COMM_WORLD;
        const std::array<int, 3> &step = m_steps[cycle];
        m_isSet = set("", step[0]) && set("_chain_fanout", step[1]) && set("_segmentsize", step[2]);
        MPI_Comm_dup(MPI_COMM_WORLD, &watched);
        return watched;
    }

    /// Says which algorithm has run since the last report.
    void report(std::size_t bytes) const
    {
        if (m_rank == 0 && watched != MPI_COMM_NULL)
            std::fprintf(stderr, "ringside-tuner: step=%zu bytes=%zu applied=%s\n", m_cycle, bytes,
                         m_isSet ? lastAlgorithm : "-");
        lastAlgorithm = "-";
    }

private:
    bool set(const char *suffix, int value) const
    {
        const std::string name = "coll_tuned_" + m_collective + "_algorithm" + suffix;
        int index = 0;
        int count = 0;
        MPI_T_cvar_handle handle = nullptr;
        if (MPI_T_cvar_get_index(name.c_str(), &index) != MPI_SUCCESS
            || MPI_T_cvar_handle_alloc(index, nullptr, &handle, &count) != MPI_SUCCESS)
            return false;
        const bool isWritten = MPI_T_cvar_write(handle, &value) == MPI_SUCCESS;
        MPI_T_cvar_handle_free(&handle);
        return isWritten;
    }

    int m_rank;
    std::string m_collective;
    std::vector<std::array<int, 3>> m_steps;
    std::size_t m_cycle = 0;
    bool m_isSet = false;
};

#ifdef OPEN_MPI
// Open MPI cannot be asked which algorithm it ran. So this program has functions of the algorithms'
// names, which the linker prefers to the library's, and which pass each call on. Every one of them
// takes at most twelve integers and pointers, and ignores any more.
using Word = long;
using Algorithm = int (*)(Word, Word, Word, Word, Word, Word, Word, Word, Word, Word, Word, Word);

template<typename... Words>
int passOn(Algorithm algorithm, const char *name, Words... words)
{
    const int status = algorithm(words...);
    // An algorithm may be made of others, and is the last of them to return.
    if (((words == reinterpret_cast<Word>(watched)) || ...))
        lastAlgorithm = name;
    return status;
}

#define WATCH(function, name)                                                                      \
    extern "C" int ompi_coll_base_##function(Word a, Word b, Word c, Word d, Word e, Word f,       \
                                             Word g, Word h, Word i, Word j, Word k, Word l)       \
    {                                                                                              \
        static const auto real =                                                                   \
            reinterpret_cast<Algorithm>(dlsym(RTLD_NEXT, "ompi_coll_base_" #function));            \
        return passOn(real, name, a, b, c, d, e, f, g, h, i, j, k, l);                             \
    }

WATCH(allgather_intra_basic_linear, "linear")
WATCH(allgather_intra_bruck, "bruck")
WATCH(allgather_intra_recursivedoubling, "recursive_doubling")
WATCH(allgather_intra_ring, "ring")
WATCH(allgather_intra_neighborexchange, "neighbor")
WATCH(allgather_intra_two_procs, "two_proc")
WATCH(allgather_intra_sparbit, "sparbit")
WATCH(allreduce_intra_basic_linear, "basic_linear")
WATCH(allreduce_intra_nonoverlapping, "nonoverlapping")
WATCH(allreduce_intra_recursivedoubling, "recursive_doubling")
WATCH(allreduce_intra_ring, "ring")
WATCH(allreduce_intra_ring_segmented, "segmented_ring")
WATCH(allreduce_intra_redscat_allgather, "rabenseifner")
WATCH(alltoall_intra_basic_linear, "linear")
WATCH(alltoall_intra_pairwise, "pairwise")
WATCH(alltoall_intra_bruck, "modified_bruck")
WATCH(alltoall_intra_linear_sync, "linear_sync")
WATCH(alltoall_intra_two_procs, "two_proc")
WATCH(bcast_intra_basic_linear, "basic_linear")
WATCH(bcast_intra_chain, "chain")
WATCH(bcast_intra_pipeline, "pipeline")
WATCH(bcast_intra_split_bintree, "split_binary_tree")
WATCH(bcast_intra_bintree, "binary_tree")
WATCH(bcast_intra_binomial, "binomial")
WATCH(bcast_intra_knomial, "knomial")
WATCH(bcast_intra_scatter_allgather, "scatter_allgather")
WATCH(bcast_intra_scatter_allgather_ring, "scatter_allgather_ring")
WATCH(reduce_intra_basic_linear, "linear")
WATCH(reduce_intra_chain, "chain")
WATCH(reduce_intra_pipeline, "pipeline")
WATCH(reduce_intra_binary, "binary")
WATCH(reduce_intra_binomial, "binomial")
WATCH(reduce_intra_in_order_binary, "in-order_binary")
WATCH(reduce_intra_redscat_gather, "rabenseifner")
WATCH(reduce_scatter_block_basic_linear, "basic_linear")
WATCH(reduce_scatter_block_intra_recursivedoubling, "recursive_doubling")
WATCH(reduce_scatter_block_intra_recursivehalving, "recursive_halving")
WATCH(reduce_scatter_block_intra_butterfly, "butterfly")
#endif

} // namespace steps
