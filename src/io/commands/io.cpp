#include "base/files.h"
#include "base/outputs.h"
#include "base/quantity.h"
#include "benchlog/size_score.h"
#include "cli/figure_request.h"
#include "cli/terminal.h"
#include "cluster/batch/batch_job.h"
#include "io/charts/trace_report.h"
#include "io/commands/io_request.h"
#include "io/diagnosis/bundle.h"
#include "io/diagnosis/config_proposer.h"
#include "trace/duckdb.h"

namespace ringside {
namespace {

constexpr std::size_t OwnSheets = 3;

/// Returns the arguments with DFAnalyzer's key=value words turned into the flags that they stand
/// for.
Arguments analyzerArguments(const Arguments &original)
{
    const Arguments words =
        withUpstreamWords(original, "PATH",
                          {{u"trace_path"_s, u"PATH"_s},
                           {u"input.path"_s, u"PATH"_s},
                           {u"analyzer"_s, u"analyzer"_s},
                           {u"input"_s, u"input"_s},
                           {u"analyzer/preset"_s, u"preset"_s},
                           {u"view_types"_s, u"view"_s},
                           {u"logical_view_types"_s, u"logical"_s},
                           {u"analyzer.time_granularity"_s, u"ticks"_s},
                           {u"analyzer.assign_epochs"_s, u"epochs"_s},
                           {u"analyzer.profile_time_granularity"_s, u"aggregate-interval"_s},
                           {u"output"_s, u"output"_s},
                           {u"output.path"_s, u"output-path"_s},
                           {u"input.address"_s, u"listen"_s},
                           {u"output.address"_s, u"send"_s},
                           {u"facts.enabled"_s, u"facts-enabled"_s},
                           {u"facts.eval_mode"_s, u"facts"_s},
                           {u"facts.eval_rule_file"_s, u"rules"_s},
                           {u"facts.emit_mode"_s, u"emit"_s},
                           {u"analyzer.checkpoint_dir"_s, u"parts"_s}});
    QMap<QString, QStringList> given = words.given();
    const auto isOn = [&](const char *name) { return words.text(name).toLower() == u"true"; };
    if (const double ticks = parseNumber(words.text("ticks")).value_or(0);
        words.has("ticks")) // Older releases count in the format's own ticks.
        given[u"granularity"_s]
            << (ticks >= 1e4
                    ? QString::number(ticks / (words.text("analyzer") == u"recorder" ? 1e7 : 1e6))
                    : words.text("ticks"));
    const QString views = words.all("view").join(u',');
    if (isOn("logical"))
        given[u"view"_s] << (views.contains(u"file_name") ? u"file_dir,file_pattern"_s : QString())
                         << (views.contains(u"proc_name") ? u"host_name,proc_id,thread_id"_s
                                                          : QString());
    if (words.text("emit") == u"detail")
        given[u"detail"_s] << QString();
    const QString output = words.text("output");
    const QString flag = output == u"file" ? u"bundle"_s : output;
    if (const QString path = words.has("output-path") ? words.text("output-path") : u"."_s;
        output == u"file" || output == u"csv" || output == u"sqlite")
        given[flag] << (output == u"sqlite"
                                && (QFileInfo(path).isDir() || QFileInfo(path).suffix().isEmpty())
                            ? path + "/analysis.db"_L1
                            : path);
    else if (!output.isEmpty() && output != u"console" && output != u"zmq")
        printLine(Tr::tr("Note: %1 has no meaning here, and is ignored.")
                      .arg("output="_L1 + printable(output)),
                  stderr);
    return words.with(given);
}

Result<QStringList> writeBundle(const IoOutcome &outcome, const QDir &folder)
{
    const QStringList files = {folder.filePath(u"facts.jsonl"_s),
                               folder.filePath(u"raw_stats.json"_s)};
    const QString findings = folder.filePath(u"findings.jsonl"_s);
    const Result<void> written =
        makeFolder(folder.path())
            .and_then([&] {
                return writeOutput(files[0], io::jsonLines({outcome.envelope}),
                                   OutputKind::json("facts"));
            })
            .and_then([&] {
                // Any findings that are already there were made from other facts, so they are
                // removed.
                if (checkOutput(findings, OutputKind::json("finding_type")))
                    QFile::remove(findings);
                return writeOutput(files[1], QJsonDocument(outcome.statistics).toJson(),
                                   OutputKind::json("job_time"));
            });
    if (const Result<void> found = io::findDuckDb(); written && !found) {
        printLine(Tr::tr("The bundle has no views. %1").arg(found.error().text()), stderr);
        return files;
    }
    const std::vector views(outcome.sheets.begin()
                                + std::ptrdiff_t(std::min(OwnSheets, outcome.sheets.size())),
                            outcome.sheets.end());
    return written
        .and_then([&] { return io::writeParquet(views, folder.path(), u"detail_view_"_s); })
        .map([&](const QStringList &more) { return files + more; });
}

Result<QStringList> writeTuningConfig(const IoOutcome &outcome, const QString &path,
                                      const io::ConfigProposer &propose)
{
    return propose(outcome.envelope, outcome.statistics[u"job"].toObject())
        .and_then([&](const QString &text) { return writeNew(path, text.toUtf8()); })
        .map([&] { return QStringList{path}; });
}

int deliver(const Arguments &arguments, IoOutcome outcome, QStringList files,
            const io::ConfigProposer &propose)
{
    for (const QString &warning : std::as_const(outcome.warnings))
        printLine(printable(warning), stderr);
    using Writer = std::function<Result<QStringList>(const QString &)>;
    const std::array<std::pair<const char *, Writer>, 5> writers = {
        {{"csv", [&](const QString &path) { return io::writeCsv(outcome.sheets, path); }},
         {"sqlite", [&](const QString &path) { return io::writeSqlite(outcome.sheets, path); }},
         {"parquet", [&](const QString &path) { return io::writeParquet(outcome.sheets, path); }},
         {"bundle", [&](const QString &path) { return writeBundle(outcome, QDir(path)); }},
         {"tune", [&](const QString &path) { return writeTuningConfig(outcome, path, propose); }}}};
    for (const auto &[flag, write] : writers) {
        const Result<QStringList> written =
            arguments.has(flag) ? write(arguments.text(flag)) : QStringList();
        if (!written)
            return printError(written.error(), WorkFailed);
        files += *written;
    }
    if (arguments.has("json")) {
        outcome.json.insert(u"files", QJsonArray::fromStringList(files));
        printJson(outcome.json);
    } else if (arguments.has("workload")) {
        const QJsonArray calls = outcome.json[u"collectives"].toArray();
        if (calls.isEmpty())
            return printError(
                {.cause = Tr::tr("The trace does not have the sizes of any collectives."),
                 .fix = Tr::tr("Profile with record_shapes=True.")},
                WorkFailed);
        printLine(u"  workload:"_s);
        for (const QJsonValue call : calls)
            printLine("    - "_L1
                      + printable(Operation{call[u"collective"].toString(),
                                            call[u"size"].toInteger(), call[u"weight"].toDouble()}
                                      .text()));
    } else {
        for (const QString &line :
             outcome.text.chopped(outcome.text.isEmpty() ? 0 : 1).split(u'\n'))
            printLine(line.startsWith(u' ') ? printable(line) : inked(printable(line), Ink::Bold));
        printWritten(files);
    }
    return Done;
}

void drawTraces(FigureRequest &output, const io::Analyses &analyses,
                const std::vector<io::Finding> &findings)
{
    if (const io::ChartInput input{analyses.front()}; analyses.size() == 1) {
        output.charts(io::traceCharts(), input, {});
        output.reports(traceSections(), [&](const QStringList &sections) {
            return traceReport(input, findings, sections);
        });
    } else {
        output.sideBySide(io::comparisonTable(analyses), io::comparedTraceCharts(), analyses);
    }
}

/// Returns the exit status if the flags of a batch job are wrong, or only ask to see its command.
std::optional<int> checkBatchFlags(const Arguments &arguments)
{
    for (const char *flag : {"queue", "account", "nodes", "time-limit", "dry-run"}) {
        if (arguments.has(flag) && !arguments.has("batch"))
            return printError(
                {.cause = Tr::tr("--%1 needs --%2.").arg(QLatin1StringView(flag), "batch"_L1)},
                WrongInput);
    }
    const auto batch = batchRequestOf(arguments);
    if (!batch)
        return arguments.has("batch") ? std::optional(printError(batch.error(), WrongInput))
                                      : std::nullopt;
    if (!arguments.has("dry-run"))
        return std::nullopt;
    const QString script =
        BatchJob::pasteable(*batch->first, batch->second, u"JOB_FOLDER"_s) + u'\n';
    arguments.has("json") ? printJson({{u"script"_s, script}}) : print(script);
    return Done;
}

int runIo(const Arguments &original, const Context &context, const io::ConfigProposer &propose)
{
    const Arguments arguments = analyzerArguments(original);
    const Result<IoRequest> request = IoRequest::from(arguments);
    if (!request)
        return printError(request.error(), WrongInput);
    if (!arguments.has("PATH") && !arguments.has("listen"))
        return printError({.cause = Tr::tr("No trace is named."),
                           .fix = Tr::tr("Give a file, a folder, a glob or a tar archive.")},
                          WrongInput);
    const bool isLive = arguments.has("listen") || arguments.has("follow");
    const bool isElsewhere = arguments.has("host") || arguments.has("batch");
    if (const std::optional<int> status = checkBatchFlags(arguments))
        return *status;
    if ((isElsewhere && isLive)
        || ((isElsewhere || isLive)
            && (arguments.hasAny(Option::Type::Drawing) || arguments.has("against"))))
        return printError(
            {.cause = Tr::tr("--host or --batch, --follow and --listen go neither with each other "
                             "nor with charts and comparisons.")},
            WrongInput);
    if (isLive)
        return followTrace(*request);
    if (isElsewhere) {
        const Result<IoOutcome> outcome = analyseElsewhere(*request);
        return outcome ? deliver(arguments, *outcome, {}, propose)
                       : printError(outcome.error(), WorkFailed);
    }
    std::vector<io::AnalysisPtr> analyses;
    QList<QStringList> traces = {arguments.all("PATH")};
    for (const QString &other : arguments.all("against"))
        traces << QStringList{other};
    for (const QStringList &paths : traces) {
        const Result<io::AnalysisPtr> analysis =
            readRequestedTrace(*request, paths).and_then([&](const io::TracePtr &trace) {
                return request->analyse(trace);
            });
        if (!analysis)
            return printError(analysis.error(), WrongInput);
        analyses.push_back(*analysis);
    }
    IoOutcome outcome = IoOutcome::of(*request, *analyses.front());
    if (analyses.size() > 1) {
        QJsonArray others;
        for (const io::AnalysisPtr &other : analyses | std::views::drop(1)) {
            others.append(IoOutcome::of(*request, *other).json);
            outcome.warnings += other->trace().notices;
        }
        outcome.json.insert(u"against", others);
        outcome.text = tableText(io::comparisonTable(analyses), int(analyses.size()) + 1, u" "_s);
    }
    FigureRequest output(arguments, context);
    if (output.isWanted())
        drawTraces(output, analyses, io::findingsOf(request->match(*analyses.front())));
    const int status = output.finish();
    return status == Done ? deliver(arguments, outcome, output.files(), propose) : status;
}

} // namespace

std::vector<Option> ioOptions()
{
    using enum Option::Kind;
    std::vector<Option> options = {
        {"PATH",
         Tr::tr("Files, folders, globs or tar archives of one trace; also DFAnalyzer's key=value "
                "words"),
         AnyValues},
        {"--preset",
         Tr::tr(
             "posix, dlio, ai, pytorch, pytorch-cpu, mpiio, auto, or a file (default: the one that "
             "suits)"),
         Value, "PRESET"},
        {"--view",
         Tr::tr("time_range (default), proc_name, host_name, file_name, file_dir, file_pattern, "
                "epoch, step or window"),
         Values, "VIEW"},
        secondsOption("--granularity", Tr::tr("The length of a time period (default: 1)"), 1e-9),
        secondsOption("--aggregate-interval",
                      Tr::tr("The interval of the tracer's aggregates (default: 5)"), 1e-9),
        {"--data", Tr::tr("Paths with this in them are training data (default: /data)"), Values,
         "TEXT"},
        {"--checkpoints", Tr::tr("Paths with this in them are checkpoints (default: /checkpoint)"),
         Values, "TEXT"},
        secondsOption("--since", Tr::tr("Only from this second of the trace on")),
        secondsOption("--until", Tr::tr("Only up to this second")),
        {"--ranks", Tr::tr("Only these ranks and hosts, such as 3,8-15,node7"), Value, "LIST"},
        {"--files", Tr::tr("Only these files; * stands for anything"), Values, "PATTERN"},
        {"--against", Tr::tr("Compare with this trace"), Values, "PATH"},
        countOption("--threads", Tr::tr("How many to use (default: all cores)")),
        bytesOption(
            "--memory",
            Tr::tr(
                "For events, such as 2G; the rest goes to TMPDIR (default: half of what is free)")),
        jsonOption(),
        {"--rows", Tr::tr("With --json: add every row and column of the views")},
        {"--csv", Tr::tr("Write the tables and views as CSV"), Value, "DIR"},
        {"--sqlite", Tr::tr("Write them into a database"), Value, "FILE", Option::Type::OutputFile},
        {"--parquet", Tr::tr("Write them as Parquet"), Value, "DIR"},
        {"--workload", Tr::tr("Print the trace's collectives as a config's workload")},
        {"--rules", Tr::tr("A rule file in place of Ringside's own rules"), Value, "FILE"},
        {"--facts", Tr::tr("rule (default), or metric for facts from slopes"), Value, "MODE"},
        {"--detail", Tr::tr("A fact for each matching row, where a rule does not say")},
        {"--bundle", Tr::tr("Write the facts and the views, for diagnose"), Value, "DIR"},
        {"--tune", Tr::tr("Write a config that tunes what the findings point to"), Value, "FILE",
         Option::Type::OutputFile},
        {"--follow", Tr::tr("Follow the files as they grow, window by window")},
        {"--listen", Tr::tr("Take the trace from ZeroMQ, at this port or address"), Value,
         "ADDRESS"},
        {"--send", Tr::tr("Send each window's facts to a diagnoser there"), Value, "ADDRESS"},
        countOption("--expect-ranks",
                    Tr::tr("How many ranks a window waits for (default: those heard of)")),
        secondsOption("--patience", Tr::tr("How long it waits for a silent rank (default: 10)")),
        secondsOption(
            "--idle",
            Tr::tr("Stop after so long a silence; 0 for never (default: 10 with --listen)")),
        hostOption(),
        sshConfigOption(),
        {"--batch", Tr::tr("Analyse in a job of slurm, pbs, lsf or flux"), Value, "SYSTEM"},
        {"--queue", Tr::tr("The queue of that job"), Value, "NAME"},
        {"--account", Tr::tr("The account to charge for it"), Value, "NAME"},
        countOption("--nodes", Tr::tr("Its nodes (default: 1)")),
        {"--time-limit", Tr::tr("Its time limit, such as 2h"), Value, "TIME"},
        {"--dry-run", Tr::tr("Print the command that submits it, and run nothing")},
        countOption("--slurm-tasks", Tr::tr("Read the files in so many tasks of srun")),
        countOption("--mpi-tasks", Tr::tr("The same with mpirun, as inside a PBS or LSF job")),
        {"--launcher-args", Tr::tr("More flags for srun or mpirun, in one word"), Value, "FLAGS"},
        {"--parts",
         Tr::tr("Where what has been read is kept; all tasks must see it (default: "
                "~/.cache/ringside/parts)"),
         Value, "DIR"}};
    std::ranges::copy(figureOptions(), std::back_inserter(options));
    return options;
}

Command ioCommand(const io::ConfigProposer &propose)
{
    return {"io", Tr::tr("Break an I/O trace down layer by layer, and diagnose it"),
            u"ringside io traces/ --view time_range --bundle out"_s, ioOptions(),
            [propose](const Arguments &arguments, const Context &context) {
                return runIo(arguments, context, propose);
            }};
}

} // namespace ringside
