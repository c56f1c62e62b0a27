#pragma once

#include "base/random.h"
#include "support/sandbox.h"

namespace ringside {

/// Makes the traces of a job on GPUs, in the form of PyTorch's profiler. In each step a rank loads
/// its data, launches its compute kernels, and then joins an all-reduce. Times are microseconds.
struct MadeUpTraining {
    int ranks = 4;
    int worldSize = 0; ///< With 0, all ranks are recorded.
    int steps = 5;
    int kernels = 10;
    double kernelTime = 1000;
    double launchTime = 20;
    double transfer = 300;
    double loading = 100;
    /// A late rank takes `delay` longer, in its loader or else in its first kernel.
    QList<int> late;
    bool wanders = false;
    bool isLateByLoader = true;
    double delay = 5000;
    double clockSkew = 0;  ///< Each rank's clock is this far ahead of the one before.
    bool hasGroups = true; ///< Older traces have only shapes.
    bool hostWaits = true; ///< Otherwise it runs ahead of its GPU.
    QString collectiveKernel = "ncclDevKernel_Generic(ncclDevKernelArgsStorage<4096ul>)";
    quint64 seed = 1;

    /// Writes a file for each rank, and returns their folder.
    QString write(const Sandbox &sandbox, const QString &folder = "job") const
    {
        std::vector<RankFile> files;
        files.reserve(ranks);
        for (int rank = 0; rank < ranks; ++rank)
            files.push_back({rank * clockSkew});
        Random random(seed);
        for (int step = 0; step < steps; ++step) {
            const QList<int> slow = wanders ? QList{int(random.below(ranks))} : late;
            double last = 0;
            for (int rank = 0; rank < ranks; ++rank)
                last = std::max(last, addCompute(files[rank], (slow.contains(rank) ? delay : 0)
                                                                  + double(random.below(50))));
            for (RankFile &file : files)
                finishStep(file, step, last + transfer);
        }
        for (int rank = 0; rank < ranks; ++rank)
            sandbox.writeBytes(
                QString("%1/worker%2.1700000000000.pt.trace.json").arg(folder).arg(rank),
                QString(
                    R"({"schemaVersion": 1, "deviceProperties": [{"id": 0, "name": "NVIDIA H100 80GB HBM3"}],
  "distributedInfo": {"backend": "nccl", "rank": %1, "world_size": %2},
  "traceEvents": [
  {"ph": "M", "name": "thread_name", "pid": 0, "tid": 7, "args": {"name": "stream 7 "}})")
                        .arg(rank)
                        .arg(std::max(ranks, worldSize))
                        .toLatin1()
                    + files[rank].text + "\n]}\n");
        return sandbox.path(folder);
    }

private:
    struct RankFile {
        double skew = 0;
        double host = 0;
        double gpu = 0;
        double stepStart = 0;
        int correlation = 0;
        QByteArray text;

        void add(const char *category, const QByteArray &name, int lane, double start,
                 double length, const QByteArray &arguments = {})
        {
            text += ",\n  {\n    \"ph\": \"X\", \"cat\": \"" + QByteArray(category)
                    + "\", \"name\": \"" + name + "\", \"pid\": " + (lane < 100 ? "0" : "500")
                    + ", \"tid\": " + QByteArray::number(lane)
                    + ",\n    \"ts\": " + QByteArray::number(1e9 + skew + start, 'f', 3)
                    + ", \"dur\": " + QByteArray::number(length, 'f', 3)
                    + ",\n    \"args\": {\n      \"External id\": 1" + arguments + "\n    }\n  }";
        }
        QByteArray launch(double length)
        {
            const QByteArray link = ", \"correlation\": " + QByteArray::number(++correlation);
            add("cuda_runtime", "cudaLaunchKernel", 500, host + length / 2, length / 4, link);
            host += length;
            return link;
        }
    };

    /// Returns when the rank joins the all-reduce.
    double addCompute(RankFile &file, double lateBy) const
    {
        file.stepStart = file.host;
        const double load = loading + (isLateByLoader ? lateBy : 0);
        file.add("user_annotation", "enumerate(DataLoader)#_MultiProcessingDataLoaderIter.__next__",
                 500, file.host, load);
        file.host += load;
        for (int kernel = 0; kernel < kernels; ++kernel) {
            file.add("cpu_op", "aten::mm", 500, file.host, launchTime);
            const QByteArray link = file.launch(launchTime);
            const double length = kernelTime + (kernel == 0 && !isLateByLoader ? lateBy : 0);
            file.gpu = std::max(file.gpu, file.host);
            file.add("kernel", "void gemm_" + QByteArray::number(kernel % 5) + "<float>(float*)", 7,
                     file.gpu, length, link);
            file.gpu += length;
        }
        return file.gpu = std::max(file.gpu, file.host + launchTime);
    }

    void finishStep(RankFile &file, int step, double end) const
    {
        file.add("user_annotation", "nccl:all_reduce", 500, file.host, launchTime,
                 R"(, "Input Dims": [[1024, 1024]], "Input type": ["c10::BFloat16"])");
        QByteArray arguments = file.launch(launchTime);
        if (hasGroups)
            arguments +=
                R"(, "Collective name": "allreduce", "In msg nelems": 1048576, "Out msg nelems": 1048576, )"
                R"("dtype": "BFloat16", "Process Group Name": "0", "Group size": )"
                + QByteArray::number(std::max(ranks, worldSize));
        file.add("kernel", collectiveKernel.toLatin1(), 20, file.gpu, end - file.gpu, arguments);
        file.gpu = end;
        file.host = hostWaits ? end : file.host;
        file.add("user_annotation", "ProfilerStep#" + QByteArray::number(step), 500, file.stepStart,
                 file.host - file.stepStart);
    }
};

} // namespace ringside
