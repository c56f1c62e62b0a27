#include "base/secrets.h"

#include "base/tr.h"

namespace ringside {
namespace {

/// A shorter value than this is hidden only beside its name. Otherwise ordinary words and numbers
/// would be hidden too.
constexpr qsizetype ShortestSought = 6;
/// Output without line ends is passed on in pieces of this size.
constexpr qsizetype LongestLine = 1 << 16;

const QRegularExpression &placeholderPattern()
{
    static const QRegularExpression pattern(uR"(<secret-(\w+)>)"_s);
    return pattern;
}

/// Puts a placeholder in place of the last group of each match for which `name` returns the name of
/// a secret.
template<typename Name>
QString hideMatches(const QString &text, const QRegularExpression &pattern, Secrets &secrets,
                    Name name)
{
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        const int group = match.lastCapturedIndex();
        const QString value = match.captured(group);
        // A shell takes such a value from a variable or a command, so the text itself is no secret.
        if (value.startsWith(u'$') || value.startsWith(u'`')
            || value.contains(placeholderPattern()))
            continue;
        if (const QString own = name(match, value); !own.isEmpty()) {
            result += QStringView(text).sliced(done, match.capturedStart(group) - done);
            result += addSecret(secrets, own, value);
            done = match.capturedEnd(group);
        }
    }
    return done == 0 ? text : result + text.sliced(done);
}

QString nameOfAssignment(const QRegularExpressionMatch &match, const QString &value)
{
    const QString name = match.captured(1);
    const QString sign = match.captured(2);
    const bool isFlag = name.startsWith(u"--");
    const bool isVariable = name == name.toUpper();
    // "token: 5" and "the key is" are prose, but "HF_TOKEN: x" and "--token x" are not.
    const bool assigns = sign.contains(u'=')   ? isFlag || isVariable || value.size() >= 8
                         : sign.contains(u':') ? isVariable
                                               : isFlag && !value.startsWith(u'-');
    return assigns && isSecret(name, value) ? name : QString();
}

} // namespace

bool isSecretName(const QString &name)
{
    static const QRegularExpression secret(
        uR"((TOKEN|SECRETS?|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|(API|ACCESS|AUTH|PRIVATE|LICENSE)[-_]?KEY)($|[-_\d])|[A-Z\d][-_](KEY|PASS|PWD|AUTH)$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression place(uR"([-_](FILE|PATH|DIR)$)"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    return name.contains(secret) && !name.contains(place);
}

bool isSecret(const QString &name, const QString &value)
{
    static const QRegularExpression harmless(
        uR"(^(true|false|yes|no|on|off|none|null|-?\d{1,5}(\.\d+)?(e[-+]?\d+)?)$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return !value.isEmpty() && isSecretName(name) && !value.contains(placeholderPattern())
           && (!value.contains(harmless) || name.contains(u"PASSW", Qt::CaseInsensitive));
}

QString secretPlaceholder(const QString &name)
{
    return "<secret-"_L1 + name + u'>';
}

QStringList secretNamesIn(const QString &text)
{
    QStringList names;
    for (const QRegularExpressionMatch &match : placeholderPattern().globalMatch(text))
        names << match.captured(1);
    names.removeDuplicates();
    return names;
}

QString addSecret(Secrets &secrets, const QString &name, const QString &value)
{
    static const QRegularExpression other(uR"(\W)"_s);
    const QString base =
        (name.startsWith(u"--") ? name.sliced(2).toUpper() : QString(name)).replace(other, u"_"_s);
    QString free = base;
    for (int number = 2; secrets.value(free, value) != value && number < 100; ++number)
        free = base + u'_' + QString::number(number);
    secrets.insert(free, value);
    return secretPlaceholder(free);
}

QString takeSecrets(QString text, Secrets &secrets)
{
    const auto hideKnown = [&] {
        std::multimap<qsizetype, std::pair<QString, QString>, std::greater<>> longestFirst;
        for (const auto &[name, value] : secrets.asKeyValueRange()) {
            // A value may be printed as a shell quotes it, and a key of many lines may be printed
            // line by line.
            for (const QString &form :
                 QStringList{value, QString(value).replace(u'\'', uR"('\'')"_s)}
                     + value.split(u'\n')) {
                if (form.size() >= ShortestSought && !secretPlaceholder(name).contains(form))
                    longestFirst.emplace(form.size(), std::pair(form, name));
            }
        }
        for (const auto &[form, name] : longestFirst | std::views::values)
            text.replace(form, secretPlaceholder(name));
    };
    static const QRegularExpression assignment(
        uR"re((?<![\w<-])(?=[\w-]{0,60}?(?i:token|secret|pass|credential|key|pwd|auth))([\w-]{3,80}+)(["']?(?:=|: *)| +)(?:"([^"\n]+)"|'([^'\n]+)'|([^\s"',;&}\]]+)))re"_s);
    static const QRegularExpression address(uR"(://[^\s/:@"']+:([^\s/@"']+)@)"_s);
    hideKnown();
    const qsizetype known = secrets.size();
    text = hideMatches(text, assignment, secrets, nameOfAssignment);
    text =
        hideMatches(text, address, secrets, [](const QRegularExpressionMatch &, const QString &) {
            return u"URL_PASSWORD"_s;
        });
    if (secrets.size() > known)
        hideKnown();
    return text;
}

QString withSecrets(const QString &text, const Secrets &secrets)
{
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : placeholderPattern().globalMatch(text)) {
        result += text.sliced(done, match.capturedStart() - done)
                  + secrets.value(match.captured(1), match.captured());
        done = match.capturedEnd();
    }
    return done == 0 ? text : result + text.sliced(done);
}

SecretFilter::SecretFilter(const Secrets &secrets)
{
    // Latin-1 gives every byte back as it came, whatever the output's encoding is.
    for (const auto &[name, value] : secrets.asKeyValueRange())
        m_secrets.insert(name, QString::fromLatin1(value.toUtf8()));
}

QByteArray SecretFilter::add(const QByteArray &bytes)
{
    m_pending += bytes;
    const qsizetype lines = std::max(m_pending.lastIndexOf('\n'), m_pending.lastIndexOf('\r')) + 1;
    if (m_pending.size() - lines < LongestLine)
        return take(lines);
    // The whole line is searched, and its end is held back in case a secret begins there.
    const QByteArray line = finish();
    m_pending = line.last(std::min<qsizetype>(line.size(), LongestLine / 8));
    return line.chopped(m_pending.size());
}

QByteArray SecretFilter::finish()
{
    return take(m_pending.size());
}

QByteArray SecretFilter::take(qsizetype length)
{
    const QString text = QString::fromLatin1(m_pending.first(length));
    m_pending.remove(0, length);
    return text.isEmpty() ? QByteArray() : takeSecrets(text, m_secrets).toLatin1();
}

} // namespace ringside
