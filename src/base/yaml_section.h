#pragma once

#include "base/config_issues.h"
#include "base/names.h"
#include "base/spelling.h"
#include "base/yaml_tree.h"

namespace ringside {

/// Reads the keys of one YAML map by type. A key that is absent, null or wrong reads as empty, and
/// a wrong one is reported to the ConfigIssues.
class Section
{
public:
    /// `node` may be null, for a section that is absent.
    Section(const YamlNode *node, ConfigIssues &issues);

    const YamlNode *node(const QString &key);
    /// Returns a reader of another node that reports to the same place.
    Section within(const YamlNode *other) const { return {other, m_issues}; }
    /// Returns the line of the key or, if the key is absent, of the section.
    qint64 line(const QString &key = {}) const;
    /// Returns all entries. It is for a map whose keys are the user's own names.
    const std::vector<YamlNode> &entries() const;

    bool has(const QString &key) const { return m_node && m_node->find(key); }

    QString text(const QString &key, const QString &otherwise = {});
    /// Returns the key's text, and reports an error if it is absent or empty.
    QString required(const QString &key);
    std::optional<double> number(const QString &key);
    std::optional<qint64> integer(const QString &key, qint64 least, qint64 most);
    std::optional<int> count(const QString &key, int least = 0);
    std::optional<double> seconds(const QString &key);
    std::optional<bool> flag(const QString &key);
    /// Reads a list of scalars, or one scalar in place of a list.
    std::vector<YamlNode> items(const QString &key);
    QStringList texts(const QString &key);
    /// Reads a list of maps, or one map in place of a list.
    std::vector<Section> sections(const QString &key);
    /// Reads a list of words, or one line that is split as a shell would split it.
    QStringList words(const QString &key);

    /// Returns the key's value if it is one of `known`, whatever its case. Any other value is
    /// reported, and reads as empty.
    QString oneOf(const QString &key, const QStringList &known);

    template<typename Enum, std::size_t Count>
    std::optional<Enum> choice(const QString &key, const Names<Enum, Count> &names)
    {
        return names.value(oneOf(key, names.all()));
    }

    /// Warns of the keys that nothing has asked for.
    void reportUnknownKeys();
    /// Reports an error for each key that is not in `keys`, which lists them between blanks.
    void allowOnly(const QString &keys);
    /// Reports an error at the key's line.
    void reject(const QString &key, const QString &cause, const QString &fix = {});

private:
    const YamlNode *m_node;
    ConfigIssues &m_issues;
    QStringList m_known;
};

/// Parses a small YAML file and lets `read` take it apart. It fails with the first error.
template<typename Read>
auto readYaml(const QString &text, const QString &path, Read read)
    -> Result<decltype(read(std::declval<Section &>()))>
{
    const Result<YamlNode> root = parseYaml(text);
    if (!root)
        return fail({path, root.error().line, root.error().cause, root.error().fix});
    ConfigIssues issues;
    Section section(&*root, issues);
    auto value = read(section);
    const auto first = std::ranges::find(issues.all, Severity::Error, &ConfigIssue::severity);
    if (first != issues.all.end())
        return fail({path, first->problem.line, first->problem.cause, first->problem.fix});
    return value;
}

} // namespace ringside
