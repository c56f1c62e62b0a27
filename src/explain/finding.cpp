#include "explain/finding.h"

#include "base/json.h"
#include "base/shell.h"

#include <QJsonArray>

namespace ringside::explain {

QString Finding::pasteable() const
{
    QStringList lines;
    for (const auto &[name, value] : variables.asKeyValueRange())
        lines << u"export %1=%2"_s.arg(name, shellQuote(value));
    return (lines + script.split(u'\n', Qt::SkipEmptyParts)).join(u'\n');
}

void Finding::addEvidence(const std::vector<Evidence> &more)
{
    std::ranges::copy_if(more, std::back_inserter(evidence),
                         [](const Evidence &own) { return bool(own); });
}

QJsonObject Finding::toJson(std::span<const LogSource> sources) const
{
    QJsonArray lines;
    for (const Evidence &own : evidence | std::views::take(sources.empty() ? 0 : evidence.size()))
        lines.append(QJsonObject{{u"file"_s, sources[own.source].name()},
                                 {u"line"_s, own.line > 0 ? own.line : QJsonValue()},
                                 {u"text"_s, own.text}});
    QJsonArray culprits;
    std::ranges::copy(ranks, std::back_inserter(culprits));
    return {{u"rule"_s, rule},
            {u"severity"_s, isProblem() ? u"problem"_s : u"note"_s},
            {u"cause"_s, cause},
            {u"detail"_s, orNull(detail)},
            {u"evidence"_s, lines},
            {u"fix"_s, fix},
            {u"script"_s, orNull(script)},
            {u"variables"_s, textsToJson(variables)},
            {u"hosts"_s, QJsonArray::fromStringList(hosts)},
            {u"ranks"_s, culprits}};
}

Finding Finding::fromJson(const QJsonObject &json)
{
    return {.rule = json[u"rule"].toString(),
            .severity = json[u"severity"] == "problem"_L1 ? Severity::Problem : Severity::Note,
            .cause = json[u"cause"].toString(),
            .detail = json[u"detail"].toString(),
            .fix = json[u"fix"].toString(),
            .script = json[u"script"].toString(),
            .variables = textsFromJson(json[u"variables"]),
            .hosts = json[u"hosts"].toVariant().toStringList()};
}

QString briefList(const QStringList &names, qsizetype most)
{
    if (names.size() <= most)
        return names.join(", "_L1);
    return Tr::tr("%1 and %n more", nullptr, names.size() - most + 1)
        .arg(names.first(most - 1).join(", "_L1));
}

QString briefRanks(const QList<int> &ranks)
{
    QStringList ranges;
    for (qsizetype first = 0, last = 0; first < ranks.size(); first = ++last) {
        while (last + 1 < ranks.size() && ranks[last + 1] == ranks[last] + 1)
            ++last;
        ranges << (first == last ? QString::number(ranks[first])
                                 : u"%1-%2"_s.arg(ranks[first]).arg(ranks[last]));
    }
    return briefList(ranges, 8);
}

} // namespace ringside::explain
