#include "render/plot.h"

namespace ringside {
namespace {

constexpr int Edge = 6;

/// Lays out and paints the title, the legend and the key to the shades, on as many lines as they
/// need.
class Header
{
public:
    Header(const Figure &figure, const PlotStyle &style, double width)
        : m_figure(figure), m_style(style), m_width(width - 2 * Edge)
    {
        if (style.forExport && !figure.title.isEmpty()) {
            m_title = wrapped(figure.title, QFontMetricsF(style.bold()), m_width, 3);
            m_cursor.ry() += (double(m_title.count(u'\n')) + 1.2) * style.line();
        }
        QStringList named;
        for (const Panel &panel : figure.panels) {
            for (const Series &series : panel.series) {
                if (series.name.isEmpty() || series.marks.empty() || named.contains(series.name))
                    continue;
                named << series.name;
                const QString label =
                    wrapped(series.name, style.metrics, m_width - IconWidth - 6, 1);
                m_entries.push_back(
                    {&series, label,
                     place(IconWidth + 5 + style.metrics.horizontalAdvance(label))});
            }
        }
        if (const std::optional<ShadeKey> &key = figure.shades) {
            m_shadeTitle = place(std::min(m_width, style.metrics.horizontalAdvance(key->title)));
            m_shadeBar =
                place(style.metrics.horizontalAdvance(key->worst + key->best) + BarWidth + 10);
        }
        for (const QString &entry : figure.key) {
            if (m_key.empty() && m_cursor.x() > 0)
                m_cursor = {0, m_cursor.y() + style.line() + 2};
            for (const QString &line : wrapped(entry, style.metrics, m_width, 6).split(u'\n'))
                m_key.emplace_back(line, place(style.metrics.horizontalAdvance(line)));
        }
    }

    double height() const
    {
        return m_cursor.y() + (m_cursor.x() > 0 ? m_style.line() + 4 : 0) + Edge;
    }

    void paint(QCPPainter &painter) const
    {
        constexpr int flags = Qt::AlignLeft | Qt::AlignVCenter | Qt::TextDontClip;
        painter.setPen(m_style.theme.text);
        painter.setFont(m_style.bold());
        painter.drawText(QRectF(Edge, Edge, m_width, 0), Qt::AlignLeft | Qt::TextDontClip, m_title);
        painter.setFont(m_style.font);
        for (const Entry &entry : m_entries) {
            paintLegendIcon(painter, {entry.box.topLeft(), QSizeF(IconWidth, entry.box.height())},
                            *entry.series, m_style);
            painter.setPen(m_style.theme.text);
            painter.drawText(entry.box.adjusted(IconWidth + 5, 0, 0, 0), flags, entry.label);
        }
        for (const auto &[line, box] : m_key)
            painter.drawText(box, flags, line);
        if (const std::optional<ShadeKey> &key = m_figure.shades) {
            painter.drawText(m_shadeTitle, flags, wrapped(key->title, m_style.metrics, m_width, 1));
            painter.drawText(m_shadeBar, flags, key->worst);
            const double left =
                m_shadeBar.left() + m_style.metrics.horizontalAdvance(key->worst) + 5;
            for (int step = 0; step < BarWidth; step += 2)
                painter.fillRect(QRectF(left + step, m_shadeBar.center().y() - 4, 3, 8),
                                 shadeColour(step / (BarWidth - 2.0)));
            painter.drawText(QRectF(left + BarWidth + 5, m_shadeBar.top(), 0, m_shadeBar.height()),
                             flags, key->best);
        }
    }

private:
    struct Entry {
        const Series *series;
        QString label;
        QRectF box;
    };
    static constexpr int IconWidth = 16;
    static constexpr int BarWidth = 90;

    QRectF place(double width)
    {
        if (m_cursor.x() > 0 && m_cursor.x() + width > m_width)
            m_cursor = {0, m_cursor.y() + m_style.line() + 2};
        const QRectF box(m_cursor + QPointF(Edge, Edge), QSizeF(width, m_style.line()));
        m_cursor.rx() += width + 14;
        return box;
    }

    const Figure &m_figure;
    const PlotStyle &m_style;
    double m_width;
    QPointF m_cursor;
    QString m_title;
    std::vector<Entry> m_entries;
    std::vector<std::pair<QString, QRectF>> m_key;
    QRectF m_shadeTitle;
    QRectF m_shadeBar;
};

/// Returns the number of columns of panels. It uses as few rows as the width allows, and fills them
/// evenly.
int columnCount(const Figure &figure, const PlotStyle &style, double width)
{
    const int panels = std::max(1, int(figure.panels.size()));
    const int most =
        std::clamp(int(width / ((figure.sharesY ? 14 : 18) * style.line())), 1, panels);
    const int rows = (panels + most - 1) / most;
    return (panels + rows - 1) / rows;
}

/// Returns the least height that each row of panels needs.
std::vector<double> rowHeights(const Figure &figure, const PlotStyle &style, double width,
                               int columns)
{
    const auto widest = [&](const QStringList &labels) {
        double most = 0;
        for (const QString &label : labels)
            most = std::max(most, style.metrics.horizontalAdvance(label));
        return most;
    };
    std::vector<double> rows((figure.panels.size() + columns - 1) / columns);
    for (std::size_t i = 0; i < figure.panels.size(); ++i) {
        const Panel &panel = figure.panels[i];
        const double perCategory = widest(panel.y.categories) > 0.45 * width ? 2.15 : 1.2;
        const auto labels = double(panel.y.isDense ? 16 : panel.y.categories.size());
        const double lines = figure.isStrip
                                 ? 5.5
                                 : std::max(rows.size() > 1 ? 11.0 : 9.0,
                                            (panel.title.isEmpty() ? 4 : 6) + perCategory * labels);
        const double label = widest(panel.x.categories);
        const bool crowded =
            label * double(panel.x.categories.size()) > width / columns - 4 * style.line();
        rows[i / columns] =
            std::max(rows[i / columns],
                     lines * style.line() + (crowded ? std::min(label, 7 * style.line()) : 0));
    }
    return rows;
}

QString panelTitle(const Panel &panel, const PlotStyle &style, double width)
{
    return wrapped(panel.title, style.metrics, width, 3);
}

} // namespace

Plot::Plot(QWidget *parent) : QCustomPlot(parent)
{
    setAutoAddPlottableToLegend(false);
    setPlottingHints(QCP::phNone);
    clear();
}

void Plot::clear()
{
    m_panels.clear();
    qDeleteAll(findChildren<QObject *>(u"painted"_s, Qt::FindDirectChildrenOnly));
    clearPlottables();
    m_marginGroups.clear();
    plotLayout()->clear();
}

int Plot::leastHeight(const Figure &figure, const PlotStyle &style, int width)
{
    const std::vector<double> rows =
        rowHeights(figure, style, width, columnCount(figure, style, width));
    return int(std::accumulate(rows.begin(), rows.end(), Header(figure, style, width).height()));
}

void Plot::present(const Figure &figure, const PlotStyle &style, QSize size)
{
    clear();
    const PlotStyle &own = m_style.emplace(style);
    setBackground(own.theme.plot);
    setViewport({{}, size}); // The size is set here, because a hidden widget gets no resize event.
    const Header header(figure, own, size.width());
    // Panels that share their y axis share its title too, which stands beside the first rows.
    const QString sharedTitle =
        figure.sharesY && !figure.panels.empty() ? figure.panels.front().y.title : QString();
    const int left = Edge + (sharedTitle.isEmpty() ? 0 : int(own.line()));
    const double titleSpan = std::min(size.height() - header.height(), 24 * own.line());
    addPainted(*this, u"legend"_s, nullptr,
               [&own, sharedTitle, titleSpan, top = header.height()](QCPPainter &painter) {
                   painter.setFont(own.font);
                   painter.setPen(own.theme.text);
                   painter.translate(Edge, top + titleSpan);
                   painter.rotate(-90);
                   painter.drawText(QRectF(0, 0, titleSpan, own.line()), Qt::AlignCenter,
                                    wrapped(sharedTitle, own.metrics, titleSpan, 1));
               });
    plotLayout()->setMargins({left, int(header.height()), Edge, Edge / 2});
    plotLayout()->setColumnSpacing(4);
    plotLayout()->setRowSpacing(6);
    addPainted(*this, u"legend"_s, nullptr,
               [this, header, missing = figure.missing](QCPPainter &painter) {
                   header.paint(painter);
                   painter.setPen(m_style->theme.secondary);
                   painter.drawText(viewport().adjusted(24, 24, -24, -24),
                                    Qt::AlignCenter | Qt::TextWordWrap, missing);
               });
    addPanels(figure, QSizeF(size) - QSizeF(left + Edge, header.height() + Edge),
              columnCount(figure, own, size.width()));
}

void Plot::addPanels(const Figure &figure, QSizeF room, int columns)
{
    const PlotStyle &style = *m_style;
    const int count = int(figure.panels.size());
    const std::vector<double> heights = rowHeights(figure, style, room.width(), columns);
    const int rows = int(heights.size());
    const double stretch = room.height() / std::accumulate(heights.begin(), heights.end(), 1.0);
    const double cellWidth = room.width() / columns - 4;
    const double titleWidth = count == 1 ? cellWidth : cellWidth - 2.5 * style.line();
    double titleHeight = 0;
    for (const Panel &panel : figure.panels) {
        if (!panel.title.isEmpty())
            titleHeight = std::max(titleHeight,
                                   (double(panelTitle(panel, style, titleWidth).count(u'\n')) + 1.2)
                                       * style.line());
    }
    // There is a group for the left edges of each column, and then one for the bottom edges of each
    // row.
    for (int group = 0; group < columns + rows; ++group) {
        m_marginGroups.push_back(std::make_unique<QCPMarginGroup>(this));
        m_marginGroups.back()->setParent(nullptr);
    }
    for (int i = 0; i < count; ++i) {
        const Panel &panel = figure.panels[i];
        auto *axes = new QCPAxisRect(this);
        plotLayout()->addElement(i / columns, i % columns, axes);
        axes->setMarginGroup(QCP::msLeft, m_marginGroups[i % columns].get());
        axes->setMarginGroup(QCP::msBottom, m_marginGroups[columns + i / columns].get());
        axes->setMinimumMargins({4, int(titleHeight) + 4,
                                 panel.x.kind == Axis::Kind::Category ? 4 : int(style.line()), 4});
        axes->setMinimumSize(10, 10);
        plotLayout()->setRowStretchFactor(i / columns, heights[i / columns]);
        const PanelView view{&panel, axes, axes->axis(QCPAxis::atBottom),
                             axes->axis(QCPAxis::atLeft)};
        for (QCPAxis *axis : {view.x, view.y}) {
            axis->setLayer(u"axes"_s);
            axis->grid()->setLayer(u"grid"_s);
        }
        setUpAxes(view, style, {cellWidth, heights[i / columns] * stretch - titleHeight - 6},
                  figure.sharesY ? std::span(figure.panels) : std::span(&panel, 1),
                  !figure.sharesY);
        for (const Series &series : panel.series)
            addSeries(view, series, style, m_selection);
        addPainted(*this, u"legend"_s, nullptr,
                   [&style, axes, count,
                    title = panelTitle(panel, style, titleWidth)](QCPPainter &painter) {
                       const QRect span = count == 1 ? axes->outerRect() : axes->rect();
                       painter.setFont(style.font);
                       // The title of a lone panel is a caveat, so it has the colour of a warning.
                       painter.setPen(count == 1 ? style.theme.warning : style.theme.text);
                       painter.drawText(QRectF(span.left(), axes->top() - 4, span.width(), 0),
                                        (count == 1 ? Qt::AlignLeft : Qt::AlignHCenter)
                                            | Qt::AlignBottom | Qt::TextDontClip,
                                        title);
                   });
        m_panels.push_back(view);
    }
}

} // namespace ringside
