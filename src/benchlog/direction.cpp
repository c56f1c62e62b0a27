#include "benchlog/direction.h"

#include "benchlog/row.h"

namespace ringside {
namespace {

using Directions = std::set<Direction>;

/// Splits a name into lower-case words: "stepTime/ms" has the words step, time, per and ms.
QStringList wordsOf(QString text)
{
    static const QRegularExpression hump(uR"((?<=[a-z]{2})(?=[A-Z][a-z]))"_s);
    static const QRegularExpression gap(uR"([^a-zµ]+)"_s);
    return text.replace(u'/', " per "_L1)
        .replace(hump, u" "_s)
        .toLower()
        .split(gap, Qt::SkipEmptyParts);
}

bool isTime(const QString &word)
{
    static const QRegularExpression time(
        uR"(^([mnuµ]?s|[mnuµ]?secs?|(milli|micro|nano)?seconds?|millis|micros|nanos|minutes?|hours?|\w*times?|\w*latency|lat|duration|elapsed|wall(clock)?)$)"_s);
    return word.contains(time);
}

Directions directionsOf(const QString &text)
{
    static const QRegularExpression lower(
        uR"(^(delay|overhead|loss|errors?|err|cost|stalls?|stalled|wait|waiting|idle|jitter|rtt|ttft|tpot|cycles|misses|perplexity|slowdown|makespan)$)"_s);
    static const QRegularExpression higher(
        uR"(^(score|bandwidth|\w*bw|throughput|goodput|tput|speed|speedup|rate|\w*flops|[iqrtfs]ps|iops|[kmgt]i?bp?s|[mh]fu|efficiency|util|utili[sz]ation|accuracy|reward|perf|performance)$)"_s);
    static const QRegularExpression bytes(uR"(^([kmgt]i?b|bytes)$)"_s);
    const QStringList words = wordsOf(text);
    // In "samples per second" the time is the divisor, so the metric is a rate.
    const qsizetype per = words.indexOf(u"per");
    const QStringList head = per < 0 ? words : words.first(per);
    const bool isRate =
        (per >= 0 && isTime(words.value(per + 1)))
        || (words.size() > 1 && words.last() == u"s" && words[words.size() - 2].contains(bytes));
    Directions found;
    for (const QString &word : head) {
        if (word.contains(lower) || (isTime(word) && !isRate))
            found.insert(Direction::Minimise);
        if (word.contains(higher))
            found.insert(Direction::Maximise);
    }
    if (isRate && found.empty())
        found.insert(Direction::Maximise);
    // A name like "tokens_sec" may be a rate, although "step_sec" is a time, so it decides nothing.
    static const QRegularExpression counted(
        uR"(^(tok(en)?s?|samples|images|imgs?|it(er)?s|steps|ops|items|req(uest)?s|msgs|messages)$)"_s);
    if (per < 0 && words.size() > 1 && words[words.size() - 2].contains(counted)
        && words.last().startsWith(u's') && isTime(words.last()))
        return {};
    return found;
}

} // namespace

std::optional<Direction> directionByName(const QString &metric, const QString &pattern)
{
    if (const QString unit = metricUnit(metric); !unit.isEmpty() && pattern.isEmpty())
        return unit == u"µs" ? Direction::Minimise : Direction::Maximise;
    if (metric == u"score")
        return Direction::Maximise;

    static const QRegularExpression syntax(uR"(\\[A-Za-z]|\[[^\]]*\]|\\)"_s);
    static const QRegularExpression unit(uR"(^[\s*+?]*([A-Za-zµ]+(?:/[A-Za-z]+)?))"_s);
    const QString plain = QString(pattern).replace(u"\\/"_s, u"/"_s).replace(syntax, u" "_s);
    Directions found = directionsOf(metric);
    found.merge(directionsOf(unit.match(plain.section(u')', -1)).captured(1)));
    if (found.empty())
        found = directionsOf(plain.section(u'(', 0, 0));
    return found.size() == 1 ? std::optional(*found.begin()) : std::nullopt;
}

} // namespace ringside
