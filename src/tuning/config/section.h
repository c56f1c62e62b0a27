#pragma once

#include "base/names.h"
#include "base/spelling.h"
#include "base/yaml_tree.h"
#include "tuning/config/findings.h"

namespace ringside {

/// Reads the keys of one YAML map by type. A key that is absent, null or wrong reads as empty,
/// and a wrong one is reported.
class Section
{
public:
    /// `node` may be null, for a section that is absent.
    Section(const YamlNode *node, Findings &findings);

    const YamlNode *node(const QString &key);
    /// Of the key or, if it is absent, of the section.
    qint64 line(const QString &key = {}) const;
    /// For a map whose keys are the user's own names.
    const std::vector<YamlNode> &entries() const;

    QString text(const QString &key);
    std::optional<qint64> integer(const QString &key, qint64 least, qint64 most);
    std::optional<int> count(const QString &key, int least = 0);
    std::optional<double> seconds(const QString &key);
    std::optional<bool> flag(const QString &key);
    /// A list of scalars, or one scalar.
    std::vector<YamlNode> items(const QString &key);
    /// A list of words, or one line that is split as a shell would.
    QStringList words(const QString &key);

    template<typename Enum, std::size_t Count>
    std::optional<Enum> choice(const QString &key, const Names<Enum, Count> &names)
    {
        const QString word = text(key);
        const std::optional<Enum> value = names.value(word);
        if (!value && !word.isEmpty()) {
            m_findings.error(line(key), Tr::tr("%1 cannot be “%2”.").arg(key, word),
                             suggestWord(word, names.all()));
            m_findings.offer(word, nearestWord(word, names.all()));
        }
        return value;
    }

    /// Warns of the keys that nothing has asked for.
    void reportUnknownKeys();

private:
    const YamlNode *m_node;
    Findings &m_findings;
    QStringList m_known;
};

} // namespace ringside
