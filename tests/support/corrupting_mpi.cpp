// Preloaded into ringside-bench, this makes MPI return one wrong element, as a bad setting can.
#include <mpi.h>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): MPIs differ in these names
extern "C" int MPI_Allreduce(const void *send, void *receive, int count, MPI_Datatype type,
                             MPI_Op operation, MPI_Comm group)
{
    const int status = PMPI_Allreduce(send, receive, count, type, operation, group);
    if (type == MPI_FLOAT && count == 512)
        static_cast<float *>(receive)[7] += 1;
    return status;
}
