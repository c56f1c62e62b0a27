#include "tuning/analysis/setting_matrix.h"

#include "base/format.h"
#include "base/statistics.h"
#include "tuning/analysis/wording.h"

namespace ringside {
namespace {

struct MatrixRow {
    Setting setting;
    std::vector<SettingMatrix::Cell> cells;
    QStringList wrongAt;
};

/// Fills in a cell from its runs, and returns its value if it has one.
std::optional<double> fillCell(SettingMatrix::Cell &cell, const Review &review)
{
    std::vector<double> values;
    RunState state = RunState::Ok;
    for (const qint64 id : cell.runIds) {
        const Run &run = *review.session().find(id);
        if (run.value && !run.setAside)
            values.push_back(*run.value);
        else if (state != RunState::WrongResults)
            state = run.state;
    }
    cell.failed = state == RunState::WrongResults || (values.empty() && state != RunState::Ok);
    const std::optional<double> value =
        cell.failed || values.empty() ? std::nullopt : std::optional(median(values));
    cell.text = cell.failed ? runStateTitle(state) : formatValue(value, review.history.unit());
    return value;
}

void fillColumn(std::map<QString, MatrixRow> &rows, const Review &review, std::size_t column,
                const QString &label)
{
    std::vector<std::pair<SettingMatrix::Cell *, double>> measured;
    for (auto &[key, row] : rows) {
        SettingMatrix::Cell &cell = row.cells[column];
        if (const std::optional<double> value = fillCell(cell, review))
            measured.emplace_back(&cell, *value);
        cell.recommended =
            review.answer.outcome != Outcome::NoResult && row.setting == review.answer.recommended;
        if (cell.text == runStateTitle(RunState::WrongResults))
            row.wrongAt << label;
    }
    if (measured.empty())
        return;
    const auto [least, most] = std::ranges::minmax(measured | std::views::values);
    for (const auto &[cell, value] : measured) {
        const double standing =
            review.session().info.direction == Direction::Maximise ? value / most : least / value;
        cell->standing = least == most ? 1 : standing;
    }
}

} // namespace

QStringList workloadLabels(const SessionReviews &reviews)
{
    const auto varies = [&](auto part) {
        return std::ranges::any_of(reviews, [&](const ReviewPtr &review) {
            return std::invoke(part, review->history.workload)
                   != std::invoke(part, reviews.front()->history.workload);
        });
    };
    const bool nodesTell = std::ranges::all_of(reviews, [&](const ReviewPtr &review) {
        const Workload &own = review->history.workload;
        const Workload &first = reviews.front()->history.workload;
        return own.nodes > 0 && qint64(own.ranks) * first.nodes == qint64(first.ranks) * own.nodes;
    });

    QStringList labels;
    for (const ReviewPtr &review : reviews) {
        const Workload &own = review->history.workload;
        QStringList parts;
        if (varies(&Workload::collective))
            parts << own.collective;
        if (varies(&Workload::scaleTitle))
            parts << (nodesTell ? Tr::tr("%n node(s)", nullptr, own.nodes) : own.scaleTitle());
        if (varies(&Workload::sizesTitle))
            parts << own.sizesTitle();
        if (varies(&Workload::dataType) && own.dataType != u"float")
            parts << own.dataType;
        parts.removeAll(QString());
        const QString label = parts.isEmpty() ? own.title() : parts.join(", "_L1);
        labels << (label.isEmpty() ? Tr::tr("Unknown workload") : label);
    }
    return labels;
}

SettingMatrix settingMatrix(const SessionReviews &reviews)
{
    SettingMatrix matrix{.workloads = workloadLabels(reviews)};
    std::map<QString, MatrixRow> bySetting;
    for (std::size_t column = 0; column < reviews.size(); ++column) {
        const Session &session = reviews[column]->session();
        for (const Run &run : session.runs) {
            const Setting setting = session.setting(run);
            MatrixRow &row = bySetting[describeSetting(setting)];
            row.setting = setting;
            row.cells.resize(reviews.size());
            row.cells[column].runIds.push_back(run.id);
        }
    }
    for (std::size_t column = 0; column < reviews.size(); ++column)
        fillColumn(bySetting, *reviews[column], column, matrix.workloads[qsizetype(column)]);

    std::vector<MatrixRow> rows;
    std::ranges::move(bySetting | std::views::values, std::back_inserter(rows));
    std::ranges::stable_sort(rows, std::greater(), [](const MatrixRow &row) {
        const SettingMatrix::Cell &last = row.cells.back();
        return std::pair(last.recommended, std::isnan(last.standing) ? -1 : last.standing);
    });
    const SettingNames name(reviews);
    matrix.settingCount = std::ssize(rows);
    for (const MatrixRow &row : rows) {
        if (matrix.settings.size() < SettingMatrix::MostSettings) {
            matrix.settings << name(row.setting);
            matrix.cells.push_back(row.cells);
        }
        if (!row.wrongAt.isEmpty() && matrix.warnings.size() < SettingMatrix::MostSettings)
            matrix.warnings << Tr::tr("Do not use “%1”: it gave wrong results at %2.")
                                   .arg(name(row.setting), row.wrongAt.join(", "_L1));
    }
    return matrix;
}

QList<QStringList> SettingMatrix::table() const
{
    QList<QStringList> rows = {QStringList{Tr::tr("Setting")} + workloads};
    for (qsizetype i = 0; i < settings.size(); ++i) {
        QStringList row = {settings[i]};
        for (const Cell &cell : cells[i])
            row << (cell.recommended ? cell.text + " *"_L1 : cell.text);
        rows << row;
    }
    return rows;
}

} // namespace ringside
