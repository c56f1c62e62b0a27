#pragma once

#include "base/problem.h"

#include <QMap>
#include <QStringList>

namespace ringside {

/// An option is a flag of a command, or a value that is given by position.
struct Option {
    enum class Kind {
        Flag,
        Value,
        Values,
        AnyValues /**< They are given by position, and may be none. */
    };
    /// The parser checks each value by its type, before the command runs.
    enum class Type {
        Text,
        Count,
        Bytes,
        Seconds,
        ResultsFile, ///< The file is only read, so "host:path" becomes a snapshot of it.
        /// The command writes this file. Any other value that names a file counts as an input,
        /// which no output may replace.
        OutputFile,
        Drawing, ///< It asks for figures, which need a QApplication.
        NoWindow ///< A command with such flags may open the window, unless one is given.
    };

    const char *name; ///< It is "--json", or "DATABASE" for what is given by position.
    QString help;
    Kind kind = Kind::Flag;
    const char *valueName = "";
    Type type = Type::Text;
    double least = 0;
    double most = 1e9;

    bool isPositional() const { return *name != '-'; }
    /// Returns its name without dashes, by which Arguments knows it.
    QString key() const { return QString::fromLatin1(isPositional() ? name : name + 2); }
};

Option countOption(const char *name, const QString &help, int least = 1, int most = 1'000'000'000);
Option bytesOption(const char *name, const QString &help);
/// It takes seconds, or a time such as 90s or 2h. `least` is in seconds.
Option secondsOption(const char *name, const QString &help, double least = 0);

/// Holds the values of one call of a command. Asking for a name that the command did not declare is
/// a mistake in the program, and asserts.
class Arguments
{
public:
    /// It holds the values by the options' keys.
    using Given = QMap<QString, QStringList>;

    Arguments(std::vector<Option> options, Given given)
        : m_options(std::move(options)), m_given(std::move(given))
    {
    }

    /// Fails for the first value that does not fit its option's type.
    Result<void> check() const;

    bool has(const char *name) const { return !all(name).isEmpty(); }
    bool hasAny(Option::Type type) const;
    QStringList all(const char *name) const;
    QString text(const char *name) const { return has(name) ? all(name).last() : QString(); }
    int count(const char *name, int otherwise) const;
    qint64 bytes(const char *name, qint64 otherwise) const;
    double seconds(const char *name, double otherwise) const;
    const Given &given() const { return m_given; }

    /// Returns these arguments with other values, and with more names that may be asked for.
    Arguments with(Given given, const QStringList &moreNames = {}) const;
    /// Lets code that several commands share ask for flags that this command does not have.
    Arguments allowing(const QStringList &names) const { return with(m_given, names); }

private:
    std::optional<double> number(const char *name, Option::Type type) const;

    std::vector<Option> m_options;
    QStringList m_moreNames;
    Given m_given;
};

} // namespace ringside
