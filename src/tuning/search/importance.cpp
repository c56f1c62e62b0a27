#include "tuning/search/importance.h"

#include "base/statistics.h"
#include "tuning/search/gain.h"
#include "tuning/search/surrogate.h"

#include <algorithm>
#include <numeric>

namespace ringside {
namespace {

constexpr int Samples = 1500;
constexpr std::size_t KnobsPaired = 5;

/// Computes Sobol's indices of the model's mean, from two samples of the legal settings.
class Sensitivity
{
public:
    Sensitivity(const Space &space, const Surrogate &model) : m_space(space), m_model(model)
    {
        for (int i = 0; i < 2 * Samples; ++i)
            (i < Samples ? m_base : m_donors)
                .push_back(space.draw(m_random, {}).value_or(space.defaults()));
        m_basePredictions = model.predictMeans(m_base);
        m_donorPredictions = model.predictMeans(m_donors);
        m_variance = std::max(sumOfSquares(m_basePredictions) / Samples, 1e-12);
    }

    /// Returns how each sample's prediction changes when these knobs are drawn afresh.
    std::vector<double> changes(std::initializer_list<std::size_t> knobs)
    {
        std::vector<Point> mixed = m_base;
        for (int i = 0; i < Samples; ++i) {
            for (const std::size_t knob : knobs)
                mixed[i][knob] = m_donors[i][knob];
            m_space.settle(mixed[i], m_random);
        }
        std::vector<double> result = m_model.predictMeans(mixed);
        std::ranges::transform(result, m_basePredictions, result.begin(), std::minus());
        return result;
    }

    double total(const std::vector<double> &change) const
    {
        return std::inner_product(change.begin(), change.end(), change.begin(), 0.0)
               / (2 * Samples * m_variance);
    }

    double alone(const std::vector<double> &change) const
    {
        const double centre = mean(m_donorPredictions);
        double sum = 0;
        for (int i = 0; i < Samples; ++i)
            sum += (m_donorPredictions[i] - centre) * change[i];
        return std::clamp(sum / (Samples * m_variance), 0.0, total(change));
    }

private:
    const Space &m_space;
    const Surrogate &m_model;
    Random m_random{0};
    std::vector<Point> m_base;
    std::vector<Point> m_donors;
    std::vector<double> m_basePredictions;
    std::vector<double> m_donorPredictions;
    double m_variance = 1;
};

} // namespace

Importance measureImportance(const Space &space, Trials trials)
{
    // The baseline differs in every knob at once, so it says nothing about any one of them.
    std::vector<Trial> measured;
    std::ranges::copy_if(trials, std::back_inserter(measured), [&](const Trial &trial) {
        return trial.value && (!isDefaults(trial.point) || space.isLegal(trial.point));
    });
    Importance importance{
        .settingsMeasured = int(tallyBySetting(measured).size()),
        .settingsNeeded =
            int(std::min(space.combinations(), std::max(10.0, double(space.dimensions()) + 4)))};
    if (importance.settingsMeasured < std::max(2, importance.settingsNeeded))
        return importance;

    const Geometry geometry(space);
    // The model always maximises, because which knobs matter cannot depend on the direction.
    const Surrogate model(geometry, measured, MeritScale(measured, Direction::Maximise),
                          {.sceptical = true});
    importance.explained = model.explainedShare();
    Sensitivity sensitivity(space, model);
    std::vector<std::vector<double>> changes;
    double sum = 0;
    for (std::size_t knob = 0; knob < space.dimensions(); ++knob) {
        const std::vector<double> &change = changes.emplace_back(sensitivity.changes({knob}));
        const double main = sensitivity.alone(change);
        importance.effects.push_back(
            {space.knobs()[knob].name, main, (main + sensitivity.total(change)) / 2});
        sum += importance.effects.back().share;
    }
    sum = std::max(sum, 1e-9);

    std::vector<std::size_t> order(space.dimensions());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::size_t knob) { return importance.effects[knob].share; });
    for (std::size_t i = 0; i < std::min(KnobsPaired, order.size()); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            std::vector<double> joint = sensitivity.changes({order[i], order[j]});
            for (int sample = 0; sample < Samples; ++sample)
                joint[sample] -= changes[order[i]][sample] + changes[order[j]][sample];
            if (const double share = sensitivity.total(joint) / 2 / sum; share >= 0.02)
                importance.interactions.push_back(
                    {space.knobs()[order[j]].name, space.knobs()[order[i]].name, share});
        }
    }
    for (Importance::Effect &effect : importance.effects) {
        effect.main /= sum;
        effect.share /= sum;
    }
    std::ranges::stable_sort(importance.effects, std::greater(), &Importance::Effect::share);
    std::ranges::stable_sort(importance.interactions, std::greater(),
                             &Importance::Interaction::share);
    importance.interactions.resize(std::min<std::size_t>(3, importance.interactions.size()));
    return importance;
}

} // namespace ringside
