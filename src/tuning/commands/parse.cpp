#include "base/format.h"
#include "benchlog/log_json.h"
#include "cli/command.h"
#include "cli/terminal.h"

namespace ringside {
namespace {

void printRows(const LogRun &run)
{
    const QStringList metrics = run.rows.back().metricNames();
    QList<QStringList> rows = {{Tr::tr("size")}};
    for (const QString &metric : metrics)
        rows.first() << u"%1 (%2)"_s.arg(metric, metricUnit(metric));
    for (const Row &row : run.rows) {
        QStringList cells = {row.size ? formatBytes(*row.size) : formatNumber({})};
        for (const QString &metric : metrics)
            cells << formatNumber(row.metric(metric));
        rows << (row.hasWrongResults() ? cells << Tr::tr("WRONG") : cells);
    }
    printTable(rows, 0, u"  "_s);
}

int runParse(const Arguments &arguments, const Context & /*context*/)
{
    const Result<BenchLog> log = readBenchLog(arguments.text("LOG"));
    if (!log)
        return printError(log.error(), WrongInput);
    if (arguments.has("json")) {
        printJson(toJson(*log));
        return Done;
    }
    if (log->runs.empty())
        printLine(printable(u"%1: %2"_s.arg(logStatusNames.name(log->status()), log->failure)));
    for (const LogRun &run : log->runs) {
        QStringList parts = {log->family, Workload::of(run).title(), run.library};
        parts.removeAll(QString());
        printLine(inked(logStatusNames.name(run.status),
                        run.status == LogStatus::Ok ? Ink::Green : Ink::Red)
                  + ": "_L1 + printable(parts.join(", "_L1)));
        if (!run.reason.isEmpty())
            printLine("  "_L1 + printable(run.reason));
        if (!run.rows.empty())
            printRows(run);
        if (run.avgBusbw)
            printLine(
                "  "_L1
                + Tr::tr("Average bus bandwidth: %1").arg(formatValue(run.avgBusbw, u"GB/s"_s)));
    }
    return Done;
}

} // namespace

Command parseCommand()
{
    return {"parse",
            Tr::tr("Read the output of nccl-tests, rccl-tests, OSU or IMB"),
            u"ringside parse slurm-4711.out --json"_s,
            {{"LOG", Tr::tr("The file, or /dev/stdin"), Option::Kind::Value}, jsonOption()},
            runParse};
}

} // namespace ringside
