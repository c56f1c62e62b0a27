#include "tuning/config/variable_checks.h"

#include "base/format.h"
#include "base/quantity.h"
#include "base/shell.h"
#include "base/spelling.h"
#include "tuning/config/catalogue.h"

#include <QRegularExpression>

namespace ringside {
namespace {

void checkWords(const KnownVariable &known, const QString &text, qint64 line, ConfigIssues &issues)
{
    // A word before a colon, as in "ring;allreduce:^tree,nvls", names a function and is skipped.
    static const QRegularExpression word(uR"(\b[A-Za-z][\w-]*+(?!\s*:))"_s);
    for (const QRegularExpressionMatch &match : word.globalMatch(text)) {
        if (known.words.contains(match.captured(), Qt::CaseInsensitive))
            continue;
        issues.warn(line, Tr::tr("%1 does not know “%2”.").arg(known.name, match.captured()),
                    suggestWord(match.captured(), known.words));
        issues.offer(match.captured(), nearestWord(match.captured(), known.words));
    }
}

std::optional<bool> truthOf(const QString &text)
{
    static const QRegularExpression truth(u"^(?:(true|yes|on)|false|no|off)$"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = truth.match(text);
    return match.hasMatch() ? std::optional(match.hasCaptured(1)) : std::nullopt;
}

/// Says whether the library reads the text as the number that is meant, and warns if it does not.
bool checkInteger(const QString &name, const QString &text, qint64 line, ConfigIssues &issues)
{
    static const QRegularExpression integer(uR"(^\s*[-+]?(?:0[xX][\da-fA-F]+|0[0-7]*|[1-9]\d*))"_s);
    const qint64 value = integer.match(text).captured().toLongLong(nullptr, 0);
    std::optional<double> meant = parseSize(text);
    if (text.isEmpty() || meant == double(value))
        return true;
    if (const std::optional<bool> truth = truthOf(text))
        meant = *truth ? 1 : 0;
    const QString plain = meant && *meant == std::floor(*meant) ? exactNumber(*meant) : QString();
    issues.warn(
        line, Tr::tr("The library reads %1=%2 as %3.").arg(name, text, QString::number(value)),
        plain.isEmpty() ? Tr::tr("Write a whole decimal number.") : Tr::tr("Write %1.").arg(plain));
    issues.offer(text, plain);
    return false;
}

void checkLimits(const KnownVariable &known, double value, qint64 line, ConfigIssues &issues)
{
    const bool tooLow = value < known.least.value_or(value);
    if (tooLow || value > known.most.value_or(value)) {
        issues.warn(line, Tr::tr("%1 cannot be %2.").arg(known.name, exactNumber(value)),
                    tooLow ? Tr::tr("Its least value is %1.").arg(exactNumber(*known.least))
                           : Tr::tr("Its greatest value is %1.").arg(exactNumber(*known.most)));
    }
}

/// Warns of unquoted text that YAML 1.1, and so the legacy tool, reads differently from how it
/// looks.
void checkYamlTraps(const QString &name, const YamlNode &value, ConfigIssues &issues)
{
    static const QRegularExpression octal(u"^0[0-7]+$"_s);
    static const QRegularExpression exponent(uR"(^\d+[eE]\d+$)"_s);
    const QString &text = value.text;
    QString legacy = text;
    if (const std::optional<bool> truth = truthOf(text))
        legacy = *truth ? u"True"_s : u"False"_s;
    else if (octal.match(text).hasMatch())
        legacy = QString::number(text.toLongLong(nullptr, 8));
    if (legacy != text) {
        issues.warn(value.line,
                    Tr::tr("%1 gets “%2” as it is written. The legacy tool made it “%3”.")
                        .arg(name, text, legacy),
                    Tr::tr("Put the text that the program expects in quotes."));
        issues.offer(text, u'"' + text + u'"');
    } else if (exponent.match(text).hasMatch() && parseNumber(text).value_or(1e99) < 1e15) {
        const QString plain = exactNumber(text.toDouble());
        issues.warn(
            value.line,
            Tr::tr("%1 gets the text “%2”, which a program that expects a whole number misreads.")
                .arg(name, text),
            Tr::tr("Write %1, or put it in quotes.").arg(plain));
        issues.offer(text, plain);
    }
}

} // namespace

void checkVariableName(const YamlNode &entry, ConfigIssues &issues)
{
    const QString &name = entry.key;
    if (!isVariableName(name)) {
        issues.error(entry.line,
                     Tr::tr("“%1” cannot be the name of an environment variable.").arg(name),
                     Tr::tr("Use letters, digits and underscores, and no digit first."));
        return;
    }
    const KnownVariable *known = catalogue().find(name);
    if (known && !known->gone.isEmpty() && known->library != Library::OpenMpi)
        issues.warn(entry.line,
                    Tr::tr("%1 is gone since %2, and does nothing there.").arg(name, known->gone),
                    Tr::tr("Remove it, unless yours is older."));
    if (known || catalogue().otherNames.contains(name) || name.startsWith(u"NCCL_TESTS_"))
        return;
    for (const QString &prefix : {u"NCCL_"_s, u"RCCL_"_s, u"OMPI_MCA_"_s}) {
        // Short names such as DEBUG or ALGO are more likely a program's own.
        if ((name.contains(u'_') || name.size() > 7) && catalogue().find(prefix + name)) {
            issues.warn(
                entry.line,
                Tr::tr("%1 lacks its %2 prefix, so the library never reads it.").arg(name, prefix),
                Tr::tr("Write %1.").arg(prefix + name));
            issues.offer(name, prefix + name);
            return;
        }
    }
    if (const QString nearest = catalogue().correctionOf(name); !nearest.isEmpty()) {
        issues.warn(
            entry.line,
            Tr::tr("%1 is not a known variable, and the library ignores unknown ones.").arg(name),
            Tr::tr("Did you mean %1?").arg(nearest));
        issues.offer(name, nearest);
    } else if (name.startsWith(u"NCCL_") || name.startsWith(u"RCCL_")) {
        issues.warn(
            entry.line,
            Tr::tr("%1 is not in the catalogue. The library ignores a name that it does not know.")
                .arg(name),
            Tr::tr("Check its spelling. If it is right, add it to your own catalogue."));
    }
}

QString readVariableValue(const QString &name, const YamlNode &value, ConfigIssues &issues)
{
    static const QRegularExpression grouped(uR"(^-?[1-9]\d*(?:_\d+)+$)"_s);
    QString text = value.text;
    if (!value.quoted && grouped.match(text).hasMatch())
        text.remove(u'_');
    if (text.contains(QChar::Null))
        issues.error(value.line, Tr::tr("The value of %1 has a zero byte.").arg(name),
                     Tr::tr("Remove it."));

    const KnownVariable *known = catalogue().find(name);
    if (known && known->integer && !checkInteger(name, text, value.line, issues))
        return text;
    if (known && !known->words.isEmpty())
        checkWords(*known, text, value.line, issues);
    else if (!value.quoted && !(known && known->integer))
        checkYamlTraps(name, value, issues);
    if (const std::optional<double> number = known ? parseSize(text) : std::nullopt)
        checkLimits(*known, *number, value.line, issues);
    return text;
}

void checkUnexpanded(const YamlNode &entry, ConfigIssues &issues)
{
    // The loader expands the three that are left out by itself.
    static const QRegularExpression variable(
        uR"(\$\{?(?!(?:ORIGIN|LIB|PLATFORM)\b)([A-Za-z_]\w*))"_s);
    // A shell among the words expands what follows it.
    static const QRegularExpression shell(
        uR"((?s)(sh|python[\d.]*|perl|awk) +(-\w+ +)*-\w*[ce] .*)"_s);
    QString text = entry.text;
    for (const YamlNode &word : entry.children)
        text += u' ' + word.text;
    if (const QRegularExpressionMatch match = variable.match(text.remove(shell)); match.hasMatch())
        issues.warn(entry.line,
                    Tr::tr("No shell reads %1, so $%2 is passed on as it stands.")
                        .arg(entry.key, match.captured(1)),
                    Tr::tr("Write out its value. To add to a path, export it under setup."));
}

void checkRange(const Knob &knob, qint64 line, ConfigIssues &issues)
{
    const KnownVariable *known = catalogue().find(knob.name);
    if (!known)
        return;
    checkLimits(*known, knob.low, line, issues);
    checkLimits(*known, knob.high, line, issues);
    if (known->integer && knob.type == KnobType::Real && knob.scale != Scale::Pow2) {
        issues.warn(line, Tr::tr("The library cuts %1 off at the decimal point.").arg(knob.name),
                    Tr::tr("Write type: integer."));
        issues.all.back().repair = {{}, u"integer"_s, {u"optimize_params"_s, knob.name, u"type"_s}};
    }
}

} // namespace ringside
