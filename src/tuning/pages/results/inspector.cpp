#include "tuning/pages/results/inspector.h"

#include "base/format.h"
#include "base/language.h"
#include "base/statistics.h"
#include "benchlog/log_line.h"
#include "gui/kit/controls.h"
#include "gui/kit/look.h"
#include "store/results_file.h"
#include "tuning/analysis/differences.h"
#include "tuning/analysis/exports.h"
#include "tuning/analysis/wording.h"

namespace ringside {

struct Inspector::Content {
    QString title;
    QString html;
    std::optional<QString> command;
    QString log;
    bool offersCurves = false;
    qint64 explainedRun = 0; ///< It is 0 unless one run with output is shown.
};

namespace {

constexpr qsizetype MostLogCharacters = 400'000;

/// Builds an HTML table of labelled values, and escapes every text that it is given.
class Sheet
{
public:
    void heading(const QString &text)
    {
        m_html += uR"(<tr><td colspan=2 style="padding-top: 10px"><b>%1</b></td></tr>)"_s.arg(
            text.toHtmlEscaped());
    }
    void sentence(const QString &text, bool isError = false)
    {
        m_html += uR"(<tr><td colspan=2 class=%1>%2</td></tr>)"_s.arg(
            isError ? "error"_L1 : "plain"_L1, text.toHtmlEscaped());
    }
    void fact(const QString &label, const QString &value)
    {
        m_html += uR"(<tr><td class=label width="55%">%1</td><td>%2</td></tr>)"_s.arg(
            label.toHtmlEscaped(), value.toHtmlEscaped());
    }
    /// Puts the value below its label, for names and values that are too long to stand side by
    /// side.
    void stacked(const QString &label, const QString &value)
    {
        m_html += u"<tr><td colspan=2><span class=label>%1</span><br>%2</td></tr>"_s.arg(
            label.toHtmlEscaped(), value.toHtmlEscaped());
    }
    QString html() const
    {
        return uR"(<table width="100%" cellspacing=0 cellpadding=2>%1</table>)"_s.arg(m_html);
    }

private:
    QString m_html;
};

int indexOf(const RunView &view, const Run &run)
{
    return int(&run - view.session().runs.data());
}

QString valueWithChange(const RunView &view, const Run &run)
{
    const double value = view.value(indexOf(view, run));
    if (std::isnan(value))
        return runStateTitle(run.state);
    const double baseline = view.baselineAt(indexOf(view, run)).value_or(0);
    const QString text = formatValue(value, view.unit());
    return baseline == 0
               ? text
               : Tr::tr("%1, %2 vs baseline")
                     .arg(text, formatSignedPercent(100 * (value - baseline) / std::abs(baseline)));
}

std::vector<double> repeatsOf(const RunView &view, const Run &run)
{
    std::vector<double> values;
    const auto knobs = std::views::iota(qsizetype(0), view.session().info.knobs.size());
    for (const Run &other : view.session().runs) {
        const double value = view.value(indexOf(view, other));
        if (!std::isnan(value) && std::ranges::all_of(knobs, [&](qsizetype knob) {
                return other.knob(knob) == run.knob(knob);
            }))
            values.push_back(value);
    }
    return values;
}

void addSpread(Sheet &sheet, const RunView &view, const std::vector<double> &values)
{
    sheet.fact(Tr::tr("Median"), formatValue(median(values), view.unit()));
    sheet.fact(Tr::tr("Least"), formatValue(std::ranges::min(values), view.unit()));
    sheet.fact(Tr::tr("Greatest"), formatValue(std::ranges::max(values), view.unit()));
}

QString runSheet(const RunView &view, const Run &run, const RunDetails &details)
{
    const Session &session = view.session();
    Sheet sheet;
    sheet.sentence(valueWithChange(view, run));
    if (!run.reason.isEmpty())
        sheet.sentence(translatedData(run.reason), true);
    for (const QString &warning : SessionHealth{problemsIn(details)}.warnings())
        sheet.sentence(warning, true);
    sheet.heading(Tr::tr("Setting"));
    for (qsizetype knob = 0; knob < session.info.knobs.size(); ++knob)
        sheet.stacked(session.info.knobs[knob], describeValue(run.knob(knob)));
    if (const std::vector<double> repeats = repeatsOf(view, run); repeats.size() > 1) {
        sheet.heading(Tr::tr("%n run(s) of this setting", nullptr, std::ssize(repeats)));
        addSpread(sheet, view, repeats);
    }
    sheet.heading(Tr::tr("Measured"));
    for (qsizetype i = 0; i < session.metrics.size(); ++i) {
        if (!std::isnan(run.metric(i)))
            sheet.fact(session.metrics[i],
                       exactNumber(run.metric(i)) + u' ' + metricUnit(session.metrics[i]));
    }
    if (run.seconds > 0)
        sheet.fact(Tr::tr("Run time"), formatDuration(run.seconds));
    if (run.exitCode)
        sheet.fact(Tr::tr("Exit status"), QString::number(*run.exitCode));
    const Facts origin = {
        {Tr::tr("Started"),
         run.startedMs == 0
             ? QString()
             : QDateTime::fromMSecsSinceEpoch(run.startedMs).toString(u"yyyy-MM-dd HH:mm:ss")},
        {Tr::tr("Hosts"), QString(details.hosts).replace(u',', ", "_L1)},
        {Tr::tr("Device"), details.device},
        {Tr::tr("Library"), details.library},
        {Tr::tr("Imported from"), details.source}};
    for (const auto &[label, value] : origin) {
        if (!value.isEmpty())
            sheet.stacked(label, value);
    }
    return sheet.html();
}

QString logOf(const RunDetails &details)
{
    const auto end = [](const QString &text) {
        const QString kept = withoutColourCodes(text.right(MostLogCharacters));
        return text.size() > MostLogCharacters
                   ? Tr::tr("[Only the last %1 are shown.]").arg(formatBytes(MostLogCharacters))
                         + u'\n' + kept
                   : kept;
    };
    if (details.errors.trimmed().isEmpty())
        return details.output.isEmpty() ? Tr::tr("The run printed nothing.") : end(details.output);
    return end(details.output) + u'\n' + Tr::tr("[Standard error]") + u'\n' + end(details.errors);
}

QString pairSheet(const RunView &view, const Run &first, const Run &second)
{
    Sheet sheet;
    for (const Run *run : {&first, &second})
        sheet.stacked(Tr::tr("Run %1").arg(run->id), valueWithChange(view, *run));
    const double before = view.value(indexOf(view, first));
    if (const double change = 100 * (view.value(indexOf(view, second)) - before) / std::abs(before);
        std::isfinite(change))
        sheet.stacked(Tr::tr("From the first to the second, by one run each"),
                      formatSignedPercent(change));
    const std::vector<Difference> differences = compareRuns(view.session(), first, second);
    sheet.heading(differences.empty() ? Tr::tr("Their settings are the same")
                                      : Tr::tr("What differed"));
    for (const Difference &difference : differences)
        sheet.stacked(difference.name, describeValue(difference.values[0]) + u"  →  "_s
                                           + describeValue(difference.values[1]));
    return sheet.html();
}

QString groupSheet(const RunView &view, const std::vector<const Run *> &runs)
{
    Sheet sheet;
    std::vector<double> values;
    for (const Run *run : runs) {
        if (const double value = view.value(indexOf(view, *run)); !std::isnan(value))
            values.push_back(value);
    }
    sheet.fact(Tr::tr("With a value"), formatCount(std::ssize(values)));
    if (!values.empty())
        addSpread(sheet, view, values);
    sheet.heading(Tr::tr("What they have in common"));
    const QStringList &knobs = view.session().info.knobs;
    bool any = false;
    for (qsizetype knob = 0; knob < knobs.size(); ++knob) {
        if (std::ranges::all_of(runs, [&](const Run *run) {
                return run->knob(knob) == runs.front()->knob(knob);
            })) {
            sheet.stacked(knobs[knob], describeValue(runs.front()->knob(knob)));
            any = true;
        }
    }
    if (!any)
        sheet.sentence(Tr::tr("No knob has the same value in all of them."));
    return sheet.html();
}

QString sessionSheet(const Review &review)
{
    Sheet sheet;
    for (const auto &[label, value] : describeSession(review))
        sheet.stacked(label, value);
    sheet.stacked(Tr::tr("File"), review.session().path);
    if (!review.history.fixed.empty())
        sheet.heading(Tr::tr("Variables of every run"));
    for (const Variable &variable : review.history.fixed)
        sheet.stacked(variable.name, describeValue(variable.value.value_or(QString())));
    return sheet.html();
}

void setTextIfNew(QPlainTextEdit *view, const QString &text)
{
    if (view->toPlainText() != text)
        view->setPlainText(text);
}

} // namespace

Inspector::Inspector(QWidget *parent)
    : QFrame(parent), m_title(headingLabel({}, 1.1)), m_tabs(new QTabWidget),
      m_summary(new QTextBrowser), m_command(codeView()), m_log(codeView()),
      m_curves(pushButton(Tr::tr("Show Curves by Size"), this, [this] { emit curvesRequested(); })),
      m_explain(pushButton(Tr::tr("Explain This Run"), this,
                           [this] { emit explanationRequested(m_explainedRun); }))
{
    setRole(this, "card");
    m_summary->setFrameShape(QFrame::NoFrame);
    m_summary->setOpenLinks(false);
    m_log->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_log->setObjectName(u"log"_s);
    m_command->setObjectName(u"command"_s);
    m_tabs->addTab(m_summary, Tr::tr("Summary"));
    m_tabs->addTab(m_command, Tr::tr("Command"));
    m_tabs->addTab(m_log, Tr::tr("Log"));
    m_tabs->setTabBarAutoHide(true);
    QToolButton *close = toolButton(Tr::tr("Close the inspector"), u"close"_s);
    connect(close, &QToolButton::clicked, this, &Inspector::closeRequested);
    setLayout(
        column({row({Stretched{m_title}, close}), Stretched{m_tabs}, m_curves, m_explain}, 4));
    layout()->setContentsMargins(10, 8, 6, 8);
}

void Inspector::inspect(const RunView &view, const QSet<qint64> &selection)
{
    m_job.start(
        Tr::tr("Reading the run"),
        [view, selection](const Progress &) -> Content {
            std::vector<const Run *> runs;
            for (const int row : view.rows) {
                if (selection.contains(view.run(row).id))
                    runs.push_back(&view.run(row));
            }
            if (runs.empty())
                return {Tr::tr("Session"), sessionSheet(*view.review)};
            if (runs.size() == 2)
                return {.title = Tr::tr("Runs %1 and %2").arg(runs[0]->id).arg(runs[1]->id),
                        .html = pairSheet(view, *runs[0], *runs[1]),
                        .offersCurves = true};
            if (runs.size() > 2)
                return {Tr::tr("%1 runs").arg(formatCount(std::ssize(runs))),
                        groupSheet(view, runs)};
            const Run &run = *runs.front();
            const Result<RunDetails> read = readDetails(view.session(), run.id);
            const RunDetails details = read ? *read : RunDetails{.output = read.error().text()};
            const QString title =
                view.session().info.origin == Origin::Tuned
                    ? Tr::tr("Run %1: %2").arg(QString::number(run.id), phaseTitle(run.phase))
                    : Tr::tr("Run %1").arg(run.id);
            return {title,
                    runSheet(view, run, details),
                    (details.command + u"\n\n# "_s + Tr::tr("Its variables") + u'\n'
                     + exportLines(details.environment))
                        .trimmed(),
                    logOf(details),
                    false,
                    (details.output + details.errors).contains(u"CCL") ? run.id : 0};
        },
        [this](const Content &content) { display(content); });
}

void Inspector::display(const Content &content)
{
    m_title->setText(content.title);
    const Theme &theme = currentTheme();
    const QString html = u"<style>.label { color: %1 } .error { color: %2 }</style>"_s.arg(
                             theme.secondary.name(), theme.error.name())
                         + content.html;
    if (html != std::exchange(m_shownHtml, html))
        m_summary->setHtml(html);
    m_tabs->tabBar()->setVisible(content.command.has_value());
    if (!content.command)
        m_tabs->setCurrentIndex(0);
    setTextIfNew(m_command, content.command.value_or(QString()));
    setTextIfNew(m_log, content.log);
    m_curves->setVisible(content.offersCurves);
    m_explainedRun = content.explainedRun;
    m_explain->setVisible(m_explainedRun != 0);
}

QString describeRun(const RunView &view, qint64 runId)
{
    const Run *run = view.session().find(runId);
    if (!run)
        return {};
    QStringList lines = {
        Tr::tr("Run %1: %2").arg(QString::number(runId), valueWithChange(view, *run))};
    if (const std::vector<double> repeats = repeatsOf(view, *run); repeats.size() > 1)
        lines << Tr::tr("Median %1 of %n run(s) of this setting", nullptr, std::ssize(repeats))
                     .arg(formatValue(median(repeats), view.unit()));
    if (!run->reason.isEmpty())
        lines << run->reason.left(120);
    const Setting setting = view.session().setting(*run);
    for (const auto &[name, value] : setting.asKeyValueRange())
        lines << (name + u'=' + value).left(120);
    return lines.mid(0, 16).join(u'\n');
}

} // namespace ringside
