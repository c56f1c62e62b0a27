#include "base/shell.h"
#include "cli/figure_request.h"
#include "cli/terminal.h"
#include "explain/job_facts.h"
#include "health/charts/job_charts.h"
#include "health/job_input.h"

namespace ringside {
namespace {

using namespace explain;

void printIndented(const QString &text, int depth = 1)
{
    for (const QString &line : text.split(u'\n', Qt::SkipEmptyParts))
        printLine(QString(2 * qsizetype(depth), u' ') + printable(line));
}

void printFinding(const JobLog &log, const Finding &finding)
{
    const QString label = finding.isProblem() ? inked(Tr::tr("Problem"), Ink::Red)
                                              : inked(Tr::tr("Note"), Ink::Yellow);
    printLine(u"\n%1 (%2): %3"_s.arg(label, printable(finding.rule),
                                     inked(printable(finding.cause), Ink::Bold)));
    printIndented(finding.detail);
    if (!finding.hosts.isEmpty())
        printIndented(Tr::tr("Hosts: %1").arg(briefList(finding.hosts, 8)));
    for (const Evidence &evidence : finding.evidence)
        printLine("    "_L1
                  + inked(printable(health::placeOf(log, evidence) + ": "_L1 + evidence.text),
                          Ink::Faint));
    printIndented(Tr::tr("Fix: %1").arg(finding.fix));
    printIndented(finding.pasteable(), 2);
    QStringList words = {u"ringside"_s, u"tune"_s, u"--config"_s, u"config.yaml"_s};
    for (const auto &[name, value] : finding.variables.asKeyValueRange())
        words << u"--try"_s << name + u'=' + value;
    if (!finding.variables.isEmpty())
        printIndented(Tr::tr("To measure it: %1").arg(shellJoin(words)));
}

void printHeading(const QString &heading)
{
    printLine(u'\n' + inked(heading, Ink::Bold));
}

void printTitled(const QString &heading, const health::Table &table)
{
    if (table.isEmpty())
        return;
    printHeading(heading);
    printTable(table.mid(0, 40), int(table.first().size()), u"  "_s);
}

void printCeiling(const Explanation &job)
{
    const bool asks = !job.ceiling.busbw && job.ceiling.needsHardware;
    QStringList lines = health::ceilingNotes(job);
    if (job.verdict() != job.headline() && !job.verdict().isEmpty())
        lines.prepend(job.verdict());
    if (asks && !job.curves.empty())
        lines << Tr::tr("Give the hardware with --network-gbps and --gpu.");
    if (!lines.isEmpty())
        printHeading(Tr::tr("Is the number good?"));
    printIndented(lines.join(u'\n'));
}

void printExplanation(const Explanation &job)
{
    const JobLog &log = *job.log;
    printLine(
        inked(printable(job.name + ": "_L1 + (job.hasProblem() ? job.tally() : job.headline())),
              Ink::Bold));
    for (const Finding &finding : job.findings)
        printFinding(log, finding);
    printCeiling(job);
    health::Table facts;
    for (const auto &[title, value] : factsInWords(log))
        facts << QStringList{title, value};
    printTitled(Tr::tr("What ran"), facts);
    printTitled(Tr::tr("Hosts"), log.hosts.size() > 1 ? health::hostTable(log) : health::Table());
    printTitled(Tr::tr("Variables"), health::variableTable(log));
    printTitled(Tr::tr("Algorithms"), health::algorithmTable(log));
    printHeading(Tr::tr("What this cannot show"));
    printIndented((log.notices + job.limits()).join(u'\n'));
    if (job.wantsBetterLog()) {
        printIndented(Tr::tr("For a log that shows more, run the job with:"));
        printIndented(collectingScript(), 2);
    }
}

QJsonObject comparisonJson(const health::Jobs &jobs)
{
    const health::Table table = health::comparisonTable(jobs);
    QJsonArray differences;
    for (const QStringList &row : table.mid(1, health::differencesIn(table)))
        differences.append(QJsonObject{
            {u"fact"_s, row[0].section(u' ', 1)}, {u"value"_s, row[1]}, {u"against"_s, row[2]}});
    QJsonObject json = jobs.front()->toJson();
    json.insert(u"against"_s, jobs.back()->toJson());
    json.insert(u"differences"_s, differences);
    return json;
}

Result<health::Jobs> openJobs(const Arguments &arguments)
{
    health::JobInput input{arguments.all("PATH"),
                           arguments.count("run", 0),
                           {arguments.text("gpu"), double(arguments.count("network-gbps", 0))},
                           arguments.all("rules"),
                           arguments.text("ssh-config")};
    if (const Result<void> known = checkGpuModel(input.given.gpu); !known)
        return fail(known.error());
    health::Jobs jobs;
    const auto add = [&] {
        return health::openJob(input).map(
            [&](const health::OpenJob &job) { jobs.push_back(job.explanation); });
    };
    return add()
        .and_then([&] {
            input.paths = arguments.all("against");
            input.run = 0;
            return input.paths.isEmpty() ? Result<void>() : add();
        })
        .map([&] { return jobs; });
}

int runExplain(const Arguments &arguments, const Context &context)
{
    const Result<health::Jobs> jobs = openJobs(arguments);
    if (!jobs)
        return printError(jobs.error(), WrongInput);
    const ExplanationPtr &job = jobs->front();
    FigureRequest output(arguments, context);
    if (output.isWanted() && jobs->size() > 1) {
        output.sideBySide(health::comparisonTable(*jobs), health::comparedJobCharts(), *jobs);
    } else if (output.isWanted()) {
        output.charts(health::jobCharts(), job, {});
        output.reports(health::jobSections(), [&](const QStringList &sections) {
            return health::jobReport(job, sections);
        });
    }
    if (const int status = output.finish(); status != Done)
        return status;
    if (arguments.has("json")) {
        printJson(jobs->size() > 1 ? comparisonJson(*jobs) : job->toJson());
    } else if (jobs->size() > 1) {
        printTable(health::comparisonTable(*jobs), 3);
        for (const Finding &finding : job->findings)
            printFinding(*job->log, finding);
    } else {
        printExplanation(*job);
    }
    printWritten(arguments.has("json") ? QStringList() : output.files());
    return arguments.has("fail-on-problem") && job->hasProblem() ? WorkFailed : Done;
}

} // namespace

Command explainCommand()
{
    using enum Option::Kind;
    Command command{
        "explain",
        Tr::tr("Say why a job was slow or failed, and whether its number is good"),
        u"ringside explain job.log --network-gbps 1600"_s,
        {{"PATH",
          Tr::tr("The job's logs or dumps: files, a folder, an archive, host:path, a results file, "
                 "or - for standard input"),
          Values},
         networkOption(),
         {"--gpu", Tr::tr("The GPU's model, such as H100"), Value, "MODEL"},
         {"--against", Tr::tr("Another job's logs, to show what differs"), Values, "PATH"},
         countOption("--run", Tr::tr("The run to explain, of a results file")),
         {"--rules", Tr::tr("A file with rules of your own"), Values, "FILE"},
         {"--fail-on-problem", Tr::tr("Exit with 1 if there is a problem")},
         sshConfigOption(),
         jsonOption()},
        runExplain};
    std::ranges::copy(figureOptions(), std::back_inserter(command.options));
    return command;
}

} // namespace ringside
