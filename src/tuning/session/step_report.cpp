#include "tuning/session/step_report.h"

#include "base/tr.h"

namespace ringside {
namespace {

const QRegularExpression &reportLine()
{
    static const QRegularExpression line(u"ringside-tuner: (.*)\n"_s);
    return line;
}

} // namespace

StepReport StepReport::of(const QString &text)
{
    StepReport report;
    QSet<QString> digests;
    for (const QRegularExpressionMatch &match : reportLine().globalMatch(text)) {
        QHash<QString, QString> fields;
        for (const QString &word : match.captured(1).split(u' '))
            fields.insert(word.section(u'=', 0, 0), word.section(u'=', 1));
        if (fields.contains(u"loaded"_s)) {
            ++report.loaded;
            report.version = fields.value(u"version"_s).toInt();
            report.rules = std::max(report.rules, fields.value(u"rules"_s).toInt());
        } else if (fields.contains(u"digest"_s)) {
            digests << fields.value(u"digest"_s);
        } else if (const QString applied = fields.value(u"applied"_s); !applied.isEmpty()) {
            report.steps[fields.value(u"step"_s).toInt()][fields.value(u"bytes"_s).toLongLong()] = {
                applied.startsWith(u'-') ? QStringList() : applied.split(u','), match.captured()};
            report.usable |= fields.value(u"usable"_s).toUInt(nullptr, 16);
        }
    }
    report.ranksDisagree = digests.size() > 1;
    return report;
}

QString StepReport::removedFrom(QString text)
{
    return text.remove(reportLine());
}

} // namespace ringside
