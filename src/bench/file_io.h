#pragma once

#include <getopt.h>
#include <mpi.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <vector>

// This is the MPI-IO workload of ringside-bench: the ranks' pieces take turns in one shared file.
namespace file_io {

struct Plan {
    int bytes = 256;
    int pieces = 65536;
    bool isCollective = true;
    const char *path = nullptr;
};

inline bool readPlan(int argc, char **argv, Plan &plan)
{
    opterr = 0;
    for (int flag = 0; (flag = getopt(argc, argv, "b:n:i")) != -1;) {
        char *end = nullptr;
        const long value = flag == 'b' || flag == 'n' ? std::strtol(optarg, &end, 10) : 1;
        if (flag == '?' || (end && *end != 0) || value < 1 || value > 1L << 30)
            return false;
        if (flag == 'i')
            plan.isCollective = false;
        else
            (flag == 'b' ? plan.bytes : plan.pieces) = int(value);
    }
    plan.path = argv[optind];
    return optind + 1 == argc && 1L * plan.bytes * plan.pieces <= 1L << 30;
}

/// Asks every rank, since the path may lie on each node's own disk.
inline bool exists(const char *path)
{
    std::error_code ignored;
    int found = std::filesystem::exists(std::filesystem::symlink_status(path, ignored)) ? 1 : 0;
    MPI_Allreduce(MPI_IN_PLACE, &found, 1, MPI_INT, MPI_MAX, MPI_COMM_WORLD);
    return found != 0;
}

/// Writes the file, reads it back and removes it. Returns the exit status.
inline int run(int argc, char **argv)
{
    int rank = 0;
    int ranks = 1;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    Plan plan;
    MPI_File file = MPI_FILE_NULL;
    const bool isPlanned = readPlan(argc, argv, plan);
    const bool isNew = isPlanned && !exists(plan.path);
    if (!isNew
        || MPI_File_open(MPI_COMM_WORLD, plan.path, MPI_MODE_CREATE | MPI_MODE_RDWR, MPI_INFO_NULL,
                         &file)
               != MPI_SUCCESS) {
        if (isNew && rank == 0)
            std::remove(plan.path);
        if (rank == 0)
            std::fputs(
                isPlanned
                    ? "ringside-bench: the file exists already, or cannot be made. Name another.\n"
                    : "ringside-bench: io takes -b BYTES, -n PIECES, -i and one file, and at most "
                      "1 GiB for each rank.\n",
                stderr);
        return 2;
    }
    MPI_File_set_errhandler(file, MPI_ERRORS_ARE_FATAL);
    MPI_Datatype pieces = MPI_DATATYPE_NULL;
    MPI_Type_create_hvector(plan.pieces, plan.bytes, MPI_Aint(plan.bytes) * ranks, MPI_BYTE,
                            &pieces);
    MPI_Type_commit(&pieces);
    std::vector<unsigned char> written(std::size_t(plan.bytes) * std::size_t(plan.pieces));
    std::ranges::generate(written, [next = rank]() mutable {
        return static_cast<unsigned char>(next = (next + 7) % 251);
    });
    std::vector<unsigned char> read(written.size());
    const auto count = int(written.size());

    MPI_Barrier(MPI_COMM_WORLD);
    const double start = MPI_Wtime();
    MPI_File_set_view(file, MPI_Offset(plan.bytes) * rank, MPI_BYTE, pieces, "native",
                      MPI_INFO_NULL);
    (plan.isCollective ? MPI_File_write_at_all : MPI_File_write_at)(file, 0, written.data(), count,
                                                                    MPI_BYTE, MPI_STATUS_IGNORE);
    MPI_Barrier(MPI_COMM_WORLD);
    const double middle = MPI_Wtime();
    (plan.isCollective ? MPI_File_read_at_all : MPI_File_read_at)(file, 0, read.data(), count,
                                                                  MPI_BYTE, MPI_STATUS_IGNORE);
    int wrong = read == written ? 0 : 1;
    MPI_Allreduce(MPI_IN_PLACE, &wrong, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    if (rank == 0)
        std::printf("write_time=%f read_time=%f wrong_ranks=%d\n", middle - start,
                    MPI_Wtime() - middle, wrong);
    MPI_File_close(&file);
    MPI_Barrier(MPI_COMM_WORLD);
    if (rank == 0)
        MPI_File_delete(plan.path, MPI_INFO_NULL);
    MPI_Type_free(&pieces);
    return wrong == 0 ? 0 : 1;
}

} // namespace file_io
