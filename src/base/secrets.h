#pragma once

#include <QMap>
#include <QStringList>

// These functions keep tokens and passwords out of everything that is stored, printed or reported.
// Where a value stood, the text has a placeholder such as <secret-HF_TOKEN>; see docs/safety.md.
namespace ringside {

/// This holds the values of secrets, by the names of the variables that can supply them again.
using Secrets = QMap<QString, QString>;

/// Says whether a variable or flag of this name holds a token, a password or a key.
bool isSecretName(const QString &name);
/// Says whether a variable is a secret. It also looks at the value, since a switch such as
/// DISABLE_IMPLICIT_TOKEN=1 hides nothing.
bool isSecret(const QString &name, const QString &value);

QString secretPlaceholder(const QString &name);
/// Returns the names in the text's placeholders.
QStringList secretNamesIn(const QString &text);

/// Adds a value to `secrets`, under another name if that one is taken. Returns its placeholder.
QString addSecret(Secrets &secrets, const QString &name, const QString &value);

/// Returns the text with placeholders for the values of `secrets`, and for those that the text
/// itself reveals as NAME=value, --token value or user:password@host. It adds the latter to
/// `secrets`.
QString takeSecrets(QString text, Secrets &secrets);
inline QString withoutSecrets(const QString &text, Secrets known = {})
{
    return takeSecrets(text, known);
}
/// Puts the values back. A placeholder without one stays.
QString withSecrets(const QString &text, const Secrets &secrets);

/// Hides secrets in output that arrives in pieces, which may cut a value in two.
class SecretFilter
{
public:
    explicit SecretFilter(const Secrets &secrets);

    /// Returns the complete lines so far, with secrets hidden, and keeps the rest back.
    QByteArray add(const QByteArray &bytes);
    QByteArray finish();

private:
    QByteArray take(qsizetype length);

    Secrets m_secrets; ///< Each character of a value stands for one byte of it.
    QByteArray m_pending;
};

} // namespace ringside
