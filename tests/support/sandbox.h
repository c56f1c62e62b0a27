#pragma once

#include "cluster/process/process.h"
#include "tuning/analysis/review.h"

#include <QProcess>
#include <QTemporaryDir>

namespace ringside {

struct Finished {
    int status = -1; ///< -1 after a signal.
    QString output;
    QString errors;

    QJsonObject json() const { return QJsonDocument::fromJson(output.toUtf8()).object(); }
    QString all() const { return output + errors; }
};

#define VERIFY_STATUS(finished, expected)                                                          \
    do {                                                                                           \
        const ringside::Finished &own = finished;                                                  \
        QVERIFY2(own.status == (expected),                                                         \
                 qPrintable(QString::number(own.status) + ": " + own.all().right(3000)));          \
    } while (false)

/// A folder in which the built programs are run as a user would run them.
class Sandbox
{
public:
    Sandbox();

    QString path(const QString &name = {}) const { return m_folder.filePath(name); }
    /// Returns the path. Text that starts with "#!" is made executable.
    QString write(const QString &name, const QString &text) const;
    QString writeBytes(const QString &name, const QByteArray &bytes) const;
    QString read(const QString &name) const;
    QByteArray readBytes(const QString &name) const;
    void setVariable(const QString &name, const QString &value)
    {
        m_environment.insert(name, value);
    }

    /// The first word is the program; ours are found by their names.
    std::unique_ptr<QProcess> start(const QStringList &words) const;
    static Finished finish(QProcess &process);
    Finished run(const QStringList &words) const { return finish(*start(words)); }
    Finished shell(const QString &line) const { return run({"sh", "-c", line}); }
    /// Arguments between blanks.
    std::unique_ptr<QProcess> startRingside(const QString &arguments) const;
    Finished ringside(const QString &arguments) const { return finish(*startRingside(arguments)); }

    /// Writes config.yaml for a shell script that prints "score=...". The two sections are in
    /// YAML's flow style, without their braces.
    void configure(const QString &script, const QString &knobs, const QString &optimization,
                   const QString &rest = {}) const;
    /// Of the newest session.
    QString database() const;
    QString sessionFile(const QString &name) const;
    ReviewPtr review() const;

private:
    QTemporaryDir m_folder;
    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
};

/// For setting a test up: a failure ends the program.
void must(const Result<void> &result);
bool isInstalled(const QString &program);
QString openMpiProgram();
/// On loopback.
QList<int> freePorts(int count);
/// Those whose file of this name under /proc holds the text.
QList<qint64> processesWith(const QString &file, const QString &text);

} // namespace ringside
