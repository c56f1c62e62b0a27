#include "cli/figure_request.h"
#include "cli/scan_runner.h"
#include "cli/terminal.h"
#include "health/charts/scan_charts.h"
#include "health/scan_pair.h"

namespace ringside {
namespace {

void printScan(const health::ScanAnswer &answer)
{
    const Digest digest = answer.digest();
    printLine(inked(digest.headline, Ink::Bold));
    if (!digest.statement.isEmpty())
        printLine(digest.statement);
    QList<QStringList> facts;
    for (const auto &[title, value] : digest.facts)
        facts << QStringList{title, value};
    printTable(facts, 2, u"  "_s);
    for (const auto &[title, evidence] : digest.findings)
        printLine(u"\n%1\n  %2"_s.arg(inked(printable(title), Ink::Yellow), printable(evidence)));
    if (!answer.excludeFlag().isEmpty()) {
        printLine(u'\n'
                  + Tr::tr("To leave the bad nodes out: %1").arg(printable(answer.excludeFlag())));
        printLine(Tr::tr("To drain them: %1").arg(printable(answer.drainCommand())));
    }
    printLine(u'\n' + inked(digest.notesTitle, Ink::Bold));
    for (const QString &note : digest.notices + digest.notes)
        printLine("  "_L1 + printable(note));
}

/// Returns the evidence on the pair that --pair names.
Result<health::PairDetail> askedPair(const health::ScanAnswer &answer, const QString &names)
{
    const auto first = int(answer.tests.nodes.indexOf(names.section(u',', 0, 0)));
    const auto second = int(answer.tests.nodes.indexOf(names.section(u',', 1)));
    if (first < 0 || second < 0)
        return fail({}, Tr::tr("--%1 cannot be “%2”.").arg(u"pair"_s, names),
                    Tr::tr("Name two of the nodes, with a comma between them."));
    return health::readPairDetail(answer, first, second);
}

int judgeScan(const QStringList &paths, const Arguments &arguments, const Context &context)
{
    const explain::Hardware given{arguments.text("gpu"),
                                  double(arguments.count("network-gbps", 0))};
    Result<health::ScanTests> tests = health::readScanTests(paths);
    if (!tests)
        return printError(tests.error(), WrongInput);
    const health::ScanAnswer answer = health::ScanAnswer::of(std::move(*tests), given);
    const Result<health::PairDetail> pair =
        arguments.has("pair") ? askedPair(answer, arguments.text("pair")) : health::PairDetail();
    if (!pair)
        return printError(pair.error(), WrongInput);
    FigureRequest output(arguments, context);
    if (output.isWanted()) {
        if (arguments.has("plot") && !pair->curves.panels.empty())
            output.figure(pair->curves, output.inFolder("pair."_L1 + output.format()));
        output.charts(health::scanCharts(), answer, {});
        output.reports(health::scanSections(), [&](const QStringList &sections) {
            return health::scanReport(answer, sections);
        });
    }
    if (const QString path = arguments.text("good-nodes"); !path.isEmpty())
        output.write(path, [&] { return answer.writeGoodNodes(path); });
    if (const int status = output.finish(); status != Done)
        return status;
    if (arguments.has("json")) {
        QJsonObject json = answer.toJson();
        if (!arguments.has("PATH"))
            json.insert(u"database"_s, QFileInfo(paths.first()).absoluteFilePath());
        if (arguments.has("pair"))
            json.insert(u"pair_log"_s, pair->log);
        printJson(json);
    } else {
        printScan(answer);
        for (const QString &line : pair->log.split(u'\n', Qt::SkipEmptyParts))
            printLine(printable(line));
        printWritten(output.files());
    }
    return arguments.has("fail-on-problem") && answer.hasProblem() ? WorkFailed : Done;
}

int runScan(const ScanRunner &runner, const Arguments &arguments, const Context &context)
{
    if (const Result<void> known = explain::checkGpuModel(arguments.text("gpu")); !known)
        return printError(known.error(), WrongInput);
    if (arguments.has("PATH") + arguments.has("config") + arguments.has("resume") != 1)
        return printError({.cause = Tr::tr("A scan needs one of PATH, --config and --resume."),
                           .fix = Tr::tr("To write a config: ringside init --scan")},
                          WrongInput);
    if (!arguments.has("PATH"))
        return runner.run(arguments, [&](const QString &database) {
            return judgeScan({database}, arguments, context);
        });
    for (const Option &option : runner.options) {
        if (arguments.given().contains(option.key()) && option.key() != sshConfigOption().key())
            return printError(
                {.cause = Tr::tr("%1 is for running a scan.").arg(QLatin1StringView(option.name)),
                 .fix = Tr::tr("Give --config in place of PATH.")},
                WrongInput);
    }
    return judgeScan(arguments.all("PATH"), arguments, context);
}

} // namespace

Command scanCommand(const ScanRunner &runner)
{
    using enum Option::Kind;
    Command command{
        "scan",
        Tr::tr("Find bad nodes, bad paths and a split fabric, by new tests or in existing ones"),
        u"ringside scan --config scan.yaml --report scan.html"_s,
        {{"PATH", Tr::tr("Logs of nccl-tests, folders of them, CSV tables or results files"),
          AnyValues, "", Option::Type::ResultsFile},
         networkOption(),
         {"--gpu", Tr::tr("The GPU's model, such as H100"), Value, "MODEL"},
         {"--good-nodes", Tr::tr("Write the good nodes as a host file"), Value, "FILE",
          Option::Type::OutputFile},
         {"--pair", Tr::tr("Print the log of this pair. With --plot, draw its curve too"), Value,
          "A,B"},
         {"--fail-on-problem", Tr::tr("Exit with 1 if there is a problem")},
         jsonOption()},
        std::bind_front(runScan, runner)};
    command.options.insert(command.options.begin() + 1, runner.options.begin(),
                           runner.options.end());
    std::ranges::copy(figureOptions(), std::back_inserter(command.options));
    return command;
}

} // namespace ringside
