#include "base/random.h"
#include "explain/explanation.h"
#include "explain/job_facts.h"
#include "explain/log_files.h"
#include "support/made_up_job.h"
#include "support/suite.h"

using namespace ringside;

class RulesTest : public QObject
{
    Q_OBJECT

    static explain::Findings
    findingsIn(const QString &text, const explain::LineRules &rules = explain::LineRules::bundled())
    {
        return explain::findingsOf(explain::parseJobLog(text, rules), rules);
    }

    /// Returns the rules' names, with "?" after that of a note and "!" after one that stops
    /// sessions.
    static QString rulesIn(const QString &text)
    {
        QStringList names;
        for (const explain::Finding &finding : findingsIn(text))
            names << finding.rule
                         + (finding.isProblem() ? (finding.stopsSessions ? "!" : "") : "?");
        return names.join(' ');
    }

    static QString overSockets(const MadeUpJob &job, const QString &interface)
    {
        return job.with("NET/IB : Using.*", "NET/Socket : Using [0]" + interface + ":10.2.0.1<0>")
            .replace("network IB", "network Socket")
            .replace(QRegularExpression("NET/IB/./GDRDMA"), "NET/Socket/0");
    }

private slots:
    void eachFaultGetsItsRuleAndNoOther_data()
    {
        QTest::addColumn<QString>("log");
        QTest::addColumn<QString>("rules");
        const MadeUpJob job;
        const MadeUpJob alone{.nodes = 1};
        const QString unfinished = job.with(".*(COMPLETE|via |channels|nRanks).*\n", "");
        const auto row = [](const char *name, const QString &log, const char *rules) {
            QTest::newRow(name) << log << rules;
        };
        row("healthy", job.text(), "");
        row("sockets beside a fabric", overSockets(job, "ib0"), "socket-fallback!");
        row("only Ethernet", overSockets(job, "eth0"), "socket-fallback");
        row("sockets on one node", overSockets(alone, "ib0"), "");
        row("a TCP provider",
            job.with("/GDRDMA", "")
                + job.line(0, "NET/OFI Selected Provider is tcp (found 1 nics)"),
            "socket-fallback!");
        row("no GPUDirect", job.with("/GDRDMA", ""), "gdr-off");
        row("EFA without it",
            job.with("/GDRDMA", "") + job.line(0, "NET/OFI Selected Provider is efa"), "gdr-off?");
        row("an unused far NIC",
            job.text()
                + job.line(0, "GPU Direct RDMA Disabled for GPU 1b000 / HCA 1 (distance 7 > 4)"),
            "");
        row("one host without it", job.with("/GDRDMA", "", 1), "gdr-off odd-node");
        row("one NIC without it", job.with("1/GDRDMA", "1"), "gdr-partly");
        row("sends without it", job.with("(send.*)/GDRDMA", "\\1"), "gdr-partly?");
        row("a NIC missing", job.with(R"(\[1\]mlx5_1:1/IB )", "", 2), "odd-node!");
        row("other names of NICs", job.with("mlx5_", "ibp", 2), "");
        row("a slow port",
            job.text()
                + "ringside-node n0 port a ACTIVE 400\nringside-node n1 port a ACTIVE "
                  "100\nringside-node n2 port a ACTIVE 400\n",
            "odd-node");
        row("two versions", job.with("2.27.5", "2.27.3", 0), "version-mismatch! odd-node!");
        row("both kinds of NIC in use", job.with("mlx5_1:1/IB", "mlx5_1:1/RoCE"), "mixed-nics");
        row("an unused Ethernet NIC", job.with(R"(\[RO\])", "[2]mlx5_2:1/RoCE [RO]"), "");
        row("loopback", QString(unfinished).replace("eth0", "lo"), "wrong-interface!");
        row("an overlay that routes", job.with("10.1.0", "172.17.0"), "");
        row("cut in set-up", unfinished, "incomplete-init");
        row("memlock",
            unfinished
                + job.line(3, "!Call to ibv_reg_mr failed with error Cannot allocate memory"),
            "memlock!");
        row("an unknown error", unfinished + job.line(3, "!Something new went wrong"),
            "first-error");
        row("a failed call",
            job.text() + job.line(3, "!socketStartConnect: Connect to 10.9.0.2<4711> failed")
                + job.line(3, "group.cc:64 -> 2 [Async thread]"),
            "first-error");
        row("Docker's bridge for data",
            job.text() + job.line(3, "!Connect to 172.17.0.1<4711> failed : Connection refused"),
            "wrong-interface!");
        row("a harmless warning",
            job.text() + job.line(0, "!LL cutoff points not detected for a supported arch"), "");
        row("a lost peer",
            job.text() + job.line(0, "!socketProgress: Connection closed by remote peer n2<4711>"),
            "peer-lost");
        const QString completion = "!NET/IB : Got completion from peer 10.1.0.2<4711> with ";
        row("retries",
            job.text() + job.line(0, completion + "status=IBV_WC_RETRY_EXC_ERR(12) opcode=0")
                + job.line(4, "!Connection closed by remote peer n0"),
            "rdma-timeout!");
        row("protection",
            job.text() + job.line(0, completion + "error 4, opcode 0, len 0, vendor err 81"),
            "rdma-protection!");
        row("one NVLink short", job.text() + job.line(1, "   + NVL[350.2] - NVS/0-0"),
            "nvlink-degraded!");
        const QString file = job.line(0, "NCCL_TOPO_FILE set by environment to /etc/topo.xml");
        row("a sound topology file", job.text() + file, "");
        row("a wrong one", job.with(R"(PCI\[48.0)", "PCI[0.2") + file, "topology-file!");
        row("shared memory", alone.with("P2P/CUMEM", "SHM/direct/direct"), "no-p2p?");
        row("one core for all", job.with("to 0-15", "to 12"), "cpu-binding!");
        row("a core each", job.with(R"(GPU (\d) to 0-15)", R"(GPU \1 to \1)"), "cpu-binding?");
        row("a wide mask", job.with("to 0-15", "to ff00,00000000"), "");
        row("a forced algorithm", job.text() + job.line(0, "NCCL_ALGO set by environment to Ring"),
            "forced-algorithm?");
        row("set by the plugin",
            job.text() + job.line(0, "NET/OFI Setting NCCL_PROTO to \"simple\"")
                + job.line(0, "NCCL_PROTO set by environment to simple"),
            "");
        const MadeUpJob single{.nodes = 1, .gpus = 1};
        row("worlds of one rank", single.text() + single.text().replace("n0:", "n1:"),
            "separate-jobs!");
        row("two one-node jobs",
            alone.text() + alone.text().replace("n0:", "n1:").replace("0x51c3", "0x77"),
            "separate-jobs?");
    }
    void eachFaultGetsItsRuleAndNoOther()
    {
        QFETCH(QString, log);
        QFETCH(QString, rules);
        QCOMPARE(rulesIn(log), rules);
        for (const explain::Finding &finding : findingsIn(log))
            QVERIFY2(!finding.evidence.empty(), qPrintable(finding.rule));
    }

    void theFixFollowsFromTheLineBefore()
    {
        const MadeUpJob job;
        const auto fixOf = [](const QString &log) { return findingsIn(log).at(0).pasteable(); };
        QCOMPARE(fixOf(overSockets(job, "ib0")
                       + job.line(0, "NCCL_IB_DISABLE set by environment to 1.")),
                 "export NCCL_IB_DISABLE=0");
        VERIFY_CONTAINS(
            fixOf(overSockets(job, "ib0") + job.line(0, "Failed to open libibverbs.so[.1]")),
            "libibverbs1");
        VERIFY_CONTAINS(fixOf(overSockets(job, "hsn0")), "aws-ofi-nccl");
        const QString far =
            job.with("/GDRDMA", "")
            + job.line(0, "GPU Direct RDMA Disabled for GPU 1b000 / HCA 1 (distance 7 > 4)");
        QCOMPARE(fixOf(far), "export NCCL_NET_GDR_LEVEL=SYS");
        QCOMPARE(
            fixOf(far
                  + job.line(0, "GPU Direct RDMA Disabled for GPU 1b000 / HCA 0 (distance 6 > 4)")),
            "export NCCL_NET_GDR_LEVEL=PHB");
        QCOMPARE(fixOf(job.with("/GDRDMA", "", 1)), "sudo modprobe nvidia-peermem");
        QCOMPARE(findingsIn(job.with("/GDRDMA", "", 1)).at(1).hosts, QStringList{"n1"});
    }

    void prefixesAndOrderChangeNothing()
    {
        const MadeUpJob job;
        const QString log = job.with("/GDRDMA", "", 1);
        const auto factsOf = [](const QString &text) {
            return explain::factsJson(explain::parseJobLog(text, explain::LineRules::bundled()));
        };
        for (const char *prefix :
             {"[1,5]<stdout>:", " 5: ", "[default5]:", "10.3.35.83: ", "(Worker pid=4009) ",
              "2026-01-02T03:04:05.6Z ", "\x1b[36m(w)\x1b[0m "}) {
            const QString prefixed = prefix + QString(log).replace("\n", QString("\r\n") + prefix);
            QCOMPARE(factsOf(prefixed), factsOf(log));
            QCOMPARE(rulesIn(prefixed), "gdr-off odd-node");
        }
    }

    void tornLinesMakeNoHostAndNoProblem()
    {
        const MadeUpJob job{.nodes = 2, .gpus = 8};
        for (int seed = 0; seed < 100; ++seed) {
            Random random(seed);
            QString text;
            for (const QString &line : job.text().split('\n', Qt::SkipEmptyParts))
                text += random.below(15) == 0 ? line.left(qsizetype(random.below(line.size())))
                                              : line + '\n';
            const explain::JobLog log = explain::parseJobLog(text, explain::LineRules::bundled());
            QVERIFY2(log.hosts.size() == 2 && rulesIn(text).isEmpty(),
                     qPrintable(
                         QString("%1: %2 %3").arg(seed).arg(log.hosts.size()).arg(rulesIn(text))));
        }
    }

    void aSiteAddsItsOwnRule()
    {
        const auto rules = explain::LineRules::parse(
            "rules: [{name: old-image, lines: program, contains: 'image ', pattern: 'image "
            "(v1\\S*)', cause: 'The image {1} is old.', fix: Pull it.}]",
            "site.yaml");
        QCOMPARE(findingsIn(MadeUpJob().text() + "using image v1.4\n", rules.value()).at(0).cause,
                 "The image v1.4 is old.");
        const Problem problem =
            explain::LineRules::parse(
                "rules:\n  - {name: a, contains: b, cause: c, fix: d, pattern: '('}", "site.yaml")
                .error();
        QCOMPARE(problem.line, 2);
    }
};

RINGSIDE_TEST(RulesTest)
#include "rules_test.moc"
