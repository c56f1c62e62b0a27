#include "io/commands/io_request.h"

#include "base/files.h"
#include "base/yaml_section.h"
#include "cli/terminal.h"
#include "io/diagnosis/bundle.h"

namespace ringside {
namespace {

QString sectionText(const QString &heading, const QList<QStringList> &rows, int leftColumns)
{
    return rows.isEmpty() ? QString()
                          : u'\n' + heading + u'\n' + tableText(rows, leftColumns, u"  "_s);
}

QString analysisText(const IoRequest &request, const io::Analysis &analysis,
                     const std::vector<io::Finding> &findings)
{
    QString text = Tr::tr("%1: %2, with the preset %3")
                       .arg(analysis.trace().name, io::formatNames.name(analysis.trace().format),
                            analysis.layering->preset.name)
                   + u'\n';
    QString tables;
    for (const auto &view :
         analysis.views | std::views::take(std::max<std::size_t>(1, request.views.size()))) {
        tables += sectionText(Tr::tr("%1 Summary").arg(io::viewTitle(view->type)),
                              io::summaryTable(analysis, *view), 2)
                  + sectionText(Tr::tr("Layer Breakdown (w/ overlap %)"),
                                io::breakdownTable(analysis, *view), 1);
    }
    tables +=
        sectionText(Tr::tr("Exact figures, as unions of intervals"), io::exactTable(analysis), 1);
    QString answer =
        sectionText(Tr::tr("Darshan's counters"), io::darshanTable(analysis.trace()), 1)
        + u"\n%1\n  %2\n\n"_s.arg(analysis.headline(), analysis.statement())
        + (findings.empty() ? Tr::tr("No findings")
                            : Tr::tr("%n finding(s)", nullptr, std::ssize(findings)))
        + u'\n';
    for (const io::Finding &finding : findings | std::views::take(30))
        answer += u"  %1\n    %2\n"_s.arg(finding.title, finding.text());
    if (!analysis.darshan)
        return text + tables + answer;
    text += answer
            + u"\n%1\n  %2\n"_s.arg(Tr::tr("As DFAnalyzer counts"),
                                    Tr::tr("It takes a file that all ranks share for one process, "
                                           "and sees no layer above POSIX."))
            + tables;
    return text;
}

} // namespace

Arguments withUpstreamWords(const Arguments &arguments, const char *positional,
                            const QMap<QString, QString> &flagsByKey)
{
    static const QRegularExpression assignment(uR"(^[+~]*([A-Za-z_][\w./]*)=(.*)$)"_s);
    QMap<QString, QStringList> given = arguments.given();
    for (const QString &word : given.take(QString::fromLatin1(positional))) {
        const QRegularExpressionMatch match = assignment.match(word);
        const QString flag = flagsByKey.value(match.captured(1));
        if (!match.hasMatch() || QFileInfo::exists(word))
            given[QString::fromLatin1(positional)] << word;
        else if (!flag.isEmpty())
            given[flag] << match.captured(2).remove(QRegularExpression(uR"(^['"]|['"]$)"_s));
        else
            printLine(Tr::tr("Note: %1 has no meaning here, and is ignored.").arg(printable(word)),
                      stderr);
    }
    return arguments.with(given, flagsByKey.values());
}

Result<IoRequest> IoRequest::from(const Arguments &arguments)
{
    IoRequest request{
        .arguments = arguments,
        .layers = {arguments.text("preset"), arguments.all("data"), arguments.all("checkpoints")}};
    // DFAnalyzer's words became flags after the parser had checked those.
    if (const Result<void> fits = arguments.check(); !fits)
        return fail(fits.error());
    request.reading = {arguments.count("threads", 0), arguments.bytes("memory", -1)};
    request.granularity = arguments.seconds("granularity", 1);
    for (const QString &name : arguments.all("view").join(u',').split(
             QRegularExpression(uR"([\[\],\s'"]+)"_s), Qt::SkipEmptyParts)) {
        const std::optional<io::ViewType> view = io::viewNames.value(name);
        if (!view)
            return fail({}, Tr::tr("--%1 cannot be “%2”.").arg(u"view"_s, name),
                        suggestWord(name, io::viewNames.all()));
        if (std::ranges::count(request.views, *view) == 0)
            request.views.push_back(*view);
    }
    if (const QString mode = arguments.text("facts"); !mode.isEmpty() && mode != u"rule")
        return mode == u"metric" ? Result<IoRequest>(request)
                                 : fail({}, Tr::tr("--%1 cannot be “%2”.").arg(u"facts"_s, mode),
                                        suggestWord(mode, {u"rule"_s, u"metric"_s}));
    return (arguments.has("rules") ? readStrictText(arguments.text("rules"), MaxYamlBytes)
                                   : io::ownRulesText())
        .and_then([&](const QString &text) {
            return io::parseRules(text, arguments.text("rules"), arguments.has("detail"));
        })
        .map([&](const io::Rules &rules) {
            request.rules = rules;
            return request;
        });
}

Result<io::AnalysisPtr> IoRequest::analyse(const io::TracePtr &trace) const
{
    const Result<std::set<int>> processes = io::parseProcesses(*trace, arguments.text("ranks"));
    if (!processes)
        return fail(processes.error());
    io::Question question{.selection = {.processes = *processes, .files = arguments.all("files")},
                          .views = views,
                          .granularity = granularity,
                          .aggregateInterval = arguments.seconds("aggregate-interval", 5),
                          .withSeries = arguments.hasAny(Option::Type::Drawing),
                          .threads = reading.threads};
    if (arguments.has("since") || arguments.has("until"))
        question.selection.times = {qint64(1e9 * arguments.seconds("since", 0)),
                                    qint64(1e9 * arguments.seconds("until", 4e9))};
    if (views.empty())
        question.views = {trace->isTimeless() ? io::ViewType::Process : io::ViewType::TimeRange};
    if (rules)
        question.views = io::viewsFor(*rules, question.views);
    if ((arguments.has("bundle") || !rules)
        && std::ranges::count(question.views, io::ViewType::Process) == 0)
        question.views.push_back(io::ViewType::Process);
    question.withColumns =
        !rules || !io::viewsFor(*rules, {}).empty()
        || std::ranges::any_of(std::array{"bundle", "csv", "sqlite", "parquet", "rows"},
                               [&](const char *flag) { return arguments.has(flag); });
    return io::layerTrace(trace, layers).and_then([&](const io::LayeringPtr &layering) {
        return io::analyse(layering, question);
    });
}

io::Matches IoRequest::match(const io::Analysis &analysis) const
{
    return rules ? io::matchRules(*rules, analysis)
                 : io::matchSlopes(analysis, arguments.has("detail"));
}

IoOutcome IoOutcome::of(const IoRequest &request, const io::Analysis &analysis)
{
    const io::Matches matches = request.match(analysis);
    const std::vector<io::Finding> findings = io::findingsOf(matches);
    IoOutcome outcome{analysisText(request, analysis, findings),
                      io::analysisJson(analysis),
                      {analysis.jobSheet(), analysis.rankSheet(), analysis.layerSheet()},
                      io::factEnvelope(matches, analysis,
                                       request.views.empty()
                                           ? std::vector{analysis.views.front()->type}
                                           : request.views),
                      io::rawStatistics(analysis),
                      analysis.trace().notices};
    QStringList problems;
    std::ranges::transform(matches.warnings, std::back_inserter(problems), &Problem::text);
    outcome.warnings += problems;
    QJsonArray listed;
    std::ranges::transform(findings, std::back_inserter(listed), &io::Finding::toJson);
    QJsonObject views;
    for (const auto &view :
         analysis.views
             | std::views::take(analysis.question.withColumns ? analysis.views.size() : 0)) {
        const io::Sheet &sheet = outcome.sheets.emplace_back(io::sheetOf(analysis.layering, view));
        if (sheet.keys.isEmpty())
            outcome.warnings << Tr::tr("The view %1 has no rows in this trace.").arg(sheet.name);
        if (request.arguments.has("rows"))
            views.insert(sheet.name, sheet.toJson());
    }
    outcome.json.insert(u"findings", listed);
    outcome.json.insert(u"facts", outcome.envelope[u"facts"].toArray().size());
    outcome.json.insert(u"rule_problems", QJsonArray::fromStringList(problems));
    if (!views.isEmpty())
        outcome.json.insert(u"views", views);
    return outcome;
}

QJsonObject IoOutcome::toJson() const
{
    QJsonArray all;
    std::ranges::transform(sheets, std::back_inserter(all), &io::Sheet::toJson);
    return {{u"text"_s, text},
            {u"json"_s, json},
            {u"sheets"_s, all},
            {u"envelope"_s, envelope},
            {u"statistics"_s, statistics},
            {u"warnings"_s, QJsonArray::fromStringList(warnings)}};
}

IoOutcome IoOutcome::fromJson(const QJsonValue &json)
{
    IoOutcome outcome{json[u"text"].toString(),
                      json[u"json"].toObject(),
                      {},
                      json[u"envelope"].toObject(),
                      json[u"statistics"].toObject(),
                      json[u"warnings"].toVariant().toStringList()};
    std::ranges::transform(json[u"sheets"].toArray(), std::back_inserter(outcome.sheets),
                           io::Sheet::fromJson);
    return outcome;
}

void printWarnings(const std::vector<Problem> &warnings)
{
    for (const Problem &warning : warnings)
        printLine(printable(warning.text()), stderr);
}

} // namespace ringside
