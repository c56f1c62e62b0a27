#include "tuning/analysis/run_view.h"

#include "base/format.h"
#include "base/quantity.h"
#include "base/spelling.h"
#include "base/statistics.h"
#include "store/results_file.h"

namespace ringside {
namespace {

using Column = std::function<Expression::Value(const Run &)>;

Expression::Value numberOrNull(double value)
{
    return std::isnan(value) ? Expression::Value() : value;
}

Expression::Value textOrNull(const QString &text)
{
    return text.isEmpty() ? Expression::Value() : text;
}

const QMap<QString, Column> &builtInColumns()
{
    static const QMap<QString, Column> columns = {
        {u"run"_s, [](const Run &run) { return double(run.id); }},
        {u"state"_s, [](const Run &run) { return runStateNames.name(run.state); }},
        {u"phase"_s, [](const Run &run) { return phaseNames.name(run.phase); }},
        {u"reason"_s, [](const Run &run) { return run.reason; }},
        {u"date"_s, [](const Run &run) { return textOrNull(startTimeOf(run)); }},
        {u"file"_s, [](const Run &run) { return textOrNull(run.source); }},
        {u"hosts"_s, [](const Run &run) { return textOrNull(run.hosts); }},
        {u"seconds"_s, [](const Run &run) { return run.seconds; }},
        {u"value"_s,
         [](const Run &run) { return numberOrNull(run.value.value_or(std::nan(""))); }}};
    return columns;
}

Column columnNamed(const Session &session, const QString &name)
{
    if (const qsizetype knob = session.info.knobs.indexOf(name); knob >= 0) {
        return [knob, known = QHash<QString, Expression::Value>()](const Run &run) mutable {
            const QString &text = run.knob(knob);
            if (text.isNull())
                return Expression::Value();
            const auto found = known.constFind(text);
            return found != known.cend() ? *found : *known.insert(text, Expression::valueOf(text));
        };
    }
    if (const qsizetype metric = session.metrics.indexOf(name); metric >= 0)
        return [metric](const Run &run) { return numberOrNull(run.metric(metric)); };
    return builtInColumns().value(name);
}

} // namespace

RunView RunView::of(const ReviewPtr &review)
{
    const std::vector<Run> &runs = review->session().runs;
    const auto values = std::make_shared<std::vector<double>>();
    for (const Run &run : runs)
        values->push_back(run.setAside ? std::nan("") : run.value.value_or(std::nan("")));
    RunView view{.review = review, .rows = std::vector<int>(runs.size()), .values = values};
    std::iota(view.rows.begin(), view.rows.end(), 0);
    return view;
}

Result<RunView> RunView::filtered(const QString &expression) const
{
    RunView view{review, expression.trimmed(), measure, {}, values};
    if (view.filter.isEmpty()) {
        view.rows.resize(session().runs.size());
        std::iota(view.rows.begin(), view.rows.end(), 0);
        return view;
    }
    const Result<Expression> condition = Expression::parse(view.filter);
    if (!condition)
        return fail(condition.error());
    std::vector<Column> columns;
    for (const QString &name : condition->names()) {
        if (!columns.emplace_back(columnNamed(session(), name))) {
            return fail({}, Tr::tr("There is no knob or metric named %1.").arg(name),
                        suggestWord(name, filterNames(session())) + u' '
                            + Tr::tr("Text needs quotes."));
        }
    }
    int row = 0;
    const Expression::Lookup lookup = [&](int index) { return columns[index](run(row)); };
    for (; row < std::ssize(session().runs); ++row) {
        if (condition->test(lookup).value_or(false))
            view.rows.push_back(row);
    }
    return view;
}

Result<RunView> RunView::measured(const Measure &wanted, const Progress &progress) const
{
    RunView view = *this;
    view.measure = wanted;
    const QString name = view.metric();
    if (view.showsObjective()) {
        view.values = of(review).values;
        return view;
    }
    const qsizetype column = session().metrics.indexOf(name);
    if (column < 0 && name != session().info.objective)
        return fail(session().path, Tr::tr("The session has no metric named %1.").arg(name),
                    suggestWord(name, session().metrics));

    const std::vector<Run> &runs = session().runs;
    const auto found = std::make_shared<std::vector<double>>(runs.size(), std::nan(""));
    view.values = found;
    // The runs are read in batches, so that the rows of 100,000 runs are never in memory together.
    constexpr std::size_t batch = 5000;
    for (std::size_t start = 0; start < runs.size(); start += batch) {
        std::vector<qint64> ids;
        for (std::size_t row = start; row < std::min(runs.size(), start + batch); ++row) {
            if (runs[row].state != RunState::Ok || runs[row].setAside)
                continue;
            if (wanted.size)
                ids.push_back(runs[row].id);
            else
                (*found)[row] = session().exactMetric(runs[row], name);
        }
        if (ids.empty())
            continue;
        const Result<Curves> curves = readCurves(session(), ids, wanted.size, [&](double share) {
            return progress((double(start) + share * double(ids.size())) / double(runs.size()));
        });
        if (!curves)
            return fail(curves.error());
        for (const auto &[id, table] : *curves)
            (*found)[session().find(id) - runs.data()] =
                table.back().metric(baseMetric(name)).value_or(std::nan(""));
    }
    return view;
}

std::vector<double> RunView::goodValues() const
{
    std::vector<double> good;
    for (const int row : rows) {
        if (!std::isnan(value(row)))
            good.push_back(value(row));
    }
    return good;
}

QString RunView::metric() const
{
    const QString name = measure.metric.isEmpty() ? session().info.objective : measure.metric;
    // An average over sizes has no value at one of them.
    if (measure.size && geomeanMetrics().contains(name))
        return baseMetric(name);
    return measure.size && name == u"avg_busbw" ? u"busbw_oop"_s : name;
}

bool RunView::showsObjective() const
{
    return !measure.size && metric() == session().info.objective;
}

Direction RunView::direction() const
{
    return metric() == session().info.objective ? session().info.direction
                                                : naturalDirection(metric());
}

QString RunView::title() const
{
    return measure.size ? Tr::tr("%1 at %2").arg(metricTitle(metric()), formatBytes(*measure.size))
                        : metricTitle(metric());
}

std::optional<double> RunView::baseline() const
{
    if (showsObjective() || !review->answer.baseline)
        return review->answer.baseline;
    std::vector<double> measuredValues;
    for (int row = 0; row < std::ssize(session().runs); ++row) {
        if (run(row).phase == Phase::Baseline && !std::isnan(value(row)))
            measuredValues.push_back(value(row));
    }
    return measuredValues.empty() ? std::nullopt : std::optional(median(measuredValues));
}

std::optional<double> RunView::baselineAt(int row) const
{
    if (!review->answer.clusterChange)
        return baseline();
    std::vector<double> peers;
    for (const qint64 id : review->answer.clusterChange->peersOf(run(row).id)) {
        if (const double own = value(int(session().find(id) - session().runs.data()));
            !std::isnan(own))
            peers.push_back(own);
    }
    return peers.empty() ? std::nullopt : std::optional(median(peers));
}

Importance RunView::importance() const
{
    // The model takes only a few hundred runs, so an even sample of a huge session is enough.
    const std::size_t stride = 1 + rows.size() / 2000;
    const WorkloadRuns &history = review->history;
    std::vector<Trial> trials;
    // On a cluster that changed, a knob would get the credit for the time at which it was tried.
    const auto steadyValue = [&](int row) {
        return review->answer.clusterChange ? value(row) / baselineAt(row).value_or(std::nan(""))
                                            : value(row);
    };
    for (std::size_t i = 0; i < rows.size(); i += stride) {
        const auto id = std::ranges::lower_bound(history.trialRunIds, run(rows[i]).id);
        if (std::isfinite(steadyValue(rows[i])) && id != history.trialRunIds.end()
            && *id == run(rows[i]).id)
            trials.push_back({.point = history.trials[id - history.trialRunIds.begin()].point,
                              .value = steadyValue(rows[i])});
    }
    return measureImportance(history.space, trials);
}

QString startTimeOf(const Run &run)
{
    return run.startedMs == 0
               ? QString()
               : QDateTime::fromMSecsSinceEpoch(run.startedMs).toString(u"yyyy-MM-dd HH:mm");
}

QStringList filterNames(const Session &session)
{
    return session.info.knobs + session.metrics + builtInColumns().keys();
}

QString filterFor(const QString &name, const QString &value)
{
    if (value.isNull())
        return name + " == null"_L1;
    return name + " == "_L1 + (parseNumber(value) ? value : Expression::quoted(value));
}

std::vector<qint64> sizesOf(const Review &review)
{
    std::vector<qint64> sizes;
    const qint64 id = review.answer.bestRunId.value_or(0);
    for (const auto &[run, rows] : readCurves(review.session(), {&id, 1}).value_or(Curves())) {
        for (const Row &row : rows) {
            if (row.size && std::ranges::count(sizes, *row.size) == 0)
                sizes.push_back(*row.size);
        }
    }
    return sizes;
}

} // namespace ringside
