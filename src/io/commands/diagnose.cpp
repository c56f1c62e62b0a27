#include "base/files.h"
#include "base/format.h"
#include "base/outputs.h"
#include "base/spelling.h"
#include "cli/terminal.h"
#include "io/commands/io_request.h"
#include "io/commands/stage_link.h"
#include "io/diagnosis/bundle.h"
#include "io/diagnosis/diagnoser.h"

namespace ringside {
namespace {

void sendFindings(StageLink &link, const QJsonArray &findings)
{
    for (const QJsonValue finding : findings) {
        QJsonObject body = finding.toObject();
        link.send({{u"artifact_type"_s, u"diagnosis_finding"_s},
                   {u"publish_mode"_s, body.take(u"publish_mode")},
                   {u"finding_type"_s, finding[u"finding_type"]},
                   {u"scope"_s, finding[u"scope"]}},
                  body);
    }
}

void diagnoseStream(StageLink &link, io::Diagnoser &diagnoser)
{
    while (!link.isOver()) {
        const QByteArrayList frames = link.receive();
        const QJsonValue kind = StageLink::objectIn(frames.value(0)).value(u"artifact_type");
        if (frames.isEmpty() || (kind.isString() && kind != "analysis_facts"_L1))
            continue;
        if (frames.size() == 2 && kind.isString() && diagnoser.take(StageLink::objectIn(frames[1])))
            sendFindings(link, diagnoser.controlFindings());
        else
            link.noteBad();
    }
}

Result<void> diagnoseFile(const QString &path, io::Diagnoser &diagnoser)
{
    std::vector<Problem> warnings;
    const Result<QJsonArray> envelopes = io::readJsonLines(path, warnings);
    if (!envelopes)
        return fail(envelopes.error());
    const auto taken = std::ranges::count_if(*envelopes, [&](const QJsonValue &envelope) {
        return diagnoser.take(envelope.toObject());
    });
    if (taken == 0 && !envelopes->isEmpty())
        return fail(path, Tr::tr("There are no facts here."),
                    Tr::tr("Make a bundle with ringside io --bundle."));
    if (taken < envelopes->size())
        warnings.push_back(
            {path, 0, Tr::tr("%n line(s) are left out.", nullptr, envelopes->size() - taken)});
    printWarnings(warnings);
    return {};
}

void printFindingTable(const QJsonArray &findings)
{
    QList<QStringList> rows = {{Tr::tr("Finding"), Tr::tr("Scope"), Tr::tr("Severity"),
                                Tr::tr("Trend"), Tr::tr("Motif"), Tr::tr("Recommendation"),
                                Tr::tr("Prevalence"), Tr::tr("Persistence")}};
    for (const QJsonValue finding : findings) {
        QStringList &row = rows.emplace_back();
        for (const QStringView key : {u"finding_type", u"scope", u"severity", u"trend_direction",
                                      u"motif", u"recommendation_bundle"})
            row << finding[key].toString();
        row << formatNumber(finding[u"prevalence"].toDouble())
            << formatCount(finding[u"persistence"].toInteger());
    }
    findings.isEmpty() ? printLine(Tr::tr("No findings")) : printTable(rows, 6);
}

int runDiagnose(const Arguments &original, const Context & /*context*/)
{
    using enum io::Channel::Setup;
    const Arguments arguments = withUpstreamWords(original, "BUNDLE",
                                                  {{u"input"_s, u"input"_s},
                                                   {u"output"_s, u"output-kind"_s},
                                                   {u"input.path"_s, u"BUNDLE"_s},
                                                   {u"output.path"_s, u"output"_s},
                                                   {u"input.address"_s, u"listen"_s},
                                                   {u"output.address"_s, u"send"_s},
                                                   {u"diagnoser.trend_strategy"_s, u"trend"_s}});
    const std::optional<io::TrendTest> test =
        arguments.has("trend") ? io::trendTestNames.value(arguments.text("trend"))
                               : io::TrendTest::Fixed;
    if (!test)
        return printError(
            {.cause = Tr::tr("--%1 cannot be “%2”.").arg(u"trend"_s, arguments.text("trend")),
             .fix = suggestWord(arguments.text("trend"), io::trendTestNames.all())},
            WrongInput);
    if (arguments.all("BUNDLE").size() + (arguments.has("listen") ? 1 : 0) != 1)
        return printError({.cause = Tr::tr("Name one bundle, or give --listen.")}, WrongInput);
    io::Diagnoser diagnoser(*test);
    const QFileInfo bundle(arguments.text("BUNDLE"));
    const QFileInfo facts(bundle.isDir() ? bundle.filePath() + "/facts.jsonl"_L1
                                         : bundle.filePath());
    // DFAnalyzer writes no facts.jsonl for a trace without facts.
    const bool isEmptyBundle =
        !facts.exists() && QFile::exists(facts.path() + "/raw_stats.json"_L1) && bundle.isDir();
    if (const Result<void> read = arguments.has("listen") || isEmptyBundle
                                      ? Result<void>()
                                      : diagnoseFile(facts.filePath(), diagnoser);
        !read)
        return printError(read.error(), WrongInput);
    qint64 bad = 0;
    if (arguments.has("listen") || arguments.has("send")) {
        Result<StageLink> link = StageLink::open(arguments, {"listen", Bind}, {"send", Bind}, 10);
        if (!link)
            return printError(link.error(), WrongInput);
        if (arguments.has("listen"))
            diagnoseStream(*link, diagnoser);
        sendFindings(*link, diagnoser.summaryFindings());
        link->close(true);
        bad = link->badMessages();
    }
    if (diagnoser.dropped() > 0)
        printLine(Tr::tr("%n fact(s) had no type, or were too many, and are left out.", nullptr,
                         diagnoser.dropped()),
                  stderr);
    const QJsonArray findings = diagnoser.summaryFindings();
    QString output = arguments.has("output") || arguments.has("listen") ? arguments.text("output")
                                                                        : facts.path();
    output += !output.isEmpty() && !output.contains(QRegularExpression(uR"(\.jsonl?$)"_s))
                  ? u"/findings.jsonl"_s
                  : QString();
    const Result<void> written =
        output.isEmpty() ? Result<void>() : makeFolder(QFileInfo(output).path()).and_then([&] {
            return writeOutput(output, io::jsonLines(findings), OutputKind::json("finding_type"));
        });
    if (arguments.has("json")) {
        printJson({{u"findings"_s, findings}, {u"bad"_s, bad}});
    } else {
        printFindingTable(findings);
        printWritten(output.isEmpty() || !written ? QStringList() : QStringList{output});
    }
    return written ? Done
                   : printError({output, 0, written.error().cause,
                                 Tr::tr("Choose another place with --output.")},
                                WorkFailed);
}

} // namespace

Command diagnoseCommand()
{
    using enum Option::Kind;
    return {
        "diagnose",
        Tr::tr("Fold the facts of a bundle into findings"),
        u"ringside diagnose out"_s,
        {{"BUNDLE",
          Tr::tr("A folder with facts.jsonl, or that file; also DFDiagnoser's key=value words"),
          AnyValues},
         {"--output", Tr::tr("Where the findings go (default: findings.jsonl in the bundle)"),
          Value, "FILE", Option::Type::OutputFile},
         {"--trend", Tr::tr("fixed (default), ewma or cusum"), Value, "TEST"},
         {"--listen", Tr::tr("Take facts from ZeroMQ, at this port or address"), Value, "ADDRESS"},
         {"--send", Tr::tr("Offer the findings there"), Value, "ADDRESS"},
         secondsOption("--idle", Tr::tr("Stop after so long a silence; 0 for never (default: 10)")),
         jsonOption()},
        runDiagnose};
}

} // namespace ringside
