#include "base/format.h"
#include "benchlog/log_json.h"
#include "benchlog/log_reader.h"
#include "cli/command.h"
#include "cli/terminal.h"
#include "store/workload.h"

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

void printRun(const LogRun &run)
{
    QStringList parts = {run.family, Workload::of(run).fullTitle(), run.library};
    parts.removeAll(QString());
    printLine(
        inked(logStatusNames.name(run.status), run.status == LogStatus::Ok ? Ink::Green : Ink::Red)
        + ": "_L1 + printable(parts.join(", "_L1)));
    if (!run.reason.isEmpty())
        printLine("  "_L1 + printable(run.reason));
    if (!run.rows.empty())
        printRows(run);
    if (run.avgBusbw)
        printLine("  "_L1
                  + Tr::tr("Average bus bandwidth: %1").arg(formatValue(run.avgBusbw, u"GB/s"_s)));
}

QString indentedJson(const QJsonObject &json, int depth)
{
    const QString indent = u'\n' + QString(4 * qsizetype(depth), u' ');
    return indent
           + QString::fromUtf8(QJsonDocument(json).toJson()).trimmed().replace(u'\n', indent);
}

/// Prints each run as soon as it is read, so that a log of any size needs little memory.
int runParse(const Arguments &arguments, const Context & /*context*/)
{
    const bool json = arguments.has("json");
    const QString opening = u"{\n    \"runs\": ["_s;
    LogTotals totals;
    const Result<QString> failure = readBenchLog(arguments.text("LOG"), [&](const LogRun &run) {
        json ? print((totals.runs == 0 ? opening : u","_s) + indentedJson(toJson(run), 2))
             : printRun(run);
        totals.add(run);
    });
    if (!failure)
        return printError(failure.error(), WrongInput);
    if (totals.runs == 0)
        totals.reason = *failure;
    if (json)
        printLine((totals.runs == 0 ? opening : QString()) + u"\n    ],"_s
                  + indentedJson(totals.toJson(), 0).sliced(2));
    else if (totals.runs == 0)
        printLine(printable(u"%1: %2"_s.arg(logStatusNames.name(totals.status), *failure)));
    return Done;
}

} // namespace

Command parseCommand()
{
    return {"parse",
            Tr::tr("Read the output of nccl-tests, rccl-tests, OSU, IMB or oneCCL"),
            u"ringside parse slurm-4711.out --json"_s,
            {{"LOG", Tr::tr("The file, or /dev/stdin"), Option::Kind::Value}, jsonOption()},
            runParse};
}

} // namespace ringside
