#include "io/layers/view_columns.h"
#include "base/statistics.h"

namespace ringside::io {
namespace {

using Values = Sheet::Values;
using Maker = std::function<Values()>;
using Own = GroupStatistics;

double finiteOrMissing(double value)
{
    return std::isfinite(value) ? value : Missing;
}

double zeroIfMissing(double value)
{
    return std::isnan(value) ? 0 : value;
}

Maker combined(const Maker &first, const Maker &second, double (*combine)(double, double))
{
    return [=] {
        Values values = first();
        std::ranges::transform(values, second(), values.begin(), combine);
        return values;
    };
}

Maker ratio(const Maker &part, const Maker &whole)
{
    return combined(part, whole,
                    [](double above, double below) { return finiteOrMissing(above / below); });
}

/// Subtracts `part` from `whole`, but not below zero. A missing part counts as zero.
Maker remainder(const Maker &whole, const Maker &part)
{
    return combined(whole, part, [](double all, double some) {
        return std::isnan(all) ? all : std::max(all - zeroIfMissing(some), 0.0);
    });
}

/// Replaces each value by its percentile rank, from 0 to 1. Ties share their mean rank.
Values percentiles(Values values)
{
    Values sorted;
    std::ranges::remove_copy_if(values, std::back_inserter(sorted),
                                [](double value) { return std::isnan(value); });
    std::ranges::sort(sorted);
    for (double &value : values) {
        if (const auto ties = std::ranges::equal_range(sorted, value); !std::isnan(value))
            value = double((ties.begin() - sorted.begin()) + (ties.end() - sorted.begin()) + 1) / 2
                    / double(sorted.size());
    }
    return values;
}

class ColumnList
{
public:
    ColumnList(const LayeringPtr &layering, const std::shared_ptr<const View> &view)
        : m_layering(layering), m_view(view), m_layers(layering->preset.layers)
    {
        for (int group = 0; group < std::ssize(layering->groups); ++group) {
            addMeasures(group);
            addShares(group, "proc");
            addShares(group, "call");
        }
        for (int gauge = 0; view->type == ViewType::TimeRange && gauge <= int(Gauge::CoreIowait);
             ++gauge)
            addGauge(Gauge(gauge));
    }

    QStringList names;
    QHash<QString, Maker> makers;

private:
    void add(const QString &name, const Maker &make)
    {
        if (!makers.contains(name))
            names << name;
        makers.insert(name, make);
    }

    Maker picked(int group, const std::function<double(const Own &)> &pick) const
    {
        return [view = m_view, group, pick] {
            Values values(view->keys.size(), Missing);
            for (const Own &own :
                 group < 0 ? std::span<const Own>() : std::span(view->statistics[group]))
                values[own.row] = pick(own);
            return values;
        };
    }

    Maker measured(int group, std::size_t measure, std::size_t statistic) const
    {
        return picked(group,
                      [=](const Own &own) { return own.overThreads.at(measure).at(statistic); });
    }

    /// Divides each value by its column's total. A window is its own total, as it must be when it
    /// is analysed live.
    Maker shareOfTotal(const Maker &make) const
    {
        return [make, standsAlone = m_view->type == ViewType::Window] {
            Values values = make();
            const double total = std::transform_reduce(values.begin(), values.end(), 0.0,
                                                       std::plus(), zeroIfMissing);
            for (double &value : values)
                value = finiteOrMissing(value / (standsAlone ? value : total));
            return values;
        };
    }

    void addMeasures(int group)
    {
        const auto &[name, layer, hasSizes] = m_layering->groups[group];
        const QStringList measures = u"time count size ops bw intensity"_s.split(u' ');
        const QStringList statistics = u"sum min max mean std"_s.split(u' ');
        for (int measure = 0; measure < Own::MeasureCount; ++measure) {
            const QString prefix = name + u'_' + measures[measure];
            for (int which = 0; which < Own::StatisticCount
                                && (hasSizes || measure == Own::Time || measure == Own::Count
                                    || measure == Own::Ops);
                 ++which) {
                add(prefix + (which == Own::Sum ? "_"_L1 : "_proc_"_L1) + statistics[which],
                    measured(group, measure, which));
                if (which != Own::Sum && (measure == Own::Time || measure == Own::Size))
                    add(prefix + "_call_"_L1 + statistics[which],
                        picked(group, [=](const Own &own) {
                            return own.overCalls.at(measure == Own::Time ? 0 : 1).at(which);
                        }));
            }
        }
        const QStringList edges =
            u"0 4kib 16kib 64kib 256kib 1mib 4mib 16mib 64mib 256mib 1gib 4gib plus"_s.split(u' ');
        for (int bin = 0; hasSizes && bin < int(SizeClasses); ++bin)
            add(u"%1_size_bin_%2_%3_sum"_s.arg(name, edges[bin], edges[bin + 1]),
                picked(group, [=](const Own &own) {
                    return own.transfers.at(bin) > 0 ? own.transfers.at(bin) : Missing;
                }));
        for (std::size_t which = 0;
             const char *what : {"_file_name_nunique", "_proc_name_nunique", "_time_range_nunique"})
            add(name + QLatin1StringView(what), picked(group, [index = which++](const Own &own) {
                    return own.distinct.at(index) > 0 ? own.distinct.at(index) : Missing;
                }));
        add(name + "_count_frac_total"_L1, shareOfTotal(measured(group, Own::Count, Own::Sum)));
    }

    void addShares(int group, std::string_view over)
    {
        const auto &[name, layer, hasSizes] = m_layering->groups[group];
        const bool isOfThreads = m_view->type == ViewType::Process || m_view->type == ViewType::Host
                                 || m_view->type >= ViewType::ProcessId;
        const Own::Statistic statistic = over == "proc" && !isOfThreads ? Own::Most : Own::Sum;
        const auto timeOf = [&](int own) { return measured(own, Own::Time, statistic); };
        const bool goesByEpoch =
            m_view->type == ViewType::Epoch && m_layering->preset.indexOf(u"epoch") >= 0;
        const int boundary = goesByEpoch ? m_layering->preset.indexOf(u"epoch") : 0;
        const int parent = group == layer ? m_layers[layer].parent : layer;
        const QString infix =
            u"_%1_frac_"_s.arg(QLatin1StringView(over.data(), qsizetype(over.size())));
        const auto addFractions = [&](const QString &prefix, const Maker &time) {
            add(prefix + "_time"_L1 + infix + "total"_L1, shareOfTotal(time));
            add(prefix + "_time"_L1 + infix + m_layers[boundary].name,
                ratio(time, timeOf(boundary)));
            if (parent >= 0)
                add(prefix + "_time"_L1 + infix + "parent"_L1, ratio(time, timeOf(parent)));
        };
        const auto addRemainder = [&](const QString &prefix, const Maker &time) {
            add(prefix + (statistic == Own::Most ? "_time_proc_max"_L1 : "_time_sum"_L1), time);
            add(prefix + "_time"_L1 + infix + "self"_L1, ratio(time, timeOf(group)));
            addFractions(prefix, time);
        };
        addFractions(name, timeOf(group));
        if (hasSizes)
            add(name + "_size"_L1 + infix + "total"_L1,
                shareOfTotal(measured(group, Own::Size, statistic)));
        if (over == "proc") {
            const Maker slope = ratio(shareOfTotal(timeOf(group)),
                                      shareOfTotal(measured(group, Own::Count, Own::Sum)));
            add(name + "_ops_slope"_L1, slope);
            add(
                name + "_ops_percentile"_L1, m_view->type == ViewType::Window ? slope : [slope] {
                    return percentiles(slope());
                });
        }
        if (m_layers[layer].isAsync)
            addRemainder("u_"_L1 + name, remainder(timeOf(group), timeOf(m_layering->compute)));
        Maker own = timeOf(group);
        for (int child = 0; child < std::ssize(m_layers); ++child)
            own = m_layers[child].parent == group ? remainder(own, timeOf(child)) : own;
        if (std::ranges::count(m_layers, group, &Layer::parent) > 0)
            addRemainder("o_"_L1 + name, own);
    }

    void addGauge(Gauge gauge)
    {
        const auto byRow = [layering = m_layering, view = m_view,
                            gauge](double (*summarise)(Values &)) {
            return [=] {
                std::map<qint64, Values> readings;
                for (const GaugeReading &reading : layering->trace->gauges) {
                    if (reading.gauge == gauge)
                        readings[qint64(std::floor(
                                     (double(reading.time) - double(layering->trace->begin)) / 1e9
                                     / view->granularity))]
                            .push_back(reading.value);
                }
                Values values;
                for (const qint64 key : view->keys)
                    values.push_back(readings.contains(key) ? summarise(readings[key]) : Missing);
                return values;
            };
        };
        if (gauge == Gauge::CoreIowait) {
            add(u"sys_core_iowait_pct_max"_s,
                byRow([](Values &values) { return std::ranges::max(values); }));
            add(u"sys_core_iowait_pct_p95"_s,
                byRow([](Values &values) { return quantile(values, 0.95); }));
            return;
        }
        const QStringList suffixes =
            u"cpu_user_pct cpu_system_pct cpu_iowait_pct cpu_idle_pct mem_dirty mem_cached mem_available"_s
                .split(u' ');
        add("sys_"_L1 + suffixes[int(gauge)], byRow([](Values &values) { return mean(values); }));
    }

    LayeringPtr m_layering;
    std::shared_ptr<const View> m_view;
    const std::vector<Layer> &m_layers;
};

QString currentName(QString name)
{
    return name
        .replace(QRegularExpression(u"_(time|count|size|ops|bw|intensity)_(min|max|mean|std)$"_s),
                 uR"(_\1_proc_\2)"_s)
        .replace(QRegularExpression(u"_(time|size)_frac_"_s), uR"(_\1_proc_frac_)"_s)
        .replace(QRegularExpression(u"_ops_pct$"_s), u"_ops_percentile"_s);
}

} // namespace

Sheet sheetOf(const LayeringPtr &layering, const std::shared_ptr<const View> &view)
{
    const ColumnList list(layering, view);
    const QString name = viewNames.name(view->type);
    return {name,
            name,
            isTemporal(view->type),
            view->labels,
            list.names,
            [makers = list.makers](const QString &wanted) {
                const Maker make =
                    makers.contains(wanted) ? makers[wanted] : makers.value(currentName(wanted));
                return make ? std::optional(make()) : std::nullopt;
            }};
}

} // namespace ringside::io
