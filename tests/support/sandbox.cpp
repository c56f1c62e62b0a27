#include "support/sandbox.h"

#include "base/descriptor.h"
#include "base/files.h"

#include <netinet/in.h>
#include <sys/socket.h>

namespace ringside {

Sandbox::Sandbox()
{
    m_environment.insert("PATH", RINGSIDE_PROGRAMS ":" + m_environment.value("PATH"));
    m_environment.insert("LC_ALL", "C.UTF-8");
    m_environment.insert("XDG_DATA_HOME", path("data"));
    m_environment.insert("XDG_CACHE_HOME", path("cache"));
    m_environment.insert("XDG_CONFIG_HOME", path("settings"));
    // Leaks are not reported, because Open MPI and fontconfig keep memory until exit.
    m_environment.insert("ASAN_OPTIONS", "detect_leaks=0");
    for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        m_environment.remove(name);
}

QString Sandbox::write(const QString &name, const QString &text) const
{
    return writeBytes(name, text.toUtf8());
}

QString Sandbox::writeBytes(const QString &name, const QByteArray &bytes) const
{
    const QString file = path(name);
    must(makeFolder(QFileInfo(file).path()));
    must(writeQuickly(file, bytes));
    if (bytes.startsWith("#!"))
        QFile::setPermissions(file, QFile::permissions(file) | QFile::ExeOwner);
    return file;
}

QByteArray Sandbox::readBytes(const QString &name) const
{
    QFile file(QDir(path()).filePath(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString Sandbox::read(const QString &name) const
{
    return QString::fromUtf8(readBytes(name));
}

std::unique_ptr<QProcess> Sandbox::start(const QStringList &words) const
{
    auto process = std::make_unique<QProcess>();
    process->setWorkingDirectory(path());
    process->setProcessEnvironment(m_environment);
    process->setStandardInputFile(QProcess::nullDevice());
    process->start(words.first().startsWith("ringside") ? RINGSIDE_PROGRAMS "/" + words.first()
                                                        : words.first(),
                   words.sliced(1));
    process->waitForStarted();
    return process;
}

Finished Sandbox::finish(QProcess &process)
{
    process.waitForFinished(240'000);
    const bool exited =
        process.state() == QProcess::NotRunning && process.error() == QProcess::UnknownError;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

std::unique_ptr<QProcess> Sandbox::startRingside(const QString &arguments) const
{
    return start(QStringList{"ringside"} + arguments.split(' ', Qt::SkipEmptyParts));
}

void Sandbox::configure(const QString &script, const QString &knobs, const QString &optimization,
                        const QString &rest) const
{
    write("bench.sh", "#!/bin/sh\necho >> calls\ncall=$(wc -l < calls)\n" + script + '\n');
    write(
        "config.yaml",
        QString(
            "test_config: {command: [./bench.sh], timeout: 60, metrics: {score: 'score=(\\S+)'}}\n"
            "optimize_params: {%1}\noptimization: {%2}\n%3\n")
            .arg(knobs, optimization, rest));
}

QString Sandbox::sessionFile(const QString &name) const
{
    const QDir sessions(path("optimization_runs"));
    const QStringList names = sessions.entryList({"run_*"}, QDir::Dirs, QDir::Name);
    return names.isEmpty() ? QString() : sessions.filePath(names.last() + '/' + name);
}

QString Sandbox::database() const
{
    return sessionFile("results.db");
}

ReviewPtr Sandbox::review() const
{
    return reviewFile(sessionFile({})).value().back().back();
}

void must(const Result<void> &result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().text()));
}

bool isInstalled(const QString &program)
{
    return !QStandardPaths::findExecutable(program).isEmpty();
}

QString openMpiProgram()
{
    return isInstalled("mpirun.openmpi") ? "mpirun.openmpi" : "mpirun";
}

QList<int> freePorts(int count)
{
    std::vector<Descriptor> held;
    QList<int> ports;
    while (ports.size() < count) {
        const int own = held.emplace_back(socket(AF_INET, SOCK_STREAM, 0)).get();
        sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof address;
        auto *generic = reinterpret_cast<sockaddr *>(&address);
        ports << (bind(own, generic, size) == 0 && getsockname(own, generic, &size) == 0
                      ? ntohs(address.sin_port)
                      : 0);
    }
    return ports;
}

QList<qint64> processesWith(const QString &file, const QString &text)
{
    QList<qint64> found;
    for (const QString &number : QDir("/proc").entryList({"[1-9]*"})) {
        QFile facts("/proc/" + number + '/' + file);
        if (facts.open(QIODevice::ReadOnly) && facts.readAll().contains(text.toUtf8()))
            found << number.toLongLong();
    }
    return found;
}

} // namespace ringside
