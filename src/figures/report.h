#pragma once

#include "figures/figure.h"

#include <variant>

namespace ringside {

/// What a profile or a trace opens on, and what its report begins with.
struct Digest {
    using Pairs = std::vector<std::pair<QString, QString>>;

    QString headline;
    QString statement;
    Pairs findings; ///< Each with its evidence.
    Pairs facts;
    QStringList notices; ///< What could not be read.
    QString notesTitle;
    QStringList notes;
};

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

    void add(Text::Kind kind, const QString &text);
    /// Under its title, unless it has nothing to draw.
    void add(Figure figure);
    void add(const Digest &digest);
};

/// Names and labels of what a report can hold, in its order.
using Sections = std::vector<std::pair<QString, QString>>;

template<typename Input>
void listCharts(const std::vector<Chart<Input>> &charts, Sections &sections)
{
    for (const Chart<Input> &chart : charts)
        sections.emplace_back(chart.name, chart.group == chart.label
                                              ? chart.label
                                              : u"%1: %2"_s.arg(chart.group, chart.label));
}

template<typename Input>
void addCharts(Report &report, const std::vector<Chart<Input>> &charts, const Input &input,
               const QStringList &sections)
{
    for (const Chart<Input> &chart : charts) {
        if (sections.contains(chart.name) && chart.suits(input))
            report.add(chart.make(input));
    }
}

template<typename Input>
Sections sideBySideSections(const std::vector<Chart<Input>> &charts)
{
    Sections sections = {{u"overview"_s, Tr::tr("Overview")}};
    listCharts(charts, sections);
    return sections;
}

/// Of several profiles or traces. The table has a column for each.
template<typename Input>
Report sideBySideReport(const QList<QStringList> &table, const std::vector<Chart<Input>> &charts,
                        const Input &input, const QStringList &sections)
{
    Report report{table.first().mid(1).join(Tr::tr(" against "))};
    if (sections.contains(u"overview"))
        report.blocks.emplace_back(Report::Table{table});
    addCharts(report, charts, input, sections);
    return report;
}

/// Without the figures.
QString plainText(const Report &report);

} // namespace ringside
