#include "tuning/editing/starter.h"

#include "base/files.h"
#include "base/host_list.h"
#include "base/quantity.h"
#include "base/shell.h"
#include "base/spelling.h"
#include "base/yaml_text.h"

namespace ringside {
namespace {

/// Returns the knobs to suggest, in the order of their usual effect. The catalogue says which of
/// them apply.
QStringList usualKnobs(const StarterAnswers &answers)
{
    if (answers.library == Library::OpenMpi) {
        QStringList names = catalogue().order.filter(u"_algorithm"_s);
        if (answers.perSize)
            return names;
        names << u"OMPI_MCA_btl_vader_eager_limit"_s
              << u"OMPI_MCA_btl_vader_single_copy_mechanism"_s;
        if (answers.fabric == Fabric::Tcp)
            names << u"OMPI_MCA_btl_tcp_links"_s << u"OMPI_MCA_btl_tcp_eager_limit"_s;
        return names;
    }
    if (answers.perSize)
        return {u"NCCL_ALGO"_s, u"NCCL_PROTO"_s, u"NCCL_MIN_NCHANNELS"_s, u"NCCL_MAX_NCHANNELS"_s};
    const bool bySendAndReceive = catalogue()
                                      .variables.value(u"NCCL_MIN_P2P_NCHANNELS"_s)
                                      .collectives.contains(answers.collective);
    QStringList names =
        bySendAndReceive ? QStringList() : QStringList{u"NCCL_PROTO"_s, u"NCCL_MIN_NCHANNELS"_s};
    if (answers.collective == u"all_reduce")
        names.prepend(u"NCCL_ALGO"_s);
    return names
           + QStringList{u"NCCL_MIN_P2P_NCHANNELS"_s,
                         u"NCCL_NCHANNELS_PER_NET_PEER"_s,
                         u"NCCL_P2P_NET_CHUNKSIZE"_s,
                         u"NCCL_BUFFSIZE"_s,
                         u"NCCL_IB_QPS_PER_CONNECTION"_s,
                         u"NCCL_SOCKET_NTHREADS"_s,
                         u"NCCL_NSOCKS_PERTHREAD"_s,
                         u"NCCL_CROSS_NIC"_s,
                         u"NCCL_PXN_DISABLE"_s};
}

bool applies(const KnownVariable &known, const StarterAnswers &answers)
{
    const bool hasVerbs = answers.fabric == Fabric::InfiniBand || answers.fabric == Fabric::Roce;
    const bool isCarried =
        !known.transport
        || (answers.nodes > 1 && (known.transport != Transport::Verbs || hasVerbs)
            && (known.transport != Transport::Sockets || answers.fabric == Fabric::Tcp));
    return isCarried && known.isReadBy(answers.library)
           && (known.collectives.isEmpty() || known.collectives.contains(answers.collective));
}

QString entry(const char *key, const QString &value, const QString &comment = {})
{
    return u"  %1: %2%3\n"_s.arg(QLatin1StringView(key), yamlScalar(value),
                                 comment.isEmpty() ? QString() : "  # "_L1 + comment);
}

/// Returns the values of a knob of a table: all that the library may have for the collective. A
/// session leaves out what the tuner plugin finds missing.
QString tableValues(const QString &name, const StarterAnswers &answers)
{
    const bool isNccl = answers.library == Library::Nccl;
    if (name.startsWith(u"OMPI_"))
        // Across nodes, the defaults may not be coll_tuned's own choice, which is number 0.
        return flowYaml(*suggestedKnob(name).find(u"values"))
            .replace(u"null"_s, answers.nodes > 1 ? u"0"_s : u"null"_s);
    if (name == u"NCCL_PROTO")
        return u"[LL, LL128, Simple]"_s;
    if (name != u"NCCL_ALGO")
        return isNccl ? u"[null, 2, 4, 8, 16, 24, 32, 48, 64]"_s
                      : u"[null, 2, 4, 8, 16, 32, 48, 64, 96, 128]"_s;
    const bool reducesAll = answers.collective == u"all_reduce";
    const bool gathers =
        answers.collective == u"all_gather" || answers.collective == u"reduce_scatter";
    QStringList algorithms = {u"Ring"_s};
    if (reducesAll || gathers)
        algorithms << (reducesAll ? u"Tree"_s : u"PAT"_s);
    if (isNccl && (reducesAll || gathers))
        algorithms << u"NVLS"_s;
    if (isNccl && reducesAll && answers.nodes > 1)
        algorithms << u"NVLSTree"_s;
    return u"[%1]"_s.arg(algorithms.join(", "_L1));
}

QString launchEntries(const StarterAnswers &answers, const QStringList &hosts)
{
    if (!answers.launcher->startsRanksOnOtherNodes())
        return entry("launcher", u"none"_s)
               + entry("gpus_per_rank", QString::number(answers.ranksPerNode));
    QString text = entry("launcher", answers.launcher->name())
                   + entry("num_processes", QString::number(answers.nodes * answers.ranksPerNode));
    const QString each = QString::number(answers.ranksPerNode);
    if (!hosts.isEmpty())
        return text + entry("mpi_hosts", hosts.join(u':' + each + u',') + u':' + each);
    if (answers.launcher->findsItsOwnNodes())
        return text
               + entry("launcher_args",
                       answers.launcher->spreadFlags(answers.nodes, answers.ranksPerNode, {})
                           .join(u' '));
    if (answers.nodes == 1)
        return text + entry("mpi_hosts", "localhost:"_L1 + each);
    return text + "  # "_L1 + Tr::tr("Outside a Slurm allocation, name the nodes:")
           + "\n  # mpi_hosts: a:%1,b:%1\n"_L1.arg(each);
}

Result<void> checkAnswers(const StarterAnswers &answers, const QStringList &hosts)
{
    const bool onCpus = answers.library == Library::OpenMpi;
    if (!starterCollectives().contains(answers.collective))
        return fail({}, Tr::tr("There is no collective named “%1”.").arg(answers.collective),
                    suggestWord(answers.collective, starterCollectives()));
    if (answers.budget.toInt() <= 0 && parseDuration(answers.budget).value_or(0) <= 0)
        return fail({}, Tr::tr("The budget cannot be “%1”.").arg(answers.budget),
                    Tr::tr("Give a number of runs, or a time such as 2h."));
    if (!hosts.isEmpty() && hosts.size() != answers.nodes && !answers.scans)
        return fail({}, Tr::tr("The hosts do not match the %n node(s).", nullptr, answers.nodes),
                    Tr::tr("Name one for each node, or none."));
    if ((!answers.launcher->startsRanksOnOtherNodes()
         && (answers.nodes > 1 || onCpus || answers.scans))
        || (onCpus && !answers.launcher->startsOpenMpi()))
        return fail(
            {}, Tr::tr("The launcher %1 cannot start these ranks.").arg(answers.launcher->name()),
            Tr::tr("Choose openmpi or srun."));

    if (answers.perSize && !onCpus && answers.collective == u"alltoall")
        return fail({}, Tr::tr("A tuner file has no place for alltoall."),
                    Tr::tr("Tune one setting for all sizes."));
    return {};
}

/// Returns the sections of a config that scans. An all-to-all sends half of its data through the
/// NICs of two nodes, while an all-reduce keeps most of it inside them.
QString scanSections(const StarterAnswers &answers, const QStringList &hosts, const QString &folder)
{
    const bool onCpus = answers.library == Library::OpenMpi;
    const QString size = onCpus ? u"16M"_s : u"2G"_s;
    QString text = shellComment(Tr::tr("Finds bad nodes. Run it with: ringside scan --config FILE"))
                   + "\ntest_config:\n"_L1 + entry("library", libraryNames.name(answers.library))
                   + entry("test_name", u"alltoall_perf"_s, Tr::tr("it loads the network")) + folder
                   + entry("minbytes", onCpus ? u"1M"_s : u"128M"_s) + entry("maxbytes", size)
                   + entry("stepfactor", u"4"_s) + entry("iterations", u"20"_s)
                   + entry("check_iters", u"1"_s, Tr::tr("a node that corrupts data is bad too"))
                   + entry("launcher", answers.launcher->name());
    text += hosts.isEmpty() ? "  # "_L1 + Tr::tr("Outside a Slurm allocation, name the nodes:")
                                  + "\n  # mpi_hosts: gpu[001-256]\n"_L1
                            : entry("mpi_hosts", compressHosts(hosts));
    text += entry("timeout", u"2m"_s, Tr::tr("a test that hangs has failed by then"));
    if (!onCpus)
        text += "\nfixed_env_vars:\n"_L1
                + entry("NCCL_DEBUG", u"WARN"_s, Tr::tr("explains failures"))
                + (answers.fabric == Fabric::Tcp ? entry("NCCL_IB_DISABLE", u"1"_s) : QString());
    return text + "\nscan:\n"_L1 + entry("method", u"quick"_s)
           + entry("ranks_per_node", QString::number(answers.ranksPerNode));
}

} // namespace

QStringList starterCollectives()
{
    return {u"all_reduce"_s, u"all_gather"_s, u"reduce_scatter"_s,
            u"broadcast"_s,  u"reduce"_s,     u"alltoall"_s};
}

YamlNode suggestedKnob(const QString &name)
{
    const KnownVariable known = catalogue().variables.value(name);
    QStringList values = known.search.isEmpty() ? known.words : known.search;
    // A value that is the default anyway would only repeat "unset".
    if (values.size() > 1)
        values.removeAll(known.usual);
    if (values.isEmpty())
        values << (parseNumber(known.usual) ? known.usual : u"1"_s);
    return mapNode({{u"type"_s, scalarNode(u"categorical"_s)},
                    {u"values"_s, listNode(QStringList{QString()} + values)}});
}

QString starterKnobs(const StarterAnswers &answers, const QStringList &taken)
{
    QString text = "optimize_params:  # "_L1 + Tr::tr("null leaves a variable unset") + u'\n';
    for (const QString &name : usualKnobs(answers)) {
        const KnownVariable known = catalogue().variables.value(name);
        if (!taken.contains(name) && applies(known, answers))
            text += u"  # %1\n  %2:\n    values: %3\n"_s.arg(
                known.about.section(". "_L1, 0, 0).remove(u'.').simplified(), name,
                answers.perSize ? tableValues(name, answers)
                                : flowYaml(*suggestedKnob(name).find(u"values")));
    }
    return text;
}

QString guardedScore()
{
    return entry("score", u"geomean"_s, Tr::tr("all sizes count alike"))
           + entry("max_slowdown", u"5"_s, Tr::tr("percent that the winner may lose at any size"));
}

Result<QString> starterConfig(const StarterAnswers &answers)
{
    const Result<QStringList> listed = expandHosts(answers.hosts);
    if (!listed)
        return fail(listed.error());
    const QStringList hosts =
        QStringList(*listed).replaceInStrings(QRegularExpression(u":.*"_s), {});
    const bool isRunCount = answers.budget.toInt() > 0;
    const bool onCpus = answers.library == Library::OpenMpi;
    if (const Result<void> checked = checkAnswers(answers, hosts); !checked)
        return tl::unexpected(checked.error());

    const QString folder =
        answers.testDir.isEmpty() && onCpus ? companionPath(u"cpu-tests"_s) : answers.testDir;
    const QString folderEntry =
        folder.isEmpty() ? "  # test_dir: ...  # "_L1 + Tr::tr("if it is not on PATH") + u'\n'
                         : entry("test_dir", folder);
    if (answers.scans)
        return scanSections(answers, hosts, folderEntry);
    QString text =
        shellComment(Tr::tr("Tunes %1 on %n node(s). Run it with: ringside tune --config FILE",
                            nullptr, answers.nodes)
                         .arg(answers.collective));
    text += "\ntest_config:\n"_L1 + entry("library", libraryNames.name(answers.library))
            + entry("test_name", answers.collective + "_perf"_L1);
    text += folderEntry;
    text += answers.perSize
                ? entry("minbytes", u"1K"_s) + entry("maxbytes", onCpus ? u"4M"_s : u"1G"_s)
                      + entry("stepfactor", u"2"_s)
                : entry("minbytes", onCpus ? u"1K"_s : u"64K"_s)
                      + entry("maxbytes", onCpus ? u"1M"_s : u"1G"_s) + entry("stepfactor", u"4"_s);
    text += entry("iterations", onCpus ? (answers.perSize ? u"200"_s : u"1000"_s) : u"50"_s)
            + entry("check_iters", u"1"_s, Tr::tr("so that wrong results cannot win"))
            + launchEntries(answers, hosts) + entry("timeout", u"5m"_s);
    text += "\nfixed_env_vars:\n"_L1;
    text += onCpus ? entry("OMPI_MCA_coll_tuned_use_dynamic_rules", u"1"_s)
                   : entry("NCCL_DEBUG", u"WARN"_s, Tr::tr("explains failures"));
    if (!onCpus && answers.nodes > 1 && answers.fabric == Fabric::Tcp)
        text += entry("NCCL_IB_DISABLE", u"1"_s);
    if (!onCpus && answers.nodes > 1 && answers.fabric == Fabric::Roce)
        text += "  # NCCL_IB_GID_INDEX: 3  # "_L1 + Tr::tr("if your site needs one") + u'\n';
    text += u'\n' + starterKnobs(answers);
    if (answers.perSize && !onCpus)
        text += "\nconstraints:\n  - NCCL_MIN_NCHANNELS == NCCL_MAX_NCHANNELS\n"_L1;
    return text + "\noptimization:\n"_L1 + entry("objective", u"busbw_oop"_s)
           + (answers.perSize ? entry("score", u"per_size"_s) : guardedScore())
           + (answers.perSize && answers.budget == StarterAnswers().budget
                  // A few launches measure all settings, and the usual cap would leave some out.
                  ? QString()
                  : entry(isRunCount ? "max_runs" : "max_time", answers.budget,
                          Tr::tr("with baseline and validation")));
}

} // namespace ringside
