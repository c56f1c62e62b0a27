#pragma once

#include "base/yaml_tree.h"

#include <QStringList>

// These functions build YAML values and write them as text.
namespace ringside {

/// Writes text as a YAML scalar. It has no quotes if it reads back the same that way, in flow style
/// too, unless `quote` asks for ' or ".
QString yamlScalar(const QString &text, QChar quote = {});
/// Writes a value on one line, in flow style.
QString flowYaml(const YamlNode &node);
/// Writes the entries of a map as indented lines, with each list on one line.
QString blockYaml(const YamlNode &map, int indent = 0);

YamlNode scalarNode(const QString &text);
YamlNode listNode(const QStringList &items);
YamlNode mapNode(const std::vector<std::pair<QString, YamlNode>> &entries);

/// Says whether two values mean the same, wherever and however they are written.
bool sameValue(const YamlNode &first, const YamlNode &second);
const YamlNode *nodeAt(const YamlNode &root, const QStringList &path);

} // namespace ringside
