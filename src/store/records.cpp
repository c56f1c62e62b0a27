#include "store/records.h"

#include "benchlog/bandwidth.h"

namespace ringside {

bool SessionInfo::isVariable(const QString &knob) const
{
    const bool isFactor = knob == LibraryFactor || knob == PluginFactor
                          || knob == NamedSettingFactor
                          || overrides.contains(FactorKeyPrefix + knob);
    return origin != Origin::Imported || !isFactor || isTuningVariable(knob);
}

const QString &Run::knob(qsizetype index) const
{
    static const QString unset;
    return index >= 0 && index < knobValues.size() ? knobValues[index] : unset;
}

double Run::metric(qsizetype index) const
{
    return index >= 0 && index < std::ssize(metricValues) ? metricValues[index] : std::nan("");
}

RunDetails RunDetails::withoutSecrets(Secrets known) const
{
    RunDetails hidden = *this;
    for (auto &[name, value] : hidden.environment) {
        if (value)
            value = isSecret(name, *value) ? addSecret(known, name, *value)
                                           : takeSecrets(*value, known);
    }
    for (QString *text : {&hidden.command, &hidden.output, &hidden.errors})
        *text = takeSecrets(*text, known);
    return hidden;
}

void NewRun::adopt(const RunJudgement &judgement)
{
    run.state = judgement.state;
    run.reason = judgement.reason;
    run.value = judgement.value;
    metrics = judgement.metrics;
    if (judgement.log.runs.empty())
        return;
    const LogRun &table = judgement.log.runs.back();
    rows = table.rows;
    workload = Workload::of(table);
    details.library = table.library;
    details.device = table.device;
    if (!table.hosts.isEmpty())
        details.hosts = table.hosts.join(u',');
}

bool Ruling::covers(const Setting &setting) const
{
    if (isExact)
        return setting == values;
    return std::all_of(values.keyBegin(), values.keyEnd(), [&](const QString &name) {
        return setting.contains(name) && setting[name] == values[name];
    });
}

Setting Session::setting(const Run &run) const
{
    Setting result;
    for (qsizetype i = 0; i < info.knobs.size(); ++i) {
        if (!run.knob(i).isNull())
            result.insert(info.knobs[i], run.knob(i));
    }
    return result;
}

const Run *Session::find(qint64 runId) const
{
    const auto found = std::ranges::lower_bound(runs, runId, {}, &Run::id);
    return found != runs.end() && found->id == runId ? &*found : nullptr;
}

double Session::exactMetric(const Run &run, const QString &name) const
{
    const double stored = run.metric(metrics.indexOf(name));
    const bool isBus = name.startsWith(u"busbw_");
    if (!(stored < PreciseBandwidth) || !(isBus || name.startsWith(u"algbw_"))
        || baseMetric(name) != name)
        return stored;
    const Workload &workload = workloads[run.workload];
    return exactBandwidth(stored, isBus ? busFactor(workload.collective, workload.ranks) : 1,
                          workload.maxBytes,
                          run.metric(metrics.indexOf("time"_L1 + name.sliced(5))));
}

QString Session::statusTitle() const
{
    if (info.origin == Origin::Imported)
        return Tr::tr("Imported");
    switch (info.status) {
    case SessionStatus::Running:
        return isLive ? Tr::tr("Running") : Tr::tr("Not finished");
    case SessionStatus::Completed:
        return Tr::tr("Completed");
    case SessionStatus::Interrupted:
        return Tr::tr("Interrupted");
    case SessionStatus::Failed:
        return Tr::tr("Failed");
    case SessionStatus::Planned:
        return Tr::tr("Not finished");
    }
    return {};
}

std::size_t currentPart(std::span<const Session> parts)
{
    const auto urgency = [](const Session &part) {
        using enum SessionStatus;
        constexpr std::array order = {Running, Interrupted, Failed, Planned, Completed};
        return std::ranges::find(order, part.info.status) - order.begin();
    };
    const auto found = std::ranges::min_element(parts, {}, urgency);
    return found->info.status == SessionStatus::Completed ? parts.size() - 1
                                                          : std::size_t(found - parts.begin());
}

} // namespace ringside
