#include "render/figure_export.h"
#include "render/report_export.h"
#include "render/theme.h"

#include <QPdfWriter>

namespace ringside {
namespace {

/// Fills A4 pages from top to bottom. A unit is a tenth of a millimetre.
class Pages
{
public:
    Pages(QPdfWriter &pdf, QString title) : m_pdf(pdf), m_painter(&pdf), m_title(std::move(title))
    {
        footer();
        lines(m_title, font(17, true), m_theme.text, 0);
    }

    void add(const Report::Text &text)
    {
        using enum Report::Text::Kind;
        if (text.kind == Chapter) {
            need(Bottom);
            lines(text.text, font(15, true), m_theme.text, 0);
            return;
        }
        if (text.kind == Heading) {
            flushHeading(200);
            m_heading = text.text;
            return;
        }
        flushHeading(m_heading.isEmpty() ? 60 : 380);
        m_y += text.kind == Headline ? 50 : 10;
        if (text.kind == Code) {
            QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
            fixed.setPixelSize(font(8).pixelSize());
            lines(text.text, fixed, m_theme.text, 20);
            return;
        }
        const QColor colour = text.kind == Note
                                  ? m_theme.secondary
                                  : (text.kind == Warning ? m_theme.error : m_theme.text);
        lines(text.text,
              text.kind == Headline ? font(22, true) : font(text.kind == Note ? 8.5 : 10), colour,
              0);
    }

    void add(const Report::Table &table)
    {
        flushHeading(320);
        const std::vector<double> widths = columnWidths(table);
        for (qsizetype row = 0; row < table.rows.size(); ++row)
            addRow(table, row, widths);
    }

    void add(const Figure &figure)
    {
        QSizeF size = figureMillimetres(figure, FigureSize::Report) * 10;
        size.scale(size.boundedTo({Width, Bottom - Top - 300}), Qt::KeepAspectRatio);
        flushHeading(size.height() + 110);
        paintFigure(m_painter, {QPointF(Left, m_y), size}, figure, FigureSize::Report);
        m_y += size.height();
        lines(figure.caption, font(8), m_theme.secondary, 0);
    }

private:
    static constexpr double Left = 250;
    static constexpr double Width = 1600;
    static constexpr double Top = 200;
    static constexpr double Bottom = 2740;
    static constexpr double Gap = 30;

    QColor colourOf(const Report::Table &table, qsizetype row, std::size_t column) const
    {
        if (table.hasHeader ? row == 0 : column == 0)
            return m_theme.secondary;
        return column == 0 && row < std::ssize(table.tones) ? m_theme.colour(table.tones[row])
                                                            : m_theme.text;
    }

    void addRow(const Report::Table &table, qsizetype row, const std::vector<double> &widths)
    {
        std::vector<QStringList> cells;
        qsizetype count = 1;
        for (qsizetype column = 0; column < table.rows[row].size(); ++column) {
            cells.push_back(broken(table.rows[row][column], font(8.5), widths[column] - Gap + 2));
            count = std::max(count, cells.back().size());
        }
        const double height = QFontMetricsF(font(8.5)).height();
        need(row == 0 ? 300 : std::min(double(count) * height + 20, 600.0));
        if (row > 0 && table.hasHeader && m_y == Top)
            addRow(table, 0, widths);
        m_y += 10;
        for (qsizetype line = 0; line < count; ++line, m_y += height) {
            need(height);
            double x = Left;
            for (std::size_t column = 0; column < cells.size(); x += widths[column++])
                put(x, cells[column].value(line), font(8.5), colourOf(table, row, column));
        }
        m_y += 10;
        m_painter.setPen(QPen(m_theme.grid, 2));
        m_painter.drawLine(QLineF(Left, m_y, Left + Width, m_y));
    }

    static QFont font(double points, bool bold = false)
    {
        QFont result = documentFont(qRound(points * 254 / 72));
        result.setBold(bold);
        return result;
    }

    static QStringList broken(const QString &text, const QFont &face, double width)
    {
        QTextLayout layout(QString(text).replace(u'\n', QChar::LineSeparator), face);
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(option);
        layout.beginLayout();
        QStringList result;
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width);
            result << layout.text()
                          .sliced(line.textStart(), line.textLength())
                          .remove(QChar::LineSeparator);
        }
        layout.endLayout();
        return result;
    }

    /// Narrow columns get what they need, and the wide ones share the rest.
    static std::vector<double> columnWidths(const Report::Table &table)
    {
        const QFontMetricsF metrics(font(8.5));
        std::vector<double> widths(table.rows.first().size());
        for (const QStringList &row : table.rows) {
            for (qsizetype column = 0; column < row.size(); ++column)
                widths[column] =
                    std::max(widths[column], metrics.horizontalAdvance(row[column]) + Gap);
        }
        std::vector<double> sorted = widths;
        std::ranges::sort(sorted);
        double left = Width;
        double most = Width;
        for (std::size_t i = 0;
             i < sorted.size() && sorted[i] <= (most = left / double(sorted.size() - i)); ++i)
            left -= sorted[i];
        std::ranges::transform(widths, widths.begin(),
                               [&](double width) { return std::min(width, most); });
        return widths;
    }

    void put(double x, const QString &text, const QFont &face, const QColor &colour)
    {
        m_painter.setFont(face);
        m_painter.setPen(colour);
        m_painter.drawText(QPointF(x, m_y + QFontMetricsF(face).ascent()), text);
    }

    /// Writes wrapped text. With `padding`, it has a grey background.
    void lines(const QString &text, const QFont &face, const QColor &colour, double padding)
    {
        const double height = 1.1 * QFontMetricsF(face).height();
        m_y += padding / 2;
        const QStringList all = broken(text, face, Width - 2 * padding);
        for (qsizetype i = 0; i < all.size(); ++i, m_y += height) {
            need(height);
            if (padding > 0)
                m_painter.fillRect(QRectF(Left, m_y - (i == 0 ? padding : 0), Width,
                                          height + (i == 0 ? 2 : 1) * padding),
                                   m_theme.window);
            put(Left + padding, all[i], face, colour);
        }
        m_y += padding;
    }

    /// Makes room for `following` units of content, and writes the pending heading on the same
    /// page.
    void flushHeading(double following)
    {
        need(following + (m_heading.isEmpty() ? 0 : 140));
        if (m_heading.isEmpty())
            return;
        m_y += m_y > Top ? 70 : 0;
        lines(std::exchange(m_heading, {}), font(12, true), m_theme.text, 0);
        m_y += 15;
    }

    void need(double height)
    {
        if (m_y + height > Bottom && m_y > Top) {
            m_pdf.newPage();
            footer();
        }
    }

    void footer()
    {
        m_y = Bottom + 70;
        put(Left, QFontMetricsF(font(7.5)).elidedText(m_title, Qt::ElideRight, Width - 150),
            font(7.5), m_theme.secondary);
        put(Left + Width - 30, QString::number(++m_page), font(7.5), m_theme.secondary);
        m_y = Top;
    }

    QPdfWriter &m_pdf;
    QPainter m_painter;
    const Theme &m_theme = Theme::light();
    QString m_title;
    QString m_heading;
    double m_y = Top;
    int m_page = 0;
};

} // namespace

QByteArray pdfReport(const Report &report)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(report.title);
    pdf.setCreator(u"Ringside"_s);
    pdf.setPageSize(QPageSize(QPageSize::A4));
    pdf.setPageMargins({});
    pdf.setResolution(254);
    {
        Pages pages(pdf, report.title);
        for (const Report::Block &block : report.blocks)
            std::visit([&](const auto &own) { pages.add(own); }, block);
    }
    return buffer.data();
}

} // namespace ringside
