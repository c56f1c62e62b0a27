#pragma once

#include "cluster/process/process.h"
#include "tuning/analysis/review.h"

#include <QProcess>
#include <QTemporaryDir>

namespace ringside {

struct Finished {
    int status = -1; ///< It is -1 if a signal ended the program.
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

/// A Sandbox is a temporary folder in which the built programs are run as a user would run them.
class Sandbox
{
public:
    Sandbox();

    QString path(const QString &name = {}) const { return m_folder.filePath(name); }
    /// Writes a file and returns its path. Text that starts with "#!" is made executable.
    QString write(const QString &name, const QString &text) const;
    QString writeBytes(const QString &name, const QByteArray &bytes) const;
    QString read(const QString &name) const;
    QByteArray readBytes(const QString &name) const;
    void setVariable(const QString &name, const QString &value)
    {
        m_environment.insert(name, value);
    }

    /// Starts the program that the first word names. Ringside's own programs need no path.
    std::unique_ptr<QProcess> start(const QStringList &words) const;
    static Finished finish(QProcess &process);
    Finished run(const QStringList &words) const { return finish(*start(words)); }
    Finished shell(const QString &line) const { return run({"sh", "-c", line}); }
    /// Starts ringside with these arguments, which are separated by spaces.
    std::unique_ptr<QProcess> startRingside(const QString &arguments) const;
    Finished ringside(const QString &arguments) const { return finish(*startRingside(arguments)); }

    bool hasNetworkNamespaces() const
    {
        return shell("unshare --net --mount --pid --fork --mount-proc ip link add x1 type bridge")
                   .status
               == 0;
    }

    /// Writes config.yaml for a shell script that prints "score=...". `knobs` and `optimization`
    /// are in YAML's flow style, without their braces.
    void configure(const QString &script, const QString &knobs, const QString &optimization,
                   const QString &rest = {}) const;
    /// These return the results file, another file and the review of the newest session.
    QString database() const;
    QString sessionFile(const QString &name) const;
    ReviewPtr review() const;

private:
    QTemporaryDir m_folder;
    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
};

/// Ends the program if a step of a test's set-up has failed.
void must(const Result<void> &result);
bool isInstalled(const QString &program);
QString openMpiProgram();
/// Returns ports that are free on loopback.
QList<int> freePorts(int count);
/// Returns the processes whose file of this name under /proc holds the text.
QList<qint64> processesWith(const QString &file, const QString &text);

} // namespace ringside
