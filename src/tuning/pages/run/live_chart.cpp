#include "tuning/pages/run/live_chart.h"

#include "base/format.h"
#include "gui/kit/controls.h"
#include "gui/kit/look.h"

#include <QChartView>
#include <QLegendMarker>
#include <QLineSeries>
#include <QScatterSeries>
#include <QValueAxis>

namespace ringside {
namespace {

/// Qt Charts makes an item of every dot, so a longer series is thinned until the user zooms in.
constexpr std::size_t MostDots = 1000;
constexpr double LeastRunsInView = 4;
constexpr int HoverPixels = 10;

/// Returns 1, 2 or 5 times a power of ten, so that the span has at most `count` steps.
double roundStep(double span, int count)
{
    const double power = std::pow(10, std::floor(std::log10(span / count)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * power * count >= span)
            return factor * power;
    }
    return 10 * power;
}

QScatterSeries::MarkerShape shapeOf(const Series &series)
{
    static const QMap<Tone, QScatterSeries::MarkerShape> shapes = {
        {Tone::Second, QScatterSeries::MarkerShapeRectangle},
        {Tone::Third, QScatterSeries::MarkerShapeTriangle},
        {Tone::Fourth, QScatterSeries::MarkerShapeRotatedRectangle},
        {Tone::Error, QScatterSeries::MarkerShapeStar}};
    return shapes.value(series.tone, QScatterSeries::MarkerShapeCircle);
}

QList<QPointF> lineThrough(const Series &series, double left, double right)
{
    if (series.kind == Series::Kind::Rule)
        return {{left, series.marks.front().y}, {right, series.marks.front().y}};
    QList<QPointF> points;
    for (const Mark &mark : series.marks) {
        if (!points.isEmpty())
            points << QPointF(mark.x, points.last().y());
        points << QPointF(mark.x, mark.y);
    }
    return points;
}

} // namespace

LiveChart::LiveChart() : m_view(new QChartView), m_x(new QValueAxis), m_y(new QValueAxis)
{
    QChart *chart = m_view->chart();
    chart->addAxis(m_x, Qt::AlignBottom);
    chart->addAxis(m_y, Qt::AlignLeft);
    chart->setBackgroundRoundness(0);
    chart->setMargins({4, 0, 8, 0});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
    chart->setLocalizeNumbers(true);
    for (QValueAxis *axis : {m_x, m_y}) {
        axis->setTickType(QValueAxis::TicksDynamic);
        axis->setTruncateLabels(false);
    }
    m_view->setRenderHint(QPainter::Antialiasing);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setRubberBand(QChartView::HorizontalRubberBand);
    m_view->setAccessibleName(Tr::tr("Progress"));
    m_view->viewport()->setMouseTracking(true);
    m_view->viewport()->installEventFilter(this);
    m_view->installEventFilter(this);
    setLayout(column({m_view}));
    redraw();
}

void LiveChart::setFigure(std::shared_ptr<const Figure> figure, bool keepsZoom)
{
    m_figure = std::move(figure);
    zoomTo(keepsZoom ? m_zoom : std::nullopt);
}

QWidget *LiveChart::viewport() const
{
    return m_view->viewport();
}

std::optional<QPoint> LiveChart::positionOf(qint64 run) const
{
    const auto spot = std::ranges::find(m_spots, run, &Spot::run);
    if (spot == m_spots.end())
        return std::nullopt;
    return m_view->mapFromScene(m_view->chart()->mapToPosition(spot->value));
}

void LiveChart::zoomTo(std::optional<std::pair<double, double>> runs)
{
    if (runs) {
        const double middle = (runs->first + runs->second) / 2;
        const double half = std::max(runs->second - runs->first, LeastRunsInView) / 2;
        runs = {std::max(middle - half, m_allRuns.first),
                std::min(middle + half, m_allRuns.second)};
    }
    // With all runs in view, the chart goes on growing with the session.
    m_zoom = runs == m_allRuns ? std::nullopt : runs;
    redraw();
}

void LiveChart::redraw()
{
    const Theme &theme = currentTheme();
    QChart *chart = m_view->chart();
    chart->removeAllSeries();
    m_spots.clear();
    chart->setBackgroundBrush(theme.plot);
    chart->setTitleBrush(theme.secondary);
    chart->setTitleFont(font());
    chart->legend()->setLabelColor(theme.text);
    chart->legend()->setFont(scaledFont(0.9, QFont::Normal));
    const bool isEmpty = !m_figure || m_figure->panels.empty();
    chart->setTitle(m_figure && isEmpty ? m_figure->missing.toHtmlEscaped() : QString());
    for (QValueAxis *axis : {m_x, m_y}) {
        axis->setVisible(!isEmpty);
        axis->setLinePen(theme.axis);
        axis->setGridLinePen(theme.grid);
        axis->setLabelsColor(theme.secondary);
        axis->setLabelsFont(chart->legend()->font());
        axis->setTitleBrush(theme.text);
        axis->setTitleFont(chart->legend()->font());
    }
    if (isEmpty)
        return;
    const Panel &panel = m_figure->panels.front();
    fitAxes(panel);
    for (const Series &series : panel.series) {
        if (!series.marks.empty())
            addSeries(series, panel.y);
    }
}

void LiveChart::fitAxes(const Panel &panel)
{
    double last = LeastRunsInView;
    std::vector<double> values;
    for (const Series &series : panel.series) {
        for (const Mark &mark : series.marks) {
            if (series.kind != Series::Kind::Rule)
                last = std::max(last, mark.x);
            const bool isInView = !m_zoom || (mark.x >= m_zoom->first && mark.x <= m_zoom->second);
            if (series.kind == Series::Kind::Rule
                || (isInView && series.kind == Series::Kind::Dots))
                values.push_back(mark.y);
        }
    }
    m_allRuns = {0, last * 1.02 + 0.5};
    const auto [left, right] = m_zoom.value_or(m_allRuns);
    m_x->setTickInterval(std::max(1.0, roundStep(right - left, 8)));
    m_x->setRange(left, right);
    m_x->setLabelFormat(u"%.0f"_s);
    m_x->setTitleText(panel.x.title.toHtmlEscaped());

    const auto [low, high] =
        values.empty() ? std::ranges::minmax({0.0, 1.0}) : std::ranges::minmax(values);
    const double span = high > low ? high - low : std::max(std::abs(high) / 10, 1e-9);
    const double step = roundStep(1.2 * span, 6);
    // The axis redraws at each change, and a small step over a large range would take for ever.
    m_y->setTickInterval(std::max(step, m_y->max() - m_y->min()));
    // The room below the values is for the failures.
    const double spare = (span - (high - low)) / 2;
    m_y->setRange(low - spare - 0.14 * span, high + spare + 0.06 * span);
    m_y->setTickInterval(step);
    m_y->setLabelFormat(u"%.%1f"_s.arg(std::clamp(int(-std::floor(std::log10(step))), 0, 12)));
    m_y->setTitleText(panel.y.title.toHtmlEscaped());
}

void LiveChart::addSeries(const Series &series, const Axis &y)
{
    const QColor colour = currentTheme().colour(series.tone);
    const bool areFailures = series.kind == Series::Kind::Failures;
    if (series.kind != Series::Kind::Dots && !areFailures) {
        auto *line = new QLineSeries;
        line->append(lineThrough(series, m_x->min(), m_x->max()));
        line->setPen(
            QPen(colour, 1.5, series.kind == Series::Kind::Rule ? Qt::DashLine : Qt::SolidLine));
        return attach(line, series.name);
    }
    std::vector<Mark> marks = series.marks;
    std::erase_if(marks,
                  [&](const Mark &mark) { return mark.x < m_x->min() || mark.x > m_x->max(); });
    QList<QPointF> points;
    for (std::size_t i = 0; i < marks.size(); i += 1 + marks.size() / MostDots) {
        const Mark &mark = marks[i];
        points << QPointF(mark.x, areFailures ? std::lerp(m_y->min(), m_y->max(), 0.04) : mark.y);
        const QString heading = Tr::tr("Run %1: %2").arg(QString::number(mark.run), series.name);
        m_spots.push_back(
            {mark.run, points.last(),
             areFailures ? heading : u"%1\n%2: %3"_s.arg(heading, y.title, formatNumber(mark.y))});
    }
    auto *dots = new QScatterSeries;
    dots->setMarkerShape(shapeOf(series));
    dots->setMarkerSize(series.tone == Tone::First || series.tone == Tone::Second ? 7 : 10);
    dots->setBrush(colour);
    dots->setPen(QPen(colour, 0));
    dots->append(points);
    attach(dots, series.name);
}

void LiveChart::attach(QAbstractSeries *series, const QString &name)
{
    series->setName(name.toHtmlEscaped());
    m_view->chart()->addSeries(series);
    series->attachAxis(m_x);
    series->attachAxis(m_y);
}

void LiveChart::showTip(QPoint position)
{
    const QPointF pointer = m_view->mapToScene(position);
    const auto distance = [&](const Spot &spot) {
        return QLineF(m_view->chart()->mapToPosition(spot.value), pointer).length();
    };
    const auto nearest = std::ranges::min_element(m_spots, {}, distance);
    if (nearest != m_spots.end() && distance(*nearest) <= HoverPixels)
        QToolTip::showText(viewport()->mapToGlobal(position), plainTip(nearest->tip), viewport());
    else
        QToolTip::hideText();
}

bool LiveChart::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    const bool isHome =
        type == QEvent::KeyPress && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Home;
    if (m_view->chart()->series().isEmpty() || (watched != viewport() && !isHome))
        return false;
    if (isHome || type == QEvent::MouseButtonDblClick) {
        zoomTo({});
        return true;
    }
    if (type == QEvent::Wheel) {
        const auto *wheel = static_cast<QWheelEvent *>(event);
        const double pivot =
            m_view->chart()->mapToValue(m_view->mapToScene(wheel->position().toPoint())).x();
        const double factor = std::pow(0.8, wheel->angleDelta().y() / 120.0);
        zoomTo(
            std::pair(std::lerp(pivot, m_x->min(), factor), std::lerp(pivot, m_x->max(), factor)));
        return true;
    }
    if (type == QEvent::MouseMove)
        showTip(static_cast<QMouseEvent *>(event)->pos());
    // The view zooms to its rubber band after this filter has seen the release.
    if (type == QEvent::MouseButtonRelease)
        QTimer::singleShot(0, this, [this] { zoomTo(std::pair(m_x->min(), m_x->max())); });
    return false;
}

void LiveChart::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        redraw();
    QWidget::changeEvent(event);
}

} // namespace ringside
