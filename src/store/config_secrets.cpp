#include "store/config_secrets.h"

#include "base/yaml_text.h"

namespace ringside {
namespace {

constexpr QLatin1StringView FixedSection("fixed_env_vars");

void takeFromValues(YamlNode &node, Secrets &secrets, QStringList &names)
{
    // A pattern such as 'token=(\S+)' only looks like a secret.
    if (node.key == u"metrics")
        return;
    if (node.kind == YamlNode::Kind::Scalar) {
        node.text = takeSecrets(node.text, secrets);
        names += secretNamesIn(node.text);
    }
    QString flag;
    for (YamlNode &child : node.children) {
        // In a list of words, the value follows its flag or, after MPICH's -genv, its name.
        static const QRegularExpression name(uR"(^(--[\w-]+|[A-Z][A-Z\d_]+)$)"_s);
        if (node.kind == YamlNode::Kind::List && flag.contains(name) && !child.text.startsWith(u'-')
            && isSecret(flag, child.text))
            child.text = addSecret(secrets, flag, child.text);
        takeFromValues(child, secrets, names);
        flag = child.text;
    }
}

/// Replaces the secrets in a config's text. An alias, an escape or a value that is also an ordinary
/// word can defeat this, so the caller checks the result.
QString withPlaceholders(QString text, const Secrets &secrets)
{
    std::multimap<qsizetype, QString, std::greater<>> longestFirst;
    for (const auto &[name, value] : secrets.asKeyValueRange())
        longestFirst.emplace(value.size(), name);
    for (const QString &name : longestFirst | std::views::values)
        text.replace(secrets[name], secretPlaceholder(name));
    QStringList lines = text.split(u'\n');
    for (QString &line : lines) {
        static const QRegularExpression comment(uR"((^|\s)#)"_s);
        if (const qsizetype start = line.indexOf(comment); start >= 0)
            line = line.first(start) + withoutSecrets(line.sliced(start));
    }
    return lines.join(u'\n');
}

} // namespace

QStringList takeSecrets(YamlNode &root, Secrets &secrets)
{
    for (YamlNode &section : root.children) {
        for (YamlNode &entry : section.children) {
            if (section.key == FixedSection && isSecret(entry.key, entry.text))
                entry.text = addSecret(secrets, entry.key, entry.text);
        }
    }
    QStringList names;
    for (YamlNode &section : root.children) {
        if (section.key != u"optimize_params" && section.key != u"constraints")
            takeFromValues(section, secrets, names);
    }
    names.removeDuplicates();
    return names;
}

Secrets takeConfigSecrets(QString &configText, Overrides &overrides)
{
    Secrets secrets;
    if (Result<YamlNode> root = parseYaml(configText)) {
        takeSecrets(*root, secrets);
        if (const QString edited = withPlaceholders(configText, secrets);
            edited != configText || !secrets.isEmpty()) {
            const Result<YamlNode> again = parseYaml(edited);
            configText = again && sameValue(*again, *root) ? edited : blockYaml(*root);
        }
    }
    for (auto entry = overrides.begin(); entry != overrides.end(); ++entry) {
        const QString name = entry.key().section(u'.', 1);
        if (entry.key().startsWith(FixedSection) && isSecret(name, *entry)) {
            secrets.remove(name);
            *entry = addSecret(secrets, name, *entry);
        } else if (!entry.key().startsWith(SessionKeyPrefix)) {
            *entry = takeSecrets(*entry, secrets);
        }
    }
    return secrets;
}

} // namespace ringside
