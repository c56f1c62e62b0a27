#include "advice/trace.h"

#include "advice/tuning_config.h"
#include "base/files.h"
#include "base/format.h"
#include "cli/terminal.h"
#include "io/commands/io_request.h"

#include <QProcess>
#include <QTemporaryDir>

namespace ringside {
namespace {

int runTrace(const Arguments &arguments, const Context & /*context*/)
{
    QStringList flagsOfIo;
    for (const Option &option : ioOptions())
        flagsOfIo << option.key();
    const Result<IoRequest> request = IoRequest::from(arguments.allowing(flagsOfIo));
    if (!request)
        return printError(request.error(), WrongInput);
    QMap<QString, QString> setting;
    for (const QString &name : arguments.text("name-by").split(u',', Qt::SkipEmptyParts)) {
        if (qEnvironmentVariableIsSet(qPrintable(name)))
            setting.insert(name, qEnvironmentVariable(qPrintable(name)));
    }
    // The folder is not in /tmp, which the other nodes of a job do not share.
    const QDir parent(arguments.has("keep") ? arguments.text("keep") : u"."_s);
    const Result<void> made = makeFolder(parent.path());
    const QTemporaryDir folder(parent.absoluteFilePath(u".tracing-XXXXXX"_s));
    if (!made || !folder.isValid())
        return printError({parent.path(), 0,
                           Tr::tr("It cannot be written: %1.").arg(folder.errorString()),
                           Tr::tr("Choose another folder with --keep.")},
                          WorkFailed);
    if (const Result<void> ran = runTraced(arguments.all("COMMAND"), folder.path()); !ran)
        return printError(ran.error(), WorkFailed);
    const Result<io::AnalysisPtr> analysis =
        io::readTrace({folder.path()}).and_then([&](const io::TracePtr &trace) {
            return request->analyse(trace);
        });
    if (!analysis)
        return printError({.cause = Tr::tr("The program left no trace that can be read. %1")
                                        .arg(analysis.error().cause),
                           .fix = Tr::tr("It must write to $DFTRACER_LOG_FILE.")},
                          WorkFailed);
    for (const QString &notice : (*analysis)->trace().notices)
        printLine(printable(notice), stderr);
    for (const auto &[name, values] : (*analysis)->jobSheet().filled())
        printLine(u"%1 %2=%3"_s.arg(TraceMetricMark, name, exactNumber(values.front())));
    if (arguments.has("keep")) {
        QDir kept(parent.filePath(traceFolderName(setting)));
        // Only the trace that an earlier run left is removed. Any other file makes the renaming
        // fail.
        for (const QString &name : kept.entryList({u"trace*"_s}, QDir::Files))
            kept.remove(name);
        QDir().rmdir(kept.path());
        if (!QDir().rename(folder.path(), kept.path()))
            printLine(Tr::tr("%1: the trace could not be kept there.").arg(kept.path()), stderr);
    }
    return Done;
}

} // namespace

Result<void> runTraced(const QStringList &command, const QString &folder)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"DFTRACER_ENABLE"_s, u"1"_s);
    environment.insert(u"DFTRACER_INC_METADATA"_s, u"1"_s);
    environment.insert(u"DFTRACER_LOG_FILE"_s, QDir(folder).absoluteFilePath(u"trace"_s));
    QProcess program;
    program.setProcessEnvironment(environment);
    program.setProcessChannelMode(QProcess::ForwardedChannels);
    program.start(command.first(), command.mid(1));
    if (!program.waitForFinished(-1))
        return fail(command.first(), Tr::tr("It could not be started."), Tr::tr("Check its path."));
    if (program.exitStatus() != QProcess::NormalExit || program.exitCode() != 0)
        return fail(command.first(),
                    Tr::tr("It failed, with the status %1.").arg(program.exitCode()));
    return {};
}

QString traceFolderName(const QMap<QString, QString> &setting)
{
    QStringList parts;
    for (const auto &[name, value] : setting.asKeyValueRange())
        parts << name + u'=' + value;
    return parts.isEmpty() ? u"defaults"_s : parts.join(u',').replace(u'/', u'_').left(200);
}

Command traceCommand()
{
    using enum Option::Kind;
    return {
        "trace",
        Tr::tr(
            "Run a program that uses DFTracer, and print its trace's figures for a tuning session"),
        u"ringside trace --keep traces -- ringside-loader"_s,
        {{"COMMAND", Tr::tr("The program and its arguments, after --"), Values},
         {"--keep", Tr::tr("Keep the trace in a folder under this one"), Value, "DIR"},
         {"--name-by", Tr::tr("Variables, between commas, whose values name that folder"), Value,
          "LIST"},
         {"--preset", Tr::tr("As for io"), Value, "PRESET"},
         {"--data", Tr::tr("As for io"), Values, "TEXT"},
         {"--checkpoints", Tr::tr("As for io"), Values, "TEXT"}},
        runTrace};
}

} // namespace ringside
