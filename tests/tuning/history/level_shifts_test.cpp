#include "support/night_simulation.h"
#include "support/suite.h"

using namespace ringside;

class LevelShiftsTest : public QObject
{
    Q_OBJECT

    std::mt19937_64 m_random;

    int timesOf(int tries, const std::function<bool()> &happens)
    {
        m_random.seed(7);
        int count = 0;
        while (tries-- > 0)
            count += happens() ? 1 : 0;
        return count;
    }

private slots:
    void aDropOfFivePercentIsFoundWithinFiveNights()
    {
        QCOMPARE_GE(timesOf(1000, [&] { return endsLower(nights(m_random, 20, 5, 0.05)); }), 900);
    }

    void aSteadyYearRarelyRaisesAnAlarm()
    {
        QCOMPARE_LE(timesOf(200, [&] { return everShifts(nights(m_random, 365)); }), 20);
    }

    void oneOrTwoBadNightsAreNoChange()
    {
        QCOMPARE_LE(timesOf(300,
                            [&] {
                                std::vector<double> merits = nights(m_random, 30);
                                const std::size_t night = 20 + m_random() % 10;
                                merits[night] -= 0.5;
                                merits[night - 1] -= m_random() % 2 == 0 ? 0.5 : 0;
                                return LevelShifts::of(merits).levels.size() > 1;
                            }),
                    15);
    }

    void anErraticDropIsFoundOnItsThirdNight()
    {
        QCOMPARE_GE(timesOf(300,
                            [&] {
                                std::vector<double> merits = nights(m_random, 20);
                                for (int night = 0; night < 10; ++night) {
                                    merits.push_back(std::log(
                                        std::uniform_real_distribution(10.0, 75.0)(m_random)));
                                    const std::vector<Level> levels =
                                        LevelShifts::of(merits).levels;
                                    if (night >= 2
                                        && (!endsLower(merits)
                                            || std::ranges::count(levels, 20U, &Level::first) == 0))
                                        return false;
                                }
                                return true;
                            }),
                    290);
    }

    void theIntervalHoldsTheTrueShift()
    {
        QCOMPARE_GE(timesOf(400,
                            [&] {
                                const LevelShifts shifts =
                                    LevelShifts::of(nights(m_random, 30, 15, 0.1));
                                return shifts.levels.size() == 2
                                       && std::abs(shifts.levels[1].mean - shifts.levels[0].mean
                                                   - std::log(0.9))
                                              < shifts.marginOfShift(1);
                            }),
                    360);
    }

    void aSlowDriftIsFound()
    {
        std::vector<double> merits = nights(m_random, 365);
        for (double night = 0; double &merit : merits)
            merit -= 0.1 * night++ / 365;
        QVERIFY(endsLower(merits));
    }

    void anySeriesIsCutIntoWholeLevels()
    {
        for (int length = 1; length < 400; ++length) {
            std::vector<double> merits(1 + length % 40);
            std::ranges::generate(merits, [&] { return double(m_random() % (1 + length % 4)); });
            const LevelShifts shifts = LevelShifts::of(merits);
            qint64 count = std::ranges::count(shifts.isStray, true);
            for (const Level &level : shifts.levels) {
                QVERIFY(std::isfinite(level.mean)
                        && (level.count >= 3 || shifts.levels.size() == 1));
                count += level.count;
            }
            QCOMPARE(count, std::ssize(merits));
        }
    }
};

RINGSIDE_TEST(LevelShiftsTest)
#include "level_shifts_test.moc"
