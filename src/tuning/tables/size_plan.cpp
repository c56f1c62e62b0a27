#include "tuning/tables/size_plan.h"

#include "base/json.h"
#include "base/statistics.h"
#include "tuning/config/table_choices.h"

#include <QCryptographicHash>

namespace ringside {

QString SizePlan::tableText() const
{
    QJsonObject json;
    for (std::size_t size = 0; size < table.size(); ++size)
        json.insert(QString::number(sweep.sizes[size]), textsToJson(settings[table[size]]));
    return QString::fromUtf8(QJsonDocument(json).toJson());
}

std::optional<SizeTable> SizePlan::parseTable(const QString &text) const
{
    const QJsonObject json = QJsonDocument::fromJson(text.toUtf8()).object();
    SizeTable parsed;
    for (std::size_t size = 0; size < table.size(); ++size) {
        const QJsonValue entry = json[QString::number(sweep.sizes[size])];
        const auto curve =
            std::size_t(std::ranges::find(settings, textsFromJson(entry)) - settings.begin());
        if (!entry.isObject() || curve == settings.size()
            || (curve != table[size] && !canChoose({size, size, curve})))
            return std::nullopt;
        parsed.push_back(curve);
    }
    return parsed;
}

bool SizePlan::canChoose(const SizeRange &range) const
{
    return std::ranges::all_of(
        std::span(rules[range.curve]).subspan(range.first, range.last - range.first + 1),
        &std::optional<TableRule>::has_value);
}

double SizePlan::gain(const std::vector<double> &times, const std::vector<double> &reference,
                      std::optional<SizeRange> range) const
{
    std::vector<double> steps;
    for (std::size_t size = range ? range->first : 0;
         size <= (range ? range->last : sweep.sizes.size() - 1); ++size) {
        if (const double step = reference[size] - times[size]; !std::isnan(step))
            steps.push_back(step);
    }
    return steps.empty() ? 0 : 100 * std::expm1(mean(steps));
}

std::optional<double> SizePlan::gainOverDefaults(std::optional<SizeRange> range) const
{
    if (!sweep.defaults)
        return std::nullopt;
    return gain(range ? sweep.curves[range->curve].times : timesOf(sweep, table),
                sweep.curves[*sweep.defaults].times, range);
}

double SizePlan::gainOverSingle() const
{
    return gain(timesOf(sweep, table), sweep.curves[single].times);
}

qint64 SizePlan::startOf(std::size_t size) const
{
    return size == 0
               ? 0
               : qint64(std::sqrt(double(sweep.sizes[size - 1]) * double(sweep.sizes[size]))) + 1;
}

bool SizePlan::keepsDefaults() const
{
    return std::ranges::all_of(table, [&](std::size_t curve) { return curve == sweep.defaults; });
}

int SizePlan::channelFloor() const
{
    int most = 0;
    for (std::size_t size = 0; size < table.size(); ++size)
        most = std::max(most, rules[table[size]][size].value_or(TableRule()).channels);
    return most > std::max(site.channels, TunerChoice::of(beside).floor) ? most : 0;
}

QString SizePlan::trialName() const
{
    if (!format)
        return {};
    const QByteArray hash =
        QCryptographicHash::hash(format->write({ruleList()}).toUtf8(), QCryptographicHash::Sha256);
    return u"ringside-%1-%2"_s.arg(QString::fromLatin1(hash.first(4).toHex()), format->fileName);
}

const TableConfirmation *SizePlan::trial() const
{
    const Session &session = review->session();
    const QString name = session.tableTrials.empty() ? QString() : trialName();
    for (const TableConfirmation &own : session.tableTrials | std::views::reverse) {
        if (own.sessionId == session.info.id && own.fileName == name)
            return &own;
    }
    return nullptr;
}

Result<void> SizePlan::checkTrials() const
{
    const Session &session = review->session();
    const TableConfirmation *own = trial();
    // The fault may lie in loading any table at all, so only a confirmed gain of these rules lifts
    // the ban.
    const auto wrong = std::ranges::find(session.tableTrials, TableOutcome::WrongResults,
                                         &TableConfirmation::outcome);
    if (wrong != session.tableTrials.end() && !(own && own->outcome == TableOutcome::Gain))
        return fail(
            session.path,
            Tr::tr("A table from these runs gave wrong results in %1.").arg(wrong->database),
            Tr::tr(
                "Do not use it. Another table can be exported once confirm has shown its gain."));
    if (own && own->outcome == TableOutcome::Unreliable)
        return fail(session.path, own->statement, Tr::tr("See %1.").arg(own->database));
    return {};
}

RuleList SizePlan::ruleList() const
{
    RuleList list{review->history.workload};
    // A rule is for a communicator, which in a split job is smaller than the job.
    if (list.workload.groupRanks > 0) {
        list.workload.ranks = std::exchange(list.workload.groupRanks, 0);
        list.workload.nodes = std::exchange(list.workload.groupNodes, 0);
    }
    const bool hasRules = !keepsDefaults() || sweep.curves.size() == 1;
    for (std::size_t size = 0; size < table.size() && hasRules; ++size) {
        const TableRule rule = rules[table[size]][size].value_or(TableRule());
        if (list.rules.empty() || list.rules.back().second != rule)
            list.rules.emplace_back(startOf(size), rule);
    }
    return list;
}

} // namespace ringside
