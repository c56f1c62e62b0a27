#include "support/sandbox.h"
#include "support/suite.h"

#include <unistd.h>

using namespace ringside;

/// Scans nodes that are network namespaces, with the real mpirun and links of a real speed.
class ShapedScanTest : public QObject
{
    Q_OBJECT

private slots:
    void aSlowNodeASlowPathAndADeadNodeAreEachNamed()
    {
        REQUIRE_OR_SKIP(geteuid() == 0 && isInstalled("tc"), "root and iproute2");
        const Sandbox sandbox;
        if (!sandbox.hasNetworkNamespaces())
            QSKIP("The kernel grants no network namespace here.");
        sandbox.write("scan.yaml",
                      "test_config: {test_name: alltoall_perf, test_dir: " RINGSIDE_PROGRAMS
                      "/cpu-tests, library: openmpi, mpi_hosts: 'a[1-8]', minbytes: 4M, maxbytes: "
                      "4M, iterations: 3, warmup_iters: 1, check_iters: 0, timeout: 15}\n");
        const Finished scan =
            sandbox.run({QString(RINGSIDE_SOURCE "/tests/support/shaped-cluster"), sandbox.path(),
                         QString(RINGSIDE_PROGRAMS "/ringside-agent"), "scan", "--config",
                         "scan.yaml", "--json"});
        VERIFY_STATUS(scan, 0);
        const QJsonObject json = scan.json();
        QVERIFY2(json["exclude"] == "a[2,7]" && json["suspect_nodes"].toArray().isEmpty()
                     && QJsonDocument(json["bad_pairs"].toArray()).toJson(QJsonDocument::Compact)
                            == R"([["a5","a6"]])",
                 qPrintable(scan.errors + json["headline"].toString()));
        QVERIFY(json["rounds"].toInt() <= 5);
    }
};

RINGSIDE_TEST(ShapedScanTest)
#include "shaped_scan_test.moc"
