#pragma once

#include "figures/charts.h"

#include <variant>

namespace ringside {

/// A report as plain values, to be written as HTML, PDF or text.
struct Report {
    struct Text {
        enum class Kind { Heading, Headline, Paragraph, Note, Warning, Code };
        Kind kind = Kind::Paragraph;
        QString text;
    };
    struct Table {
        QList<QStringList> rows;
        bool hasHeader = true;
    };
    using Block = std::variant<Text, Table, Figure>;

    QString title;
    std::vector<Block> blocks;
};

/// Names and labels of what a report can hold, in its order.
using Sections = std::vector<std::pair<QString, QString>>;
Sections sessionSections();
Sections comparisonSections();

/// These need no window and no particular thread. Charts with nothing to draw are left out.
Report sessionReport(const ChartInput &input, const QStringList &sections);
Report comparisonReport(const std::vector<Comparison> &comparisons, const QStringList &sections);
/// Without the figures.
QString plainText(const Report &report);

/// These draw, and so need the QApplication's thread. The HTML refers to no other file.
QByteArray htmlReport(const Report &report);
QByteArray pdfReport(const Report &report);
/// In the format that the name ends in.
Result<void> saveReport(const Report &report, const QString &path);

} // namespace ringside
