#include "support/simulation.h"
#include "support/suite.h"
#include "tuning/search/importance.h"
#include "tuning/search/surrogate.h"

using namespace ringside;

class ModelTest : public QObject
{
    Q_OBJECT

    static std::vector<Trial> sampled(const Space &space, int count,
                                      const std::function<double(const Point &)> &value)
    {
        Random random(8);
        std::vector<Trial> trials;
        while (std::ssize(trials) < count) {
            const Point point = space.draw(random, {}).value();
            trials.push_back(
                {.point = point, .value = value(point) * (1 + 0.01 * random.normal())});
        }
        return trials;
    }

    static Space fourKnobs()
    {
        const QStringList values = {"1", "2", "3", "4"};
        return Space::create({categoricalKnob("A", values), categoricalKnob("B", values),
                              categoricalKnob("C", values), categoricalKnob("D", values)})
            .value();
    }

private slots:
    void gradientMatchesDifferences()
    {
        Random random(9);
        for (int round = 0; round < 20; ++round) {
            std::vector<Observation> observations;
            while (observations.size() < 12)
                observations.push_back({{random.uniform(), -2.0 - double(random.below(3))},
                                        random.normal(),
                                        0.5 + random.uniform()});
            const Hyperprior prior{{{-1, -1}, 0, -1, -3}};
            Hyperparameters at{{random.normal(), random.normal()},
                               random.normal(),
                               random.normal(),
                               random.normal() - 2};
            std::vector<double> gradient;
            std::vector<double> unused;
            const double here = GaussianProcess::logPosterior(observations, prior, at, gradient);
            for (std::size_t i = 0; double *parameter : {at.relevances.data(), &at.relevances[1],
                                                         &at.signal, &at.additive, &at.noise}) {
                *parameter += 1e-6;
                const double slope =
                    (GaussianProcess::logPosterior(observations, prior, at, unused) - here) / 1e-6;
                *parameter -= 1e-6;
                QVERIFY(std::abs(slope - gradient[i++]) < 1e-3 * (1 + std::abs(slope)));
            }
        }
    }

    void importanceFindsTheKnobsThatMatter()
    {
        const Space space = fourKnobs();
        const std::vector<Trial> trials = sampled(space, 60, [](const Point &point) {
            return std::exp(0.3 * point[2] + 0.1 * point[0]);
        });
        const Importance importance = measureImportance(space, trials);
        QVERIFY(importance.isReliable());
        QCOMPARE(importance.effects[0].knob, "C");
        QVERIFY(std::abs(importance.effects[0].share - 0.9) < 0.05);
        QCOMPARE(importance.effects[1].knob, "A");
        QCOMPARE(measureImportance(space, trials).effects[0].share, importance.effects[0].share);

        std::vector<Trial> times = trials;
        for (Trial &trial : times)
            trial.value = 1 / *trial.value;
        QVERIFY(
            std::abs(measureImportance(space, times).effects[0].share - importance.effects[0].share)
            < 1e-3);
    }

    void importanceFindsAPair()
    {
        const Space space = fourKnobs();
        const auto exclusiveOr = [](const Point &point) {
            return (point[1] > 1) != (point[3] > 1) ? 2 : 1;
        };
        const Importance importance = measureImportance(space, sampled(space, 80, exclusiveOr));
        const Importance::Interaction &pair = importance.interactions.at(0);
        QCOMPARE(QSet({pair.first, pair.second}), QSet<QString>({"B", "D"}));
        QVERIFY(pair.share > 0.8);
    }

    void importanceAdmitsWhatItCannotTell()
    {
        const Space space = fourKnobs();
        QVERIFY(measureImportance(
                    space, sampled(space, 5, [](const Point &point) { return 1 + point[0]; }))
                    .effects.empty());
        QVERIFY(!measureImportance(space, sampled(space, 60, [](const Point &) { return 1; }))
                     .isReliable());
    }

    void oneWildRunDoesNotThrowTheModel()
    {
        const Space space = fourKnobs();
        for (const double factor : {0.001, 1000.0}) {
            std::vector<Trial> trials =
                sampled(space, 50, [](const Point &point) { return std::exp(0.1 * point[2]); });
            *trials[17].value *= factor;
            const Importance importance = measureImportance(space, trials);
            QCOMPARE(importance.effects[0].knob, "C");
            QVERIFY2(importance.effects[0].share > 0.7,
                     qPrintable(QString::number(importance.effects[0].share)));
        }
    }
};

RINGSIDE_TEST(ModelTest)
#include "model_test.moc"
