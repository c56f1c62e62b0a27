#include "tuning/config/torch_benchmark.h"

#include "base/files.h"

namespace ringside {
namespace {

constexpr QLatin1StringView TorchFolder(".ringside/torch/");

QStringList torchTests()
{
    return u"all_reduce_perf all_gather_perf reduce_scatter_perf broadcast_perf reduce_perf alltoall_perf"_s
        .split(u' ');
}

} // namespace

void adoptTorchBenchmark(Section &section, Config &config)
{
    BenchmarkConfig &benchmark = config.benchmark;
    if (config.launcher != &torchrunLauncher() || benchmark.testName.isEmpty()
        || !benchmark.testDir.isEmpty() || benchmark.testName.contains(u'/'))
        return;
    if (!torchTests().contains(benchmark.testName))
        section.reject(u"test_name"_s,
                       Tr::tr("The benchmark for torchrun has no %1.").arg(benchmark.testName),
                       suggestWord(benchmark.testName, torchTests()));
    benchmark.command.first() = TorchFolder + benchmark.testName + ".py"_L1;
}

QMap<QString, QString> torchBenchmarkFiles(const Config &config)
{
    QMap<QString, QString> files;
    // The script takes its collective from its name, as nccl-tests do, so a study can swap the
    // name.
    for (const QString &test :
         config.benchmark.command.value(0).startsWith(TorchFolder) ? torchTests() : QStringList())
        files.insert(TorchFolder + test + ".py"_L1, bundledText(u"torch_perf.py"_s));
    return files;
}

} // namespace ringside
