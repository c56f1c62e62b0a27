#include "advice/trace.h"
#include "advice/tuning_config.h"
#include "base/files.h"
#include "base/shell.h"
#include "cli/terminal.h"
#include "io/commands/io_request.h"
#include "io/diagnosis/bundle.h"
#include "tuning/commands/tune.h"
#include "tuning/session/session_setup.h"

namespace ringside {
namespace {

void printStage(const QString &heading)
{
    printLine(u'\n' + inked(heading, Ink::Bold));
}

Result<io::AnalysisPtr> analysisOf(const QString &folder)
{
    return io::readTrace({folder})
        .and_then([](const io::TracePtr &trace) { return io::layerTrace(trace); })
        .and_then([](const io::LayeringPtr &layering) { return io::analyse(layering); });
}

Result<QString> diagnoseAndPropose()
{
    printStage(Tr::tr("1. A traced run of ringside-loader"));
    const QString folder = u"traces/first"_s;
    const Result<io::AnalysisPtr> analysis =
        makeFolder(folder)
            .and_then([&] { return runTraced({companionPath(u"ringside-loader"_s)}, folder); })
            .and_then([&] { return analysisOf(folder); });
    if (!analysis)
        return fail(analysis.error());
    printStage(Tr::tr("2. The diagnosis"));
    printLine((*analysis)->headline() + ". "_L1 + (*analysis)->statement());
    const io::Matches matches =
        io::matchRules(io::parseRules(io::ownRulesText(), {}).value(), **analysis);
    for (const io::Finding &finding : io::findingsOf(matches))
        printLine(u"  %1. %2"_s.arg(finding.title, finding.text()));
    printStage(Tr::tr("3. The proposal, as config.yaml"));
    return configFromFacts(io::factEnvelope(matches, **analysis, {}),
                           io::rawStatistics(**analysis)[u"job"].toObject())
        .and_then([](const QString &text) {
            print(text);
            return writeAtomically(u"config.yaml"_s, text.toUtf8()).map([&] { return text; });
        });
}

Result<void> compareTraces(const QString &database)
{
    const auto sessions = reviewFile(database);
    if (!sessions)
        return fail(sessions.error());
    const QStringList folders = {
        u"traces/defaults"_s,
        "traces/"_L1
            + traceFolderName(sessions->back().back()->answer.candidate.value_or(Setting()))};
    std::vector<io::AnalysisPtr> analyses;
    for (const QString &folder : folders) {
        const Result<io::AnalysisPtr> analysis = analysisOf(folder);
        if (!analysis)
            return fail(analysis.error());
        analyses.push_back(*analysis);
    }
    printStage(Tr::tr("5. The traces from before and after"));
    printTable(io::comparisonTable(analyses), 3);
    printLine(u'\n'
              + Tr::tr("To see it all: %1")
                    .arg(shellJoin({u"ringside"_s, QDir().absoluteFilePath(database),
                                    QDir().absoluteFilePath(folders[0]),
                                    QDir().absoluteFilePath(folders[1])})));
    return {};
}

int runIoDemo(const Arguments &arguments)
{
    Result<Overrides> overrides = overridesFrom(arguments);
    if (!overrides || arguments.has("json"))
        return printError(overrides ? Problem{.cause = Tr::tr("The I/O demo prints no JSON.")}
                                    : overrides.error(),
                          WrongInput);
    const QString parent = overrides->contains(u"output.output_dir"_s)
                               ? overrides->take(u"output.output_dir"_s)
                               : u"ringside-demo"_s;
    const QString folder = QDir(parent).absoluteFilePath(
        QDateTime::currentDateTime().toString(u"'io_'yyyyMMdd_HHmmss"));
    const Result<QString> database =
        makeFolder(folder)
            .and_then([&] {
                return QDir::setCurrent(folder) ? diagnoseAndPropose()
                                                : fail(folder, Tr::tr("It cannot be read."));
            })
            .and_then([&](const QString &text) {
                return parseConfig(text, u"config.yaml"_s, *overrides).result();
            })
            .and_then([&](const Config &config) { return createSession(config, *overrides); });
    if (!database)
        return printError(database.error(), WorkFailed);
    printStage(Tr::tr("4. Tuning"));
    if (const int status = runAndReport(*database, {}, arguments); status != Done)
        return status;
    const Result<void> compared = compareTraces(*database);
    return compared ? Done : printError(compared.error(), WorkFailed);
}

} // namespace

Command withIoDemo(Command demo)
{
    demo.options.push_back(
        {"--io", Tr::tr("Instead, diagnose and tune a small data loader, in the terminal"),
         Option::Kind::Flag, "", Option::Type::NoWindow});
    demo.run = [usual = demo.run](const Arguments &arguments, const Context &context) {
        return arguments.has("io") ? runIoDemo(arguments) : usual(arguments, context);
    };
    return demo;
}

} // namespace ringside
