#pragma once

#include "figures/figure.h"

#include <variant>

namespace ringside {

/// A digest is the summary that a profile or a trace opens on, and that its report begins with.
struct Digest {
    using Pairs = std::vector<std::pair<QString, QString>>;

    QString headline;
    QString statement;
    Pairs findings; ///< Each finding is paired with its evidence.
    Pairs facts;
    QStringList notices; ///< These say what could not be read.
    QString notesTitle;
    QStringList notes;
};

/// Holds a report as plain values, to be written as HTML, PDF or text.
struct Report {
    struct Text {
        /// A chapter is a heading that starts a new page.
        enum class Kind { Heading, Headline, Paragraph, Note, Warning, Code, Chapter };
        Kind kind = Kind::Paragraph;
        QString text;
    };
    struct Table {
        QList<QStringList> rows;
        bool hasHeader = true;
        /// These colour the first cell of each row. They may be fewer than the rows.
        std::vector<Tone> tones;
    };
    using Block = std::variant<Text, Table, Figure>;

    QString title;
    std::vector<Block> blocks;

    void add(Text::Kind kind, const QString &text);
    /// Adds a figure under its title, unless it has nothing to draw.
    void add(Figure figure);
    void add(const Digest &digest);
};

/// This lists the name and label of each section that a report can hold, in the report's order.
using Sections = std::vector<std::pair<QString, QString>>;

/// Holds what it takes to write a report with any choice of its sections.
struct ReportSource {
    Sections sections;
    std::function<Report(const QStringList &)> make;
};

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

/// Returns a report that compares several profiles or traces. The table has a column for each.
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

/// Returns the report as plain text, without its figures.
QString plainText(const Report &report);

} // namespace ringside
