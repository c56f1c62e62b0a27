#include "base/format.h"
#include "base/language.h"
#include "render/plot_parts.h"

namespace ringside {
namespace {

/// Puts ticks at as many round values as fit, and writes them in the form of the axis's kind.
class Ticker : public QCPAxisTicker
{
public:
    /// With `isCrowded`, sizes are written as "64K".
    Ticker(Axis::Kind kind, bool isCrowded) : m_kind(kind), m_isCrowded(isCrowded)
    {
        setTickStepStrategy(tssReadability);
    }

protected:
    double getTickStep(const QCPRange &range) override
    {
        const double least = range.size() / (tickCount() + 0.5);
        const double power = std::pow(10, std::floor(std::log10(least)));
        const double factor = least / power;
        m_step = power * (factor > 5 ? 10 : (factor > 2 ? 5 : (factor > 1 ? 2 : 1)));
        return m_step = m_kind == Axis::Kind::Whole ? std::max(1.0, m_step) : m_step;
    }

    QVector<double> createTickVector(double step, const QCPRange &range) override
    {
        const bool fewDecades = m_kind == Axis::Kind::Log && range.upper < 8 * range.lower;
        if ((m_kind != Axis::Kind::Bytes && m_kind != Axis::Kind::Log) || fewDecades)
            return QCPAxisTicker::createTickVector(step, range);
        const double base = m_kind == Axis::Kind::Bytes ? 2 : 10;
        const double first = std::log(range.lower) / std::log(base);
        const double last = std::log(range.upper) / std::log(base);
        int stride = std::max(1, int(std::ceil((last - first) / tickCount())));
        if (m_kind == Axis::Kind::Bytes && stride == 4)
            // This stride puts ticks at 1 KiB, 1 MiB and 1 GiB.
            stride = 5;
        QVector<double> ticks;
        for (int power = int(std::floor(first / stride)) * stride; power <= last + stride;
             power += stride) {
            ticks << std::pow(base, power);
            if (m_kind == Axis::Kind::Log && last - first < 2)
                ticks << 2 * ticks.last() << 5 * std::pow(base, power);
        }
        m_step = 0;
        return ticks;
    }

    QString getTickLabel(double tick, const QLocale & /*locale*/, QChar /*format*/,
                         int /*precision*/) override
    {
        if (m_kind == Axis::Kind::Bytes)
            return tick >= 1 && tick < 9e18 ? (m_isCrowded ? shortSize : formatBytes)(qint64(tick))
                                            : QString();
        const double unit = m_step > 0 ? m_step : tick;
        if (unit < 1e-6 || unit > 1e9)
            return shownLocale().toString(tick, 'g', 6);
        return shownLocale().toString(std::abs(tick) < unit / 2 ? 0 : tick, 'f',
                                      std::max(0, -int(std::floor(std::log10(unit) + 1e-9))));
    }

private:
    Axis::Kind m_kind;
    bool m_isCrowded;
    double m_step = 1;
};

/// Writes dates, with the time of day where the ticks are less than a day apart.
class TimeTicker : public QCPAxisTickerDateTime
{
protected:
    double getTickStep(const QCPRange &range) override
    {
        const double step = QCPAxisTickerDateTime::getTickStep(range);
        setDateTimeFormat(step >= 86'400
                              ? u"yyyy-MM-dd"_s
                              : (step >= 60 ? u"HH:mm\nyyyy-MM-dd"_s : u"HH:mm:ss\nyyyy-MM-dd"_s));
        return step;
    }
};

/// Labels as many categories as fit, each with its own name, and more as the view is zoomed.
class DenseTicker : public QCPAxisTicker
{
public:
    DenseTicker(QStringList labels, double fitting)
        : m_labels(std::move(labels)), m_fitting(std::max(fitting, 2.0))
    {
    }

protected:
    double getTickStep(const QCPRange &range) override
    {
        return std::ceil(range.size() / m_fitting);
    }

    QString getTickLabel(double tick, const QLocale & /*locale*/, QChar /*format*/,
                         int /*precision*/) override
    {
        return m_labels.value(qRound(tick));
    }

private:
    QStringList m_labels;
    double m_fitting;
};

struct Extent {
    double low = std::numeric_limits<double>::infinity();
    double high = -low;
    bool positiveOnly = false;

    void add(double value)
    {
        if (std::isfinite(value) && (value > 0 || !positiveOnly)) {
            low = std::min(low, value);
            high = std::max(high, value);
        }
    }
};

bool isLogarithmic(const Axis &axis)
{
    return axis.kind == Axis::Kind::Log || axis.kind == Axis::Kind::Bytes;
}

void extend(Extent &extent, const Series &series, bool vertical)
{
    using enum Series::Kind;
    if (vertical ? series.kind == Failures || series.kind == VerticalRule : series.kind == Rule)
        return;
    const bool spreads = vertical
                             ? series.kind == Rule || series.kind == Boxes || series.kind == Curve
                             : series.kind == Intervals;
    for (const Mark &mark : series.marks) {
        extent.add(vertical ? mark.y : mark.x);
        if (spreads)
            std::ranges::for_each(mark.more, [&](double value) { extent.add(value); });
        if (series.kind == Blocks || series.kind == Band) {
            extent.add(vertical ? mark.box.top() : mark.box.left());
            extent.add(vertical ? mark.box.bottom() : mark.box.right());
        }
        if (!vertical && series.kind == Columns) {
            extent.add(mark.x - series.width / 2);
            extent.add(mark.x + series.width / 2);
        }
    }
}

bool hasSeries(std::span<const Panel> panels, Series::Kind kind)
{
    return std::ranges::any_of(panels, [&](const Panel &panel) {
        return std::ranges::any_of(panel.series, [&](const Series &series) {
            return series.kind == kind && (!series.marks.empty() || series.matrix);
        });
    });
}

/// Returns the range that an axis shows. `before` and `after` are the shares of it to leave free.
QCPRange rangeOf(const Axis &axis, std::span<const Panel> panels, bool vertical, double before,
                 double after)
{
    if (axis.kind == Axis::Kind::Category)
        return {-0.5, double(axis.categories.size()) - 0.5};
    Extent extent{.positiveOnly = isLogarithmic(axis)};
    for (const Panel &panel : panels)
        std::ranges::for_each(panel.series,
                              [&](const Series &series) { extend(extent, series, vertical); });
    if (extent.low > extent.high)
        extent.add(1);
    if (axis.isTight)
        before = after = 0;
    if (axis.fromZero && !extent.positiveOnly) {
        extent.add(0);
        before = extent.low == 0 ? 0 : before;
    }
    double low = extent.positiveOnly ? std::log(extent.low) : extent.low;
    double high = extent.positiveOnly ? std::log(extent.high) : extent.high;
    if (high - low <= 1e-9 * std::abs(high)) {
        const double share = axis.kind == Axis::Kind::Time ? 86'400 : 0.05 * std::abs(high);
        const double room =
            extent.positiveOnly || axis.kind == Axis::Kind::Whole || high == 0 ? 1 : share;
        low -= before == 0 ? 0 : room;
        high += room;
    }
    const double length = (high - low) / (1 - before - after);
    low -= before * length;
    high += after * length;
    return extent.positiveOnly ? QCPRange(std::exp(low), std::exp(high)) : QCPRange(low, high);
}

void styleAxis(QCPAxis &drawn, const Axis &axis, const PlotStyle &style, int tickCount)
{
    const Theme &theme = style.theme;
    const bool isCategory = axis.kind == Axis::Kind::Category;
    const bool isVertical = drawn.orientation() == Qt::Vertical;
    drawn.setVisible(axis.kind != Axis::Kind::Hidden);
    drawn.setBasePen(isVertical ? Qt::NoPen : QPen(theme.axis, 0.8));
    drawn.setTickPen(QPen(isVertical || isCategory ? QColor(Qt::transparent) : theme.axis, 0.8));
    drawn.setTickLength(0, isVertical || isCategory ? 0 : 4);
    drawn.setSubTicks(false);
    drawn.setTickLabelFont(style.font);
    drawn.setLabelFont(style.font);
    drawn.setTickLabelColor(isCategory || style.forExport ? theme.text : theme.secondary);
    drawn.setLabelColor(theme.text);
    drawn.setTickLabelPadding(isVertical ? 6 : 3);
    drawn.setLabelPadding(isVertical ? 6 : 3);
    drawn.setPadding(2);
    drawn.grid()->setVisible(!isCategory && !axis.isTight && axis.kind != Axis::Kind::Hidden);
    drawn.grid()->setPen(QPen(theme.grid, 0.8));
    drawn.grid()->setZeroLinePen(Qt::NoPen);
    drawn.setScaleType(isLogarithmic(axis) ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    drawn.setRangeReversed((isCategory && isVertical) || axis.isReversed);
    // QCustomPlot would otherwise draw a label such as "run_5e56bb" as a power of ten.
    drawn.setNumberFormat(u"g"_s);
    const bool isCrowded = axis.kind == Axis::Kind::Bytes && !isVertical && tickCount < 7;
    if (axis.kind == Axis::Kind::Time)
        drawn.setTicker(QSharedPointer<TimeTicker>::create());
    else
        drawn.setTicker(QSharedPointer<Ticker>::create(axis.kind, isCrowded));
    if (axis.kind == Axis::Kind::Bytes && !isVertical)
        tickCount = std::max(6, isCrowded ? 2 * tickCount + 1 : 3 * tickCount / 2);
    drawn.ticker()->setTickCount(std::clamp(tickCount - (axis.kind == Axis::Kind::Time ? 2 : 0), 3,
                                            axis.kind == Axis::Kind::Bytes ? 16 : 10));
}

void setCategories(QCPAxis &drawn, const QStringList &categories,
                   const std::function<QString(const QString &)> &fit)
{
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (qsizetype i = 0; i < categories.size(); ++i)
        ticker->addTick(double(i), fit(categories[i]));
    drawn.setTicker(ticker);
}

void setDenseCategories(QCPAxis &drawn, QStringList labels, const PlotStyle &style, double length)
{
    for (QString &label : labels)
        label = wrapped(label, style.metrics, 8 * style.line(), 1);
    drawn.setTicker(QSharedPointer<DenseTicker>::create(labels, length / (1.15 * style.line())));
    drawn.setTickLabelRotation(drawn.orientation() == Qt::Horizontal ? -90 : 0);
    drawn.setTickPen(QPen(style.theme.axis, 0.8));
    drawn.setTickLength(0, 3);
}

double longestWord(const QString &label, const QFontMetricsF &metrics)
{
    static const QRegularExpression breaks(u"(?<=[_ –])"_s);
    double longest = 0;
    for (const QString &word : label.split(breaks))
        longest = std::max(longest, metrics.horizontalAdvance(word.trimmed()));
    return longest;
}

void setColumnCategories(QCPAxis &drawn, const QStringList &categories, const PlotStyle &style,
                         double width)
{
    const double slot = width / double(std::max<qsizetype>(1, categories.size())) - 4;
    const auto needed = [&](const QString &label) {
        return std::max(longestWord(label, style.metrics),
                        std::min(slot, style.metrics.horizontalAdvance(label)));
    };
    // Labels are turned only where horizontal ones would touch, or break inside a word.
    const bool fits = std::ranges::adjacent_find(categories,
                                                 [&](const QString &left, const QString &right) {
                                                     return needed(left) + needed(right) > 2 * slot;
                                                 })
                      == categories.end();
    drawn.setTickLabelRotation(fits ? 0 : -90);
    setCategories(drawn, categories, [&](const QString &label) {
        if (fits)
            return wrapped(label, style.metrics, std::min(width, needed(label) + 1), 5);
        const int lines = std::clamp(int((slot + 4) / style.line()), 1, 4);
        return wrapped(label, style.metrics, (lines > 1 ? 6 : 8) * style.line(), lines);
    });
}

/// Paints the labels of a tree itself. QCustomPlot aligns labels to the right, which would hide
/// their indents.
void setTreeLabels(const PanelView &view, const PlotStyle &style, double mostWidth)
{
    const Axis &axis = view.panel->y;
    double width = 0;
    for (std::size_t row = 0; row < axis.indents.size(); ++row)
        width =
            std::max(width, axis.indents[row] * 0.8 * style.line()
                                + style.metrics.horizontalAdvance(axis.categories[qsizetype(row)]));
    width = std::min(width + 2, mostWidth);
    view.y->setTickLabels(false);
    view.y->setPadding(int(width) + 12);
    addPainted(*view.rect->parentPlot(), u"axes"_s, nullptr,
               [view, &axis, &style, width](QCPPainter &painter) {
                   painter.setFont(style.font);
                   painter.setPen(style.theme.text);
                   for (std::size_t row = 0; row < axis.indents.size(); ++row) {
                       const double indent = axis.indents[row] * 0.8 * style.line();
                       painter.drawText(QRectF(view.rect->left() - 8 - width + indent,
                                               view.y->coordToPixel(double(row)), 0, 0),
                                        Qt::AlignLeft | Qt::AlignVCenter | Qt::TextDontClip,
                                        wrapped(axis.categories[qsizetype(row)], style.metrics,
                                                width - indent, 1));
                   }
               });
}

} // namespace

QFont PlotStyle::bold() const
{
    QFont heavier = font;
    heavier.setWeight(QFont::Bold);
    return heavier;
}

QString wrapped(const QString &text, const QFontMetricsF &metrics, double width, int mostLines)
{
    QStringList lines;
    QString rest = text.simplified();
    while (lines.size() + 1 < mostLines && rest.size() > 1
           && metrics.horizontalAdvance(rest) > width) {
        qsizetype fitting = 1;
        while (fitting + 1 < rest.size()
               && metrics.horizontalAdvance(rest.first(fitting + 1).trimmed()) <= width)
            ++fitting;
        const qsizetype blank = rest.lastIndexOf(u' ', fitting - 1) + 1;
        const qsizetype joint = std::max({blank, rest.lastIndexOf(u'_', fitting - 1) + 1,
                                          rest.lastIndexOf(u'–', fitting - 1) + 1});
        const qsizetype end = 3 * blank > fitting ? blank : (joint > 0 ? joint : fitting);
        lines << rest.first(end).trimmed();
        rest = rest.sliced(end).trimmed();
    }
    return (lines << metrics.elidedText(rest, Qt::ElideMiddle, std::max(width + 1, 12.0)))
        .join(u'\n');
}

void setUpAxes(const PanelView &view, const PlotStyle &style, QSizeF size,
               std::span<const Panel> panels, bool showsYTitle)
{
    using enum Series::Kind;
    const Panel &panel = *view.panel;
    const std::span own(&panel, 1);
    const double line = style.line();
    const double height =
        std::max(3 * line, size.height() - (panel.x.title.isEmpty() ? 2 : 3.2) * line);
    double width =
        size.width() - (panel.y.kind == Axis::Kind::Hidden ? 1 : (showsYTitle ? 5 : 3.2)) * line;
    styleAxis(*view.y, panel.y, style, int(height / (2.2 * line)));
    if (showsYTitle)
        view.y->setLabel(wrapped(panel.y.title, style.metrics, height, 3));
    if (panel.y.isDense) {
        setDenseCategories(*view.y, panel.y.categories, style, height - 4 * line);
    } else if (panel.y.kind == Axis::Kind::Category) {
        const int lines = std::clamp(
            int(height / double(std::max<qsizetype>(1, panel.y.categories.size())) / line), 1, 4);
        double widest = 0;
        setCategories(*view.y, panel.y.categories, [&](const QString &label) {
            QString fitted = wrapped(label, style.metrics, 0.45 * size.width(), lines);
            widest = std::max(widest, style.metrics.size(0, fitted).width());
            return fitted;
        });
        width = size.width() - widest - (panel.y.title.isEmpty() ? 1.5 : 3) * line;
    }
    if (!panel.y.indents.empty())
        setTreeLabels(view, style, 0.45 * size.width());
    styleAxis(*view.x, panel.x, style, int(width / (5 * line)));
    view.x->setLabel(wrapped(panel.x.title, style.metrics, width, 2));
    if (panel.x.isDense)
        setDenseCategories(*view.x, panel.x.categories, style, 0.7 * width);
    else if (panel.x.kind == Axis::Kind::Category)
        setColumnCategories(*view.x, panel.x.categories, style, width);
    if (hasSeries(own, Cells) || hasSeries(own, Scales))
        view.x->setBasePen(Qt::NoPen);

    const bool isGraph = hasSeries(own, Nodes);
    const double side =
        std::min(0.2, (isGraph || hasSeries(own, Intervals) ? 3 * line : 10) / width);
    const double edge =
        std::min(0.2, (isGraph ? 2.5 * line : (hasSeries(own, Scales) ? 1.3 * line : 9)) / height);
    view.x->setRange(rangeOf(panel.x, own, false, side,
                             hasSeries(own, Bars) ? std::min(0.3, 4 * line / width) : side));
    view.y->setRange(rangeOf(
        panel.y, panels, true,
        hasSeries(panels, Failures) ? std::min(0.4, edge + FailureStripHeight / height) : edge,
        edge));
}

} // namespace ringside
