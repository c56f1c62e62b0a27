#include "training/pages/training_wing.h"

#include "gui/viewing/compared_viewer.h"
#include "gui/viewing/viewer_page.h"
#include "gui/viewing/viewer_wing.h"
#include "training/charts/step_charts.h"
#include "training/pages/steps_viewer.h"

namespace ringside {
namespace {

Viewer *compareSteps(const std::vector<Viewer *> &viewers, FigureSettings &figures)
{
    training::Answers answers;
    for (const Viewer *viewer : viewers)
        answers.push_back(static_cast<const StepsViewer *>(viewer)->answer());
    return new ComparedViewer(figures, u"training-compare-"_s, training::comparisonTable(answers),
                              training::comparedStepCharts(), answers);
}

class TrainingWing : public ViewerWing
{
public:
    explicit TrainingWing(training::ConfigWriter writeConfig)
        : m_writeConfig(std::move(writeConfig))
    {
    }

    void addPages(PageServices &services) override
    {
        const StepsViewer::Tune tune = [this, &services](const QJsonObject &request) {
            return m_writeConfig(request).map(
                [&](const QString &text) { services.offerConfig(text); });
        };
        const auto load = [tune](const QString &path, const QJsonObject &,
                                 const Progress &progress) {
            return training::readJob({path}, {}, progress).map([&](const steps::JobStepsPtr &job) {
                return std::vector<ViewerPage::Maker>{
                    [tune, answer = steps::StepAnswer::of(job)](FigureSettings &figures) {
                        return new StepsViewer(answer, tune, figures);
                    }};
            });
        };
        adopt(services,
              new ViewerPage(
                  {u"training"_s,
                   Tr::tr("See where a training step's time goes, and which rank the others wait "
                          "for, from the traces of PyTorch's profiler."),
                   training::ExampleTraces, load, compareSteps},
                  services.figureSettings(), services.openAction()),
              Tr::tr("Training"), u"training.md"_s,
              {Tr::tr("A Trainin&g Job"), u"training"_s,
               Tr::tr("Four ranks of PyTorch, one with a slow loader.")});
    }

    Claim claimOn(const QString &path) const override
    {
        return io::looksLikePyTorchTrace(path) ? Claim::Yes : Claim::No;
    }

    std::function<void()> prepareToOpen(const QStringList &paths) override
    {
        return ViewerWing::prepareToOpen(io::withRanksTogether(paths, u".json"));
    }

private:
    training::ConfigWriter m_writeConfig;
};

} // namespace

std::unique_ptr<Wing> newTrainingWing(const training::ConfigWriter &writeConfig)
{
    return std::make_unique<TrainingWing>(writeConfig);
}

} // namespace ringside
