#pragma once

#include "render/plot_parts.h"

namespace ringside {

/// Lays a Figure out for one size, and draws it with QCustomPlot. It is used on the GUI thread.
class Plot : public QCustomPlot
{
public:
    explicit Plot(QWidget *parent = nullptr);

    /// Returns the height below which the figure would be cramped at this width.
    static int leastHeight(const Figure &figure, const PlotStyle &style, int width);
    /// Lays the figure out. The figure must live for as long as the plot shows it.
    void present(const Figure &figure, const PlotStyle &style, QSize size);

    const std::vector<PanelView> &panels() const { return m_panels; }
    const QSet<qint64> &selection() const { return m_selection; }
    void select(const QSet<qint64> &runs) { m_selection = runs; }

private:
    void clear();
    void addPanels(const Figure &figure, QSizeF room, int columns);

    std::optional<PlotStyle> m_style;
    std::vector<PanelView> m_panels;
    std::vector<std::unique_ptr<QCPMarginGroup>> m_marginGroups;
    QSet<qint64> m_selection;
};

} // namespace ringside
