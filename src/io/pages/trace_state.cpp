#include "io/pages/trace_state.h"

namespace ringside {
namespace {

io::Question questionOf(const io::Trace &trace, const TraceChoices &wishes, const io::Rules &rules)
{
    const io::ViewType view =
        trace.isTimeless() && io::isTemporal(wishes.view) ? io::ViewType::Process : wishes.view;
    io::Question question{.selection = {.times = wishes.times, .files = wishes.files},
                          .views = io::viewsFor(rules, {view}),
                          .granularity = wishes.granularity,
                          .withTables = trace.isTimeless(),
                          .withColumns = !io::viewsFor(rules, {}).empty(),
                          .withSeries = true};
    std::erase_if(question.views,
                  [&](io::ViewType own) { return trace.isTimeless() && io::isTemporal(own); });
    for (int index = 0; index < std::ssize(trace.processes); ++index) {
        if (wishes.processes.contains({trace.processes[index].host, trace.processes[index].id}))
            question.selection.processes.insert(index);
    }
    return question;
}

} // namespace

void TraceChoices::chooseProcesses(const io::Trace &trace, const std::set<int> &indexes)
{
    processes.clear();
    for (const int index : indexes)
        processes.emplace(trace.processes.at(index).host, trace.processes.at(index).id);
}

QJsonObject TraceChoices::toJson() const
{
    QJsonArray keys;
    for (const auto &[host, id] : processes)
        keys.append(QJsonArray{host, id});
    return {{u"preset"_s, layers.preset},
            {u"data"_s, QJsonArray::fromStringList(layers.dataPaths)},
            {u"checkpoints"_s, QJsonArray::fromStringList(layers.checkpointPaths)},
            {u"times"_s, times ? QJsonArray{times->first, times->second} : QJsonValue()},
            {u"processes"_s, keys},
            {u"files"_s, QJsonArray::fromStringList(files)},
            {u"view"_s, io::viewNames.name(view)},
            {u"granularity"_s, granularity},
            {u"rules"_s, rules == io::ownRulesText() ? QJsonValue() : rules}};
}

TraceChoices TraceChoices::fromJson(const QJsonValue &json)
{
    const auto texts = [&](QStringView key) { return json[key].toVariant().toStringList(); };
    TraceChoices wishes{
        .layers = {json[u"preset"].toString(), texts(u"data"), texts(u"checkpoints")},
        .files = texts(u"files"),
        .view = io::viewNames.value(json[u"view"].toString()).value_or(io::ViewType::TimeRange),
        .granularity = std::clamp(json[u"granularity"].toDouble(1), 1e-3, 1e5),
        .rules = json[u"rules"].toString(io::ownRulesText())};
    if (json[u"times"].isArray())
        wishes.times = {json[u"times"][0].toInteger(), json[u"times"][1].toInteger()};
    for (const QJsonValue key : json[u"processes"].toArray())
        wishes.processes.emplace(key[0].toString(), key[1].toString());
    return wishes;
}

Result<TraceState> TraceState::of(const io::TracePtr &trace, const TraceChoices &wishes,
                                  const TraceState &before, const Progress &progress)
{
    const Result<io::Rules> rules = io::parseRules(wishes.rules, {});
    const io::Question question = questionOf(*trace, wishes, rules.value_or(io::Rules()));
    const bool hasLayers = before.analysis && before.analysis->layering->trace == trace
                           && before.layers == wishes.layers;
    return (hasLayers ? before.analysis->layering : io::layerTrace(trace, wishes.layers))
        .and_then([&](const io::LayeringPtr &layering) {
            return hasLayers && before.analysis->question == question
                       ? before.analysis
                       : io::analyse(layering, question, progress);
        })
        .map([&](const io::AnalysisPtr &analysis) {
            const io::Matches matches = rules ? io::matchRules(*rules, *analysis)
                                              : io::Matches{.warnings = {rules.error()}};
            return TraceState{wishes.layers, analysis, matches, io::findingsOf(matches)};
        });
}

} // namespace ringside
