#pragma once

#include "tuning/analysis/comparison.h"
#include "tuning/remote/ssh.h"

namespace ringside {

struct TunerFile;
namespace io {
struct Analysis;
struct Insight;
} // namespace io
namespace network {
struct Overview;
}

/// The flags of one call, by their names without dashes.
class Arguments
{
public:
    explicit Arguments(QMap<QString, QStringList> given) : m_given(std::move(given)) {}

    bool has(const char *name) const { return m_given.contains(QString::fromLatin1(name)); }
    QStringList all(const char *name) const { return m_given.value(QString::fromLatin1(name)); }
    QString text(const char *name) const { return has(name) ? all(name).last() : QString(); }
    double number(const char *name, double otherwise) const;
    const QMap<QString, QStringList> &given() const { return m_given; }

private:
    QMap<QString, QStringList> m_given;
};

/// What needs Qt's widgets. ringside-agent has none of it.
struct Graphics {
    using Files = Result<QStringList>;

    /// The charts and reports that the flags of `analyze` ask for. Returns what it wrote.
    std::function<Files(const Arguments &, const SessionReviews &, const RunView &)> drawSession;
    std::function<Files(const Arguments &, const std::vector<Comparison> &)> drawComparisons;
    std::function<Files(const Arguments &, const TunerFile &)> drawTunerFile;
    std::function<Files(const Arguments &,
                        const std::vector<std::shared_ptr<const network::Overview>> &)>
        drawProfiles;
    /// The insights are of the first.
    std::function<Files(const Arguments &, const std::vector<std::shared_ptr<const io::Analysis>> &,
                        const std::vector<io::Insight> &)>
        drawTraces;
    /// Runs a new session with the window following it. Empty where there is no display.
    std::function<int(const QString &database)> watch;
};

/// The exit status of every command.
inline constexpr int Done = 0;
inline constexpr int WorkFailed = 1;
inline constexpr int WrongInput = 2;

struct Option {
    enum class Kind { Flag, Value, Values, AnyValues /**< By position, and perhaps none. */ };

    const char *name; ///< "--json", or "DATABASE" for what is given by position.
    QString help;
    Kind kind = Kind::Flag;
    const char *valueName = "";
};

struct Command {
    const char *name;
    QString summary;
    QString example;
    std::vector<Option> options;
    int (*run)(const Arguments &, const Graphics &);
};

Option jsonOption();
Option configOption();
QString configPathFrom(const Arguments &arguments);
Option hostOption();
Option sshConfigOption();
/// Its host is empty for this machine.
Result<SshTarget> targetFrom(const Arguments &arguments);
/// Those of every command that draws.
std::vector<Option> figureOptions();
bool asksForFigures(const Arguments &arguments);
/// Calls one of the Graphics' functions, if this program has them, and returns an exit status.
int drawFigures(const Graphics &graphics, const std::function<Graphics::Files()> &draw,
                QStringList &files);

Command analyzeCommand();
Command checkCommand();
Command compareCommand();
Command confirmCommand();
Command demoCommand();
Command describeCommand();
Command diagnoseCommand();
Command doctorCommand();
Command exportCommand();
Command importCommand();
Command initCommand();
Command ioCommand();
Command ioTaskCommand();
Command networkCommand();
Command parseCommand();
Command planCommand();
Command routingCommand();
Command serveCommand();
Command tableCommand();
Command traceCommand();
Command tuneCommand();
Command workloadCommand();

std::vector<Command> allCommands();
QStringList commandNames();
/// Takes the program's name and its arguments, and returns the exit status.
int runCommandLine(const QStringList &arguments, const Graphics &graphics);

} // namespace ringside
