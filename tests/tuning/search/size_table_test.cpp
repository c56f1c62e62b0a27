#include "support/size_simulation.h"
#include "support/suite.h"
#include "tuning/search/gain.h"

using namespace ringside;

class SizeTableTest : public QObject
{
    Q_OBJECT

    /// Makes a sweep in which each curve is run twice, 1 % apart. The first curve is that of the
    /// defaults.
    static Sweep sweepOf(const std::vector<std::vector<double>> &curves)
    {
        std::vector<Trial> trials;
        for (std::size_t i = 0; i < curves.size(); ++i) {
            for (const double wobble : {1.005, 0.995}) {
                Trial &trial =
                    trials.emplace_back(Trial{.point = {i == 0 ? Unset : double(i)}, .value = 1});
                for (const double time : curves[i])
                    trial.curve.emplace_back(qint64(1024) << trial.curve.size(),
                                             std::log(time * wobble));
            }
        }
        return Sweep::of(trials);
    }

private slots:
    void pureNoiseSeldomGivesATableAndARealGainDoes()
    {
        QCOMPARE_LE(falseTables(0, 100, Method::Random), 5);
        for (quint64 seed = 0; seed < 10; ++seed) {
            const Sweep sweep =
                Sweep::of(crossingCurves(seed, 0.03)
                              .search({.method = Method::Random, .seed = seed, .maxRuns = 30}));
            QVERIFY(beatsDefaults(sweep, chooseTable(sweep)));
        }
    }

    void changesSettingOnlyBeyondNoise()
    {
        QCOMPARE(chooseTable(sweepOf({{50, 50, 50, 50}, {10, 20, 60, 90}, {30, 30, 30, 30}})),
                 (SizeTable{1, 1, 2, 2}));
        QCOMPARE(chooseTable(sweepOf({{50, 50, 50, 50}, {30, 30, 30, 30}, {40, 29.9, 40, 40}})),
                 (SizeTable{1, 1, 1, 1}));
    }

    void prefersTheDefaultsAndThenFewerChannels()
    {
        Sweep sweep = sweepOf({{10, 10, 99, 99},
                               {9.95, 9.95, 200, 200},
                               {50, 50, 50, 50},
                               {50, 50, 50.1, 50.1},
                               {50, 50, 60, 60}});
        for (std::size_t i = 0; const int channels : {64, 2, 32, 16, 8})
            sweep.curves[i++].channels = channels;
        QCOMPARE(chooseTable(sweep), (SizeTable{0, 0, 3, 3}));
    }

    void neverChoosesWhatWasNotMeasured()
    {
        Random random(3);
        for (int round = 0; round < 300; ++round) {
            Sweep sweep = sweepOf({{1, 2, 3, 4, 5}, {2, 2, 2, 2, 2}, {5, 4, 3, 2, 1}});
            for (SettingCurve &curve : sweep.curves)
                std::ranges::generate(curve.times, [&] {
                    return random.uniform() < 0.3 ? std::nan("") : random.uniform();
                });
            const std::vector<double> envelope = sweep.envelope();
            const std::vector<double> times = timesOf(sweep, chooseTable(sweep));
            QCOMPARE(times.empty(),
                     std::ranges::any_of(envelope, [](double time) { return std::isnan(time); }));
            for (std::size_t size = 0; size < times.size(); ++size)
                QVERIFY(times[size] < envelope[size] + 0.1);
        }
    }

    void aDipHasHigherGroundOnBothSides()
    {
        const Sweep sweep = sweepOf({{10, 10, 40, 20, 80, 320}});
        const std::vector<Dip> dips = findDips(sweep, sweep.envelope());
        QCOMPARE(dips.size(), 1U);
        QCOMPARE(dips[0].size, 2U);
        QCOMPARE(qRound(dips[0].percent), 50);
    }

    void aQuarterOfTheRunsComesNearTheSweep()
    {
        constexpr int seeds = 6;
        double above = 0;
        for (int seed = 0; seed < seeds; ++seed) {
            const SizeLandscape landscape = crossingCurves(seed, 0.02);
            const Sweep sweep = Sweep::of(landscape.sweep(seed));
            const std::vector<Trial> trials =
                landscape.search({.seed = quint64(seed), .maxRuns = 27});
            QCOMPARE(trials.size(), 27U);
            const Sweep found = Sweep::of(trials);
            above += (landscape.judge(found, chooseTable(found))
                      - landscape.judge(sweep, chooseTable(sweep)))
                     / seeds;
        }
        QVERIFY2(above < 0.025, qPrintable(QString::number(above)));
    }
};

RINGSIDE_TEST(SizeTableTest)
#include "size_table_test.moc"
