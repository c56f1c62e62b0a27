#pragma once

#include "base/yaml_tree.h"

#include <QStringList>

// Values into YAML text.
namespace ringside {

/// Plain where that reads back the same, in flow style too, unless `quote` asks for ' or ".
QString yamlScalar(const QString &text, QChar quote = {});
/// On one line.
QString flowYaml(const YamlNode &node);
/// The entries of a map as indented lines, with lists on one line each.
QString blockYaml(const YamlNode &map, int indent = 0);

YamlNode scalarNode(const QString &text);
YamlNode listNode(const QStringList &items);
YamlNode mapNode(const std::vector<std::pair<QString, YamlNode>> &entries);

/// Whether two values mean the same, wherever and however they are written.
bool sameValue(const YamlNode &first, const YamlNode &second);
const YamlNode *nodeAt(const YamlNode &root, const QStringList &path);

} // namespace ringside
