#include "tuning/analysis/setting_matrix.h"
#include "tuning/analysis/wording.h"
#include "tuning/charts/chart_parts.h"

namespace ringside {
namespace {

/// A filter hides runs, but a workload's best is still the best of all.
SettingMatrix filteredMatrix(const ChartInput &input)
{
    SettingMatrix matrix = settingMatrix(viewsOf(input.workloads, input.view));
    if (input.view.filter.isEmpty())
        return matrix;
    RunView whole = input.view;
    whole.filter.clear();
    const SettingMatrix all = settingMatrix(viewsOf(input.workloads, whole));
    for (std::vector<SettingMatrix::Cell> &row : matrix.cells) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            SettingMatrix::Cell &cell = row[column];
            for (const std::vector<SettingMatrix::Cell> &other : all.cells) {
                const double ratio = cell.value / other[column].value;
                cell.standing =
                    std::fmin(cell.standing,
                              input.view.direction() == Direction::Maximise ? ratio : 1 / ratio);
            }
        }
    }
    return matrix;
}

} // namespace

Figure matrixChart(const ChartInput &input)
{
    Figure figure{
        Tr::tr("Settings by workload"),
        Tr::tr("%1. %2, ranked within each workload.")
            .arg(originOfWorkloads(input.view), withUnit(input.view.title(), input.view.unit()))};
    if (input.view.session().info.origin != Origin::Imported) {
        figure.missing = Tr::tr("Only imported sessions have this chart.");
        return figure;
    }
    const SettingMatrix matrix = filteredMatrix(input);
    if (matrix.settings.isEmpty()) {
        figure.missing = Tr::tr("None of these runs has a value to draw.");
        return figure;
    }
    if (std::ranges::any_of(matrix.cells | std::views::join, &SettingMatrix::Cell::recommended))
        figure.caption += u' ' + Tr::tr("★ marks the recommendation.");
    if (matrix.settingCount > matrix.settings.size())
        figure.caption += u' '
                          + Tr::tr("The best %1 of %2 settings.")
                                .arg(matrix.settings.size())
                                .arg(matrix.settingCount);
    // The shades span at least a fifth, so that a difference of a hundredth does not look large.
    double worst = 0.8;
    for (const SettingMatrix::Cell &cell : matrix.cells | std::views::join)
        worst = std::fmin(worst, cell.standing);
    figure.shades = {Tr::tr("%1: share of the workload's best")
                         .arg(withUnit(input.view.title(), input.view.unit())),
                     formatShare(worst), formatShare(1)};

    // Long names are read best across, and the cells are wider for it.
    const bool isTurned = matrix.workloads.size() > std::max<qsizetype>(6, matrix.settings.size())
                          && std::ranges::max(matrix.workloads, {}, &QString::size).size() > 16;
    Series cells{Series::Kind::Cells};
    for (qsizetype row = 0; row < matrix.settings.size(); ++row) {
        for (qsizetype column = 0; column < matrix.workloads.size(); ++column) {
            const SettingMatrix::Cell &cell = matrix.cells[row][column];
            if (cell.runIds.empty())
                continue;
            // The unit would leave a narrow cell no room for its number.
            const QString text = matrix.workloads.size() > 6 && !std::isnan(cell.value)
                                     ? formatNumber(cell.value)
                                     : cell.text;
            cells.marks.push_back(
                {.x = double(isTurned ? row : column),
                 .y = double(isTurned ? column : row),
                 .run = cell.runIds.front(),
                 .more = std::isnan(cell.standing)
                             ? std::vector<double>()
                             : std::vector{(cell.standing - worst) / (1 - worst)},
                 .label = cell.recommended ? u"★ "_s + text : text,
                 .tip = Tr::tr("%1\n%2: %3, %n run(s)", nullptr, std::ssize(cell.runIds))
                            .arg(matrix.settings[row], matrix.workloads[column], cell.text)});
        }
    }
    QStringList names = matrix.settings;
    figure.key = shortenSettingNames(names, 20);
    if (const Setting common = SettingNames(input.workloads).common(); !common.isEmpty())
        figure.key << Tr::tr("Common setting") + ": "_L1 + describeSetting(common);
    figure.panels.push_back({.x = {Tr::tr("Workload"), Axis::Kind::Category, matrix.workloads},
                             .y = {{}, Axis::Kind::Category, names},
                             .series = {cells}});
    if (Panel &panel = figure.panels.back(); isTurned) {
        std::swap(panel.x.categories, panel.y.categories);
        panel.x.title.clear();
    }
    return figure;
}

} // namespace ringside
