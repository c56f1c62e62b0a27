#include "base/random.h"
#include "explain/explanation.h"
#include "explain/flight_dumps.h"
#include "explain/log_files.h"
#include "explain/pickle.h"
#include "support/made_up_job.h"
#include "support/sandbox.h"
#include "support/suite.h"

using namespace ringside;

class HangsTest : public QObject
{
    Q_OBJECT

    struct Call {
        int group = 0;
        int sequence = 0;
        bool isDone = false;
        QString name = "nccl:all_reduce";
    };

    static QString verdictOf(const explain::JobLog &log)
    {
        const explain::Findings findings = explain::findingsOf(log, explain::LineRules::bundled());
        return findings.empty()
                   ? QString()
                   : (findings.front().rule + ' ' + explain::briefRanks(findings.front().ranks))
                         .trimmed();
    }

    static QString verdictOf(const std::map<int, std::vector<Call>> &ranks,
                             const QStringList &groups)
    {
        QJsonObject configs;
        for (qsizetype group = 0; group < groups.size(); ++group)
            configs.insert(QString::number(group), QJsonObject{{"ranks", groups[group]}});
        explain::JobLog log;
        for (const auto &[rank, calls] : ranks) {
            QJsonArray entries;
            for (const Call &call : calls)
                entries.append(
                    QJsonObject{{"process_group", QJsonArray{QString::number(call.group), "g"}},
                                {"collective_seq_id", call.sequence},
                                {"profiling_name", call.name},
                                {"state", call.isDone ? "completed" : "scheduled"}});
            log.sources.push_back({QString("job/dump_%1").arg(rank)});
            must(explain::addFlightDump(
                log, int(log.sources.size()) - 1,
                QJsonDocument({{"pg_config", configs}, {"entries", entries}}).toJson()));
        }
        return verdictOf(log);
    }

    static QString timeout(int rank, int sequence = 40, const QString &operation = "ALLREDUCE")
    {
        return QString("[rank%1]:[E ProcessGroupNCCL.cpp:616] [Rank %1] Watchdog caught collective "
                       "operation timeout: WorkNCCL(SeqNum=%2, OpType=%3, NumelIn=8, NumelOut=8, "
                       "Timeout(ms)=600000) ran for 600041 milliseconds\n")
            .arg(rank)
            .arg(sequence)
            .arg(operation);
    }

private slots:
    void theWatchdogsVictimsAreNotBlamed()
    {
        const auto judge = [](const QString &lines) {
            return verdictOf(explain::parseJobLog(MadeUpJob{.nodes = 2}.text() + lines,
                                                  explain::LineRules::bundled()));
        };
        QCOMPARE(judge(timeout(0) + timeout(1) + timeout(3)), "rank-missing 2");
        QCOMPARE(judge(timeout(0) + timeout(1, 39) + timeout(2) + timeout(3)), "rank-missing 1");
        QCOMPARE(judge(timeout(0) + timeout(1) + timeout(2) + timeout(3, 40, "BROADCAST")),
                 "collective-mismatch 3");
        QCOMPARE(judge(timeout(0) + timeout(1) + timeout(2) + timeout(3)), "collective-timeout");
        QCOMPARE(judge(timeout(0)), "collective-timeout");
    }

    void dumpsAreFollowedThroughTheGroups()
    {
        const QStringList groups = {"[0, 1, 2, 3]", "[2, 3]"};
        const Call done{0, 4, true};
        const Call waits{0, 5};
        QCOMPARE(verdictOf({{0, {done}}, {1, {done}}, {2, {done}}, {3, {done}}}, groups), "");
        QCOMPARE(
            verdictOf({{0, {waits}}, {1, {waits}}, {2, {done, {1, 9}}}, {3, {done, {1, 8, true}}}},
                      groups),
            "rank-missing 3");
        QCOMPARE(verdictOf({{0, {waits}}, {1, {waits}}, {3, {waits}}}, groups), "rank-missing 2");
        QCOMPARE(verdictOf({{0, {waits}}}, groups), "collective-timeout");
        QCOMPARE(verdictOf({{0, {waits}}, {1, {waits}}, {2, {waits}}, {3, {waits}}}, groups),
                 "collective-timeout");
        QCOMPARE(
            verdictOf(
                {{0, {waits}}, {1, {{0, 5, false, "nccl:broadcast"}}}, {2, {waits}}, {3, {waits}}},
                groups),
            "collective-mismatch 1");
        QCOMPARE(verdictOf({{0, {waits}}, {1, {waits}}, {2, {waits}}, {3, {done, {1, 1}}}}, groups),
                 "collective-mismatch");
    }

    void anyFewRanksThatStopAreFound()
    {
        for (int seed = 0; seed < 50; ++seed) {
            Random random(seed);
            const std::set<int> stopped = {int(random.below(8)), int(random.below(8))};
            std::map<int, std::vector<Call>> ranks;
            // Each pair works in a group of its own before all join the first group.
            for (int rank = 0; rank < 8; ++rank) {
                ranks[rank] = {{0, 1, true}};
                if (!stopped.contains(rank))
                    ranks[rank].push_back({1 + rank / 2, 1, !stopped.contains(rank ^ 1)});
                if (!stopped.contains(rank) && !stopped.contains(rank ^ 1))
                    ranks[rank].push_back({0, 2});
            }
            QCOMPARE(verdictOf(ranks, {"[]", "[0, 1]", "[2, 3]", "[4, 5]", "[6, 7]"}),
                     "rank-missing " + explain::briefRanks({stopped.begin(), stopped.end()}));
        }
    }

    void picklesOfEveryProtocolAreReadAsData()
    {
        const auto log = explain::readJobLog({RINGSIDE_SOURCE "/tests/data/hang"},
                                             explain::LineRules::bundled());
        QCOMPARE(log.value().flightRecords.at(0).dumps.size(), 3);
        QCOMPARE(verdictOf(*log), "rank-missing 1");
        // This pickle would call a function.
        QVERIFY(!explain::readPickle("\x80\x02"
                                     "cos\ngetcwd\n)R.",
                                     {}));
    }
};

RINGSIDE_TEST(HangsTest)
#include "hangs_test.moc"
