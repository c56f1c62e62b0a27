#include "tuning/config/variable_checks.h"

#include "base/format.h"
#include "base/quantity.h"
#include "base/shell.h"
#include "base/spelling.h"
#include "tuning/config/catalogue.h"

#include <QRegularExpression>

namespace ringside {
namespace {

void checkWords(const QString &name, const QString &text, const QStringList &legal, qint64 line,
                Findings &findings)
{
    // "ring;allreduce:^tree,nvls" names a function before each colon.
    static const QRegularExpression word(uR"(\b[A-Za-z]\w*\b(?!\s*:))"_s);
    for (const QRegularExpressionMatch &match : word.globalMatch(text)) {
        if (!legal.contains(match.captured(), Qt::CaseInsensitive))
            findings.warn(line, Tr::tr("%1 does not know “%2”.").arg(name, match.captured()),
                          suggestWord(match.captured(), legal));
    }
}

void checkInteger(const QString &name, const QString &text, qint64 line, Findings &findings)
{
    static const QRegularExpression integer(uR"(^\s*[-+]?(?:0[xX][\da-fA-F]+|0[0-7]*|[1-9]\d*))"_s);
    const QString read = integer.match(text).captured();
    const qint64 value = read.toLongLong(nullptr, 0);
    const std::optional<double> meant = parseSize(text);
    if (text.isEmpty() || meant == double(value))
        return;
    findings.warn(line,
                  Tr::tr("The library reads %1=%2 as %3.").arg(name, text, QString::number(value)),
                  meant ? Tr::tr("Write %1.").arg(exactNumber(*meant))
                        : Tr::tr("Write a plain decimal number."));
}

} // namespace

void checkVariableName(const YamlNode &entry, Findings &findings)
{
    const QString &name = entry.key;
    if (!isVariableName(name)) {
        findings.error(entry.line,
                       Tr::tr("“%1” cannot be the name of an environment variable.").arg(name),
                       Tr::tr("Use letters, digits and underscores, and no digit first."));
        return;
    }
    if (catalogue().contains(name))
        return;
    for (const QString &prefix : {u"NCCL_"_s, u"RCCL_"_s}) {
        // Short names such as DEBUG or ALGO are more likely a program's own.
        if (name.contains(u'_') && catalogue().contains(prefix + name)) {
            findings.warn(
                entry.line,
                Tr::tr("%1 lacks its %2 prefix, so the library never reads it.").arg(name, prefix),
                Tr::tr("Write %1.").arg(prefix + name));
            return;
        }
    }
    if (const QString nearest = nearestWord(name, catalogue().keys()); !nearest.isEmpty()) {
        findings.warn(
            entry.line,
            Tr::tr("%1 is not a known variable, and the library ignores unknown ones.").arg(name),
            Tr::tr("Did you mean %1?").arg(nearest));
    }
}

QString readVariableValue(const QString &name, const YamlNode &value, Findings &findings)
{
    static const QRegularExpression grouped(uR"(^-?[1-9]\d*(?:_\d+)+$)"_s);
    static const QRegularExpression truth(u"^(?:(true|yes|on)|false|no|off)$"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    QString text = value.text;
    if (!value.quoted && grouped.match(text).hasMatch())
        text.remove(u'_');
    if (text.contains(QChar::Null))
        findings.error(value.line, Tr::tr("The value of %1 has a zero byte.").arg(name),
                       Tr::tr("Remove it."));

    const auto known = catalogue().constFind(name);
    if (known != catalogue().constEnd() && known->integer) {
        checkInteger(name, text, value.line, findings);
    } else if (known != catalogue().constEnd() && !known->words.isEmpty()) {
        checkWords(name, text, known->words, value.line, findings);
    } else if (const QRegularExpressionMatch match = truth.match(text);
               match.hasMatch() && !value.quoted) {
        const QString legacy = match.hasCaptured(1) ? u"True"_s : u"False"_s;
        if (text != legacy) {
            findings.warn(value.line,
                          Tr::tr("%1 gets “%2” as it is written. The legacy tool made it “%3”.")
                              .arg(name, text, legacy),
                          Tr::tr("Put the text that the program expects in quotes."));
        }
    }
    return text;
}

} // namespace ringside
