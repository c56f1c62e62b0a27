#include "base/files.h"
#include "cli/figure_request.h"
#include "cli/terminal.h"
#include "health/charts/scan_charts.h"

namespace ringside {
namespace {

void printScan(const health::ScanAnswer &answer)
{
    const Digest digest = answer.digest();
    printLine(inked(digest.headline, Ink::Bold));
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

int runScan(const Arguments &arguments, const Context &context)
{
    const explain::Hardware given{arguments.text("gpu"),
                                  double(arguments.count("network-gbps", 0))};
    Result<health::ScanTests> tests = explain::checkGpuModel(given.gpu).and_then(
        [&] { return health::readScanTests(arguments.all("PATH")); });
    if (!tests)
        return printError(tests.error(), WrongInput);
    const health::ScanAnswer answer = health::ScanAnswer::of(std::move(*tests), given);
    FigureRequest output(arguments, context);
    if (output.isWanted()) {
        output.charts(health::scanCharts(), answer, {});
        output.reports(health::scanSections(), [&](const QStringList &sections) {
            return health::scanReport(answer, sections);
        });
    }
    if (const QString path = arguments.text("good-nodes"); !path.isEmpty())
        output.write(path, [&] {
            return writeAtomically(
                path,
                (answer.namesOf(answer.overall.with(explain::NodeVerdict::Grade::Good)).join(u'\n')
                 + u'\n')
                    .toUtf8());
        });
    if (const int status = output.finish(); status != Done)
        return status;
    if (arguments.has("json")) {
        printJson(answer.toJson());
    } else {
        printScan(answer);
        printWritten(output.files());
    }
    return arguments.has("fail-on-problem") && answer.hasProblem() ? WorkFailed : Done;
}

} // namespace

Command scanCommand()
{
    using enum Option::Kind;
    Command command{
        "scan",
        Tr::tr("Find bad nodes, bad paths and a split fabric in tests of pairs or nodes"),
        u"ringside scan pair-logs/ --report scan.html"_s,
        {{"PATH", Tr::tr("Logs of nccl-tests, folders of them, CSV tables or results files"),
          Values},
         countOption(
             "--network-gbps",
             Tr::tr("The summed line rate of the NICs that the job uses on a node, in Gb/s"), 1,
             1'000'000),
         {"--gpu", Tr::tr("The GPU's model, such as H100"), Value, "MODEL"},
         {"--good-nodes", Tr::tr("Write the good nodes as a host file"), Value, "FILE",
          Option::Type::OutputFile},
         {"--fail-on-problem", Tr::tr("Exit with 1 if there is a problem")},
         jsonOption()},
        runScan};
    std::ranges::copy(figureOptions(), std::back_inserter(command.options));
    return command;
}

} // namespace ringside
