#include "base/quantity.h"
#include "base/shell.h"
#include "base/yaml_text.h"
#include "tuning/config/plausibility.h"
#include "tuning/config/trainers.h"
#include "tuning/editing/launch_line.h"
#include "tuning/editing/starter.h"

namespace ringside {
namespace {

Fabric fabricIn(const QString &line, const Launcher &launcher)
{
    if (line.contains(u"FI_EFA_") || line.contains(QRegularExpression(u"FI_PROVIDER[= ]efa"_s)))
        return Fabric::Efa;
    if (line.contains(u"FI_CXI_") || launcher.name() == u"pals")
        return Fabric::Slingshot;
    return line.contains(u"NCCL_IB_DISABLE=1") ? Fabric::Tcp : Fabric::InfiniBand;
}

/// Returns the section `steps`, with the trainer that the script's name gives away.
QString stepsSection(const QString &line)
{
    QString log = "  # log: ...  # "_L1 + trainerNames().join(", "_L1) + u'\n';
    if (line.contains(u"torchtitan"))
        log = u"  log: torchtitan\n"_s;
    else if (line.contains(QRegularExpression(uR"(pretrain_(gpt|bert|t5|mamba)\.py)"_s)))
        log = u"  log: megatron\n"_s;
    return "\nsteps:  # "_L1 + Tr::tr("ringside steps LOG finds the trainer in a log of yours")
           + u'\n' + log + "  count: 20\n"_L1;
}

/// A line that names no partition, account or time is most likely from a job's script, where the
/// nodes are there already.
QString slurmSection(const YamlNode &request)
{
    if (request.children.empty())
        return {};
    const QString section = "slurm:\n"_L1 + blockYaml(request, 2);
    if (request.find(u"partition") || request.find(u"account") || request.find(u"time_limit"))
        return u'\n' + section;
    return u'\n'
           + shellComment(Tr::tr("Outside a job, this asks for the nodes:") + u'\n'
                          + section.trimmed());
}

} // namespace

Result<QString> configFromLaunchLine(const QString &line)
{
    const std::optional<LaunchLine> launch = LaunchLine::parse(line);
    if (!launch)
        return fail({}, Tr::tr("This is not a launch line with a program."),
                    Tr::tr("Paste a whole line of mpirun, srun, torchrun or another launcher, with "
                           "its quotes closed."));

    static const QRegularExpression severalNodes(uR"(--(nnodes|num[-_]machines)[= ](?!1\b))"_s);
    if (launch->test.find(u"launcher")->text == u"none" && line.contains(severalNodes))
        return fail({},
                    Tr::tr("This launcher must be started on each node, which Ringside does only "
                           "for torchrun."),
                    Tr::tr("Paste the line with torchrun in its place."));

    QString text = shellComment(Tr::tr("Made from a launch line.")) + "\ntest_config:\n"_L1
                   + blockYaml(launch->test, 2) + slurmSection(launch->slurm);
    QStringList taken;
    std::ranges::transform(launch->fixed.children, std::back_inserter(taken), &YamlNode::key);
    text += "\nfixed_env_vars:\n"_L1 + blockYaml(launch->fixed, 2);
    const Config config = parseConfigToRun(text, {}).config.value_or(Config());
    const bool isMpi =
        line.contains(u"osu_") || line.contains(u"IMB-") || line.contains(u"cpu-tests");
    const StarterAnswers answers{
        .library = isMpi ? Library::OpenMpi : libraryOf(config, {}).value_or(Library::Nccl),
        .collective = collectiveOf(config).isEmpty() ? u"all_reduce"_s : collectiveOf(config),
        .nodes = std::max({1, launch->nodes, int(config.launchOptions.slotsByHost().size()),
                           config.launchOptions.hostFile.isEmpty() ? 1 : 2}),
        .fabric = fabricIn(line, *config.launcher),
        .launcher = config.launcher};
    if (const QString needed = u"OMPI_MCA_coll_tuned_use_dynamic_rules"_s;
        isMpi && config.launcher->startsOpenMpi() && !taken.contains(needed))
        text += u"  %1: 1\n"_s.arg(needed);
    if (launch->runsPython && collectiveOf(config).isEmpty())
        return text + u'\n' + starterKnobs(answers, taken) + stepsSection(line)
               + "\noptimization:\n  max_runs: 60\n"_L1;
    const QString objective = line.contains(u"osu_")
                                  ? (line.contains(u"bw") ? u"mb_per_s"_s : u"avg_latency_us"_s)
                                  : (line.contains(u"IMB-") ? u"avg_time_us"_s : u"busbw_oop"_s);
    const auto sizeOf = [&](const char16_t *key) {
        const YamlNode *node = launch->test.find(key);
        return node ? parseSize(node->text).value_or(0) : 0;
    };
    const bool hasRange = sizeOf(u"minbytes") > 0 && sizeOf(u"minbytes") < sizeOf(u"maxbytes");
    return text + u'\n' + starterKnobs(answers, taken)
           + u"\noptimization:\n  objective: %1\n  max_runs: 60\n"_s.arg(
               line.contains(u"osu_latency") ? u"latency_us"_s : objective)
           + (hasRange ? guardedScore() : QString());
}

} // namespace ringside
