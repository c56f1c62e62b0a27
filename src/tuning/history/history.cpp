#include "tuning/history/history.h"

#include "base/statistics.h"
#include "store/results_file.h"
#include "tuning/analysis/setting_matrix.h"
#include "tuning/analysis/wording.h"
#include "tuning/history/measurements.h"
#include "tuning/history/trend_changes.h"

namespace ringside {
namespace {

using RunSpan = std::span<const Run>;

/// Holds runs that make one point, before it is known which trend that joins.
struct Occasion {
    const Session *session = nullptr;
    RunSpan runs;
    const Measurement *details = nullptr;
    const Workload *workload = nullptr;
};

bool counts(const Session &session, const Run &run)
{
    return run.isFinished() && run.state != RunState::Skipped
           && (!session.info.wasSearched()
               || std::ranges::all_of(run.knobValues, &QString::isNull));
}

/// Cuts sessions into occasions, and sorts those into trends.
class TrendGatherer
{
public:
    explicit TrendGatherer(History &history) : m_history(history) {}

    void add(const Session &session, const std::map<qint64, const Measurement *> &byFirstRun)
    {
        const RunSpan runs(session.runs);
        if (session.info.origin == Origin::Imported) {
            for (const Run &run : runs)
                m_occasions.push_back(
                    {&session, {&run, 1}, nullptr, &session.workloads[run.workload]});
            return;
        }
        const Workload *usual = usualWorkload(session);
        for (auto first = runs.begin(); first != runs.end();) {
            const auto known = byFirstRun.find(first->id);
            const Measurement *details =
                known != byFirstRun.end()
                    ? known->second
                    : &m_history.measurements.emplace_back(describeMeasurement(session));
            const auto end = std::find_if(
                first + 1, runs.end(), [&](const Run &run) { return run.id > details->lastRunId; });
            const auto good = std::find_if(first, end, &isGood);
            if (good != end && session.workloads[good->workload] != Workload())
                usual = &session.workloads[good->workload];
            m_occasions.push_back({&session, {first, end}, details, usual});
            first = end;
        }
    }

    std::vector<Trend> trends(qint64 sinceMs)
    {
        // Imported runs have most metrics, so they take that of the measurements which they join.
        std::map<QString, const SessionInfo *> scored;
        for (const Occasion &own : m_occasions) {
            const SessionInfo *&info = scored[keyOf(own.workload)];
            if (!info || own.session->info.origin != Origin::Imported)
                info = &own.session->info;
        }
        std::map<std::pair<QString, QString>, Trend> found;
        std::pair<const Session *, const Workload *> last;
        Trend *trend = nullptr;
        for (const Occasion &own : m_occasions) {
            if (const std::pair now(own.session, own.workload); std::exchange(last, now) != now) {
                const SessionInfo *info = scored[keyOf(own.workload)];
                if (!own.session->metrics.isEmpty()
                    && !own.session->metrics.contains(info->objective))
                    info = &own.session->info;
                const auto [place, isNew] =
                    found.try_emplace({keyOf(own.workload), info->objective});
                trend = &place->second;
                if (isNew)
                    *trend = {.workload = *own.workload,
                              .metric = info->objective,
                              .secondMetric = secondMetricOf(info->objective),
                              .direction =
                                  directionByName(info->objective).value_or(info->direction)};
            }
            if (TrendPoint point = pointOf(own, *trend);
                point.timeMs > 0 && point.timeMs >= sinceMs && (point.value || point.failed))
                trend->points.push_back(std::move(point));
        }
        std::vector<Trend> all;
        for (Trend &own : found | std::views::values)
            addApart(std::move(own), all);
        return all;
    }

private:
    static bool isGood(const Run &run) { return run.value.has_value(); }

    static QString secondMetricOf(const QString &metric)
    {
        if (geomeanMetrics().contains(metric))
            return baseMetric(metric);
        const QStringList means = geomeanMetrics();
        const auto same = std::ranges::find(means, baseMetric(metric), baseMetric);
        return same == means.end() ? QString() : *same;
    }

    /// A run that failed has no table to tell its workload, and neither has a program of the
    /// user's own.
    const Workload *usualWorkload(const Session &session)
    {
        if (const auto good = std::ranges::find_if(session.runs, &isGood);
            good != session.runs.end() && session.workloads[good->workload] != Workload())
            return &session.workloads[good->workload];
        const Workload named = WorkloadRuns::of({session.path, session.info}).workload;
        const auto like =
            std::ranges::find_if(m_occasions | std::views::reverse, [&](const Occasion &own) {
                return own.session->info.configPath == session.info.configPath
                       && own.session->info.overrides.value(PartKey)
                              == session.info.overrides.value(PartKey);
            });
        return like == m_occasions.rend() || std::ranges::any_of(session.runs, &isGood)
                   ? &m_named.emplace_back(named)
                   : like->workload;
    }

    const QString &keyOf(const Workload *workload)
    {
        QString &key = m_keys[workload];
        if (key.isEmpty())
            key = workload->key();
        return key;
    }

    QString variantOf(const Session &session, const Run &run)
    {
        if (session.info.origin == Origin::Imported) {
            QString &name = m_variants[{&session, run.knobValues}];
            if (name.isEmpty())
                name = describeSetting(session.setting(run));
            return name;
        }
        QString &name = m_variants[{&session, {}}];
        if (name.isEmpty()) {
            name = session.info.configPath.section(u'/', -1);
            if (const QString file = session.info.overrides.value(DeployedKey); !file.isEmpty())
                name += " + "_L1 + file.section(u'/', -1);
        }
        return name;
    }

    TrendPoint pointOf(const Occasion &occasion, const Trend &trend)
    {
        const Session &session = *occasion.session;
        TrendPoint point{.timeMs = occasion.runs.front().startedMs,
                         .session = &session,
                         .details = occasion.details,
                         .variant = variantOf(session, occasion.runs.front())};
        if (point.timeMs == 0 && session.info.origin != Origin::Imported)
            point.timeMs = session.info.started.toMSecsSinceEpoch();
        std::vector<double> values;
        std::vector<double> seconds;
        for (const Run &run : occasion.runs) {
            if (!counts(session, run))
                continue;
            const double value = trend.metric == session.info.objective && run.value
                                     ? *run.value
                                     : session.exactMetric(run, trend.metric);
            if (run.state != RunState::Ok) {
                point.failed = point.failed ? point.failed : &run;
            } else if (value > 0) {
                values.push_back(value);
                point.runIds.push_back(run.id);
                if (const double second = session.exactMetric(run, trend.secondMetric); second > 0)
                    seconds.push_back(second);
            }
        }
        if (!values.empty())
            point.value = values.size() == 1 ? values.front() : median(values);
        if (!seconds.empty())
            point.second = seconds.size() == 1 ? seconds.front() : median(seconds);
        return point;
    }

    /// Settings that follow each other are one trend, in which the switch may be a change. Those
    /// that take turns are trends of their own.
    static void addApart(Trend trend, std::vector<Trend> &all)
    {
        std::vector<TrendPoint> points = std::exchange(trend.points, {});
        std::ranges::stable_sort(points, {}, &TrendPoint::timeMs);
        // A measurement's own folder may have been given beside its history.
        const auto twice = std::ranges::unique(points, [](const TrendPoint &a,
                                                          const TrendPoint &b) {
            return a.timeMs == b.timeMs && a.value == b.value && a.session->path != b.session->path;
        });
        points.erase(twice.begin(), twice.end());
        std::size_t switches = 0;
        for (std::size_t i = 1; i < points.size(); ++i)
            switches += points[i].variant != points[i - 1].variant ? 1 : 0;
        const bool takeTurns = switches > 1 && 4 * switches > points.size();
        std::map<QString, std::vector<TrendPoint>> apart;
        for (TrendPoint &point : points)
            apart[takeTurns ? point.variant : QString()].push_back(std::move(point));
        for (auto &[variant, own] : apart) {
            all.push_back(trend);
            all.back().name = variant;
            all.back().points = std::move(own);
        }
    }

    History &m_history;
    std::vector<Occasion> m_occasions;
    std::list<Workload> m_named;
    std::map<const Workload *, QString> m_keys;
    std::map<std::pair<const Session *, QStringList>, QString> m_variants;
};

void nameTrends(std::vector<Trend> &trends)
{
    std::ranges::stable_sort(trends, {}, [](const Trend &trend) {
        return std::tie(trend.workload.collective, trend.workload.nodes, trend.workload.ranks);
    });
    for (Trend &trend : trends) {
        const auto alike = [&](const Trend &other) {
            return other.workload.title() == trend.workload.title();
        };
        QStringList parts = {trend.workload.title(), {}, trend.name, {}};
        for (const Trend &other : trends | std::views::filter(alike)) {
            parts[1] =
                other.workload.device != trend.workload.device ? trend.workload.device : parts[1];
            parts[3] = other.metric != trend.metric ? trend.metric : parts[3];
        }
        parts.removeAll(QString());
        trend.name = parts.isEmpty() ? Tr::tr("Unknown workload") : parts.join(", "_L1);
    }
}

/// A trend has ended if another got three more points since its own next one was due.
void markRetired(std::vector<Trend> &trends)
{
    qint64 othersMs = 0;
    for (const Trend &trend : trends) {
        if (trend.points.size() >= 3)
            othersMs = std::max(othersMs, trend.points.end()[-3].timeMs);
    }
    for (Trend &trend : trends) {
        const auto last =
            std::span(trend.points).last(std::min<std::size_t>(trend.points.size(), 5));
        const qint64 turnMs =
            (last.back().timeMs - last.front().timeMs) / std::max<qint64>(1, std::ssize(last) - 1);
        trend.isRetired = othersMs > last.back().timeMs + turnMs;
    }
}

} // namespace

bool Trend::lacksOrder() const
{
    const auto isImported = [](const TrendPoint &point) {
        return point.session->info.origin == Origin::Imported;
    };
    return points.size() > 1
           && points.back().timeMs - points.front().timeMs < 500 * std::ssize(points)
           && std::ranges::all_of(points, isImported);
}

const TrendChange *Trend::standingDrop() const
{
    const auto found =
        std::ranges::find(changes | std::views::reverse, true, &TrendChange::persists);
    return found == changes.rend() ? nullptr : &*found;
}

bool History::hasProblem() const
{
    return std::ranges::any_of(trends, &Trend::hasProblem);
}

Result<HistoryPtr> readHistory(const QStringList &paths, const QDateTime &since,
                               const Progress &progress)
{
    const auto history = std::make_shared<History>(History{paths});
    TrendGatherer gatherer(*history);
    for (double done = 0; const QString &given : paths) {
        const QString path = databaseAt(given);
        if (std::ranges::count(history->sessions, path, &Session::path) > 0)
            continue;
        Result<std::vector<Session>> sessions = readSessions(path, [&](double share) {
            return progress(0.8 * (done + share) / double(paths.size()));
        });
        const auto measurements =
            sessions.and_then([&](const auto &) { return readMeasurements(path); });
        if (!measurements)
            return fail(measurements.error());
        std::map<qint64, const Measurement *> byFirstRun;
        for (const Measurement &own : *measurements)
            byFirstRun.emplace_hint(byFirstRun.end(), own.firstRunId,
                                    &history->measurements.emplace_back(own));
        for (Session &session : *sessions) {
            if (!session.info.isScan())
                gatherer.add(history->sessions.emplace_back(std::move(session)), byFirstRun);
        }
        ++done;
    }
    history->trends = gatherer.trends(since.isValid() ? since.toMSecsSinceEpoch() : 0);
    if (history->trends.empty())
        return fail(
            paths.size() == 1 ? paths.first() : QString(),
            since.isValid() ? Tr::tr("No measurement was made since that date.")
                            : Tr::tr("No run there has a date and the set-up’s own setting."),
            Tr::tr("“ringside measure” adds a measurement, and “ringside import” adds logs."));
    nameTrends(history->trends);
    markRetired(history->trends);
    for (double done = 0; Trend & trend : history->trends) {
        if (!progress(0.8 + 0.2 * done++ / double(history->trends.size())))
            return cancelled();
        if (!trend.lacksOrder())
            findChanges(trend);
    }
    return history;
}

} // namespace ringside
