#include "base/yaml_tree.h"

#include <QHash>
#include <QRegularExpression>

#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>

namespace ringside {
namespace {

Problem tooDeep(qint64 line)
{
    return {.line = line,
            .cause = Tr::tr("The file is nested more than %1 deep.").arg(MaxYamlDepth),
            .fix = Tr::tr("Look for unclosed brackets, or an alias inside its own anchor.")};
}

class Converter
{
public:
    Result<YamlNode> convert(const YAML::Node &source, qint64 line, int depth)
    {
        if (depth > MaxYamlDepth)
            return fail(tooDeep(line));
        if (++m_values > MaxYamlValues) {
            return fail(
                {.line = line,
                 .cause =
                     Tr::tr("The file has more than %1 values, counting what its aliases repeat.")
                         .arg(MaxYamlValues),
                 .fix = Tr::tr("Use a range in place of a long list, and fewer aliases.")});
        }
        if (source.IsMap())
            return convertMap(source, line, depth);
        YamlNode node{.line = line};
        if (source.IsScalar()) {
            node.kind = YamlNode::Kind::Scalar;
            node.text = QString::fromStdString(source.Scalar());
            node.quoted = source.Tag() != "?";
        } else if (source.IsSequence()) {
            node.kind = YamlNode::Kind::List;
            for (const YAML::Node &item : source) {
                Result<YamlNode> child =
                    convert(item, std::max<qint64>(line, item.Mark().line + 1), depth + 1);
                if (!child)
                    return child;
                node.children.push_back(std::move(*child));
            }
        }
        return node;
    }

private:
    Result<YamlNode> convertMap(const YAML::Node &source, qint64 line, int depth)
    {
        std::vector<YamlNode> merged;
        std::vector<YamlNode> own;
        for (const auto &entry : source) {
            Result<YamlNode> child = convert(entry.second, entry.first.Mark().line + 1, depth + 1);
            if (!child)
                return child;
            child->key = QString::fromStdString(entry.first.Scalar());
            if (child->key != u"<<") {
                own.push_back(std::move(*child));
                continue;
            }
            // Of several merged maps, the first wins.
            const bool several = child->kind == YamlNode::Kind::List;
            for (const YamlNode &map : several ? child->children : std::vector{*child})
                merged.insert(merged.begin(), map.children.begin(), map.children.end());
        }

        // As in the legacy tool, a key keeps its first place and its last value.
        YamlNode node{.kind = YamlNode::Kind::Map, .line = line};
        QHash<QString, std::size_t> places;
        QHash<QString, qint64> ownLines;
        for (YamlNode &child : own) {
            child.replacedLine = std::exchange(ownLines[child.key], child.line);
            merged.push_back(std::move(child));
        }
        for (YamlNode &child : merged) {
            const std::size_t place = places.value(child.key, node.children.size());
            places.insert(child.key, place);
            node.children.resize(places.size());
            node.children[place] = std::move(child);
        }
        return node;
    }

    int m_values = 0;
};

/// Finds a line that is indented with a tab. yaml-cpp would read some such lines as part of the
/// line before.
std::optional<Problem> findTabIndent(const QString &text)
{
    static const QRegularExpression indent(uR"(^ *\t[ \t]*(?:- |[\w"']+:(?:\s|$)))"_s,
                                           QRegularExpression::MultilineOption);
    static const QRegularExpression blockScalar(uR"([:-] +[|>][-+]?\s*$)"_s,
                                                QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = indent.match(text);
    if (!match.hasMatch() || text.trimmed().startsWith(u'{')
        || text.first(match.capturedStart()).contains(blockScalar))
        return std::nullopt;
    return Problem{.line = text.first(match.capturedStart()).count(u'\n') + 1,
                   .cause = Tr::tr("The line is indented with a tab, which YAML forbids."),
                   .fix = Tr::tr("Indent with spaces.")};
}

} // namespace

const YamlNode *YamlNode::find(QStringView name) const
{
    const auto found =
        std::ranges::find_if(children, [&](const YamlNode &child) { return child.key == name; });
    return found == children.end() ? nullptr : &*found;
}

Result<YamlNode> parseYaml(const QString &text)
{
    if (const std::optional<Problem> tab = findTabIndent(text))
        return fail(*tab);
    try {
        return Converter().convert(YAML::Load(text.toStdString()), 1, 0);
    } catch (const YAML::DeepRecursion &error) {
        return fail(tooDeep(error.mark.line + 1));
    } catch (const YAML::Exception &error) {
        return fail(
            {.line = std::min<qint64>(error.mark.line + 1,
                                      text.trimmed().isEmpty() ? 1 : text.count(u'\n') + 1),
             .cause = Tr::tr("This is not valid YAML: %1.").arg(QString::fromStdString(error.msg)),
             .fix = Tr::tr("Check the indentation, quotes and brackets on this line and the ones "
                           "before it.")});
    }
}

} // namespace ringside
