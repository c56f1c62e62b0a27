#include "tuning/charts/session_report.h"

#include "base/format.h"
#include "base/language.h"
#include "base/statistics.h"
#include "tuning/analysis/answer_text.h"
#include "tuning/analysis/exports.h"
#include "tuning/analysis/setting_list.h"
#include "tuning/analysis/setting_matrix.h"
#include "tuning/analysis/wording.h"

namespace ringside {
namespace {

using TextKind = Report::Text::Kind;

void addAnswer(Report &report, const ChartInput &input)
{
    const Review &review = *input.view.review;
    const AnswerText text = describeAnswer(review.history, review.answer);
    if (!text.alarm.isEmpty())
        report.add(TextKind::Warning, text.alarm);
    report.add(TextKind::Headline, text.headline);
    report.add(TextKind::Paragraph, text.statement);
    for (const QString &warning : text.warnings)
        report.add(TextKind::Warning, warning);
    if (!text.notes.isEmpty())
        report.add(TextKind::Note, text.notes.join(u' '));
    if (review.session().info.origin == Origin::Imported) {
        for (const QString &warning : settingMatrix(input.workloads).warnings)
            report.add(TextKind::Warning, warning);
        if (const QList<QStringList> rows =
                SettingList::of(input.view.review).table(review.history);
            rows.size() > 2)
            report.blocks.emplace_back(Report::Table{rows});
    }
    if (hasAdviceToShow(review)) {
        report.add(TextKind::Heading, Tr::tr("What to deploy"));
        report.add(TextKind::Code, exportLines(review.answer.deployment.variables).trimmed());
        if (!text.exportNotes.isEmpty())
            report.add(TextKind::Note, text.exportNotes.join(u' '));
    }
    report.add(TextKind::Heading, Tr::tr("What it ran on"));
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
                                  (translatedData(group.reason) + u' ' + group.explanation + u' '
                                   + describeSuspects(group))
                                      .simplified()};
    table.rows.resize(std::min<qsizetype>(table.rows.size(), 31));
    if (table.rows.size() > 1) {
        report.add(TextKind::Heading, Tr::tr("What failed"));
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
        report.add(TextKind::Heading, Tr::tr("The best single runs"));
        report.add(TextKind::Note, Tr::tr("Of %n run(s) with a value: best %1, mean %2, worst %3.",
                                          nullptr, std::ssize(values))
                                       .arg(formatValue(view.value(rows.front()), view.unit()),
                                            formatValue(mean(values), view.unit()),
                                            formatValue(view.value(rows.back()), view.unit())));
        report.blocks.emplace_back(table);
    }
}

void addSetUp(Report &report, const WorkloadRuns &history)
{
    if (!history.sample.command.isEmpty()) {
        report.add(TextKind::Heading, Tr::tr("The command of one run"));
        report.add(TextKind::Code, history.sample.command);
    }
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
    const QString workload = review.history.workload.title();
    Report report{workload.isEmpty() ? review.name() : workload};
    report.add(TextKind::Note, (review.session().info.wasSearched() ? Tr::tr("Tuning report of %1")
                                                                    : Tr::tr("Report of %1"))
                                   .arg(review.name()));
    if (sections.contains(u"answer"))
        addAnswer(report, input);
    // A chart of all runs among those of a few would mislead.
    QStringList drawn = sections;
    drawn.removeIf(
        [&](const QString &name) { return !optionIgnoredBy(name, input.view).isEmpty(); });
    addCharts(report, sessionCharts(), input, drawn);
    if (sections.contains(u"failures"))
        addFailures(report, input.view);
    if (sections.contains(u"runs"))
        addBestRuns(report, input.view);
    if (sections.contains(u"set-up"))
        addSetUp(report, review.history);
    return report;
}

Report comparisonReport(const std::vector<Comparison> &comparisons, const QStringList &sections)
{
    Report report{Tr::tr("Sessions compared")};
    for (const Comparison &comparison : comparisons) {
        const RunView &view = comparison.reference().view;
        report.add(TextKind::Heading, view.review->history.workload.title());
        report.add(TextKind::Note,
                   Tr::tr("%1 of each session's recommended setting.").arg(view.title()));
        if (sections.contains(u"answer"))
            report.blocks.emplace_back(Report::Table{comparison.verdictTable()});
        addCharts(report, comparisonCharts(), comparison, sections);
        if (sections.contains(u"differences") && !comparison.differences.empty()) {
            report.add(TextKind::Heading, Tr::tr("What differed"));
            report.blocks.emplace_back(Report::Table{comparison.differenceTable()});
        }
    }
    return report;
}

} // namespace ringside
