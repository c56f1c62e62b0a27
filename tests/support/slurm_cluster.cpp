#include "support/slurm_cluster.h"

namespace ringside {

bool SlurmCluster::isAvailable()
{
    return geteuid() == 0
           && std::ranges::all_of(QStringList{"slurmctld", "slurmd", "srun", "munged"},
                                  isInstalled);
}

SlurmCluster::SlurmCluster(Sandbox &sandbox) : m_sandbox(sandbox)
{
    const QString folder = sandbox.path("slurm");
    const QString host = QSysInfo::machineHostName().section('.', 0, 0);
    const QList<int> ports = freePorts(3);
    QStringList lines = {"ClusterName=ringside",
                         "SlurmUser=root",
                         "SlurmctldHost=" + host + "(127.0.0.1)",
                         QString("SlurmctldPort=%1").arg(ports[0]),
                         "CommunicationParameters=NoInAddrAny,NoCtldInAddrAny",
                         "AuthInfo=socket=@/munge.socket",
                         "StateSaveLocation=@/state",
                         "SlurmdSpoolDir=@/spool-%n",
                         "SlurmctldPidFile=@/controller.pid",
                         "SlurmdPidFile=@/%n.pid",
                         "ProctrackType=proctrack/linuxproc",
                         "TaskPlugin=task/none",
                         "SelectType=select/cons_tres",
                         "SlurmdParameters=config_overrides",
                         "SchedulerParameters=sched_min_interval=0,batch_sched_delay=0",
                         "PreemptType=preempt/partition_prio",
                         "PreemptMode=CANCEL",
                         "ReturnToService=2"};
    for (const int node : {1, 2})
        lines << QString("NodeName=n%1 NodeHostname=%2 NodeAddr=127.0.0.1 Port=%3 CPUs=2")
                     .arg(node)
                     .arg(host)
                     .arg(ports[node]);
    lines << "PartitionName=all Nodes=n1,n2 Default=YES"
          << "PartitionName=shared Nodes=n1 OverSubscribe=FORCE:2"
          << "PartitionName=urgent Nodes=n1,n2 PriorityTier=2\n";
    sandbox.setVariable("SLURM_CONF",
                        sandbox.write("slurm/slurm.conf", lines.join('\n').replace("@", folder)));
    QFile::setPermissions(
        sandbox.write("slurm/munge.key", QUuid::createUuid().toString().repeated(2)),
        QFile::ReadOwner);

    QStringList munge = {"munged", "--foreground", "--force",
                         "--socket=" + folder + "/munge.socket"};
    for (const QString kind : {"key", "pid", "log", "seed"})
        munge << QString("--%1-file=%2/munge.%1").arg(kind, folder);
    m_daemons.push_back(sandbox.start(munge));
    if (!QTest::qWaitFor([&] { return QFile::exists(folder + "/munge.socket"); }, 20'000))
        return;
    m_daemons.push_back(sandbox.start({"slurmctld", "-D"}));
    for (const char *node : {"n1", "n2"})
        m_daemons.push_back(sandbox.start({"slurmd", "-D", "-N", node}));
    m_ready = QTest::qWaitFor(
        [&] {
            return sandbox.run({"sinfo", "-h", "-p", "all", "-o", "%D %t"}).output == "2 idle\n";
        },
        60'000);
}

SlurmCluster::~SlurmCluster()
{
    for (const std::unique_ptr<QProcess> &daemon : m_daemons | std::views::reverse) {
        daemon->terminate();
        daemon->waitForFinished(10'000);
    }
}

QStringList SlurmCluster::jobs() const
{
    return m_sandbox.run({"squeue", "-h", "-o", "%i"}).output.split('\n', Qt::SkipEmptyParts);
}

} // namespace ringside
