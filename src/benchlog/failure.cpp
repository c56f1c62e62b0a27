#include "benchlog/failure.h"

#include "base/tr.h"
#include "benchlog/log_line.h"

#include <QRegularExpression>

#include <array>

namespace ringside {
namespace {

enum class Effect { Fails, Crashes, NeverStarts };

struct Signature {
    const char *pattern;
    Effect effect;
    const char *reason; ///< In this text, %1 stands for the pattern's first group.
};

// The first match wins, so causes are listed before their consequences: a dead rank is reported by
// the library, then by its peers, then by the launcher.
constexpr auto signatures = std::to_array<Signature>({
    {"There are not enough slots available|More processors requested than permitted",
     Effect::NeverStarts,
     QT_TRANSLATE_NOOP(
         "Tr",
         "The hosts have fewer slots than there are ranks. Lower num_processes or add hosts.")},
    {R"(unable to launch the specified application|unable to find the specified executable|execvp error on file|execve\(\): .*: (?:No such file|Permission denied)|(?m:^(?:\S*/)?env: .*: (?:No such file or directory|Permission denied)$))",
     Effect::NeverStarts,
     QT_TRANSLATE_NOOP(
         "Tr",
         "The benchmark is missing or not executable on a host. Check test_name and test_dir.")},
    {"error while loading shared libraries: ([^:\n]+)", Effect::NeverStarts,
     QT_TRANSLATE_NOOP(
         "Tr",
         "The library %1 was not found. Add its folder to LD_LIBRARY_PATH in fixed_env_vars.")},
    {R"(unable to reliably start one or more daemons|A daemon failed to report back|ssh: (?:Could not resolve|connect to host)|Host key verification failed|Permission denied \(publickey)",
     Effect::NeverStarts,
     QT_TRANSLATE_NOOP("Tr", "The launcher could not reach a host. Check the host list, "
                             "and that ssh needs no password.")},
    {"unable to open the hostfile|unable to open host file", Effect::NeverStarts,
     QT_TRANSLATE_NOOP("Tr", "The host file cannot be opened. Check hostfile.")},
    {R"(srun: error: (Unable to (?:allocate resources|create step)[^\n]*))", Effect::NeverStarts,
     QT_TRANSLATE_NOOP("Tr", "Slurm refused the job: %1.")},
    {R"((?:mpirun|mpiexec|prterun|srun)[^\n]*(?:unknown option|unrecognized (?:option|argument)) ([^\n]*))",
     Effect::NeverStarts,
     QT_TRANSLATE_NOOP(
         "Tr", "The launcher does not know the option %1. Check launcher and launcher_args.")},
    {R"(An unrecognized option was included on the \S+ command line:\s+Option: ([^\n]*))",
     Effect::NeverStarts,
     QT_TRANSLATE_NOOP(
         "Tr", "The launcher does not know the option %1. Check launcher and launcher_args.")},
    {"Invalid number of GPUs|The number of requested GPUs", Effect::NeverStarts,
     QT_TRANSLATE_NOOP(
         "Tr", "A host has fewer GPUs than its ranks ask for. Check gpus_per_rank and the slots.")},
    {"Duplicate GPU detected|Multiple Ranks are using the same GPU", Effect::Fails,
     QT_TRANSLATE_NOOP("Tr", "Two ranks were put on one GPU. Check the slots of each host.")},
    {"MPI processes are unable to reach each other", Effect::Fails,
     QT_TRANSLATE_NOOP(
         "Tr", "Open MPI has no transport between two ranks. Check the values of btl and pml.")},
    {"no socket interface found", Effect::Fails,
     QT_TRANSLATE_NOOP("Tr", "NCCL_SOCKET_IFNAME matches no network interface.")},
    {"(?i)no algorithm/protocol (?:nor symKernelId )?available", Effect::Fails,
     QT_TRANSLATE_NOOP("Tr",
                       "NCCL_ALGO and NCCL_PROTO leave nothing that can run this collective.")},
    {R"(Unrecognized element token "?([^"\s]*))", Effect::Fails,
     QT_TRANSLATE_NOOP("Tr", "The library knows no algorithm or protocol named %1.")},
    {R"(/dev/shm/nccl-[^\n]*No space left on device)", Effect::Fails,
     QT_TRANSLATE_NOOP("Tr", "Shared memory (/dev/shm) is full. Enlarge it, or use "
                             "smaller buffers or fewer channels.")},
    {"Call to ibv_modify_qp failed", Effect::Fails,
     QT_TRANSLATE_NOOP("Tr", "A verbs connection could not be set up. The GID index may "
                             "be wrong, or a peer unreachable.")},
    {R"(NET/IB ?: Got completion from peer)", Effect::Fails,
     QT_TRANSLATE_NOOP("Tr", "The InfiniBand or RoCE fabric reported an error.")},
    {R"(Test timeout \((\d+))", Effect::Fails,
     QT_TRANSLATE_NOOP("Tr", "A collective hung: the benchmark gave up after %1 s.")},
    {R"(Test \w+ failure \S+ '((?!remote process)[^'\n]*?)(?: \(run with[^'\n]*| / *)?')",
     Effect::Fails, QT_TRANSLATE_NOOP("Tr", "The library reported: %1.")},
    {R"((Segmentation fault|Bus error|Floating point exception|Illegal instruction|Assertion [^\n]*failed))",
     Effect::Crashes, QT_TRANSLATE_NOOP("Tr", "A rank crashed: %1.")},
    {"remote process exited or there was a network error", Effect::Fails,
     QT_TRANSLATE_NOOP("Tr", "A rank lost its peer: another rank died, or a link failed.")},
    {R"(Test \w+ failure)", Effect::Fails,
     QT_TRANSLATE_NOOP("Tr", "The library reported a failure.")},
    {R"(exited on\s+signal (\d+(?: \([^)\n]+\))?))", Effect::Crashes,
     QT_TRANSLATE_NOOP("Tr", "A rank was ended by signal %1.")},
    {R"(\*\*\* (MPI_ERR_\w+))", Effect::Fails, QT_TRANSLATE_NOOP("Tr", "MPI reported %1.")},
    {R"((?m)^(?:ringside-bench: )?(invalid (?:option|size) '[^'\n]*'))", Effect::Fails,
     QT_TRANSLATE_NOOP("Tr", "The benchmark refused its flags: %1.")},
    {R"((?m)^(?:\[rank\d+\]: |\d+: )?((?!\S*ChildFailedError)[\w.]+(?:Error|Exception): [^\n]*[^.\n]))",
     Effect::Fails, QT_TRANSLATE_NOOP("Tr", "A rank stopped with %1.")},
    {R"(exitcode +: (\d+))", Effect::Fails,
     QT_TRANSLATE_NOOP("Tr", "A rank exited with status %1.")},
    {R"(exitcode +: -(?!15\b)(\d+))", Effect::Crashes,
     QT_TRANSLATE_NOOP("Tr", "A rank was ended by signal %1.")},
    {R"((?:pyxis|FATAL): +([^\n]*(?:container|image)[^\n]*))", Effect::NeverStarts,
     QT_TRANSLATE_NOOP("Tr", "The container did not start: %1")},
    {"oom[-_]kill", Effect::Crashes,
     QT_TRANSLATE_NOOP("Tr", "A rank was killed for using too much memory.")},
    {"DUE TO TIME LIMIT", Effect::Fails,
     QT_TRANSLATE_NOOP("Tr", "Slurm ended the job at its time limit.")},
    {R"(detected that one or more processes exited with non-zero status|BAD TERMINATION OF ONE|srun: error: \S+ tasks? [\d,-]+:)",
     Effect::Fails,
     QT_TRANSLATE_NOOP("Tr", "The launcher reported that a rank ended with an error.")},
    {R"(\*\*\* (?:STEP|JOB) \S+ ON \S+ CANCELLED)", Effect::Fails,
     QT_TRANSLATE_NOOP("Tr", "Slurm cancelled the job.")},
});

} // namespace

std::optional<Failure> recogniseFailure(const QString &output)
{
    static const std::vector<QRegularExpression> patterns = [] {
        std::vector<QRegularExpression> compiled;
        compiled.reserve(signatures.size());
        for (const Signature &signature : signatures)
            compiled.emplace_back(QString::fromLatin1(signature.pattern));
        return compiled;
    }();
    if (output.trimmed().isEmpty())
        return std::nullopt;
    const QString plain = withoutColourCodes(output);
    for (std::size_t i = 0; i < signatures.size(); ++i) {
        const QRegularExpressionMatch match = patterns[i].match(plain);
        if (!match.hasMatch())
            continue;
        const Signature &signature = signatures.at(i);
        return Failure{.reason =
                           Tr::tr(signature.reason).replace("%1"_L1, match.captured(1).left(200)),
                       .launchError = signature.effect == Effect::NeverStarts,
                       .crash = signature.effect == Effect::Crashes};
    }
    return std::nullopt;
}

} // namespace ringside
