#include "tuning/tables/size_plan.h"

#include "base/format.h"
#include "base/json.h"
#include "tuning/analysis/review_json.h"
#include "tuning/analysis/wording.h"
#include "tuning/config/table_choices.h"

namespace ringside {

QString briefSetting(const Setting &setting)
{
    static const QRegularExpression prefix(uR"(\b(OMPI_MCA_(coll_tuned_|btl_)?|NCCL_))"_s);
    return describeSetting(setting).remove(prefix);
}

QString SizePlan::choiceTitle(const SizeRange &range) const
{
    if (range.curve == sweep.defaults)
        return Tr::tr("Defaults");
    const std::span own =
        std::span(rules[range.curve]).subspan(range.first, range.last - range.first + 1);
    const bool isUniform = own.front() && std::ranges::count(own, own.front()) == std::ssize(own);
    return isUniform ? own.front().value_or(TableRule()).title
                     : briefSetting(settings[range.curve]);
}

QString SizePlan::describeFloor() const
{
    if (channelFloor() == 0)
        return {};
    const QString need = Tr::tr("The table needs %1=%2, which changes every call of the job, also "
                                "those without a rule.")
                             .arg(ChannelFloor, QString::number(channelFloor()));
    if (!floorGain)
        return need;
    return need + u' '
           + Tr::tr("It gains %1 over the best table without it.")
                 .arg(formatSignedPercent(*floorGain));
}

QString SizePlan::prediction() const
{
    if (const Result<void> allowed = checkTrials(); !allowed)
        return allowed.error().message();
    if (const TableConfirmation *own = (unproven && keepsDefaults() ? *unproven : *this).trial())
        return Tr::tr("Measured in %1. %2").arg(own->database, own->statement);
    if (keepsDefaults())
        return Tr::tr("No gain shown: at no size did a setting beat the defaults by more than "
                      "noise and luck explain.");
    const QString overSingle =
        Tr::tr("%1 over the best single setting").arg(formatSignedPercent(gainOverSingle()));
    const std::optional<double> overDefaults = gainOverDefaults();
    return Tr::tr("Predicted from the runs that chose it, and not confirmed: %1.")
        .arg(overDefaults ? Tr::tr("%1 over the defaults, %2")
                                .arg(formatSignedPercent(*overDefaults), overSingle)
                          : overSingle);
}

QString SizePlan::describeDips() const
{
    const auto listed = [&](const std::vector<double> &times) {
        QStringList dips;
        for (const Dip &dip : findDips(sweep, times))
            dips << u"%1 (%2)"_s.arg(formatBytes(sweep.sizes[dip.size]),
                                     formatSignedPercent(-dip.percent));
        return dips.join(", "_L1);
    };
    QStringList sentences;
    if (const QString dips =
            sweep.defaults ? listed(sweep.curves[*sweep.defaults].times) : QString();
        !dips.isEmpty())
        sentences << Tr::tr("With the defaults, the bandwidth dips at %1.").arg(dips);
    if (const QString dips = listed(timesOf(sweep, table)); !dips.isEmpty())
        sentences << Tr::tr("With the table, it dips at %1.").arg(dips);
    return sentences.join(u' ');
}

QList<QStringList> SizePlan::rangeTable() const
{
    QList<QStringList> rows = {
        {Tr::tr("Sizes"), Tr::tr("Choice"), Tr::tr("Runs"), Tr::tr("vs defaults")}};
    for (const SizeRange &range : rangesOf(table)) {
        const std::optional<double> percent = gainOverDefaults(range);
        rows << QStringList{
            Workload{.minBytes = sweep.sizes[range.first], .maxBytes = sweep.sizes[range.last]}
                .sizesTitle(),
            choiceTitle(range), formatCount(sweep.curves[range.curve].runs),
            percent ? formatSignedPercent(*percent) : formatNumber({})};
    }
    return rows;
}

QJsonObject SizePlan::toJson() const
{
    QJsonArray ranges;
    for (const SizeRange &range : rangesOf(table)) {
        ranges.append(QJsonObject{{u"from"_s, startOf(range.first)},
                                  {u"first_size"_s, sweep.sizes[range.first]},
                                  {u"last_size"_s, sweep.sizes[range.last]},
                                  {u"choice"_s, choiceTitle(range)},
                                  {u"parameters"_s, settingJson(settings[range.curve])},
                                  {u"runs"_s, sweep.curves[range.curve].runs},
                                  {u"percent"_s, orNull(gainOverDefaults(range))}});
    }
    QJsonArray dips;
    for (const Dip &dip : findDips(sweep, timesOf(sweep, table)))
        dips.append(QJsonObject{{u"size"_s, sweep.sizes[dip.size]}, {u"percent"_s, dip.percent}});
    return {{u"workload"_s, review->history.workload.toJson()},
            {u"format"_s, format ? format->name : QJsonValue()},
            {u"ranges"_s, ranges},
            {u"dips"_s, dips},
            {u"beside"_s, settingJson(beside)},
            {u"channel_floor"_s, channelFloor() > 0 ? channelFloor() : QJsonValue()},
            {u"best_single"_s, settingJson(settings[single])},
            {u"over_defaults"_s, orNull(gainOverDefaults())},
            {u"over_best_single"_s, gainOverSingle()},
            {u"statement"_s, prediction()},
            {u"notes"_s, QJsonArray::fromStringList(notes)}};
}

} // namespace ringside
