#include "tuning/import/csv_columns.h"

#include "base/shell.h"
#include "base/variables.h"
#include "benchlog/row.h"
#include "tuning/config/catalogue.h"

namespace ringside {
namespace {

using Role = CsvColumn::Role;

std::optional<Role> roleNamed(const QString &name)
{
    static const std::vector<std::pair<Role, QRegularExpression>> roles = {
        {Role::Time, QRegularExpression(u"^(timestamp|started|date|datetime)$"_s)},
        {Role::Seconds, QRegularExpression(u"^(execution_time|seconds)$"_s)},
        {Role::State, QRegularExpression(u"^(status|state)$"_s)},
        {Role::Reason, QRegularExpression(u"^reason$"_s)},
        {Role::Phase, QRegularExpression(u"^phase$"_s)},
        {Role::Hosts, QRegularExpression(u"^hosts$"_s)},
        {Role::Workload,
         QRegularExpression(
             u"^(workload|collective|test(_name)?|benchmark|nodes|ranks|np|num_processes|gpus?|device|cluster|size|bytes|(data_?)?type|redop)$"_s)},
        {Role::Label,
         QRegularExpression(uR"(^(|#|id|run|index|row|nr?|no|file|unnamed:_\d+|column_?\d+)$)"_s)},
        {Role::Unknown,
         QRegularExpression(
             u"^(notes?|comments?|remarks?|description|rank|speed_?up|gain|total)$"_s)}};
    const auto found =
        std::ranges::find_if(roles, [&](const auto &role) { return name.contains(role.second); });
    return found == roles.end() ? std::nullopt : std::optional(found->first);
}

/// Says whether a name is surely that of a variable, and of no column that somebody added.
bool isSurelyKnob(const QString &title)
{
    return title.startsWith(u"param", Qt::CaseInsensitive)
           || isTuningVariable(title.toUpper().replace(u' ', u'_')) || title == title.toUpper();
}

qsizetype countCells(const QList<QStringList> &table, qsizetype column,
                     const QRegularExpression &form)
{
    return std::ranges::count_if(table, [&](const QStringList &cells) {
        return cells.value(column).trimmed().contains(form);
    });
}

} // namespace

CsvColumn csvColumnTitled(const QString &title)
{
    static const QRegularExpression withUnit(uR"(^(.*?)[\s_]*(?:[(\[]([^()\[\]]*)[)\]])?$)"_s);
    static const QStringList metrics = tableMetrics() + geomeanMetrics();
    const QString name = title.left(200).simplified();
    const QRegularExpressionMatch match = withUnit.match(name);
    const QString plain = match.captured(1).toLower().replace(u' ', u'_').replace(u'-', u'_');
    if (metrics.contains(plain))
        return {Role::Metric, plain, match.captured(2)};
    if (const std::optional<Role> role = roleNamed(plain))
        return {*role, *role == Role::Unknown ? name : plain};
    static const QRegularExpression prefix(u"^param[_ ]"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    const QString knob = QString(name).remove(prefix);
    // People turn titles into words, but a library's variable has only one spelling.
    const QString joined = knob.toUpper().replace(u' ', u'_');
    if (joined.startsWith(u"OMPI_MCA_"))
        return {Role::Knob, knob.startsWith(u"OMPI_MCA_") && knob != joined
                                ? knob
                                : joined.first(9) + joined.sliced(9).toLower()};
    if (isTuningVariable(joined))
        return {Role::Knob, joined};
    return {isVariableName(knob) || isSurelyKnob(name) ? Role::Knob : Role::Unknown, knob};
}

Result<std::vector<CsvColumn>> csvColumnsOf(const QList<QStringList> &table)
{
    static const QRegularExpression whole(uR"(^\d+$)"_s);
    static const QRegularExpression fraction(uR"(^-?\d+[.,]\d*[1-9]\d*%?$)"_s);
    const QStringList &titles = table.first();
    std::vector<CsvColumn> columns;
    std::ranges::transform(titles, std::back_inserter(columns), csvColumnTitled);
    // Ringside's own export has nothing but metrics, knobs and factors after its first columns.
    const bool isOwn = std::ranges::count(columns, Role::Phase, &CsvColumn::role) > 0;
    const bool hasSureKnob = std::ranges::any_of(titles, [](const QString &title) {
        return csvColumnTitled(title).role == Role::Knob && isSurelyKnob(title.trimmed());
    });
    QSet<QString> names;
    for (qsizetype i = 0; i < titles.size(); ++i) {
        CsvColumn &column = columns[std::size_t(i)];
        if (column.role == Role::Knob && !isSurelyKnob(titles[i].trimmed())
            && ((hasSureKnob && !isOwn) || 2 * countCells(table, i, fraction) >= table.size()))
            column.role = Role::Unknown;
        if (column.role != Role::Knob && column.role != Role::Metric)
            continue;
        column.isNumeric =
            catalogue().variables.value(column.name).integer || countCells(table, i, whole) > 0;
        if (names.contains(column.name))
            return fail({}, Tr::tr("Two columns are named %1.").arg(column.name),
                        Tr::tr("Remove one."));
        names << column.name;
        const QString unit =
            QString(column.unit).replace(QRegularExpression(uR"(^[uμ\x{fffd}]s(ec)?$)"_s), u"µs"_s);
        if (!unit.isEmpty() && unit != metricUnit(column.name))
            return fail({},
                        Tr::tr("%1 is given in %2, but must be in %3.")
                            .arg(column.name, unit, metricUnit(column.name)),
                        Tr::tr("Convert the column."));
    }
    return columns;
}

} // namespace ringside
