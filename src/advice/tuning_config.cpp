#include "advice/tuning_config.h"

#include "advice/hints.h"
#include "base/files.h"
#include "base/format.h"
#include "base/shell.h"
#include "base/yaml_text.h"
#include "cluster/process/process.h"
#include "io/diagnosis/diagnoser.h"
#include "io/diagnosis/optimizer.h"
#include "tuning/editing/starter.h"

namespace ringside {
namespace {

QString valueText(const QJsonValue &value)
{
    return value.isDouble() ? exactNumber(value.toDouble()) : value.toVariant().toString();
}

/// Returns a knob's search space as YAML. A range goes from half of the smaller value to four times
/// the larger, as far as the knob allows.
QString searchAround(const io::Knob &knob, const QJsonValue &old, const QJsonValue &proposed)
{
    if (!knob.values.isEmpty() || !proposed.isDouble()) {
        QStringList values;
        std::ranges::transform(knob.values.isEmpty() ? QJsonArray{old, proposed} : knob.values,
                               std::back_inserter(values), valueText);
        return u"{values: %1}"_s.arg(flowYaml(listNode(values)));
    }
    const auto [least, most] = std::minmax({old.toDouble(), proposed.toDouble()});
    double low = least - std::abs(least) / 2;
    double high = most + 3 * std::abs(most);
    if (knob.range)
        std::tie(low, high) =
            std::pair(std::max(low, knob.range->first), std::min(high, knob.range->second));
    return u"{type: %1, range: [%2, %3]}"_s.arg(
        knob.isWhole ? u"integer"_s : u"real"_s, exactNumber(knob.isWhole ? std::ceil(low) : low),
        exactNumber(knob.isWhole ? std::floor(high) : high));
}

QString loaderConfig(const QJsonArray &plans, const std::vector<io::Knob> &knobs,
                     const QJsonObject &job)
{
    QStringList program = job[u"command"].toVariant().toStringList();
    const bool isKnown = !program.isEmpty();
    if (const QString own = companionPath(u"ringside-loader"_s);
        program.value(0) == u"ringside-loader" && QFile::exists(own))
        program.first() = own;
    if (!isKnown)
        program << u"./train"_s;
    if (const qint64 ranks = job[u"ranks"].toInteger(); ranks > 1)
        program = QStringList{u"mpirun"_s, u"-np"_s, QString::number(ranks)} + program;
    QString entries;
    QStringList variables;
    QStringList first;
    for (const io::Knob &knob : knobs) {
        std::vector<QJsonValue> own;
        std::ranges::copy_if(plans, std::back_inserter(own),
                             [&](const QJsonValue &plan) { return plan[u"knob_id"] == knob.id; });
        if (own.empty())
            continue;
        entries += "  "_L1 + shellComment(own.back()[u"rationale"].toString().simplified())
                   + u"  %1: %2\n"_s.arg(
                       yamlScalar(knob.variable),
                       searchAround(knob, own.front()[u"old_value"], own.back()[u"new_value"]));
        variables << knob.variable;
        first << knob.variable + u'=' + valueText(own.back()[u"new_value"]);
        if (!knob.hydraKey.isEmpty() && program.join(u' ').contains(u"dlio_benchmark"))
            program << u"++%1={%2}"_s.arg(knob.hydraKey, knob.variable);
    }
    const QStringList command =
        QStringList{agentProgram(), u"trace"_s,           u"--keep"_s, u"traces"_s,
                    u"--name-by"_s, variables.join(u','), u"--"_s}
        + program;
    return shellComment(
               Tr::tr("Tries what the diagnosis of a trace proposes, and what lies around it."))
           + shellComment(isKnown ? Tr::tr("The command is the traced one. Check it, and that it "
                                           "reads these variables.")
                                  : Tr::tr("Put your own command in the place of ./train. It must "
                                           "write a DFTracer trace, and read these variables."))
           + u"\ntest_config:\n  command: %1\n  metrics:\n    job_time: '%2 job_time=(\\S+)'\n    "
             u"stall_time: '%2 stall_time=(\\S+)'\n  timeout: 2h\n"
             "\noptimize_params:\n%3\noptimization:\n  objective: job_time\n  direction: minimize\n  first_run: %4\n  max_runs: 30\n"_s
                 .arg(flowYaml(listNode(command)), TraceMetricMark, entries,
                      flowYaml(listNode(first)));
}

} // namespace

Result<QString> configForCollectives(const QJsonObject &job)
{
    if (const QString obstacle = job[u"obstacle"].toString(); !obstacle.isEmpty())
        return fail({}, obstacle);
    const int hosts = std::max(1, job[u"hosts"].toInt());
    const int ranks = job[u"ranks"].toInt();
    QStringList operations;
    quint64 least = std::numeric_limits<quint64>::max();
    quint64 most = 0;
    for (const QJsonValue call : job[u"collectives"].toArray()) {
        if (const qint64 bytes = call[u"size"].toInteger(); bytes > 0 && bytes < qint64(1) << 50) {
            operations << Operation{call[u"collective"].toString(), bytes,
                                    call[u"weight"].toDouble()}
                              .text();
            std::tie(least, most) = std::pair(std::min(least, std::bit_floor(quint64(bytes))),
                                              std::max(most, std::bit_ceil(quint64(bytes))));
        }
    }
    return starterConfig({.library = job[u"library"] == "rccl"_L1 ? Library::Rccl : Library::Nccl,
                          .collective = job[u"collective"].toString(
                              job[u"collectives"][0][u"collective"].toString(u"all_reduce"_s)),
                          .nodes = hosts,
                          .ranksPerNode = ranks > 1 ? std::max(1, ranks / hosts) : 8})
        .map([&](QString text) {
            if (operations.isEmpty())
                return text;
            text.replace(QRegularExpression(u"  minbytes:.*\n  maxbytes:.*"_s),
                         u"  minbytes: %1\n  maxbytes: %2\n  stepfactor: 2"_s.arg(
                             shortSize(qint64(least)), shortSize(qint64(most))));
            text.remove(QRegularExpression(u"  score:.*\n"_s));
            return QString(text + "  workload:  "_L1
                           + shellComment(Tr::tr("the calls of the trace")) + "    - "_L1
                           + operations.join("\n    - "_L1) + u'\n');
        });
}

Result<QString> configFromPlans(const QJsonArray &plans, const QJsonArray &findings,
                                const std::vector<io::Knob> &knobs, const QJsonObject &job)
{
    if (job[u"mpiio_share"].toDouble() >= 0.05)
        return hintsConfig(job[u"command"].toVariant().toStringList(), job[u"ranks"].toInt());
    double communication = -1;
    for (const QJsonValue finding : findings) {
        if (finding[u"opportunity_tags"].toArray().contains("collective_tuning"_L1))
            communication = std::max(communication, finding[u"severity_score"].toDouble());
    }
    if (std::ranges::any_of(plans, [&](const QJsonValue &plan) {
            return plan[u"severity"].toDouble() >= communication;
        }))
        return loaderConfig(plans, knobs, job);
    if (communication >= 0 || job.contains(u"obstacle"))
        return configForCollectives(job);
    return fail({}, Tr::tr("No finding points to a knob, so there is nothing to tune."),
                Tr::tr("Describe your program's own knobs in a file, for ringside plan --knobs."));
}

Result<QString> configFromFacts(const QJsonObject &envelope, const QJsonObject &job)
{
    io::Diagnoser diagnoser;
    diagnoser.take(envelope);
    const QJsonArray findings = diagnoser.summaryFindings();
    io::Optimizer optimizer(io::dlioKnobs());
    QJsonArray plans;
    for (const QJsonValue finding : findings) {
        for (const QJsonValue plan : optimizer.plan(finding.toObject()))
            plans.append(plan);
    }
    return configFromPlans(plans, findings, io::dlioKnobs(), job);
}

} // namespace ringside
