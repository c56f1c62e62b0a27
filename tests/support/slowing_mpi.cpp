// Preloaded into ringside-bench, this makes the rank in $SLOW_RANK late with every message.
#include <mpi.h>
#include <unistd.h>

#include <cstdlib>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): MPIs differ in these names
extern "C" int MPI_Send(const void *buffer, int count, MPI_Datatype type, int destination, int tag,
                        MPI_Comm group)
{
    int rank = 0;
    PMPI_Comm_rank(group, &rank);
    if (const char *slow = std::getenv("SLOW_RANK"); slow && std::atoi(slow) == rank)
        usleep(20'000);
    return PMPI_Send(buffer, count, type, destination, tag, group);
}
