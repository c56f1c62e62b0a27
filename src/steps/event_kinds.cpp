#include "steps/event_kinds.h"

#include <cxxabi.h>

namespace ringside::steps {
namespace {

EventKind kindOnHost(const io::Call &call)
{
    using enum EventKind;
    // In 2021, annotations had the category of operators.
    for (const auto &[start, kind] : {std::pair(u"ProfilerStep#", Step),
                                      {u"enumerate(DataLoader)", Loader},
                                      {u"gloo:", Gloo},
                                      {u"mpi:", Gloo},
                                      {u"nccl:", NcclMark},
                                      {u"c10d", CollectiveOperator},
                                      {u"_c10d", CollectiveOperator},
                                      {u"record_param_comms", CollectiveOperator},
                                      {u"Optimizer.", Annotation},
                                      {u"DistributedDataParallel.", Annotation}}) {
        if (call.name.startsWith(QStringView(start)))
            return kind;
    }
    return call.category == u"user_annotation" ? Annotation : Operator;
}

/// ROCm leaves the names of some kernels as the linker has them.
QString demangled(const QString &name)
{
    const std::unique_ptr<char, void (*)(void *)> text(
        name.startsWith(u"_Z") && name.size() < 2000
            ? abi::__cxa_demangle(qPrintable(name), nullptr, nullptr, nullptr)
            : nullptr,
        std::free);
    return text ? QString::fromUtf8(text.get()) : name;
}

} // namespace

bool isNcclKernel(const QString &name)
{
    static const QRegularExpression own(uR"((?:^|[ :])(?:n|r|ms)ccl\w*(?:Kernel|Symk|Func))"_s);
    return name.contains(u"ccl") && name.contains(own);
}

EventKind kindOf(const io::Call &call)
{
    using enum EventKind;
    // These are the collectives of DeepEP, PyTorch's symmetric memory, vLLM and NVSHMEM.
    static const QRegularExpression others(
        uR"(ep::(?:inter|intra)node\w*::|multimem_|(?:one|two)_shot_all_reduce|cross_device_reduce|^nvshmem)"_s);
    static const QHash<QString, EventKind> byCategory = {
        {u"gpu_memcpy"_s, Copy}, {u"gpu_memset"_s, Copy},       {u"memcpy"_s, Copy},
        {u"memset"_s, Copy},     {u"cuda_runtime"_s, Launch},   {u"cuda_driver"_s, Launch},
        {u"runtime"_s, Launch},  {u"python_function"_s, Python}};
    if (call.category == u"kernel")
        return isNcclKernel(call.name) || call.name.left(200).contains(others) ? Collective
                                                                               : Compute;
    if (call.category == u"cpu_op" || call.category == u"user_annotation"
        || call.category == u"operator")
        return kindOnHost(call);
    return byCategory.value(call.category, Ignored);
}

QString collectiveIn(const QString &name)
{
    const QString plain = name.left(120).toLower().remove(u'_');
    for (const auto &[word, collective] : {std::pair(u"allreduce", u"all_reduce"),
                                           {u"crossdevicereduce", u"all_reduce"},
                                           {u"allgather", u"all_gather"},
                                           {u"reducescatter", u"reduce_scatter"},
                                           {u"alltoall", u"all_to_all"},
                                           {u"dispatch", u"all_to_all"},
                                           {u"combine", u"all_to_all"},
                                           {u"broadcast", u"broadcast"},
                                           {u"barrier", u"barrier"},
                                           // Some builds give every kernel this name.
                                           {u"sendrecv", u"unknown"},
                                           {u"send", u"send"},
                                           {u"recv", u"recv"},
                                           {u"reduce", u"reduce"},
                                           {u"gather", u"gather"},
                                           {u"scatter", u"scatter"}}) {
        if (plain.contains(QStringView(word)))
            return QString::fromUtf16(collective);
    }
    return u"unknown"_s;
}

QString benchmarkOf(const QString &collective)
{
    if (u"unknown barrier send recv"_s.split(u' ').contains(collective))
        return {};
    return collective == u"all_to_all" ? u"alltoall"_s : collective;
}

QString shortName(const QString &name)
{
    static const QRegularExpression frills(
        uR"(^void |^autograd::engine::evaluate_function: |\(anonymous namespace\)::|at::native::)"_s);
    static const QRegularExpression wrapper(uR"(^cutlass::(?:Kernel2?|device_kernel)<)"_s);
    static const QRegularExpression rest(uR"((?<=\w)[<>(].*)"_s);
    // PyTorch has a few general kernels, whose work is named only by one of their types.
    static const QRegularExpression work(
        uR"(<.*?(\w*(?:Functor\w*|_kernel_cuda|_cuda_kernel|_kernel_impl|Ops?))\b)"_s);
    const QString plain = demangled(name).left(400).remove(frills).remove(wrapper);
    if (plain.startsWith(u"enumerate(") || plain.contains(u".py("))
        return plain.section(u'#', 0, 0);
    const QString own =
        plain.contains(u"elementwise_kernel<") || plain.startsWith(u"reduce_kernel<")
            ? work.match(plain).captured(1)
            : QString();
    return QString(plain).remove(rest).left(90) + (own.isEmpty() ? own : u" (%1)"_s.arg(own));
}

} // namespace ringside::steps
