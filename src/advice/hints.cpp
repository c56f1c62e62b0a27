#include "advice/hints.h"

#include "advice/commands.h"
#include "base/outputs.h"
#include "base/shell.h"
#include "base/yaml_text.h"
#include "cli/terminal.h"
#include "cluster/process/process.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryFile>

namespace ringside {
namespace {

constexpr QLatin1StringView HintPrefix("ROMIO_HINT_");

QByteArray hintsOfEnvironment()
{
    QStringList variables = QProcessEnvironment::systemEnvironment().toStringList();
    variables.sort();
    QString text;
    for (const QString &variable : std::as_const(variables)) {
        if (variable.startsWith(HintPrefix))
            text += variable.section(u'=', 0, 0).mid(HintPrefix.size()) + u' '
                    + variable.section(u'=', 1).simplified() + u'\n';
    }
    return text.toUtf8();
}

/// Open MPI prefers its own implementation of MPI-IO, which does not read the file.
Setting loadingHints(const QString &path)
{
    return {{u"ROMIO_HINTS"_s, QFileInfo(path).absoluteFilePath()},
            {u"OMPI_MCA_io"_s, u"^ompio"_s}};
}

int runWithHints(const QStringList &program, const QByteArray &hints)
{
    QTemporaryFile file;
    if (!file.open() || file.write(hints) != hints.size() || !file.flush())
        return printError({QDir::tempPath(), 0,
                           Tr::tr("It cannot be written: %1.").arg(file.errorString()),
                           Tr::tr("Free some space there, or set TMPDIR.")},
                          WorkFailed);
    const Setting variables = hints.isEmpty() ? Setting() : loadingHints(file.fileName());
    for (const auto &[name, value] : variables.asKeyValueRange())
        qputenv(qPrintable(name), QFile::encodeName(value));
    QElapsedTimer clock;
    clock.start();
    const int status = QProcess::execute(program.first(), program.mid(1));
    if (status < 0)
        return printError(
            {program.first(), 0,
             status == -2 ? Tr::tr("It could not be started.") : Tr::tr("It crashed.")},
            WorkFailed);
    printLine(u"ringside-hints job_time=%1"_s.arg(double(clock.nsecsElapsed()) / 1e9));
    return status;
}

int runHints(const Arguments &arguments, const Context & /*context*/)
{
    const QByteArray hints = hintsOfEnvironment();
    if (arguments.has("COMMAND"))
        return runWithHints(arguments.all("COMMAND"), hints);
    if (hints.isEmpty() || !arguments.has("output"))
        return printError(
            {.cause = Tr::tr("There is neither a command to run, nor hints to write."),
             .fix = Tr::tr("Source best_config.txt, and give --output.")},
            WrongInput);
    if (const Result<void> written = writeOutput(arguments.text("output"), hints); !written)
        return printError(written.error(), WorkFailed);
    const Setting variables = loadingHints(arguments.text("output"));
    for (const auto &[name, value] : variables.asKeyValueRange())
        printLine(u"export %1=%2"_s.arg(name, shellJoin({value})));
    return Done;
}

} // namespace

QString hintsConfig(QStringList program, int ranks)
{
    if (program.isEmpty())
        program << u"./application"_s;
    QStringList aggregators = {u"null"_s};
    for (qint64 count = 1; count <= ranks; count *= ranks > 64 ? 4 : 2)
        aggregators << QString::number(count);
    QString knobs;
    for (const auto &[hint, values] : {std::pair(u"romio_cb_write"_s, u"null, enable, disable"_s),
                                       {u"romio_cb_read"_s, u"null, enable, disable"_s},
                                       {u"romio_ds_write"_s, u"null, enable, disable"_s},
                                       {u"cb_nodes"_s, aggregators.join(", "_L1)},
                                       {u"cb_config_list"_s, u"null, '*:*'"_s},
                                       {u"cb_buffer_size"_s, u"null, 1048576, 4194304, 67108864"_s},
                                       {u"striping_factor"_s, u"null, 8, 32"_s},
                                       {u"striping_unit"_s, u"null, 4194304, 16777216"_s}})
        knobs += u"  %1%2: {values: [%3]}\n"_s.arg(HintPrefix, hint, values);
    return shellComment(Tr::tr("Searches ROMIO's hints for the program below. Check its command, "
                               "and shorten its work."))
           + shellComment(Tr::tr("The two hints on striping count only on Lustre, for a file that "
                                 "each run makes anew."))
           + shellComment(Tr::tr(
               "To deploy the winner: . ./best_config.txt; ringside hints --output hints.txt"))
           + u"\ntest_config:\n  command: %1\n  num_processes: %2\n  metrics:\n    job_time: "
             u"'ringside-hints job_time=([0-9.]+)'\n"
             u"  timeout: 2h\n\noptimize_params:\n%3\noptimization:\n  objective: job_time\n  max_runs: 60\n"_s
                 .arg(
                     flowYaml(listNode(QStringList{agentProgram(), u"hints"_s, u"--"_s} + program)),
                     QString::number(std::max(1, ranks)), knobs);
}

Command hintsCommand()
{
    using enum Option::Kind;
    return {"hints",
            Tr::tr("Turn ROMIO_HINT_ variables into a hints file, and time a program with it"),
            u"ringside hints -- ./application"_s,
            {{"COMMAND", Tr::tr("The program and its arguments, after --"), AnyValues},
             {"--output", Tr::tr("Write the file, and print the lines that switch it on"), Value,
              "FILE", Option::Type::OutputFile}},
            runHints};
}

} // namespace ringside
