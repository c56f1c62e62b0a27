#include "tuning/import/logged_variables.h"

#include "base/secrets.h"
#include "base/shell.h"
#include "benchlog/log_line.h"
#include "tuning/config/catalogue.h"

namespace ringside {
namespace {

bool assign(Setting &variables, const QString &word)
{
    const QString name = word.section(u'=', 0, 0);
    const bool isAssignment = word.contains(u'=') && isVariableName(name);
    if (isAssignment)
        variables.insert(name, word.sliced(name.size() + 1));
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

void readExportList(Setting &variables, const QString &list)
{
    QString last;
    for (const QString &part : list.split(u',')) {
        if (assign(variables, part))
            last = part.section(u'=', 0, 0);
        else if (!last.isEmpty() && part != u"ALL")
            variables[last] += u',' + part;
    }
}

} // namespace

void LoggedVariables::read(const QString &line)
{
    static const QRegularExpression report(
        uR"(\b([NR]CCL_\w+) set by environment to (.*?)\.?\s*$)"_s);
    static const QRegularExpression trace(uR"(^(?:\++ |(?=export )))"_s);
    static const QRegularExpression launch(
        uR"((?:^|[\s:$#>])((?:(?:env|\w+=\S*)\s+)*(?:\S*/)?(?:mpirun|mpiexec|orterun|prterun|srun)(?:\.\w+)?\s+-.*))"_s);
    if (line.size() > 100'000)
        return;
    if (line.contains(u"set by environment")) {
        if (const QRegularExpressionMatch match = report.match(withoutColourCodes(line));
            match.hasMatch())
            m_reported.insert(match.captured(1), match.captured(2));
        return;
    }
    const bool mayLaunch = line.contains(u"run") || line.contains(u"mpiexec");
    if (!mayLaunch && !line.contains(u'=') && !line.contains(u"export") && !line.contains(u"unset"))
        return;
    const QString plain = withoutColourCodes(line).trimmed();
    const QRegularExpressionMatch traced = trace.match(plain);
    const QRegularExpressionMatch launched =
        mayLaunch ? launch.match(plain) : QRegularExpressionMatch();
    if (launched.hasMatch()) {
        m_command = launched.captured(1);
        m_launched.clear();
        readLaunch(shellSplit(m_command).value_or(splitWords(m_command)));
    } else if (traced.hasMatch()) {
        readTrace(shellSplit(plain.sliced(traced.capturedEnd())).value_or(QStringList()));
    }
}

void LoggedVariables::readTrace(const QStringList &words)
{
    const QString verb = words.value(0);
    if (verb == u"export" || (verb == u"declare" && words.value(1) == u"-x")) {
        for (const QString &word : words.sliced(1)) {
            if (!assign(m_exported, word) && m_assigned.contains(word))
                m_exported.insert(word, m_assigned[word]);
        }
    } else if (verb == u"unset") {
        for (const QString &word : words) {
            m_exported.remove(word);
            m_assigned.remove(word);
        }
    } else if (verb == u"env") {
        readLaunch(words);
    } else {
        // The shell traces "A=1 command" as an assignment on a line of its own.
        for (qsizetype i = 0; i < words.size() && assign(m_assigned, words[i]); ++i) {
            const QString name = words[i].section(u'=', 0, 0);
            if (m_exported.contains(name))
                m_exported[name] = m_assigned[name];
            else if (isTuningVariable(name))
                m_reported[name] = m_assigned[name];
        }
    }
}

void LoggedVariables::readLaunch(const QStringList &words)
{
    for (qsizetype i = 0; i < words.size(); ++i) {
        const QString &word = words[i];
        if ((word == u"-genv" || word == u"-env") && !words.value(i + 1).contains(u'=')) {
            assign(m_launched, words.value(i + 1) + u'=' + words.value(i + 2));
            i += 2;
        } else if (word == u"--mca" || word == u"-mca") {
            assign(m_launched, "OMPI_MCA_"_L1 + words.value(i + 1) + u'=' + words.value(i + 2));
            i += 2;
        } else if (word == u"--export" || word.startsWith(u"--export=")) {
            readExportList(m_launched,
                           word == u"--export" ? words.value(++i) : word.section(u'=', 1));
        } else if (word == u"-c" && words.value(i - 1).endsWith(u"sh")) {
            for (const QString &inner : shellSplit(words.value(++i)).value_or(QStringList()))
                assign(m_launched, inner);
        } else if (word == u"-x" || word == u"-genv" || word == u"-env") {
            assign(m_launched, words.value(++i));
        } else if (!word.isEmpty() && word.front().isUpper()) {
            assign(m_launched, word);
        }
    }
}

Setting LoggedVariables::take()
{
    Setting variables = std::exchange(m_reported, {});
    variables.insert(m_exported);
    variables.insert(m_launched); // These are kept, as one launch may print many tables.
    variables.removeIf([](const Setting::iterator &entry) { return isIncidental(entry.key()); });
    return variables;
}

Setting parseParameters(const QString &text)
{
    Setting variables;
    for (const QString &line : text.split(u'\n'))
        assign(variables, line.trimmed());
    return variables;
}

} // namespace ringside
