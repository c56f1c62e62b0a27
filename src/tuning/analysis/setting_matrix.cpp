#include "tuning/analysis/setting_matrix.h"

#include "base/format.h"
#include "base/statistics.h"
#include "tuning/analysis/wording.h"

namespace ringside {
namespace {

struct MatrixRow {
    std::optional<Setting> setting; ///< It is empty for the runs whose setting is unknown.
    std::vector<SettingMatrix::Cell> cells;
    QStringList wrongAt;
};

/// Fills in a cell from its runs, and returns its value if it has one.
std::optional<double> fillCell(SettingMatrix::Cell &cell, const RunView &view)
{
    std::vector<double> values;
    RunState state = RunState::Ok;
    for (const qint64 id : cell.runIds) {
        const Run &run = *view.session().find(id);
        if (const double value = view.value(int(&run - view.session().runs.data()));
            !std::isnan(value))
            values.push_back(value);
        else if (state != RunState::WrongResults)
            state = run.state;
    }
    cell.failed = state == RunState::WrongResults || (values.empty() && state != RunState::Ok);
    const std::optional<double> value =
        cell.failed || values.empty() ? std::nullopt : std::optional(median(values));
    cell.text = cell.failed ? runStateTitle(state) : formatValue(value, view.unit());
    return value;
}

void fillColumn(std::map<QString, MatrixRow> &rows, const RunView &view, std::size_t column,
                const QString &label)
{
    const Review &review = *view.review;
    std::vector<std::pair<SettingMatrix::Cell *, double>> measured;
    for (auto &[key, row] : rows) {
        SettingMatrix::Cell &cell = row.cells[column];
        const std::optional<double> value = fillCell(cell, view);
        if (value)
            measured.emplace_back(&cell, *value);
        cell.value = value.value_or(std::nan(""));
        cell.recommended = review.answer.recommends() && row.setting == review.answer.recommended;
        if (cell.text == runStateTitle(RunState::WrongResults))
            row.wrongAt << label;
    }
    if (measured.empty())
        return;
    const auto [least, most] = std::ranges::minmax(measured | std::views::values);
    for (const auto &[cell, value] : measured) {
        const double standing =
            view.direction() == Direction::Maximise ? value / most : least / value;
        cell->standing = least == most ? 1 : standing;
    }
}

/// People deploy one setting for all their jobs, so they must know where it would cost them.
QStringList lossesElsewhere(const MatrixRow &row, const SessionReviews &reviews,
                            const QStringList &labels)
{
    QStringList places;
    for (std::size_t column = 0; column + 1 < reviews.size(); ++column) {
        const Review &review = *reviews[column];
        std::vector<double> values;
        for (const qint64 id : row.cells[column].runIds) {
            if (const Run &run = *review.session().find(id); run.canBeRanked())
                values.push_back(run.value.value_or(0));
        }
        if (values.empty() || !review.answer.baseline)
            continue;
        const MeritScale scale(review.history.trials, review.session().info.direction);
        const double base = *review.answer.baseline;
        if (const double percent =
                scale.percent(scale.merit(median(values)) - scale.merit(base), base);
            percent < -100 * std::max(0.05, 3 * review.answer.noise.value_or(0)))
            places << u"%1 (%2)"_s.arg(labels[qsizetype(column)], formatSignedPercent(percent));
    }
    return places;
}

} // namespace

QStringList workloadLabels(const std::vector<Workload> &workloads)
{
    const auto varies = [&](auto part) {
        return std::ranges::any_of(workloads, [&](const Workload &own) {
            return std::invoke(part, own) != std::invoke(part, workloads.front());
        });
    };
    const bool nodesTell = std::ranges::all_of(workloads, [&](const Workload &own) {
        const Workload &first = workloads.front();
        return own.nodes > 0 && own.groupRanks == 0
               && qint64(own.ranks) * first.nodes == qint64(first.ranks) * own.nodes;
    });
    const std::array isShown = {varies(&Workload::collective), varies(&Workload::scaleTitle),
                                varies(&Workload::sizesTitle), varies(&Workload::dataType),
                                varies(&Workload::reduction),  varies(&Workload::mode),
                                varies(&Workload::device)};

    QStringList labels;
    QHash<QString, int> uses;
    for (const Workload &own : workloads) {
        const std::array all = {own.collective,
                                nodesTell ? Tr::tr("%n node(s)", nullptr, own.nodes)
                                          : own.scaleTitle(),
                                own.sizesTitle(),
                                own.dataType == u"float" ? QString() : own.dataType,
                                own.reduction == u"sum" ? QString() : own.reduction,
                                own.mode,
                                own.device};
        QStringList parts;
        for (std::size_t i = 0; i < all.size(); ++i) {
            if (isShown.at(i) && !all.at(i).isEmpty())
                parts << all.at(i);
        }
        QString label = parts.isEmpty() ? own.title() : parts.join(", "_L1);
        label = label.isEmpty() ? Tr::tr("Unknown workload") : label;
        const int use = ++uses[label];
        labels << (use > 1 ? u"%1 (%2)"_s.arg(label, QString::number(use)) : label);
    }
    return labels;
}

QStringList workloadLabels(const SessionReviews &reviews)
{
    std::vector<Workload> workloads;
    for (const ReviewPtr &review : reviews)
        workloads.push_back(review->history.workload);
    return workloadLabels(workloads);
}

SettingMatrix settingMatrix(const SessionReviews &reviews)
{
    std::vector<RunView> views;
    std::ranges::transform(reviews, std::back_inserter(views), RunView::of);
    return settingMatrix(views);
}

SettingMatrix settingMatrix(const std::vector<RunView> &views)
{
    SessionReviews reviews;
    std::ranges::transform(views, std::back_inserter(reviews), &RunView::review);
    SettingMatrix matrix{.workloads = workloadLabels(reviews)};
    std::map<QString, MatrixRow> bySetting;
    for (std::size_t column = 0; column < reviews.size(); ++column) {
        const Session &session = reviews[column]->session();
        for (const int index : views[column].rows) {
            const Run &run = session.runs[index];
            const std::optional<Setting> setting =
                run.phase == Phase::Unknown ? std::nullopt : std::optional(session.setting(run));
            MatrixRow &row = bySetting[setting ? describeSetting(*setting) : QString()];
            row.setting = setting;
            row.cells.resize(reviews.size());
            row.cells[column].runIds.push_back(run.id);
        }
    }
    for (std::size_t column = 0; column < reviews.size(); ++column)
        fillColumn(bySetting, views[column], column, matrix.workloads[qsizetype(column)]);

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
            matrix.settings << (row.setting ? name(*row.setting) : phaseTitle(Phase::Unknown));
            matrix.cells.push_back(row.cells);
        }
        if (row.setting && !row.wrongAt.isEmpty()
            && matrix.warnings.size() < SettingMatrix::MostSettings)
            matrix.warnings << Tr::tr("Do not use “%1”: it gave wrong results at %2.")
                                   .arg(name(*row.setting), row.wrongAt.join(", "_L1));
    }
    if (rows.empty() || !rows.front().cells.back().recommended)
        return matrix;
    if (const QStringList losses = lossesElsewhere(rows.front(), reviews, matrix.workloads);
        !losses.isEmpty())
        matrix.warnings << Tr::tr(
                               "“%1” is recommended at %2, but is slower than the baseline at %3.")
                               .arg(matrix.settings.first(), matrix.workloads.last(),
                                    losses.mid(0, 5).join("; "_L1));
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
