#include "io/diagnosis/bundle.h"

#include "base/files.h"

namespace ringside::io {

QJsonObject rawStatistics(const Analysis &analysis)
{
    const Trace &trace = analysis.trace();
    const Usage &usage = analysis.usage;
    const steps::StepAnswerPtr &training = analysis.layering->training;
    QJsonObject job =
        training ? steps::tuningRequest(*training->job, training->collectives)
                 : QJsonObject{{u"ranks"_s, analysis.exact.rankCount}, {u"hosts"_s, usage.hosts}};
    job.insert(u"command"_s,
               QJsonArray::fromStringList(
                   trace.darshanJobs.empty()
                       ? trace.command
                       : trace.darshanJobs.front().command.split(u' ', Qt::SkipEmptyParts)));
    const int layer = analysis.layering->preset.indexOf(u"mpiio");
    double inMpiIo = layer < 0 ? 0 : analysis.exact.layers[layer].processBusy;
    for (const DarshanJob &own : trace.darshanJobs)
        inMpiIo += own.total(u"MPI-IO"_s).allSeconds();
    job.insert(u"mpiio_share"_s,
               inMpiIo
                   / std::max(1e-9, analysis.exact.mean.life * double(analysis.exact.rankCount)));
    return {{u"job_time"_s, usage.seconds},
            {u"time_granularity"_s, analysis.question.granularity},
            {u"time_resolution"_s, 1e6},
            {u"trace_event_count"_s, std::min(trace.events, usage.events)},
            {u"profile_event_count"_s, std::max<qint64>(0, usage.events - trace.events)},
            {u"total_event_count"_s, usage.events},
            {u"unique_file_count"_s, usage.files},
            {u"unique_host_count"_s, usage.hosts},
            {u"unique_process_count"_s, usage.pids},
            {u"job"_s, job}};
}

QByteArray jsonLines(const QJsonArray &objects)
{
    QByteArray text;
    for (const QJsonValue object : objects)
        text += QJsonDocument(object.toObject()).toJson(QJsonDocument::Compact) + '\n';
    return text;
}

QJsonDocument parsePythonJson(const QByteArray &bytes)
{
    QJsonDocument json = QJsonDocument::fromJson(bytes);
    if (!json.isNull() || (!bytes.contains("NaN") && !bytes.contains("Infinity")))
        return json;
    static const QRegularExpression outsideStrings(
        uR"re("(?:[^"\\]++|\\.)*+"?(*SKIP)(*FAIL)|NaN|-?Infinity)re"_s);
    return QJsonDocument::fromJson(
        QString::fromUtf8(bytes).replace(outsideStrings, u"null"_s).toUtf8());
}

Result<QJsonArray> readJsonLines(const QString &path, std::vector<Problem> &warnings)
{
    const Result<QString> text = readText(path, MostJsonLinesBytes);
    if (!text)
        return fail(text.error());
    const QByteArray bytes = text->toUtf8();
    if (const QJsonDocument whole = QJsonDocument::fromJson(bytes); !whole.isNull())
        return whole.isArray() ? whole.array() : QJsonArray{whole.object()};
    QJsonArray objects;
    std::optional<Problem> first;
    qint64 skipped = 0;
    for (qint64 number = 0; const QByteArray &line : bytes.split('\n')) {

        ++number;
        if (const QJsonDocument json = parsePythonJson(line); json.isObject())
            objects.append(json.object());
        else if (!line.trimmed().isEmpty() && skipped++ == 0)
            first = Problem{path, number, Tr::tr("This line is no JSON object."),
                            Tr::tr("Each line must be one.")};
    }
    if (first && objects.isEmpty())
        return fail(*first);
    if (first)
        warnings.push_back({path, first->line, first->cause,
                            Tr::tr("%n line(s) are left out.", nullptr, skipped)});
    return objects;
}

} // namespace ringside::io
