#include "report/report.h"

#include "base/files.h"
#include "base/format.h"
#include "base/statistics.h"
#include "tuning/analysis/exports.h"
#include "tuning/analysis/setting_matrix.h"
#include "tuning/analysis/wording.h"

namespace ringside {
namespace {

using TextKind = Report::Text::Kind;

void addText(Report &report, TextKind kind, const QString &text)
{
    report.blocks.emplace_back(Report::Text{kind, text});
}

void addAnswer(Report &report, const ChartInput &input)
{
    const Review &review = *input.view.review;
    const AnswerText text = describeAnswer(review.study, review.answer);
    addText(report, TextKind::Headline, text.headline);
    addText(report, TextKind::Paragraph, text.statement);
    if (!text.notes.isEmpty())
        addText(report, TextKind::Note, text.notes.join(u' '));
    if (review.session().info.origin == Origin::Imported) {
        for (const QString &warning : settingMatrix(input.workloads).warnings)
            addText(report, TextKind::Warning, warning);
    }
    if (review.answer.outcome != Outcome::NoResult) {
        addText(report, TextKind::Heading, Tr::tr("What to deploy"));
        addText(report, TextKind::Code,
                exportLines(review.study.variables(review.answer.recommended)).trimmed());
    }
    addText(report, TextKind::Heading, Tr::tr("What it ran on"));
    Report::Table facts{.hasHeader = false};
    for (const auto &[label, value] : describeSession(review))
        facts.rows << QStringList{label, value};
    report.blocks.emplace_back(facts);
}

void addFailures(Report &report, const RunView &view)
{
    Report::Table table{{{Tr::tr("What happened"), Tr::tr("Why")}}};
    for (const FailureGroup &group : groupFailures(view.session(), view.rows))
        table.rows << QStringList{describeFailureTitle(group),
                                  (group.reason + u' ' + describeSuspects(group)).trimmed()};
    table.rows.resize(std::min<qsizetype>(table.rows.size(), 31));
    if (table.rows.size() > 1) {
        addText(report, TextKind::Heading, Tr::tr("What failed"));
        report.blocks.emplace_back(table);
    }
}

void addBestRuns(Report &report, const RunView &view)
{
    std::vector<int> rows = view.rows;
    std::erase_if(rows, [&](int row) { return std::isnan(view.value(row)); });
    const Direction direction = view.direction();
    std::ranges::stable_sort(rows, [&](int first, int second) {
        return isBetter(view.value(first), view.value(second), direction);
    });
    Report::Table table{{{Tr::tr("Run"), view.metric(), Tr::tr("Setting")}}};
    for (const int row : rows | std::views::take(10))
        table.rows << QStringList{QString::number(view.run(row).id),
                                  formatValue(view.value(row), view.unit()),
                                  describeSetting(view.session().setting(view.run(row)))};
    if (!rows.empty()) {
        const std::vector<double> values = view.goodValues();
        addText(report, TextKind::Heading, Tr::tr("The best single runs"));
        addText(report, TextKind::Note,
                Tr::tr("Of %n run(s) with a value: best %1, mean %2, worst %3.", nullptr,
                       std::ssize(values))
                    .arg(formatValue(view.value(rows.front()), view.unit()),
                         formatValue(mean(values), view.unit()),
                         formatValue(view.value(rows.back()), view.unit())));
        report.blocks.emplace_back(table);
    }
}

void addSetUp(Report &report, const Study &study)
{
    if (!study.sample.command.isEmpty()) {
        addText(report, TextKind::Heading, Tr::tr("The command of one run"));
        addText(report, TextKind::Code, study.sample.command);
    }
}

template<typename Input>
void addCharts(Report &report, const std::vector<Chart<Input>> &charts, const Input &input,
               const QStringList &sections)
{
    for (const Chart<Input> &chart : charts) {
        if (!sections.contains(chart.name) || !chart.suits(input))
            continue;
        if (Figure figure = chart.make(input); figure.missing.isEmpty()) {
            addText(report, TextKind::Heading, std::exchange(figure.title, {}));
            report.blocks.emplace_back(std::move(figure));
        }
    }
}

template<typename Input>
void listCharts(const std::vector<Chart<Input>> &charts, Sections &sections)
{
    for (const Chart<Input> &chart : charts)
        sections.emplace_back(chart.name, chart.group == chart.label
                                              ? chart.label
                                              : u"%1: %2"_s.arg(chart.group, chart.label));
}

} // namespace

Sections sessionSections()
{
    Sections sections = {{u"answer"_s, Tr::tr("The answer")}};
    listCharts(sessionCharts(), sections);
    sections.insert(sections.end(), {{u"failures"_s, Tr::tr("What failed")},
                                     {u"runs"_s, Tr::tr("The best runs")},
                                     {u"set-up"_s, Tr::tr("The command")}});
    return sections;
}

Sections comparisonSections()
{
    Sections sections = {{u"answer"_s, Tr::tr("The answer")}};
    listCharts(comparisonCharts(), sections);
    sections.emplace_back(u"differences"_s, Tr::tr("What differed"));
    return sections;
}

Report sessionReport(const ChartInput &input, const QStringList &sections)
{
    const Review &review = *input.view.review;
    const QString workload = review.study.workload.title();
    Report report{workload.isEmpty() ? review.name() : workload};
    addText(report, TextKind::Note, Tr::tr("Tuning report of %1").arg(review.name()));
    if (sections.contains(u"answer"))
        addAnswer(report, input);
    addCharts(report, sessionCharts(), input, sections);
    if (sections.contains(u"failures"))
        addFailures(report, input.view);
    if (sections.contains(u"runs"))
        addBestRuns(report, input.view);
    if (sections.contains(u"set-up"))
        addSetUp(report, review.study);
    return report;
}

Report comparisonReport(const std::vector<Comparison> &comparisons, const QStringList &sections)
{
    Report report{Tr::tr("Sessions compared")};
    for (const Comparison &comparison : comparisons) {
        const RunView &view = comparison.reference().view;
        addText(report, TextKind::Heading, view.review->study.workload.title());
        addText(report, TextKind::Note,
                Tr::tr("%1 of each session's recommended setting.").arg(view.title()));
        if (sections.contains(u"answer"))
            report.blocks.emplace_back(Report::Table{comparison.verdictTable()});
        addCharts(report, comparisonCharts(), comparison, sections);
        if (sections.contains(u"differences") && !comparison.differences.empty()) {
            addText(report, TextKind::Heading, Tr::tr("What differed"));
            report.blocks.emplace_back(Report::Table{comparison.differenceTable()});
        }
    }
    return report;
}

QString plainText(const Report &report)
{
    QString text = report.title + u'\n' + QString(report.title.size(), u'=') + u'\n';
    for (const Report::Block &block : report.blocks) {
        if (const auto *own = std::get_if<Report::Text>(&block)) {
            text += u'\n' + own->text + u'\n'
                    + (own->kind == TextKind::Heading ? QString(own->text.size(), u'-') + u'\n'
                                                      : QString());
        } else if (const auto *table = std::get_if<Report::Table>(&block)) {
            for (const QStringList &row : table->rows)
                text += row.join(table->hasHeader ? "  "_L1 : ": "_L1) + u'\n';
        }
    }
    return text.replace(QChar::Nbsp, u' ');
}

Result<void> saveReport(const Report &report, const QString &path)
{
    const QString format = QFileInfo(path).suffix().toLower();
    if (format != u"pdf" && format != u"html" && format != u"htm")
        return fail({}, Tr::tr("A report cannot be saved as “%1”.").arg(path),
                    Tr::tr("End the name in .html or .pdf."));
    return writeAtomically(path, format == u"pdf" ? pdfReport(report) : htmlReport(report));
}

} // namespace ringside
