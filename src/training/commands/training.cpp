#include "base/files.h"
#include "base/outputs.h"
#include "cli/figure_request.h"
#include "cli/terminal.h"
#include "training/charts/step_charts.h"
#include "training/commands/commands.h"

namespace ringside {
namespace {

using namespace training;

void printSection(const QString &heading, const QList<QStringList> &table, qsizetype most)
{
    if (table.isEmpty())
        return;
    printLine(u'\n' + inked(heading, Ink::Bold));
    printTable(table.mid(0, most + 1), 1, u"  "_s);
    if (table.size() > most + 1)
        printLine("  "_L1
                  + Tr::tr("%n more row(s) are in the output of --json.", nullptr,
                           table.size() - most - 1));
}

void printAnswer(const steps::StepAnswer &answer)
{
    const steps::JobSteps &job = *answer.job;
    printLine(
        inked(printable(u"%1, %2: %3"_s.arg(job.trace->name, answer.scale(), answer.headline())),
              Ink::Bold));
    printLine("  "_L1 + answer.statement());
    for (const steps::StepFinding &finding : answer.findings) {
        printLine(u'\n' + inked(printable(finding.title), Ink::Yellow));
        printLine("  "_L1 + printable(answer.textOf(finding)));
    }
    printSection(Tr::tr("The mean step of each rank"), rankTable(job), 16);
    printSection(Tr::tr("Collectives, in the mean step"),
                 steps::collectiveTable(answer.collectives), 12);
    QList<QStringList> kernels;
    const auto sorted = steps::longestFirst(job.meanOf(&steps::Rank::kernels));
    for (const auto &[name, time] : sorted | std::views::take(5))
        kernels << QStringList{name, steps::formatNanos(time)};
    printSection(job.hasGpu ? Tr::tr("The top kernels") : Tr::tr("The top operators"), kernels, 5);
    if (const QStringList limits = answer.limits(); !limits.isEmpty()) {
        printLine(u'\n' + inked(Tr::tr("What this cannot show"), Ink::Bold));
        printLine("  "_L1 + limits.join("\n  "_L1));
    }
}

void printComparison(const Answers &answers)
{
    printTable(comparisonTable(answers), 1);
    printSection(Tr::tr("The kernels that changed most"),
                 changeTable(answers, {}, kernelChanges(answers), 10), 10);
    printSection(Tr::tr("The collectives that changed most"),
                 changeTable(answers, {}, collectiveChanges(answers), 10), 10);
}

Result<Answers> readAnswers(const Arguments &arguments)
{
    const Cluster cluster{{arguments.text("gpu"), double(arguments.count("network-gbps", 0))},
                          arguments.text("results")};
    Answers answers;
    const auto add = [&](const QStringList &paths) {
        return readJob(paths, {int(arguments.count("threads", 0))})
            .and_then([&](const steps::JobStepsPtr &job) { return answerFor(job, cluster); })
            .map([&](const steps::StepAnswerPtr &answer) { answers.push_back(answer); });
    };
    return explain::checkGpuModel(cluster.hardware.gpu)
        .and_then([&] { return add(arguments.all("PATH")); })
        .and_then([&] {
            return arguments.has("against") ? add(arguments.all("against")) : Result<void>();
        })
        .map([&] { return answers; });
}

int runTraining(const Arguments &arguments, const Context &context, const ConfigWriter &writeConfig)
{
    const Result<Answers> answers = readAnswers(arguments);
    if (!answers)
        return printError(answers.error(), WrongInput);
    for (const steps::StepAnswerPtr &own : *answers) {
        for (const QString &notice : own->job->trace->notices)
            printLine(printable(notice), stderr);
    }
    const steps::StepAnswerPtr &answer = answers->front();
    FigureRequest output(arguments, context);
    if (output.isWanted() && answers->size() > 1) {
        output.sideBySide(comparisonTable(*answers), comparedStepCharts(), *answers);
    } else if (output.isWanted()) {
        output.charts(stepCharts(), ChartInput{answer}, {});
        output.reports(stepSections(),
                       [&](const QStringList &sections) { return stepReport(answer, sections); });
    }
    if (const QString path = arguments.text("tune"); !path.isEmpty())
        output.write(path, [&] {
            return writeConfig(steps::tuningRequest(*answer->job, answer->collectives))
                .and_then([&](const QString &text) { return writeNew(path, text.toUtf8()); });
        });
    if (const int status = output.finish(); status != Done)
        return status;
    if (!arguments.has("json")) {
        answers->size() > 1 ? printComparison(*answers) : printAnswer(*answer);
        printWritten(output.files());
        return Done;
    }
    QJsonObject json = answer->toJson();
    if (answers->size() > 1) {
        json.insert(u"against"_s, answers->back()->toJson());
        json.insert(u"changes"_s, changesJson(*answers));
    }
    printJson(json);
    return Done;
}

} // namespace

Command trainingCommand(const ConfigWriter &writeConfig)
{
    using enum Option::Kind;
    Command command{
        "training",
        Tr::tr("Show where a training step's time goes, and which rank the others wait for"),
        u"ringside training traces/"_s,
        {{"PATH", Tr::tr("The files of PyTorch's profiler, or their folder, pattern or archive"),
          Values},
         {"--against", Tr::tr("Another job's traces, to show what differs"), Values, "PATH"},
         {"--results", Tr::tr("A results file of this cluster, to hold the collectives against"),
          Value, "DB"},
         networkOption(),
         {"--gpu", Tr::tr("The GPU's model, such as H100"), Value, "MODEL"},
         {"--tune", Tr::tr("Write a config that tunes the job's collectives"), Value, "FILE",
          Option::Type::OutputFile},
         countOption("--threads", Tr::tr("How many to use (default: all cores)")),
         jsonOption()},
        [writeConfig](const Arguments &arguments, const Context &context) {
            return runTraining(arguments, context, writeConfig);
        }};
    std::ranges::copy(figureOptions(), std::back_inserter(command.options));
    return command;
}

} // namespace ringside
