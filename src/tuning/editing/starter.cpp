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
    if (answers.library == Library::OpenMpi && !answers.launcher->startsOpenMpi())
        return answers.launcher->name() == u"pals"
                   ? u"MPICH_OFI_NIC_POLICY MPICH_ALLREDUCE_NO_SMP MPICH_GPU_IPC_THRESHOLD MPICH_GPU_ALLREDUCE_USE_KERNEL MPICH_GPU_ALLREDUCE_BLK_SIZE"_s
                         .split(u' ')
                   : u"UCX_RNDV_THRESH UCX_RNDV_SCHEME UCX_MAX_RNDV_RAILS"_s.split(u' ');
    if (answers.library == Library::OpenMpi) {
        QStringList names = catalogue().order.filter(u"_algorithm"_s);
        if (answers.perSize)
            return names;
        if (answers.fabric == Fabric::Ucx)
            return names + u"UCX_RNDV_THRESH UCX_RNDV_SCHEME UCX_MAX_RNDV_RAILS"_s.split(u' ');
        names << u"OMPI_MCA_btl_vader_eager_limit"_s;
        if (answers.fabric == Fabric::Tcp)
            names << u"OMPI_MCA_btl_tcp_links"_s << u"OMPI_MCA_btl_tcp_eager_limit"_s;
        return names;
    }
    if (answers.perSize)
        return {u"NCCL_ALGO"_s, u"NCCL_PROTO"_s, u"NCCL_MIN_NCHANNELS"_s, u"NCCL_MAX_NCHANNELS"_s};
    // On EFA, the plugin guards the protocol and has a tuner of its own, and more channels only
    // shrink the messages.
    if (answers.fabric == Fabric::Efa && answers.nodes > 1)
        return {u"NCCL_BUFFSIZE"_s, u"NCCL_P2P_NET_CHUNKSIZE"_s, u"OFI_NCCL_MIN_STRIPE_SIZE"_s};
    if (answers.fabric == Fabric::Slingshot && answers.nodes > 1)
        return u"NCCL_CROSS_NIC NCCL_PROTO NCCL_NCHANNELS_PER_NET_PEER FI_CXI_RX_MATCH_MODE FI_CXI_RDZV_THRESHOLD FI_CXI_RDZV_GET_MIN FI_CXI_RDZV_EAGER_SIZE"_s
            .split(u' ');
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
    const bool hasVerbs = answers.fabric == Fabric::InfiniBand || answers.fabric == Fabric::Roce
                          || answers.fabric == Fabric::Ucx;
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

/// Returns the variables that sites with this fabric fix, as entries of fixed_env_vars.
QString fabricEntries(const StarterAnswers &answers)
{
    if (answers.library == Library::OpenMpi)
        return answers.fabric == Fabric::Ucx
                   ? entry("OMPI_MCA_pml", u"ucx"_s) + "  # UCX_NET_DEVICES: mlx5_0:1  # "_L1
                         + Tr::tr("if your site needs one") + u'\n'
                   : QString();
    if (answers.nodes == 1 && !answers.scans)
        return {};
    switch (answers.fabric) {
    case Fabric::Tcp:
        return entry("NCCL_IB_DISABLE", u"1"_s);
    case Fabric::Roce:
        return "  # NCCL_IB_GID_INDEX: 3  # "_L1 + Tr::tr("if your site needs one") + u'\n';
    case Fabric::Efa:
        return entry("FI_PROVIDER", u"efa"_s);
    case Fabric::Slingshot:
        return entry("NCCL_NET", u"AWS Libfabric"_s, Tr::tr("so that a missing plugin is an error"))
               + entry("NCCL_SOCKET_IFNAME", u"hsn"_s) + entry("NCCL_NET_GDR_LEVEL", u"PHB"_s)
               + entry("FI_MR_CACHE_MONITOR", u"userfaultfd"_s)
               + entry("FI_CXI_DISABLE_HOST_REGISTER", u"1"_s)
               + entry("FI_CXI_DEFAULT_CQ_SIZE", u"131072"_s)
               + entry("FI_CXI_DEFAULT_TX_SIZE", u"16384"_s);
    default:
        return {};
    }
}

/// Returns the launcher, with what a benchmark needs of it beyond the ranks and hosts.
QString launcherEntries(const StarterAnswers &answers)
{
    const QString name = answers.launcher->name();
    const bool onGpus = answers.library != Library::OpenMpi;
    QString text = entry("launcher", name);
    if (name == u"srun")
        text +=
            entry("launcher_args",
                  "--mpi=pmix"_L1
                      + (onGpus ? u" --gpus-per-node=%1"_s.arg(answers.ranksPerNode) : QString()),
                  Tr::tr("srun --mpi=list shows your site's plugins"));
    if (name == u"flux" && onGpus)
        text += entry("launcher_args", u"-g 1"_s);
    if (name == u"custom")
        text += uR"(  launcher_template: [jsrun, -n, "{ranks}", env, "{variables}", "{command}"])"_s
                + u'\n';
    if (onGpus && (name == u"openmpi" || name == u"pals"))
        text +=
            entry("bind_to", u"none"_s, Tr::tr("one core is too few for the library's threads"));
    return text;
}

/// Returns the lines of a knob below its name.
QString knobLines(const QString &name, const StarterAnswers &answers, const QStringList &taken)
{
    const QString leader = u"FI_CXI_RDZV_THRESHOLD"_s;
    // Eager sends are turned off by three variables together.
    if (name.startsWith(u"FI_CXI_RDZV_") && name != leader && !taken.contains(leader))
        return u"    values: [0]\n    when: %1 == 0\n"_s.arg(leader);
    QString values = answers.perSize ? tableValues(name, answers)
                                     : flowYaml(*suggestedKnob(name).find(u"values"));
    if (!answers.perSize && answers.fabric == Fabric::Slingshot && answers.nodes > 1
        && name == u"NCCL_PROTO")
        values = u"[null, ^LL128]"_s;
    // The plugin of EFA has other defaults than NCCL, so NCCL's own are worth a try.
    if (answers.fabric == Fabric::Efa && answers.nodes > 1 && name == u"NCCL_BUFFSIZE")
        values = u"[null, 4194304, 16777216]"_s;
    return u"    values: %1\n"_s.arg(values);
}

QString launchEntries(const StarterAnswers &answers, const QStringList &hosts)
{
    if (!answers.launcher->startsRanksOnOtherNodes())
        return entry("launcher", u"none"_s)
               + entry("gpus_per_rank", QString::number(answers.ranksPerNode));
    QString text = launcherEntries(answers)
                   + entry("num_processes", QString::number(answers.nodes * answers.ranksPerNode));
    const QString each = QString::number(answers.ranksPerNode);
    if (!hosts.isEmpty())
        return text + entry("mpi_hosts", hosts.join(u':' + each + u',') + u':' + each);
    if (answers.launcher->findsItsOwnNodes() || answers.launcher->runsOnEachNode())
        return text + entry("num_nodes", QString::number(answers.nodes));
    if (answers.nodes == 1)
        return text + entry("mpi_hosts", "localhost:"_L1 + each);
    return text + "  # "_L1 + Tr::tr("Outside a batch job, name the nodes:")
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

    if (answers.perSize && !onCpus && answers.fabric == Fabric::Efa && answers.nodes > 1)
        return fail({},
                    Tr::tr("On EFA, a table would replace AWS's own tuner, and its protocols may "
                           "corrupt data."),
                    Tr::tr("Tune one setting for all sizes."));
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
                   + launcherEntries(answers);
    text += hosts.isEmpty() ? "  # "_L1 + Tr::tr("Outside a batch job, name the nodes:")
                                  + "\n  # mpi_hosts: gpu[001-256]\n"_L1
                            : entry("mpi_hosts", compressHosts(hosts));
    text += entry("timeout", u"2m"_s, Tr::tr("a test that hangs has failed by then"));
    if (!onCpus)
        text += "\nfixed_env_vars:\n"_L1
                + entry("NCCL_DEBUG", u"WARN"_s, Tr::tr("explains failures"))
                + fabricEntries(answers);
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
            text += u"  # %1\n  %2:\n"_s.arg(
                        known.about.section(". "_L1, 0, 0).remove(u'.').simplified(), name)
                    + knobLines(name, answers, taken);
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
    const QString noFolder =
        answers.launcher->runsOnEachNode()
            ? QString()
            : "  # test_dir: ...  # "_L1 + Tr::tr("if it is not on PATH") + u'\n';
    const QString folderEntry = folder.isEmpty() ? noFolder : entry("test_dir", folder);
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
    text += fabricEntries(answers);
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
