#include "tuning/config/confirmation.h"

#include "base/json.h"
#include "tuning/config/config.h"

namespace ringside {

QString Confirmation::encoded() const
{
    QJsonArray settings;
    std::ranges::transform(choices, std::back_inserter(settings), textsToJson);
    return QString::fromUtf8(QJsonDocument({{u"file"_s, fileName},
                                            {u"text"_s, fileText},
                                            {u"table"_s, textsToJson(table)},
                                            {u"single"_s, textsToJson(single)},
                                            {u"rounds"_s, rounds},
                                            {u"source"_s, source},
                                            {u"source_id"_s, sourceId},
                                            {u"source_started_ms"_s, sourceStartedMs},
                                            {u"choices"_s, settings}})
                                 .toJson(QJsonDocument::Compact));
}

std::optional<Confirmation> Confirmation::decode(const QString &text)
{
    const QJsonObject json = QJsonDocument::fromJson(text.toUtf8()).object();
    Confirmation decoded{json[u"file"].toString(),
                         json[u"text"].toString(),
                         textsFromJson(json[u"table"]),
                         textsFromJson(json[u"single"]),
                         std::clamp(json[u"rounds"].toInt(), 1, 10'000),
                         json[u"source"].toString(),
                         json[u"source_id"].toInteger(),
                         json[u"source_started_ms"].toInteger()};
    for (const QJsonValue choice : json[u"choices"].toArray())
        decoded.choices.push_back(textsFromJson(choice));
    if (decoded.table.isEmpty() || !decoded.fileName.startsWith(u"ringside-")
        || decoded.fileName.contains(u'/'))
        return std::nullopt;
    return decoded;
}

void Confirmation::applyTo(Config &config) const
{
    QStringList names = config.space.names() + table.keys() + single.keys();
    names.removeDuplicates();
    std::vector<Knob> knobs;
    for (const QString &name : std::as_const(names)) {
        Knob &knob = knobs.emplace_back(Knob{.name = name, .allowsUnset = true});
        for (const Setting *setting : {&table, &single}) {
            if (setting->contains(name) && !knob.values.contains(setting->value(name)))
                knob.values << setting->value(name);
        }
    }
    config.confirmation = *this;
    config.space = Space::create(std::move(knobs)).value_or(Space());
    config.maxSlowdown.reset();
    SizeScore &score = config.scoring.sizes;
    score = {SizeScore::Kind::Geomean,
             tableMetrics().contains(score.metric) && score.metric != u"avg_busbw"
                 ? score.metric
                 : u"busbw_oop"_s};
    config.scoring.objective = score.name();
    config.search = {.direction = naturalDirection(score.metric)};

    std::vector<Point> round = {config.space.defaults()};
    for (const Setting *setting : {&table, &single}) {
        if (const std::optional<Point> point = config.space.point(*setting);
            point && !setting->isEmpty())
            round.push_back(*point);
    }
    // Every second round runs in reverse order, so that a steady drift favours no setting.
    for (int turn = 0; turn < rounds; ++turn, std::ranges::reverse(round))
        config.search.fixedPlan.insert(config.search.fixedPlan.end(), round.begin(), round.end());
    // All runs must use the same nodes, so they share one allocation.
    NodePolicy &nodes = config.nodes;
    if (nodes.mode == AllocationMode::PerRun) {
        nodes.request.limitSeconds =
            nodes.request.limitSeconds.value_or(config.benchmark.timeoutSeconds)
                * double(config.search.fixedPlan.size())
            + 60;
        nodes.mode = AllocationMode::Session;
        nodes.parallel = 1;
    }
}

} // namespace ringside
