#include "base/yaml_section.h"

#include "base/quantity.h"
#include "base/shell.h"

#include <cmath>

namespace ringside {

Section::Section(const YamlNode *node, ConfigIssues &issues) : m_node(node), m_issues(issues)
{
    if (node && node->kind != YamlNode::Kind::Map && node->kind != YamlNode::Kind::Null) {
        issues.error(node->line,
                     node->key.isEmpty() ? Tr::tr("Keys with values are expected here.")
                                         : Tr::tr("%1 must hold keys with values.").arg(node->key),
                     Tr::tr("Write each as “key: value” on an indented line of its own."));
        m_node = nullptr;
    }
    for (const YamlNode &entry : entries()) {
        if (entry.replacedLine > 0) {
            issues.warn(entry.line,
                        Tr::tr("%1 is also on line %2, and only the last one counts.")
                            .arg(entry.key, QString::number(entry.replacedLine)),
                        Tr::tr("Remove one of them."));
        }
    }
}

const std::vector<YamlNode> &Section::entries() const
{
    static const std::vector<YamlNode> none;
    return m_node ? m_node->children : none;
}

const YamlNode *Section::node(const QString &key)
{
    m_known.append(key);
    const YamlNode *found = m_node ? m_node->find(key) : nullptr;
    return found && found->kind != YamlNode::Kind::Null ? found : nullptr;
}

qint64 Section::line(const QString &key) const
{
    if (!m_node)
        return 1;
    const YamlNode *found = m_node->find(key);
    return found ? found->line : m_node->line;
}

QString Section::text(const QString &key, const QString &otherwise)
{
    const YamlNode *found = node(key);
    if (found && found->kind != YamlNode::Kind::Scalar) {
        m_issues.error(found->line, Tr::tr("%1 must be a single value.").arg(key),
                       Tr::tr("If the value has brackets, braces or a colon, put it in quotes."));
    }
    return found ? found->text : otherwise;
}

QString Section::required(const QString &key)
{
    const QString value = text(key);
    if (value.isEmpty())
        reject(key, Tr::tr("This entry has no %1.").arg(key), Tr::tr("Add one."));
    return value;
}

std::optional<double> Section::number(const QString &key)
{
    const QString word = text(key);
    if (const std::optional<double> value = parseNumber(word); value && std::abs(*value) <= 1e15)
        return value;
    if (!word.isEmpty())
        reject(key, Tr::tr("%1 must be a number, not “%2”.").arg(key, word));
    return std::nullopt;
}

std::optional<qint64> Section::integer(const QString &key, qint64 least, qint64 most)
{
    const QString word = text(key);
    const std::optional<double> value = parseNumber(QString(word).remove(u'_'));
    if (value && *value == std::floor(*value) && *value >= double(least) && *value <= double(most))
        return qint64(*value);
    if (!word.isEmpty()) {
        m_issues.error(line(key), Tr::tr("%1 cannot be “%2”.").arg(key, word),
                       Tr::tr("Give a whole number from %1 to %2.").arg(least).arg(most));
    }
    return std::nullopt;
}

std::optional<int> Section::count(const QString &key, int least)
{
    const std::optional<qint64> value = integer(key, least, 10'000'000);
    return value ? std::optional(int(*value)) : std::nullopt;
}

std::optional<double> Section::seconds(const QString &key)
{
    const QString word = text(key);
    const std::optional<double> value = parseDuration(word);
    if (value && *value > 0 && *value < 1e9)
        return value;
    if (!word.isEmpty()) {
        m_issues.error(line(key), Tr::tr("%1 cannot be “%2”.").arg(key, word),
                       Tr::tr("Give a time above zero, such as 300, 45s, 10m or 2h."));
    }
    return std::nullopt;
}

std::optional<bool> Section::flag(const QString &key)
{
    static constexpr Names<bool, 8> truths{{{{true, "true"},
                                             {false, "false"},
                                             {true, "yes"},
                                             {false, "no"},
                                             {true, "on"},
                                             {false, "off"},
                                             {true, "1"},
                                             {false, "0"}}}};
    return choice(key, truths);
}

std::vector<YamlNode> Section::items(const QString &key)
{
    const YamlNode *found = node(key);
    if (!found)
        return {};
    std::vector<YamlNode> result;
    for (const YamlNode &item :
         found->kind == YamlNode::Kind::List ? found->children : std::vector{*found}) {
        if (item.kind == YamlNode::Kind::List || item.kind == YamlNode::Kind::Map) {
            m_issues.error(item.line, Tr::tr("%1 must be a list of single values.").arg(key),
                           Tr::tr("If a value has brackets, braces or a colon, put it in quotes."));
        } else {
            result.push_back(item);
        }
    }
    return result;
}

QStringList Section::words(const QString &key)
{
    const YamlNode *found = node(key);
    if (found && found->kind == YamlNode::Kind::Scalar) {
        const std::optional<QStringList> split = shellSplit(found->text);
        if (!split)
            m_issues.error(found->line, Tr::tr("A quote in %1 is not closed.").arg(key),
                           Tr::tr("Close it, or write the words as a list."));
        return split.value_or(QStringList());
    }
    return texts(key);
}

QStringList Section::texts(const QString &key)
{
    QStringList result;
    for (const YamlNode &item : items(key))
        result.append(item.text);
    return result;
}

std::vector<Section> Section::sections(const QString &key)
{
    const YamlNode *found = node(key);
    std::vector<Section> result;
    if (!found)
        return result;
    for (const YamlNode &item :
         found->kind == YamlNode::Kind::List ? std::span(found->children) : std::span(found, 1))
        result.push_back(within(&item));
    return result;
}

void Section::allowOnly(const QString &keys)
{
    const QStringList known = keys.split(u' ');
    for (const YamlNode &entry : entries()) {
        if (!known.contains(entry.key))
            reject(entry.key, Tr::tr("There is no key “%1”.").arg(entry.key),
                   suggestWord(entry.key, known));
    }
}

void Section::reject(const QString &key, const QString &cause, const QString &fix)
{
    m_issues.error(line(key), cause, fix);
}

QString Section::oneOf(const QString &key, const QStringList &known)
{
    const QString word = text(key);
    if (word.isEmpty() || known.contains(word, Qt::CaseInsensitive))
        return word;
    m_issues.error(line(key), Tr::tr("%1 cannot be “%2”.").arg(key, word),
                   suggestWord(word, known));
    m_issues.offer(word, nearestWord(word, known));
    return {};
}

void Section::reportUnknownKeys()
{
    m_known.removeDuplicates();
    for (const YamlNode &entry : entries()) {
        if (m_known.contains(entry.key))
            continue;
        m_issues.warn(entry.line, Tr::tr("The key %1 is unknown, and is ignored.").arg(entry.key),
                      suggestWord(entry.key, m_known));
        if (const QString nearest = nearestWord(entry.key, m_known); !m_node->find(nearest))
            m_issues.offer(entry.key, nearest);
    }
}

} // namespace ringside
