#include "tuning/tables/tuner_file.h"

#include "base/files.h"
#include "base/format.h"
#include "base/spelling.h"

namespace ringside {
namespace {

constexpr qsizetype LongestLine = 254;
constexpr std::size_t MostIssues = 200;
/// No message is larger than this, so a range that reaches it counts as endless.
constexpr quint64 Boundless = quint64(1) << 40U;

QString sizeText(quint64 bytes)
{
    return bytes >= Boundless ? u"∞"_s : formatBytes(qint64(bytes));
}

class LineReader
{
public:
    LineReader(qint64 line, ConfigIssues &issues) : m_line(line), m_issues(issues) {}

    std::optional<TunerRule> read(const QString &text)
    {
        // Empty fields are skipped, as the library's strtok() skips them.
        m_fields = text.split(u',', Qt::SkipEmptyParts);
        const bool isComment = text.trimmed().startsWith(u'#');
        if (text.toUtf8().size() > LongestLine)
            error(Tr::tr("The line is longer than %1 bytes, so its rest is read as another.")
                      .arg(LongestLine),
                  Tr::tr("Shorten it."));
        if (text.startsWith(u'#') || text.trimmed().isEmpty() || (isComment && m_fields.size() < 8))
            return std::nullopt;
        if (m_fields.size() < 8) {
            error(Tr::tr("The line has %n field(s) and is skipped.", nullptr, m_fields.size()),
                  Tr::tr("Give at least eight, between commas."));
            return std::nullopt;
        }
        if (isComment || !m_fields[1].contains(QRegularExpression(uR"(\d)"_s))) {
            error(Tr::tr("This header or comment is read as a rule for allreduce."),
                  Tr::tr("Put # in its first column."));
            return std::nullopt;
        }
        if (text.contains(u",,") || text.startsWith(u','))
            error(Tr::tr("An empty field shifts those after it."), Tr::tr("Write -1 for any."));
        TunerRule rule{m_line,
                       word(0, tunerCollectives(), u"allreduce"_s),
                       bytes(1),
                       bytes(2),
                       word(3, tunerAlgorithms(), u"ring"_s),
                       word(4, tunerProtocols(), u"simple"_s),
                       number(5),
                       {number(6), number(7), number(8), number(9)}};
        if (rule.conditions[3] >= 0)
            m_issues.warn(m_line,
                          Tr::tr("Ranks may differ in whether their buffers are registered, so "
                                 "Ringside's plugin skips this rule."),
                          Tr::tr("Write -1 for any."));
        if (rule.from > rule.to)
            error(Tr::tr("The range ends before it begins, so it never matches."),
                  Tr::tr("Swap its ends."));
        return rule;
    }

private:
    void error(const QString &cause, const QString &fix) { m_issues.error(m_line, cause, fix); }

    QString word(int field, const QStringList &known, const QString &otherwise)
    {
        const QString given = m_fields[field].trimmed();
        if (!known.contains(given))
            error(Tr::tr("“%1” is read as %2.").arg(given.left(40), otherwise),
                  known.contains(given.toLower()) ? Tr::tr("Write it in lower case.")
                                                  : suggestWord(given, known));
        return known.contains(given) ? given : otherwise;
    }

    /// Returns the digits at the start of a field, as C reads them.
    QString digits(int field)
    {
        static const QRegularExpression start(uR"(^[+-]?\d+)"_s);
        const QString given = m_fields[field].trimmed();
        const QString read = start.match(given).hasMatch() ? start.match(given).captured() : u"0"_s;
        if (read != given)
            error(Tr::tr("“%1” is read as %2.").arg(given.left(40), read),
                  Tr::tr("Write plain decimal digits."));
        return read;
    }

    quint64 bytes(int field)
    {
        bool fits = false;
        const quint64 value = digits(field).toULongLong(&fits);
        return fits ? value : std::numeric_limits<quint64>::max();
    }

    int number(int field)
    {
        return field < m_fields.size() && !m_fields[field].trimmed().isEmpty()
                   ? digits(field).toInt()
                   : -1;
    }

    qint64 m_line;
    ConfigIssues &m_issues;
    QStringList m_fields;
};

/// A gap is meant in a file that names Ringside's plugin. `isForOthers` says that it does not.
void checkRanges(std::vector<TunerRule> rules, bool isForOthers, ConfigIssues &issues)
{
    std::erase_if(rules, [](const TunerRule &rule) { return rule.from > rule.to; });
    std::ranges::stable_sort(rules, {}, [](const TunerRule &rule) {
        return std::tie(rule.collective, rule.conditions, rule.from);
    });
    const QString fix = Tr::tr("Ringside's plugin leaves those to the library. NVIDIA's example "
                               "plugin runs them on one channel.");
    const TunerRule *furthest = nullptr;
    for (std::size_t i = 0; i < rules.size(); ++i) {
        const TunerRule &rule = rules[i];
        const quint64 next = furthest ? std::min(furthest->to, Boundless) + 1 : 0;
        if (isForOthers && rule.channels <= 0)
            issues.warn(
                rule.line,
                Tr::tr("Without a channel count, NCCL's example plugin may use one channel."),
                Tr::tr("Write the count."));
        if (isForOthers && rule.from > std::max<quint64>(next, 1) && next < Boundless)
            issues.warn(rule.line,
                        Tr::tr("No rule for %1 covers %2 to %3 bytes.")
                            .arg(rule.scope())
                            .arg(next)
                            .arg(rule.from - 1),
                        fix);
        if (furthest && rule.from <= furthest->to)
            issues.warn(
                std::max(rule.line, furthest->line),
                Tr::tr("The range overlaps that of line %1, which comes first and wins.")
                    .arg(std::min(rule.line, furthest->line)),
                Tr::tr("Both ends belong to a range, so begin one byte after the other ends."));
        furthest = furthest && furthest->to > rule.to ? furthest : &rule;
        if (i + 1 < rules.size() && rules[i + 1].scope() == rule.scope())
            continue;
        if (isForOthers && furthest->to < Boundless)
            issues.warn(furthest->line,
                        Tr::tr("No rule for %1 covers sizes above %2.")
                            .arg(rule.scope(), sizeText(furthest->to)),
                        fix);
        furthest = nullptr;
    }
}

} // namespace

QString TunerRule::scope() const
{
    const std::array texts = {Tr::tr("%n node(s)", nullptr, conditions[0]),
                              Tr::tr("%n rank(s)", nullptr, conditions[1]),
                              Tr::tr("%1 pipelined").arg(conditions[2]),
                              conditions[3] == 0 ? Tr::tr("not registered") : Tr::tr("registered")};
    QStringList parts = {collective};
    for (std::size_t i = 0; i < texts.size(); ++i) {
        if (conditions.at(i) >= 0)
            parts << texts.at(i);
    }
    return parts.join(", "_L1);
}

QString TunerRule::choice() const
{
    return channels > 0
               ? Tr::tr("%1, %2, %n channel(s)", nullptr, channels).arg(algorithm, protocol)
               : u"%1, %2"_s.arg(algorithm, protocol);
}

QList<QStringList> TunerFile::table() const
{
    QList<QStringList> rows = {
        {Tr::tr("For"), Tr::tr("Choice"), Tr::tr("From"), Tr::tr("To"), Tr::tr("Line")}};
    for (const TunerRule &rule : rules)
        rows << QStringList{rule.scope(), rule.choice(), sizeText(rule.from), sizeText(rule.to),
                            QString::number(rule.line)};
    return rows;
}

TunerFile parseTunerFile(const QString &text, const QString &path)
{
    TunerFile file{path};
    for (qint64 line = 0; const QString &own : text.split(u'\n')) {
        if (std::optional<TunerRule> rule = LineReader(++line, file.issues).read(own))
            file.rules.push_back(*rule);
    }
    checkRanges(file.rules, !text.contains(TunerPluginName), file.issues);
    std::vector<ConfigIssue> &all = file.issues.all;
    std::ranges::stable_sort(all, {}, [](const ConfigIssue &issue) {
        return std::pair(issue.severity, issue.problem.line);
    });
    if (all.size() > MostIssues) {
        const auto more = qsizetype(all.size() - MostIssues);
        all.resize(MostIssues);
        file.issues.warn(0, Tr::tr("There are %n more problem(s).", nullptr, more),
                         Tr::tr("Mend these first."));
    }
    for (ConfigIssue &issue : all)
        issue.problem.file = path;
    return file;
}

Result<TunerFile> readTunerFile(const QString &path)
{
    return readText(path, MaxTunerFileBytes)
        .and_then([&](const QString &text) -> Result<TunerFile> {
            TunerFile file = parseTunerFile(text, path);
            if (file.rules.empty())
                return fail(path,
                            Tr::tr("This is neither a results file nor a tuner file with a rule."),
                            Tr::tr("A rule reads like: allreduce,0,65536,tree,ll,4,2,16"));
            return file;
        });
}

bool looksLikeTunerFile(const QString &path)
{
    static const QRegularExpression rule(
        uR"((?im)^ *(all|reduce|broadcast)\w* *,[^,\n]*,[^,\n]*, *(tree|ring|collnet|nvls|pat|-1))"_s);
    return QFileInfo(path).isFile()
           && readText(path, MaxTunerFileBytes).value_or(QString()).contains(rule);
}

} // namespace ringside
