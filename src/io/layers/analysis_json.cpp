#include "io/layers/analysis.h"

namespace ringside::io {
namespace {

QJsonValue quotient(double above, double below)
{
    return below > 0 ? QJsonValue(above / below) : QJsonValue();
}

QJsonObject layersJson(const Analysis &analysis, const View &view)
{
    QJsonObject all;
    for (std::size_t index = 0; const Layer &layer : analysis.layers()) {
        const LayerTotals &own = view.totals[index++];
        if (own.ops == 0)
            continue;
        QJsonObject json{{u"time_s"_s, own.seconds},
                         {u"ops"_s, std::round(own.ops)},
                         {u"ops_per_s"_s, quotient(own.ops, own.seconds)}};
        const bool hasBytes = layer.isPosix && own.bytes > 0;
        if (hasBytes) {
            json.insert(u"size_bytes", std::round(own.bytes));
            json.insert(u"bandwidth_mib_s", quotient(own.bytes / 0x1p20, own.seconds));
            json.insert(u"avg_transfer_mib", quotient(own.bytes / 0x1p20, own.ops));
            json.insert(u"data_ops", std::round(own.dataOps));
            json.insert(u"avg_transfer_data_ops_mib", quotient(own.bytes / 0x1p20, own.dataOps));
        }
        if (layer.isAsync) {
            json.insert(u"unoverlapped_s", own.unoverlappedSeconds);
            json.insert(u"overlap_time",
                        quotient(own.seconds - own.unoverlappedSeconds, own.seconds));
            json.insert(u"overlap_ops", quotient(own.ops - own.unoverlappedOps, own.ops));
        }
        if (layer.isAsync && hasBytes)
            json.insert(u"overlap_size", quotient(own.bytes - own.unoverlappedBytes, own.bytes));
        all.insert(layer.name, json);
    }
    return all;
}

QJsonObject exactJson(const Analysis &analysis)
{
    QJsonObject all;
    for (int index = 0; index < std::ssize(analysis.layers()); ++index) {
        const ExactLayer &own = analysis.exact.layers[index];
        if (own.events == 0)
            continue;
        QJsonObject json{{u"duration_sum_s"_s, own.durationSum},
                         {u"union_s"_s, own.busy},
                         {u"process_union_sum_s"_s, own.processBusy},
                         {u"process_union_max_s"_s, own.busiestProcess}};
        if (const double bytes = analysis.views.front()->totals[index].bytes;
            analysis.layers()[index].isPosix && bytes > 0)
            json.insert(u"bandwidth_over_union_mib_s", quotient(bytes / 0x1p20, own.busy));
        if (analysis.hasCompute() && index != analysis.layering->compute) {
            json.insert(u"with_any_compute_s", own.withAnyCompute);
            json.insert(u"overlap_any_compute", quotient(own.withAnyCompute, own.busy));
            json.insert(u"with_own_compute_s", own.withOwnCompute);
            json.insert(u"overlap_own_compute", quotient(own.withOwnCompute, own.processBusy));
            json.insert(u"stalled_s", own.stalled());
        }
        all.insert(analysis.layers()[index].name, json);
    }
    return all;
}

} // namespace

Sheet Analysis::layerSheet() const
{
    const std::array parts = {layersJson(*this, *views.front()), exactJson(*this)};
    QStringList keys;
    for (const Layer &layer : layers())
        keys += parts[0].contains(layer.name) ? QStringList{layer.name} : QStringList();
    std::map<QString, Sheet::Values> columns;
    for (qsizetype row = 0; row < keys.size(); ++row) {
        for (const QJsonObject &part : parts) {
            const QJsonObject own = part[keys[row]].toObject();
            for (auto member = own.begin(); member != own.end(); ++member)
                columns.try_emplace(member.key(), keys.size(), Missing).first->second[row] =
                    member->toDouble(Missing);
        }
    }
    return Sheet::of(u"layers"_s, u"layer"_s, keys, {columns.begin(), columns.end()});
}

QJsonObject analysisJson(const Analysis &analysis)
{
    const Trace &trace = analysis.trace();
    const Usage &usage = analysis.usage;
    QJsonObject job;
    for (const auto &[name, values] : analysis.jobSheet().filled())
        job.insert(name, values.front());
    QJsonObject damage;
    for (const auto &[kind, count] : trace.damage)
        damage.insert(kind, count);
    QJsonObject byView;
    for (const auto &view : analysis.views)
        byView.insert(viewNames.name(view->type), layersJson(analysis, *view));
    const steps::StepAnswerPtr &training = analysis.layering->training;
    const QJsonArray collectives =
        training ? steps::workloadJson(*training->job, training->collectives) : QJsonArray();
    QJsonObject summary{
        {u"job_time_s"_s, usage.seconds},
        {u"events"_s, usage.events},
        {u"files"_s, usage.files},
        {u"nodes"_s, usage.hosts},
        {u"processes"_s, analysis.darshan ? analysis.darshan->processes : usage.pids},
        {u"threads"_s, usage.threads}};
    if (analysis.darshan) {
        const std::optional<double> rate = bandwidthOf(trace, u"POSIX"_s);
        summary.insert(u"bandwidth_mib_s"_s, rate ? *rate / 0x1p20 : QJsonValue());
        summary.insert(u"io_share"_s, analysis.darshan->ioShare());
    }
    return {{u"format"_s, formatNames.name(trace.format)},
            {u"preset"_s, analysis.layering->preset.name},
            {u"view"_s, viewNames.name(analysis.views.front()->type)},
            {u"granularity_s"_s, analysis.question.granularity},
            {u"input"_s, QJsonObject{{u"files"_s, qint64(trace.sources.size())},
                                     {u"metadata_records"_s, trace.metadataRecords},
                                     {u"ignored_events"_s, usage.ignoredEvents}}},
            {u"summary"_s, summary},
            {u"layers"_s, layersJson(analysis, *analysis.views.front())},
            {u"layers_by_view"_s, byView},
            {u"exact"_s, exactJson(analysis)},
            {u"job"_s, job},
            {u"damage"_s, damage},
            {u"notices"_s, QJsonArray::fromStringList(trace.notices)},
            {u"darshan"_s, trace.darshanLogs},
            {u"collectives"_s, collectives}};
}

} // namespace ringside::io
