#include "report/command_output.h"

#include "base/csv.h"
#include "base/files.h"
#include "base/outputs.h"
#include "base/spelling.h"
#include "figures/figure_export.h"
#include "figures/table_charts.h"
#include "network/rank_list.h"
#include "report/network_report.h"
#include "report/report.h"
#include "report/trace_report.h"
#include "tuning/analysis/exports.h"

namespace ringside {
namespace {

/// Writes the files of one command, and stops at the first that fails.
class Output
{
public:
    explicit Output(const Arguments &arguments)
        : m_arguments(arguments),
          m_folder(arguments.has("plot-dir") ? arguments.text("plot-dir") : u"."_s),
          m_format(choice("plot-format", figureFormats(), u"png"_s)),
          m_size(figureSizeNames.value(choice("plot-size", figureSizeNames.all(), u"report"_s))
                     .value_or(FigureSize::Report))
    {
    }

    const QString &format() const { return m_format; }
    QString inFolder(const QString &name) const
    {
        return QDir::cleanPath(QDir(m_folder).filePath(name));
    }
    Graphics::Files result() const
    {
        return m_status.map([&] { return m_files; });
    }

    void write(const QString &path, const std::function<Result<void>()> &save)
    {
        m_status =
            m_status.and_then([&] { return makeFolder(QFileInfo(path).path()); }).and_then(save);
        m_files << path;
    }

    void figure(Figure figure, const QString &path)
    {
        if (m_arguments.has("title"))
            figure.title = m_arguments.text("title");
        write(path, [&] { return saveFigure(figure, m_size, path); });
    }

    template<typename Input>
    void charts(const std::vector<Chart<Input>> &all, const Input &input, const QString &prefix)
    {
        QStringList names;
        std::ranges::transform(all, std::back_inserter(names), &Chart<Input>::name);
        const QStringList asked = listed("plot", names + QStringList{u"all"_s});
        for (const Chart<Input> &chart : all) {
            if (!asked.contains(chart.name) && !(asked.contains(u"all") && chart.suits(input)))
                continue;
            if (const Figure made = chart.make(input);
                made.missing.isEmpty() || asked.contains(chart.name))
                figure(made, inFolder(prefix + chart.name + u'.' + m_format));
        }
    }

    void reports(const Sections &sections, const std::function<Report(const QStringList &)> &make)
    {
        if (!m_arguments.has("report"))
            return;
        QStringList names;
        std::ranges::copy(sections | std::views::keys, std::back_inserter(names));
        Report report = make(m_arguments.has("sections") ? listed("sections", names) : names);
        if (m_arguments.has("title"))
            report.title = m_arguments.text("title");
        for (const QString &path : m_arguments.all("report"))
            write(path, [&] { return saveReport(report, path); });
    }

    template<typename Input>
    void sideBySide(const QList<QStringList> &table, const std::vector<Chart<Input>> &all,
                    const Input &input)
    {
        charts(all, input, u"compare-"_s);
        reports(sideBySideSections(all), [&](const QStringList &sections) {
            return sideBySideReport(table, all, input, sections);
        });
    }

    QStringList listed(const char *flag, const QStringList &known)
    {
        QStringList given = m_arguments.all(flag).join(u',').split(u',', Qt::SkipEmptyParts);
        for (const QString &word : given) {
            if (!known.contains(word) && m_status)
                m_status =
                    fail({}, Tr::tr("--%1 cannot be “%2”.").arg(QLatin1StringView(flag), word),
                         suggestWord(word, known));
        }
        return given;
    }

private:
    QString choice(const char *flag, const QStringList &known, const QString &usual)
    {
        return listed(flag, known).value(0, usual);
    }

    const Arguments &m_arguments;
    Result<void> m_status;
    QStringList m_files;
    QString m_folder;
    QString m_format;
    FigureSize m_size;
};

Graphics::Files drawSession(const Arguments &arguments, const SessionReviews &reviews,
                            const RunView &view)
{
    struct LegacyChart {
        const char *flag;
        QString file;
        Figure (*make)(const ChartInput &);
    };
    const std::array<LegacyChart, 3> legacyCharts = {
        {{"plot-convergence", u"convergence_plot."_s, convergenceChart},
         {"plot-importance", u"parameter_importance."_s, importanceChart},
         {"plot-distribution", u"parameter_distribution."_s, knobChart}}};
    Output output(arguments);
    const QStringList pair = output.listed("pair", view.session().info.knobs);
    const ChartInput input{view, reviews, {}, pair.value(0), pair.value(1)};
    const QDir folder(arguments.text("export-report"));
    for (const LegacyChart &chart : legacyCharts) {
        if (arguments.has(chart.flag) || arguments.has("all"))
            output.figure(chart.make(input), output.inFolder(chart.file + output.format()));
        if (arguments.has("export-report"))
            output.figure(chart.make(input), folder.filePath(chart.file + "png"_L1));
    }
    if (arguments.has("export-report")) {
        const QString table = folder.filePath(u"optimization_results.csv"_s);
        output.write(table,
                     [&] { return writeCsvOutput(table, csvText(legacyRunTable(view)).toUtf8()); });
        const QString text = folder.filePath(u"analysis_report.txt"_s);
        output.write(text, [&] {
            return writeOutput(
                text,
                plainText(sessionReport(input, {u"answer"_s, u"failures"_s, u"runs"_s})).toUtf8(),
                {.ownPattern = u"Ringside|OPTIMIZATION"_s});
        });
    }
    output.charts(sessionCharts(), input, {});
    output.reports(sessionSections(),
                   [&](const QStringList &sections) { return sessionReport(input, sections); });
    return output.result();
}

Graphics::Files drawComparisons(const Arguments &arguments,
                                const std::vector<Comparison> &comparisons)
{
    Output output(arguments);
    for (std::size_t i = 0; i < comparisons.size(); ++i)
        output.charts(comparisonCharts(), comparisons[i],
                      comparisons.size() > 1 ? u"compare-%1-"_s.arg(i + 1) : u"compare-"_s);
    output.reports(comparisonSections(), [&](const QStringList &sections) {
        return comparisonReport(comparisons, sections);
    });
    return output.result();
}

Graphics::Files drawTunerFile(const Arguments &arguments, const TunerFile &file)
{
    Output output(arguments);
    output.figure(tunerFileFigure(file), arguments.text("plot-file"));
    return output.result();
}

Graphics::Files drawProfiles(const Arguments &arguments, const network::Runs &runs)
{
    Output output(arguments);
    if (runs.size() > 1) {
        output.sideBySide(network::comparisonTable(runs), network::comparedProfileCharts(), runs);
        return output.result();
    }
    const Result<network::Ranks> selection =
        network::parseRanks(*runs.front()->profile, arguments.text("select"));
    if (!selection)
        return fail(selection.error());
    network::View view{runs.front(), *selection, arguments.text("tag")};
    view.measure = network::modeMeasureNames
                       .value(output.listed("measure", network::modeMeasureNames.all()).value(0))
                       .value_or(view.measure);
    if (arguments.has("route")) {
        const QRegularExpressionMatch ends =
            QRegularExpression(uR"(^(\d{1,9}), *(\d{1,9})$)"_s).match(arguments.text("route"));
        if (!ends.hasMatch())
            return fail({}, Tr::tr("--route takes two ranks."), Tr::tr("Write it like 0,17."));
        view.route = {ends.captured(1).toInt(), ends.captured(2).toInt()};
    }
    output.charts(network::profileCharts(), view, {});
    output.reports(profileSections(),
                   [&](const QStringList &sections) { return profileReport(view, sections); });
    return output.result();
}

Graphics::Files drawTraces(const Arguments &arguments, const io::Analyses &analyses,
                           const std::vector<io::Insight> &insights)
{
    Output output(arguments);
    if (const io::Picture picture{analyses.front()}; analyses.size() == 1) {
        output.charts(io::traceCharts(), picture, {});
        output.reports(traceSections(), [&](const QStringList &sections) {
            return traceReport(picture, insights, sections);
        });
    } else {
        output.sideBySide(io::comparisonTable(analyses), io::comparedTraceCharts(), analyses);
    }
    return output.result();
}

} // namespace

Graphics drawingGraphics()
{
    return {.drawSession = drawSession,
            .drawComparisons = drawComparisons,
            .drawTunerFile = drawTunerFile,
            .drawProfiles = drawProfiles,
            .drawTraces = drawTraces};
}

} // namespace ringside
