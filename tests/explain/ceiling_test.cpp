#include "base/random.h"
#include "explain/explanation.h"
#include "explain/log_files.h"
#include "support/made_up_job.h"
#include "support/suite.h"

using namespace ringside;

class CeilingTest : public QObject
{
    Q_OBJECT

    static explain::Explanation explained(const QString &text, double gbps = 0)
    {
        const explain::LineRules &rules = explain::LineRules::bundled();
        return explain::Explanation::of(
            std::make_shared<explain::JobLog>(explain::parseJobLog(text, rules)), rules,
            {.networkGbps = gbps});
    }

private slots:
    void ceilingsLieNearPublishedPlateaus()
    {
        // The manual names the systems that stay further below.
        const std::map<QString, double> gbps = {{"AWS p5", 3200},
                                                {"AWS p5en", 3200},
                                                {"Alps", 800},
                                                {"RoCE cluster", 3200},
                                                {"CoreWeave NVL72", 0}};
        int checked = 0;
        for (const explain::PublishedFigure &figure : explain::publishedFigures()) {
            const auto network = gbps.find(figure.system);
            if ((figure.nodes > 1 && network == gbps.end()) || figure.nodes > 64)
                continue;
            const explain::Ceiling ceiling =
                explain::ceilingOf({"all_reduce", figure.nodes * figure.gpusPerNode, figure.nodes},
                                   {figure.gpu, figure.nodes > 1 ? network->second : 0});
            QVERIFY2(std::abs(ceiling.busbw.value_or(0) / figure.busbw - 1) < 0.1,
                     qPrintable(figure.system + ' ' + figure.gpu));
            ++checked;
        }
        QVERIFY(checked >= 14);
        QCOMPARE(qRound(explain::ceilingOf({"alltoall", 16, 2}, {"H100", 3200}).busbw.value_or(0)),
                 92);
    }

    void moreHardwareNeverLowersACeiling()
    {
        Random random(3);
        const QStringList collectives = {"all_reduce", "all_gather", "alltoall", "sendrecv"};
        const QStringList models = explain::gpuModelNames();
        for (int round = 0; round < 500; ++round) {
            const int nodes = 1 + int(random.below(20));
            const explain::JobShape shape{collectives[qsizetype(random.below(4))],
                                          nodes * (2 + int(random.below(7))), nodes};
            const QString &gpu = models[qsizetype(random.below(models.size()))];
            const double gbps = 100 * double(1 + random.below(32));
            const double low = explain::ceilingOf(shape, {gpu, gbps}).busbw.value_or(0);
            QVERIFY(low > 0 && low <= explain::ceilingOf(shape, {gpu, 2 * gbps}).busbw.value_or(0));
        }
    }

    void theHardwareComesFromTheLogOrIsAskedFor()
    {
        const QString table = madeUpTable(3, 4, {150, 190, 195, 196});
        const explain::Explanation unknown = explained(table);
        QVERIFY(!unknown.ceiling.busbw && unknown.ceiling.needsHardware
                && unknown.findings.empty());
        QCOMPARE(explained(table, 1600).curves.at(0).share(), 1.0);
        QCOMPARE(explained(MadeUpJob{.gpus = 4}.text() + table).verdict().simplified(),
                 "196 GB/s, all that 4 × 400 Gb/s allows.");
        VERIFY_CONTAINS(
            explained(MadeUpJob{.gpus = 4}.with(R"(PCI\[48.0)", "PCI[24.0") + table).ceiling.limit,
            "PCIe");
    }

    void aCurvesShapeIsRead()
    {
        const auto rulesOf = [](const std::vector<double> &busbw, qint64 largest = qint64(8)
                                                                                   << 30) {
            QStringList names;
            for (const explain::Finding &finding :
                 explained(madeUpTable(3, 4, busbw, largest), 1600).findings)
                names << finding.rule + (finding.isProblem() ? "" : "?");
            return names.join(' ');
        };
        QCOMPARE(rulesOf({100, 150, 185, 190, 191}), "");
        QCOMPARE(rulesOf({100, 150, 185, 190, 60}), "");
        QCOMPARE(rulesOf({60, 85, 90, 91, 91}), "low-plateau");
        QCOMPARE(rulesOf({5, 10, 18, 30, 50}, 1 << 24), "still-rising?");
        QCOMPARE(rulesOf({100, 50, 150, 185, 190}), "bandwidth-dip?");
        QCOMPARE(rulesOf({150, 180, 120, 70, 30}), "bandwidth-falls");
        QCOMPARE(rulesOf({0.1, 150, 185, 190, 191}), "start-up-stall?");
    }
};

RINGSIDE_TEST(CeilingTest)
#include "ceiling_test.moc"
