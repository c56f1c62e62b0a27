#include "tuning/import/factors.h"

#include "base/shell.h"
#include "tuning/config/catalogue.h"

namespace ringside {
namespace {

constexpr qsizetype MostWords = 40;
constexpr std::size_t MostProposed = 20;

/// Pairs the names and the patterns of factors, in the order of the path.
using Drafts = QList<std::pair<QString, QString>>;

/// Escapes only what must be, so that people can read and edit the pattern.
QString escaped(QString text)
{
    static const QRegularExpression special(uR"((?=[\\^$.|?*+()\[\]{}]))"_s);
    return text.replace(special, u"\\"_s);
}

QString shapeOf(QString text)
{
    static const QRegularExpression number(uR"(\d+(?:\.\d+)*)"_s);
    return text.replace(number, u"0"_s);
}

/// Drafts a factor for each number that has a label, as in "nccl-2.23.4", "nccl_2_18",
/// "CROSS_NIC_1" or "16nodes".
void draftNumbers(const QString &part, Drafts &drafts)
{
    static const QRegularExpression labelled(
        uR"((?<![A-Za-z])((?:[A-Z][A-Z0-9]*_)*?[A-Z](?:[A-Z0-9]*[A-Z])?|[A-Za-z]+)([-_=.]?v?)\d+(?:([._])\d{1,3}(?![\dA-Za-z]))*(?![\dA-Z]|[a-z]{2})|(?<![\d.])\d+([-_]?)([A-Za-z]+))"_s);
    for (const QRegularExpressionMatch &match : labelled.globalMatch(part)) {
        const QString name = match.captured(1) + match.captured(5);
        const QString label = (name.size() < 3 ? uR"((?<![A-Za-z]))"_s : QString())
                              + escaped(name + match.captured(2));
        const QString whole =
            match.hasCaptured(1) ? label + uR"((\d+))"_s : uR"((\d+))"_s + match.captured(4) + name;
        const QString version = label + uR"(([\d%1]*\d))"_s.arg(match.captured(3));
        // One version among whole numbers makes the pattern that of a version.
        const auto known = std::ranges::find_if(drafts, [&](const auto &draft) {
            return draft.second == whole
                   || (draft.first == name && draft.second.startsWith(label + uR"(([\d)"_s));
        });
        if (known == drafts.end() && drafts.size() < 200)
            drafts << std::pair(name, match.hasCaptured(3) ? version : whole);
        else if (known != drafts.end() && match.hasCaptured(3))
            known->second = version;
    }
}

std::pair<QString, QString> choiceOf(const QString &name, QStringList words, const QString &before,
                                     const QString &after)
{
    words.sort();
    std::ranges::transform(words, words.begin(), escaped);
    return {name, u"%1(%2)%3"_s.arg(before, words.join(u'|'), after)};
}

/// Drafts a factor for each word that varies at one depth of the paths, or for the whole name
/// where the names are built differently.
void draftWords(const QStringList &parts, bool isFile, Drafts &drafts)
{
    static const QRegularExpression gap(uR"([-_ ]|\.(?!\d))"_s);
    const QString name = isFile ? u"name"_s : u"folder"_s;
    QList<QStringList> columns(shapeOf(parts.first()).split(gap).size());
    bool areAlike = true;
    bool areNumbers = true;
    for (const QString &part : parts) {
        const QStringList words = part.split(gap);
        areAlike = areAlike && words.size() == columns.size();
        areNumbers = areNumbers && shapeOf(part) == u"0";
        for (qsizetype i = 0; areAlike && i < words.size(); ++i)
            columns[i] << words[i];
    }
    if (!areAlike || areNumbers) {
        if (parts.size() <= MostWords)
            drafts << choiceOf(name, parts, u"/"_s, isFile ? u"$"_s : u"/"_s);
        return;
    }
    for (qsizetype i = 0; i < columns.size(); ++i) {
        QStringList &words = columns[i];
        words.removeDuplicates();
        const bool varies = std::ranges::any_of(
            words, [&](const QString &word) { return shapeOf(word) != shapeOf(words.first()); });
        const bool isLabelled = i > 0 && columns[i - 1].size() == 1
                                && shapeOf(columns[i - 1].first()) == columns[i - 1].first();
        const QString end = isFile ? u"$"_s : u"/"_s;
        if (varies && words.size() <= MostWords)
            drafts << choiceOf(isLabelled ? columns[i - 1].first() : name, words,
                               i == 0 ? u"/"_s : u"[-_. ]"_s,
                               i + 1 == columns.size() ? end : u"[-_. ]"_s);
    }
}

} // namespace

Result<Factor> Factor::create(const QString &name, const QString &pattern)
{
    if (!isVariableName(name))
        return fail({}, Tr::tr("A factor cannot be named “%1”.").arg(name),
                    Tr::tr("Use letters, digits and _, and begin with a letter."));
    Factor factor;
    factor.m_name = name;
    factor.m_pattern = pattern;
    // Paths are absolute, so "^" stands for the start of a folder's or a file's name.
    factor.m_expression.setPattern(pattern.startsWith(u'^') ? "(?<=/)"_L1 + pattern.sliced(1)
                                                            : pattern);
    if (!factor.m_expression.isValid())
        return fail({},
                    Tr::tr("The pattern of %1 is no regular expression: %2.")
                        .arg(name, factor.m_expression.errorString()),
                    Tr::tr("Put the part that varies in brackets, as in nccl-([0-9.]+)."));
    return factor;
}

Result<Factor> Factor::parse(const QString &text)
{
    if (!text.contains(u'='))
        return fail({}, Tr::tr("The factor “%1” has no pattern.").arg(text),
                    Tr::tr("Write NAME=PATTERN."));
    return create(text.section(u'=', 0, 0), text.section(u'=', 1));
}

std::vector<Factor> Factor::storedIn(const Overrides &overrides)
{
    std::vector<Factor> factors;
    for (const auto &[key, pattern] : overrides.asKeyValueRange()) {
        if (key.startsWith(FactorKeyPrefix))
            create(key.sliced(FactorKeyPrefix.size()), pattern).map([&](const Factor &factor) {
                factors.push_back(factor);
            });
    }
    return factors;
}

QString Factor::valueIn(const QString &path) const
{
    QString value;
    for (const QRegularExpressionMatch &match : m_expression.globalMatch(path)) {
        if (const QString own = match.captured(m_expression.captureCount() > 0 ? 1 : 0);
            !own.isEmpty())
            value = own;
    }
    return value;
}

std::vector<Factor> factorsThatVary(const QStringList &paths)
{
    // The parts are listed by their distance from the path's end, the farthest first.
    std::map<qsizetype, std::set<QString>, std::greater<>> levels;
    for (const QString &path : paths) {
        const QStringList parts = path.split(u'/', Qt::SkipEmptyParts);
        for (qsizetype i = 0; i < parts.size(); ++i)
            levels[parts.size() - 1 - i].insert(parts[i]);
    }
    const bool isLevel = std::ranges::all_of(
        paths, [&](const QString &path) { return path.count(u'/') == paths.first().count(u'/'); });
    Drafts drafts;
    for (const auto &[level, names] : levels) {
        for (const QString &name : names)
            draftNumbers(name, drafts);
        // In trees of uneven depth, only the last two parts line up.
        if (names.size() > 1 && (isLevel || level < 2))
            draftWords({names.begin(), names.end()}, level == 0, drafts);
    }
    std::vector<Factor> factors;
    QHash<QString, int> uses;
    for (auto [name, pattern] : std::as_const(drafts)) {
        if (catalogue().find("NCCL_"_L1 + name))
            name.prepend("NCCL_"_L1);
        const Result<Factor> factor = Factor::create(
            uses.contains(name) ? name + QString::number(uses[name] + 1) : name, pattern);
        QSet<QString> values;
        for (qsizetype i = 0; factor && i < paths.size() && values.size() < 2; ++i) {
            if (const QString value = factor->valueIn(paths[i]); !value.isNull())
                values << value;
        }
        if (values.size() > 1 && factors.size() < MostProposed) {
            factors.push_back(*factor);
            ++uses[name];
        }
    }
    return factors;
}

} // namespace ringside
