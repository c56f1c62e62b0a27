#include "tuning/analysis/setting_matrix.h"
#include "tuning/analysis/wording.h"
#include "tuning/charts/chart_parts.h"

namespace ringside {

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
    const SettingMatrix matrix = settingMatrix(viewsOf(input.workloads, input.view));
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
    figure.shades = {Tr::tr("%1: share of the workload's best").arg(input.view.title()),
                     formatShare(worst), formatShare(1)};

    Series cells{Series::Kind::Cells};
    for (qsizetype row = 0; row < matrix.settings.size(); ++row) {
        for (qsizetype column = 0; column < matrix.workloads.size(); ++column) {
            const SettingMatrix::Cell &cell = matrix.cells[row][column];
            if (cell.runIds.empty())
                continue;
            cells.marks.push_back(
                {.x = double(column),
                 .y = double(row),
                 .run = cell.runIds.front(),
                 .more = std::isnan(cell.standing)
                             ? std::vector<double>()
                             : std::vector{(cell.standing - worst) / (1 - worst)},
                 .label = cell.recommended ? u"★ "_s + cell.text : cell.text,
                 .tip = Tr::tr("%1\n%2: %3, %n run(s)", nullptr, std::ssize(cell.runIds))
                            .arg(matrix.settings[row], matrix.workloads[column], cell.text)});
        }
    }
    QStringList names = matrix.settings;
    figure.key = shortenSettingNames(names, 20);
    figure.panels.push_back({.x = {Tr::tr("Workload"), Axis::Kind::Category, matrix.workloads},
                             .y = {{}, Axis::Kind::Category, names},
                             .series = {cells}});
    return figure;
}

} // namespace ringside
