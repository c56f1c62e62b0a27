#include "tuning/pages/results/run_model.h"

#include "base/format.h"
#include "base/language.h"
#include "base/quantity.h"
#include "gui/kit/controls.h"
#include "gui/kit/look.h"
#include "tuning/analysis/wording.h"
#include "tuning/charts/chart_parts.h"

namespace ringside {
namespace {

qsizetype commonFolderLength(const std::vector<Run> &runs)
{
    QStringView common = runs.empty() ? QStringView() : QStringView(runs.front().source);
    for (const Run &run : runs)
        common.truncate(std::ranges::mismatch(common, run.source).in1 - common.begin());
    return common.lastIndexOf(u'/') + 1;
}

} // namespace

void RunModel::setView(const RunView &view)
{
    beginResetModel();
    m_view = view;
    m_knobTitles = shortKnobNames(view.session().info.knobs);
    m_folderLength = commonFolderLength(view.session().runs);
    m_baseline = view.baseline();
    m_greatest = 0;
    for (const double value : *view.values)
        m_greatest = std::fmax(m_greatest, value);
    arrange();
    endResetModel();
}

int RunModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_order.size());
}

int RunModel::columnCount(const QModelIndex &parent) const
{
    if (parent.isValid() || !m_view.review)
        return 0;
    const bool isImport = m_view.session().info.origin == Origin::Imported;
    return FirstKnobColumn + int(m_knobTitles.size())
           + (isImport ? int(OriginColumn::Hosts) + 1 : 0);
}

std::optional<RunModel::OriginColumn> RunModel::originAt(int column) const
{
    const qsizetype place = column - FirstKnobColumn - m_knobTitles.size();
    return place < 0 ? std::nullopt : std::optional(OriginColumn(place));
}

/// Returns the whole text of a knob's or an origin's cell, which is null if there is none.
QString RunModel::storedText(int runIndex, int column) const
{
    const Run &own = m_view.run(runIndex);
    if (const std::optional<OriginColumn> origin = originAt(column))
        return QStringList{startTimeOf(own), own.source, own.hosts}[int(*origin)];
    return own.knob(column - FirstKnobColumn);
}

QVariant RunModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignVCenter
                   | (section == IdColumn || (section >= ValueColumn && section <= TimeColumn)
                          ? Qt::AlignRight
                          : Qt::AlignLeft));
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    if (const std::optional<OriginColumn> origin = originAt(section))
        return (role == Qt::EditRole
                    ? QStringList{u"date"_s, u"file"_s, u"hosts"_s}
                    : QStringList{Tr::tr("Date"), Tr::tr("File"), Tr::tr("Hosts")})[int(*origin)];
    if (section >= FirstKnobColumn)
        return (role == Qt::EditRole ? m_view.session().info.knobs
                                     : m_knobTitles)[section - FirstKnobColumn];
    return QStringList{Tr::tr("Run"),         Tr::tr("Phase"),
                       Tr::tr("State"),       withUnit(m_view.metric(), m_view.unit()),
                       Tr::tr("vs baseline"), Tr::tr("Time")}[section];
}

std::optional<double> RunModel::number(int runIndex, int column) const
{
    const Run &own = m_view.run(runIndex);
    const double value = m_view.value(runIndex);
    switch (column) {
    case IdColumn:
        return double(own.id);
    case PhaseColumn:
        return int(own.phase);
    case StateColumn:
        return int(own.state);
    case TimeColumn:
        return own.seconds > 0 ? std::optional(own.seconds) : std::nullopt;
    case ValueColumn:
        return std::isnan(value) ? std::nullopt : std::optional(value);
    default:
        break;
    }
    const double baseline =
        (m_view.review->answer.clusterChange ? m_view.baselineAt(runIndex) : m_baseline)
            .value_or(0);
    if (std::isnan(value) || baseline == 0)
        return std::nullopt;
    return 100 * (value - baseline) / std::abs(baseline);
}

QString RunModel::text(int runIndex, int column, bool exact) const
{
    const Run &own = m_view.run(runIndex);
    if (column >= FirstKnobColumn) {
        const QString stored = storedText(runIndex, column);
        if (exact || originAt(column))
            return !exact && originAt(column) == OriginColumn::File ? stored.mid(m_folderLength)
                                                                    : stored;
        return stored.isNull() && own.phase == Phase::Unknown ? Tr::tr("unknown")
                                                              : describeValue(stored);
    }
    if (column == PhaseColumn)
        return phaseTitle(own.phase);
    if (column == StateColumn)
        return own.setAside && own.state == RunState::Ok ? Tr::tr("Set aside")
                                                         : runStateTitle(own.state);
    const std::optional<double> value = number(runIndex, column);
    if (exact || column == IdColumn)
        return value ? exactNumber(*value) : QString();
    if (!value || column == ValueColumn)
        return formatNumber(value);
    return column == TimeColumn ? formatDuration(*value) : formatSignedPercent(*value);
}

QVariant RunModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const int runIndex = m_order[index.row()];
    const Run &own = m_view.run(runIndex);
    const int column = index.column();
    const bool good = own.state == RunState::Ok && !own.setAside;
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return text(runIndex, column, role == Qt::EditRole);
    case Qt::TextAlignmentRole:
        return headerData(column, Qt::Horizontal, role);
    case Qt::ToolTipRole:
        return plainTip(column >= FirstKnobColumn && text(runIndex, column, true).size() > 12
                            ? text(runIndex, column, true)
                            : translatedData(own.reason));
    case Qt::DecorationRole:
        if (column != StateColumn)
            return {};
        return good ? themedIcon(u"ok"_s, &Theme::success) : themedIcon(u"error"_s, &Theme::error);
    case Qt::ForegroundRole:
        return column >= FirstKnobColumn && storedText(runIndex, column).isNull()
                   ? currentTheme().axis
                   : QVariant();
    case ShareRole:
        return m_greatest > 0 && m_view.value(runIndex) > 0 ? m_view.value(runIndex) / m_greatest
                                                            : 0;
    default:
        return {};
    }
}

/// Returns a sort key for each run index. NaN sorts last in either direction.
std::vector<double> RunModel::sortKeys() const
{
    std::vector<double> keys(m_view.session().runs.size(), std::nan(""));
    if (m_sortColumn < FirstKnobColumn) {
        for (const int runIndex : m_order)
            keys[runIndex] = number(runIndex, m_sortColumn).value_or(std::nan(""));
        return keys;
    }
    QHash<QString, double> ranks;
    for (const int runIndex : m_order)
        ranks[storedText(runIndex, m_sortColumn)];
    std::set<std::pair<std::optional<double>, QString>> values;
    for (auto value = ranks.keyBegin(); value != ranks.keyEnd(); ++value)
        values.emplace(parseSize(*value), *value);
    for (double rank = 0; const auto &value : values)
        ranks[value.second] = rank++;
    for (const int runIndex : m_order) {
        if (const QString value = storedText(runIndex, m_sortColumn); !value.isNull())
            keys[runIndex] = ranks[value];
    }
    return keys;
}

void RunModel::arrange()
{
    m_order = m_view.rows;
    m_sortColumn = m_sortColumn < columnCount() ? m_sortColumn : int(IdColumn);
    if (m_order.empty() || (m_sortColumn <= IdColumn && m_sortOrder == Qt::AscendingOrder))
        return;
    const std::vector<double> keys = sortKeys();
    const double sign = m_sortOrder == Qt::AscendingOrder ? 1 : -1;
    std::ranges::stable_sort(m_order, {}, [&](int runIndex) {
        return std::isnan(keys[runIndex]) ? std::numeric_limits<double>::infinity()
                                          : sign * keys[runIndex];
    });
}

void RunModel::sort(int column, Qt::SortOrder order)
{
    beginResetModel();
    m_sortColumn = std::max(0, column);
    m_sortOrder = order;
    arrange();
    endResetModel();
}

} // namespace ringside
