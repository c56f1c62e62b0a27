#include "tuning/analysis/exports.h"

#include "base/format.h"
#include "base/language.h"
#include "base/shell.h"
#include "tuning/analysis/answer_text.h"
#include "tuning/analysis/wording.h"

namespace ringside {
namespace {

QString exportHeader(const WorkloadRuns &history, const Answer &answer)
{
    const FileLanguage plain;
    const AnswerText text = describeAnswer(history, answer);
    QStringList lines = {
        text.alarm, Tr::tr("Recommended by Ringside for %1").arg(history.workload.title()),
        u"%1: %2, %3"_s.arg(history.session.info.objective,
                            formatValue(answer.value, history.unit()),
                            describeDirection(history.session.info.direction)),
        answer.outcome == Outcome::NoGain ? text.headline + ". "_L1 + text.statement
                                          : text.statement};
    lines += text.warnings;
    // Without a gain the notes name the losing candidate. They are left out, so that nobody
    // mistakes it for advice.
    if (answer.outcome != Outcome::NoGain)
        lines += text.notes;
    lines += text.exportNotes;
    lines.removeAll(QString());
    return shellComment(lines.join(u'\n').replace(u'\u00a0', u' ')) + u'\n';
}

/// Says whether a variable is read at launch, before NCCL reads its conf file.
bool isReadAtLaunch(const QString &name)
{
    static const QRegularExpression early(
        uR"(^(PATH$|LD_|OMPI_|PMIX_|PRTE_|MPICH_|MPIR_|I_MPI_|HSA_|HIP_|CUDA_|UCX_))"_s);
    return early.match(name).hasMatch();
}

QString exactCell(double value)
{
    return std::isnan(value) ? QString() : exactNumber(value);
}

QString timeCell(qint64 milliseconds)
{
    return milliseconds == 0
               ? QString()
               : QDateTime::fromMSecsSinceEpoch(milliseconds).toString(Qt::ISODateWithMs);
}

QStringList knobCells(const Session &session, const Run &run)
{
    QStringList cells = run.knobValues;
    cells.resize(session.info.knobs.size());
    return cells;
}

} // namespace

QString exportLines(const Variables &variables)
{
    QString text;
    for (const auto &[name, value] : variables) {
        if (!isVariableName(name))
            text += shellComment(
                Tr::tr("No shell can set this: %1=%2").arg(name, value.value_or(QString())));
        else if (value && !secretNamesIn(*value).isEmpty())
            text += shellComment(
                Tr::tr("%1 holds a secret, which is not stored. Set it yourself.").arg(name));
        else if (value)
            text += u"export %1=%2\n"_s.arg(name, shellQuote(*value));
        else
            text += u"unset %1\n"_s.arg(name);
    }
    return text;
}

QString envExport(const WorkloadRuns &history, const Answer &answer)
{
    return exportHeader(history, answer) + exportLines(answer.deployment.variables);
}

QString ncclConfExport(const WorkloadRuns &history, const Answer &answer)
{
    QString text = exportHeader(history, answer);
    Variables others;
    for (const Variable &variable : answer.deployment.variables) {
        // The file has no quoting, so a line break in a value would start another setting.
        const bool fits = variable.value && isVariableName(variable.name)
                          && secretNamesIn(*variable.value).isEmpty()
                          && !variable.value->contains(u'\n') && !variable.value->contains(u'\r');
        if (fits && !isReadAtLaunch(variable.name))
            text += variable.name + u'=' + *variable.value + u'\n';
        else if (variable.value)
            others.push_back(variable);
    }
    if (!others.empty())
        text += u'\n'
                + shellComment(
                    Tr::tr("These have no effect in this file. Set them in the job's environment:")
                    + u'\n' + exportLines(others).chopped(1));
    return text;
}

QList<QStringList> runTable(const RunView &view)
{
    const FileLanguage plain;
    const Session &session = view.session();
    QList<QStringList> table = {QStringList{u"run"_s, u"started"_s, u"workload"_s, u"phase"_s,
                                            u"state"_s, u"reason"_s, u"seconds"_s}
                                + session.metrics + session.info.knobs};
    const bool isImport = session.info.origin == Origin::Imported;
    if (isImport)
        table.first() << u"file"_s << u"hosts"_s;
    const Workload &own = view.review->history.workload;
    const QString workload = isImport ? own.fullTitle() : own.title();
    for (const int row : view.rows) {
        const Run &run = view.run(row);
        QStringList cells = {QString::number(run.id),    timeCell(run.startedMs),       workload,
                             phaseNames.name(run.phase), runStateNames.name(run.state), run.reason,
                             exactNumber(run.seconds)};
        for (qsizetype metric = 0; metric < session.metrics.size(); ++metric)
            cells << exactCell(run.metric(metric));
        table << cells + knobCells(session, run)
                     + (isImport ? QStringList{run.source, run.hosts} : QStringList());
    }
    return table;
}

QList<QStringList> legacyRunTable(const RunView &view)
{
    const Session &session = view.session();
    const QStringList metrics = {u"busbw_oop"_s, u"busbw_ip"_s, u"algbw_oop"_s,
                                 u"algbw_ip"_s,  u"time_oop"_s, u"time_ip"_s};
    // An objective that has no column in the legacy format gets one at the end.
    const QStringList extra = metrics.contains(session.info.objective)
                                  ? QStringList()
                                  : QStringList{session.info.objective};
    QList<QStringList> table = {QStringList{u"id"_s, u"timestamp"_s} + metrics
                                + QStringList{u"execution_time"_s, u"status"_s} + session.info.knobs
                                + extra};
    for (const int row : view.rows) {
        const Run &run = view.run(row);
        if (run.state != RunState::Ok)
            continue;
        QStringList cells = {
            QString::number(run.id),
            timeCell(run.startedMs == 0 ? 0 : run.startedMs + qRound64(1000 * run.seconds))};
        for (const QString &metric : metrics)
            cells << exactCell(run.metric(session.metrics.indexOf(metric)));
        cells << exactNumber(run.seconds) << u"success"_s << knobCells(session, run);
        if (!extra.isEmpty())
            cells << exactCell(run.value.value_or(std::nan("")));
        table << cells;
    }
    return table;
}

} // namespace ringside
