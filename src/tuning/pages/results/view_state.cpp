#include "tuning/pages/results/view_state.h"

#include "base/json.h"

namespace ringside {

QString ViewState::filter() const
{
    QStringList conditions = chips;
    if (!typedFilter.trimmed().isEmpty())
        conditions << typedFilter.trimmed();
    return conditions.size() < 2 ? conditions.value(0)
                                 : u'(' + conditions.join(") and ("_L1) + u')';
}

QJsonObject ViewState::toJson() const
{
    return {{u"workload"_s, workload},
            {u"filter"_s, typedFilter},
            {u"chips"_s, QJsonArray::fromStringList(chips)},
            {u"metric"_s, measure.metric},
            {u"size"_s, orNull(measure.size)},
            {u"chart"_s, chart},
            {u"pair"_s, QJsonArray{firstKnob, secondKnob}}};
}

ViewState ViewState::fromJson(const QJsonValue &json)
{
    const QJsonValue size = json[u"size"];
    return {.workload = json[u"workload"].toString(),
            .typedFilter = json[u"filter"].toString(),
            .chips = json[u"chips"].toVariant().toStringList(),
            .measure = {json[u"metric"].toString(),
                        size.isDouble() ? std::optional(size.toInteger()) : std::nullopt},
            .chart = json[u"chart"].toString(),
            .firstKnob = json[u"pair"][0].toString(),
            .secondKnob = json[u"pair"][1].toString()};
}

} // namespace ringside
