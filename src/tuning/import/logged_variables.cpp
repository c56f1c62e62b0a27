#include "tuning/import/logged_variables.h"

#include "base/secrets.h"
#include "base/shell.h"
#include "benchlog/log_line.h"
#include "tuning/import/launch_line.h"

namespace ringside {
namespace {

constexpr qsizetype LongestCommand = 20'000;
constexpr qsizetype MostVariables = 1000;

bool assignPlainly(Setting &variables, const QString &word)
{
    const QString name = word.section(u'=', 0, 0);
    const bool isAssignment = word.contains(u'=') && isVariableName(name);
    if (isAssignment && (variables.size() < MostVariables || variables.contains(name)))
        variables.insert(name,
                         name.size() + 1 < word.size() ? word.sliced(name.size() + 1) : u""_s);
    return isAssignment;
}

/// Says whether a variable is left out, because it differs from job to job without being anyone's
/// choice, or is a secret that must not be stored.
bool isIncidental(const QString &name)
{
    static const QRegularExpression pattern(
        uR"(^(SLURM_(?!MPI_TYPE|CPU_BIND|NETWORK)|PBS_|LSB_|MASTER_|TMP|PWD$|OLDPWD$|RANK$|LOCAL_RANK$|WORLD_SIZE$|NCCL_COMM_ID$|NCCL_DEBUG_FILE$|NCCL_HOSTID$)|(JOB_?ID|_DUMP_FILE|TIMESTAMP)$)"_s);
    return pattern.match(name).hasMatch() || isSecretName(name);
}

void dropIncidental(Setting &variables)
{
    variables.removeIf([](const Setting::iterator &entry) {
        return entry->isNull() || isIncidental(entry.key());
    });
}

/// Returns the assignment on a line of `env`, `export -p` or `declare -x`, or an empty string.
QString dumpedAssignment(const QString &line)
{
    static const QRegularExpression form(uR"(^((?:declare -x|export) )?[A-Za-z_]\w*=)"_s);
    const QRegularExpressionMatch match = form.match(line);
    if (match.hasCaptured(1))
        return wordsOfCommand(line.sliced(match.capturedEnd(1))).value(0);
    return match.hasMatch() ? line : QString();
}

QStringList exportListOf(const QString &list)
{
    QStringList assignments;
    for (const QString &part : list.split(u',')) {
        if (part.contains(u'='))
            assignments << part;
        else if (!assignments.isEmpty() && part != u"ALL")
            assignments.last() += u',' + part;
    }
    return assignments;
}

/// Returns the NAME=VALUE words of a launch line, in whichever way its launcher takes them.
QStringList assignmentsOfLaunch(const QStringList &words)
{
    QStringList assignments;
    for (qsizetype i = 0; i < words.size(); ++i) {
        const QString &word = words[i];
        const QString next = words.value(i + 1);
        if ((word == u"-genv" || word == u"-env") && !next.contains(u'=')) {
            assignments << next + u'=' + words.value(i += 2);
        } else if (word == u"--mca" || word == u"-mca" || word == u"--gmca" || word == u"-gmca") {
            assignments << "OMPI_MCA_"_L1 + next + u'=' + words.value(i += 2);
        } else if (word == u"--export" || word.startsWith(u"--export=")) {
            assignments << exportListOf(word == u"--export" ? words.value(++i)
                                                            : word.section(u'=', 1));
        } else if (word.startsWith(u"--env=")) {
            assignments << word.section(u'=', 1);
        } else if (word == u"-c" && words.value(i - 1).endsWith(u"sh")) {
            assignments << wordsOfCommand(QString(words.value(++i)).replace(u"; "_s, u" "_s));
        } else if (word == u"-x" || word == u"-genv" || word == u"-env" || word == u"--env") {
            assignments << words.value(++i);
        } else if (!word.isEmpty() && word.front().isUpper()) {
            assignments << word;
        }
    }
    return assignments;
}

} // namespace

void LoggedSetting::fillFrom(const LoggedSetting &other)
{
    Setting all = other.variables;
    all.insert(variables);
    variables = all;
    isKnown = isKnown || other.isKnown;
    command = command.isEmpty() ? other.command : command;
}

LoggedVariables::Line LoggedVariables::read(const QString &text)
{
    // A prefix of any kind may stand before a trace's "+" or a prompt.
    static const QRegularExpression shell(
        uR"(^.{0,300}?(?:(?:^|[\s:\]])(\++) |(?:^|[\w~/\])]|\s(?!%))[$%❯] |[\w~/\])]# |\[command\]|^(?=export |unset ))(?=[^\s\d])(.*))"_s);
    if (text.size() > LongestCommand)
        return Line::Other;
    if (text.contains(u"CCL INFO") || text.contains(u"CCL WARN") || text.contains(u"set by env"))
        return readReport(withoutColourCodes(text));
    const bool isRow =
        m_continued.isEmpty() && std::ranges::none_of(text, [](QChar c) {
            return c == u'=' || c == u'_' || c == u'+' || c == u'$' || c == u'\\' || c == u'n';
        });
    if (isRow)
        return Line::Other;
    QString line = withoutColourCodes(text).replace(QChar::Nbsp, u' ').trimmed();
    if (!m_continued.isEmpty())
        line = std::exchange(m_continued, {}) + withoutPrefix(line);
    if (line.endsWith(u'\\') && line.size() < LongestCommand) {
        m_continued = line.chopped(1) + u' ';
        return Line::Command;
    }
    const QString plain = withoutPrefix(line).trimmed();
    const QRegularExpressionMatch command =
        shell.match(plain.startsWith(u"export ") ? plain : line);
    if (command.hasMatch() && !command.captured().contains(u"# Overall"))
        return readCommands(command.captured(2), command.hasCaptured(1));
    if (const QString launch = launchIn(line); !launch.isEmpty()) {
        readLaunch(launch);
        return Line::Launch;
    }
    if (const QString word = dumpedAssignment(plain);
        describesSetUp(word.section(u'=', 0, 0))
        && (word.count(u'=') == 1 || !word.contains(u' '))) {
        // A new dump shows all that is set, so it replaces the last one.
        if (!std::exchange(m_isDumping, true))
            m_dumped.clear();
        assignPlainly(m_dumped, word);
        return Line::Command;
    }
    return readAnnouncement(line) ? Line::Command : Line::Other;
}

LoggedVariables::Line LoggedVariables::readReport(const QString &line)
{
    static const QRegularExpression report(
        uR"(\b(?:([NR]CCL_\w+) set (by env(?:ironment)? )?to|(?:(TUNER|PROFILER)/Plugin: )?Plugin name set by env to) (.*?)\.?\s*$)"_s);
    static const QRegularExpression plugin(uR"(NET/OFI (?:Setting|Overriding) (\w+))"_s);
    // Start-up lines show that NCCL was talking, so it would have reported a variable.
    m_showsReports =
        m_showsReports || line.contains(u"INFO Bootstrap") || line.contains(u"INFO Using network");
    if (line.contains(u"NET/OFI") && m_setByPlugin.size() < MostVariables)
        m_setByPlugin << plugin.match(line).captured(1);
    const QRegularExpressionMatch match =
        line.contains(u" set ") ? report.match(line) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return Line::Other;
    const QString name =
        match.hasCaptured(1)
            ? match.captured(1)
            : u"NCCL_%1_PLUGIN"_s.arg(match.hasCaptured(3) ? match.captured(3) : u"NET"_s);
    // The other forms may give the value as NCCL understood it, without a leading "^" or "=".
    if (match.hasCaptured(2) || !m_reported.contains(name))
        assignPlainly(m_reported, name + u'=' + match.captured(4));
    return Line::Report;
}

LoggedVariables::Line LoggedVariables::readCommands(const QString &commands, bool isTrace)
{
    static const QRegularExpression separator(
        uR"((?:"[^"]*"|'[^']*')(*SKIP)(*FAIL)|(?:;|&&)\s*(?:do\s+)?)"_s);
    Line kind = Line::Other;
    for (const QString &command : commands.split(separator, Qt::SkipEmptyParts)) {
        const QStringList words = wordsOfCommand(command);
        const QString verb = words.value(0);
        const bool isOwn =
            verb == u"export" || verb == u"declare" || verb == u"unset"
            || std::ranges::all_of(words, [](const QString &word) { return word.contains(u'='); });
        // A wrapper script shows no launcher, but the variables before it are meant for it.
        const bool setsVariable =
            verb == u"env" ? words.size() > 2 && command.contains(u'=')
                           : isTuningVariable(verb.section(u'=', 0, 0)) && verb.contains(u'=');
        if (isOwn) {
            readShellCommand(words, isTrace);
            kind = std::max(kind, Line::Command);
        } else if (verb != u"echo"
                   && (setsVariable || namesBenchmark(command) || !launchIn(command).isEmpty())) {
            readLaunch(command);
            kind = Line::Launch;
        }
    }
    return kind;
}

void LoggedVariables::readShellCommand(const QStringList &words, bool isTrace)
{
    const QString verb = words.value(0);
    if (verb == u"export" || (verb == u"declare" && words.value(1) == u"-x")) {
        m_showsCommands = true;
        for (const QString &word : words.sliced(1)) {
            if (!assign(m_exported, word) && m_assigned.contains(word))
                m_exported.insert(word, m_assigned[word]);
        }
    } else if (verb == u"unset") {
        m_showsCommands = true;
        for (const QString &word : words) {
            for (Setting *variables : {&m_exported, &m_assigned, &m_prefixed, &m_dumped})
                variables->remove(word);
        }
    } else {
        // The shell traces "A=1 command" as an assignment on a line of its own.
        for (qsizetype i = 0; i < words.size() && assign(m_assigned, words[i]); ++i) {
            const QString name = words[i].section(u'=', 0, 0);
            if (m_exported.contains(name))
                m_exported[name] = m_assigned.value(name);
            else if (isTrace && isTuningVariable(name))
                m_prefixed[name] = m_assigned.value(name);
        }
    }
}

void LoggedVariables::readLaunch(const QString &command)
{
    const QStringList words = wordsOfCommand(command);
    m_showsCommands = true;
    m_command = command.simplified();
    m_launched = std::exchange(m_prefixed, {});
    for (const QString &word : assignmentsOfLaunch(words))
        assign(m_launched, word);
    for (qsizetype i = 1; words.value(0) == u"env" && words.value(i) == u"-u"; i += 2)
        m_launched.insert(words.value(i + 1), QString());
}

/// Reads a line such as "=== Testing NCCL_ALGO=Tree ===", which a script prints before a run.
bool LoggedVariables::readAnnouncement(const QString &line)
{
    static const QRegularExpression assignment(
        uR"re(\b([A-Z][A-Z0-9]*_\w+)(?:=| += +|: +)(?:"([^"]*)"|'([^']*)'|([^\s;)\]]*)))re"_s);
    static const QRegularExpression advice(
        uR"(\b(?:try|please|consider|should|may|can|must|not|warn\w*|error|hint|unused|export|echo|if)\b)"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression unset(uR"(^(?:\W*(?:default|unset|not|none)\W*)?$)"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    if (!line.contains(u'_') || line.contains(advice))
        return false;
    bool found = false;
    for (const QRegularExpressionMatch &match : assignment.globalMatch(line)) {
        QString value = match.captured(2) + match.captured(3) + match.captured(4);
        value.chop(value.endsWith(u',') || value.endsWith(u':') ? 1 : 0);
        if (describesSetUp(match.captured(1)) && m_announced.size() < MostVariables) {
            m_announced.insert(match.captured(1), value.contains(unset) ? QString() : value);
            found = true;
        }
    }
    return found;
}

/// Stores NAME=VALUE, with the variables in the value that the log has shown filled in.
bool LoggedVariables::assign(Setting &variables, const QString &word) const
{
    static const QRegularExpression reference(uR"(\$(?:(\w+)|\{(\w+)\}))"_s);
    QString expanded;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : reference.globalMatch(word)) {
        const QString name = match.captured(1) + match.captured(2);
        expanded += word.sliced(end, match.capturedStart() - end)
                    + m_exported.value(name, m_assigned.value(name, match.captured()));
        expanded.truncate(LongestCommand);
        end = match.capturedEnd();
    }
    return assignPlainly(variables, expanded + word.sliced(end));
}

LoggedSetting LoggedVariables::launched() const
{
    LoggedVariables copy = *this;
    copy.m_reported.clear();
    return copy.take();
}

LoggedSetting LoggedVariables::take()
{
    static const QRegularExpression hiddenOptions(uR"(\s"?\$\{?\w*(?:ENV|CCL|VARS))"_s);
    Setting reported = std::exchange(m_reported, {});
    for (const QString &name : std::exchange(m_setByPlugin, {}))
        reported.remove(name);
    const bool wasReported = std::exchange(m_showsReports, false) || !reported.isEmpty();
    LoggedSetting setting{.variables = m_dumped, .command = m_command};
    setting.isKnown =
        m_showsCommands || !m_dumped.isEmpty() || !m_announced.isEmpty() || !m_prefixed.isEmpty();
    setting.isKnown = setting.isKnown && !m_command.contains(hiddenOptions);
    // What was launched is kept, as one launch may print many tables.
    for (const Setting &source : {std::exchange(m_announced, {}), reported, m_exported, m_launched,
                                  std::exchange(m_prefixed, {})})
        setting.variables.insert(source);
    m_isDumping = false;
    for (auto &&[name, value] : setting.variables.asKeyValueRange()) {
        if (value.contains(u'$') && isTuningVariable(name) && describesSetUp(name)
            && name != u"LD_PRELOAD") {
            value = reported.value(name);
            setting.isKnown = false;
        }
    }
    setting.isKnown = setting.isKnown || wasReported;
    dropIncidental(setting.variables);
    return setting;
}

Setting parseParameters(const QString &text)
{
    Setting variables;
    for (const QString &line : text.split(u'\n'))
        assignPlainly(variables, line.trimmed());
    return variables;
}

std::optional<Setting> parseEnvironmentDump(const QString &text)
{
    Setting variables;
    qsizetype assignments = 0;
    qsizetype others = 0;
    for (const QString &line : withoutColourCodes(text).split(u'\n', Qt::SkipEmptyParts)) {
        const QString word = dumpedAssignment(withoutPrefix(line).trimmed());
        assignments += word.isEmpty() ? 0 : 1;
        // The bodies of exported shell functions are indented.
        others += word.isEmpty() && !line.front().isSpace() && line != u"}"
                          && !line.startsWith(u"BASH_FUNC")
                      ? 1
                      : 0;
        if (describesSetUp(word.section(u'=', 0, 0)))
            assignPlainly(variables, word);
    }
    dropIncidental(variables);
    const bool isScript =
        text.startsWith(u"#!") || text.contains(u"nGpus") || text.contains(u"# OSU");
    return assignments > others && !isScript ? std::optional(variables) : std::nullopt;
}

} // namespace ringside
