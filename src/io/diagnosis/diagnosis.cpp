#include "io/diagnosis/diagnosis.h"

#include "base/format.h"
#include "base/json.h"
#include "base/language.h"

namespace ringside::io {
namespace {

QString worded(double value, const QString &unit)
{
    if (!(std::abs(value) < 9e18))
        return formatNumber({});
    if (unit == u"time")
        return formatDuration(value);
    if (unit == u"percent")
        return Tr::tr("%1 %").arg(formatNumber(100 * value));
    return unit == u"bytes" ? formatBytes(qint64(value))
                            : (unit == u"count" ? formatCount(qint64(value)) : formatNumber(value));
}

QString filledIn(const QString &pattern, const RuleMatch &match)
{
    if (match.rule.isWorded)
        return pattern;
    const QString sentence = translatedData(pattern);
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &place : rulePlaceholder().globalMatch(sentence)) {
        text += sentence.sliced(done, place.capturedStart() - done)
                + (place.captured(1) == u"row"
                       ? match.worst().key
                       : worded(match.worstValues.value(place.captured(1), Missing),
                                place.captured(2)));
        done = place.capturedEnd();
    }
    return text + sentence.sliced(done);
}

bool exhibits(TimelineFocus exhibit, const Layering::Class &type, Role role, qint64 size)
{
    switch (exhibit) {
    case TimelineFocus::Input:
        return role == Role::Input;
    case TimelineFocus::Checkpoint:
        return role == Role::Checkpoint;
    case TimelineFocus::Communication:
        return role == Role::Communication;
    case TimelineFocus::Reads:
        return type.kind == CallKind::Read;
    case TimelineFocus::SmallReads:
        return type.kind == CallKind::Read && size <= Usage::SmallBytes;
    case TimelineFocus::SmallWrites:
        return type.kind == CallKind::Write && size <= Usage::SmallBytes;
    case TimelineFocus::Metadata:
        return type.kind == CallKind::Metadata;
    default:
        return false;
    }
}

TimelineSpot sceneOfRow(const RuleMatch &match, const Analysis &analysis)
{
    const Trace &trace = analysis.trace();
    const qint64 key = match.worst().key.toLongLong();
    TimelineSpot scene{{0, trace.end - trace.begin}};
    if (match.view == u"time_range") {
        scene.times = {qint64(double(key) * analysis.question.granularity * 1e9),
                       qint64(double(key + 1) * analysis.question.granularity * 1e9)};
    } else if (match.view == u"rank") {
        scene.process = analysis.exact.ranks.at(match.worst().index).process;
    } else if (match.view == u"epoch" || match.view == u"window") {
        for (const Layering::Lifetime &life : analysis.layering->lives) {
            if (const auto &all =
                    match.view == u"window" || life.epochs.empty() ? life.windows : life.epochs;
                key >= 1 && key <= std::ssize(all))
                scene.times = {all[key - 1].from - trace.begin,
                               std::min(all[key - 1].to, trace.end) - trace.begin};
        }
    }
    for (int thread = 0; match.view == u"proc_name" && thread < std::ssize(trace.threads); ++thread)
        scene.process = trace.threadName(thread) == match.worst().key
                            ? trace.threads[thread].process
                            : scene.process;
    return scene;
}

} // namespace

QString Finding::text() const
{
    return QStringList{evidence,
                       saving ? Tr::tr("A fix could save %1 at most.").arg(formatDuration(*saving))
                              : QString(),
                       advice}
        .join(u' ')
        .simplified();
}

QJsonObject Finding::toJson() const
{
    return {{u"type"_s, match.rule.factType},
            {u"title"_s, title},
            {u"evidence"_s, evidence},
            {u"advice"_s, advice},
            {u"saving_s"_s, orNull(saving)},
            {u"severity"_s, match.worst().severity},
            {u"view"_s, match.view},
            {u"row"_s, match.worst().key},
            {u"rows"_s, qint64(match.rows.size())}};
}

std::vector<Finding> findingsOf(const Matches &matches)
{
    std::vector<Finding> all;
    for (const RuleMatch &match : matches.all) {
        const Rule &rule = match.rule;
        const QString where =
            Tr::tr("It holds in %1 of %2 rows of the view %3, most of all in %4.")
                .arg(formatCount(std::ssize(match.rows)), formatCount(qint64(match.rowCount)),
                     match.view, match.worst().key);
        // The savings of periods add up, since periods follow each other. Ranks and files are
        // waited for at the same time, so only the worst one counts.
        double saving = match.isTemporal ? 0 : match.worst().saving;
        for (const RuleMatch::Row &row :
             match.rows | std::views::take(match.isTemporal ? match.rows.size() : 0))
            saving += row.saving;
        all.push_back({match, rule.title.isEmpty() ? rule.factType : filledIn(rule.title, match),
                       (filledIn(rule.evidence, match) + u' '
                        + (rule.evidence.isEmpty() || match.rows.size() > 1 ? where : QString()))
                           .trimmed(),
                       filledIn(rule.advice, match),
                       rule.saving ? std::optional(saving) : std::nullopt});
    }
    std::ranges::stable_sort(all, std::greater(), [](const Finding &finding) {
        return std::pair(finding.saving.value_or(0), finding.match.worst().severity);
    });
    return all;
}

TimelineSpot sceneOf(const Finding &finding, const Analysis &analysis, const Progress &progress)
{
    const Layering &layering = *analysis.layering;
    const TimelineFocus exhibit = finding.match.rule.exhibit;
    TimelineSpot scene = sceneOfRow(finding.match, analysis);
    qint64 longest = -1;
    Scan(layering, analysis.question.selection)
        .run(columnSet(Size), Scan::Starting, progress, [&](const Rows &rows, int row, int type) {
            const Layering::Class &own = layering.classes[type];
            const qint64 thread = rows[ThreadId][row];
            if (rows[Duration][row] > longest
                && exhibits(exhibit, own,
                            layering.isInForeground[thread] != 0 ? own.role : own.roleInBackground,
                            rows[Size][row])) {
                longest = rows[Duration][row];
                const qint64 start = rows[Start][row] - layering.trace->begin;
                scene = {{start, start + longest}, layering.trace->threads[thread].process};
            }
        });
    return scene;
}

} // namespace ringside::io
