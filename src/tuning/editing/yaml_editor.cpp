#include "tuning/editing/yaml_editor.h"

#include "tuning/editing/yaml_spans.h"

namespace ringside {
namespace {

using SpanKind = YamlSpan::Kind;

YamlNode nested(const QStringList &path, const YamlNode &value)
{
    return path.isEmpty() ? value : mapNode({{path.first(), nested(path.sliced(1), value)}});
}

/// Returns the quotation mark at that place, if there is one.
QChar quoteAt(const QString &text, qsizetype place)
{
    const bool isQuoted = place < text.size() && (text[place] == u'"' || text[place] == u'\'');
    return isQuoted ? text[place] : QChar();
}

/// Collects changes to a text by their places in the original.
class Splicer
{
public:
    explicit Splicer(const QString &text) : m_text(text) {}

    QString result()
    {
        QString text = m_text;
        std::ranges::stable_sort(m_changes, {}, &Change::begin);
        for (const Change &change : m_changes | std::views::reverse)
            text.replace(change.begin, change.end - change.begin, change.text);
        return text;
    }

    void replace(qsizetype begin, qsizetype end, const QString &text)
    {
        m_changes.push_back({begin, end, text});
    }

    /// Sets the value at `path`. The path starts from `span`, which lies inside `parent`.
    void set(const YamlSpan *parent, const YamlSpan &span, const QStringList &path,
             const YamlNode &value)
    {
        if (path.isEmpty()) {
            overwrite(span, value);
        } else if (const YamlSpan *child = span.find(path.first())) {
            set(&span, *child, path.sliced(1), value);
        } else if (span.kind == SpanKind::Map
                   && (!span.children.empty() || !parent || parent->isFlow)) {
            addEntry(span, nested(path, value));
        } else if (span.kind == SpanKind::Alias) {
            replace(span.begin, span.end,
                    "{<<: "_L1 + m_text.sliced(span.begin, span.end - span.begin) + ", "_L1
                        + flowYaml(nested(path, value)).sliced(1));
        } else if (!parent) {
            replace(m_text.size(), m_text.size(),
                    (m_text.isEmpty() || m_text.endsWith(u'\n') ? QString() : u"\n"_s)
                        + blockYaml(nested(path, value)));
        } else if (parent->isFlow) {
            overwrite(span, nested(path, value));
        } else {
            replace(span.lead, span.end, {});
            replace(lineEnd(span.end), lineEnd(span.end),
                    u'\n' + blockYaml(nested(path, value), column(span.entryBegin) + 2).chopped(1));
        }
    }

    void remove(const YamlSpan &parent, std::size_t first, std::size_t last)
    {
        const std::vector<YamlSpan> &all = parent.children;
        if (parent.isFlow) {
            removeFromFlow(parent, first, last);
            return;
        }
        for (std::size_t i = first; i <= last; ++i)
            replace(all[i].entryBegin - column(all[i].entryBegin),
                    std::min(m_text.size(), lineEnd(all[i].end) + 1), {});
    }

private:
    struct Change {
        qsizetype begin;
        qsizetype end;
        QString text;
    };

    int column(qsizetype place) const
    {
        return int(place == 0 ? 0 : place - m_text.lastIndexOf(u'\n', place - 1) - 1);
    }
    qsizetype lineEnd(qsizetype place) const
    {
        const qsizetype end = m_text.indexOf(u'\n', place);
        return end < 0 ? m_text.size() : end;
    }
    bool startsItsLine(qsizetype place) const
    {
        return QStringView(m_text).sliced(place - column(place), column(place)).trimmed().isEmpty();
    }

    QString spelt(const YamlNode &value, const YamlSpan &like) const
    {
        const QChar quote = like.kind == SpanKind::Scalar ? quoteAt(m_text, like.begin) : QChar();
        return value.kind == YamlNode::Kind::Scalar && !quote.isNull()
                   ? yamlScalar(value.text, quote)
                   : flowYaml(value);
    }

    static bool holds(const YamlSpan &span, const YamlNode &value)
    {
        return span.kind == SpanKind::Null
                   ? value.kind == YamlNode::Kind::Null
                   : span.kind == SpanKind::Scalar && value.kind == YamlNode::Kind::Scalar
                         && span.text == value.text;
    }

    void overwrite(const YamlSpan &span, const YamlNode &value)
    {
        if (holds(span, value))
            return;
        if (span.kind == SpanKind::List && value.kind == YamlNode::Kind::List
            && !span.children.empty() && !value.children.empty()) {
            editList(span, value.children);
        } else if (!span.children.empty() && !span.isFlow) {
            replace(span.lead, span.lead, u' ' + flowYaml(value));
            remove(span, 0, span.children.size() - 1);
        } else if (span.begin == span.end) {
            replace(span.begin, span.end,
                    (span.keyEnd == span.lead ? ": "_L1 : " "_L1) + flowYaml(value));
        } else {
            replace(span.begin, span.end, spelt(value, span));
        }
    }

    void editList(const YamlSpan &list, const std::vector<YamlNode> &items)
    {
        const std::vector<YamlSpan> &old = list.children;
        const std::size_t shorter = std::min(old.size(), items.size());
        std::size_t head = 0;
        while (head < shorter && holds(old[head], items[head]))
            ++head;
        std::size_t tail = 0;
        while (head + tail < shorter
               && holds(old[old.size() - 1 - tail], items[items.size() - 1 - tail]))
            ++tail;
        for (; head + tail < shorter; ++head)
            overwrite(old[head], items[head]);
        if (old.size() > items.size())
            remove(list, head, old.size() - 1 - tail);
        QStringList added;
        for (std::size_t i = head; items.size() > old.size() && i < items.size() - tail; ++i)
            added << (list.isFlow ? QString() : u"- "_s) + spelt(items[i], old.back());
        if (!added.isEmpty())
            insert(list, head, added);
    }

    /// Inserts entries before the child at `index`, or after the last child.
    void insert(const YamlSpan &parent, std::size_t index, const QStringList &entries)
    {
        const YamlSpan &neighbour = parent.children[index == 0 ? 0 : index - 1];
        const QString newLine = u'\n' + QString(column(neighbour.entryBegin), u' ');
        const QString joint =
            !parent.isFlow ? newLine
                           : (startsItsLine(neighbour.entryBegin) ? u',' + newLine : u", "_s);
        const qsizetype place = index == 0
                                    ? neighbour.entryBegin
                                    : (parent.isFlow ? neighbour.end : lineEnd(neighbour.end));
        replace(place, place,
                index == 0 ? entries.join(joint) + joint : joint + entries.join(joint));
    }

    void addEntry(const YamlSpan &map, const YamlNode &entry)
    {
        if (map.children.empty()) {
            replace(map.begin + 1, map.begin + 1, flowYaml(entry).sliced(1).chopped(1));
            return;
        }
        // The new entry is written in the style of the entry before it.
        const YamlSpan &last = map.children.back();
        const bool onOneLine =
            map.isFlow
            || (last.kind == SpanKind::Map && last.isFlow && column(last.entryBegin) > 0);
        const QStringList lines = onOneLine ? QStringList{flowYaml(entry).sliced(1).chopped(1)}
                                            : blockYaml(entry).chopped(1).split(u'\n');
        insert(map, map.children.size(), lines);
    }

    void removeFromFlow(const YamlSpan &parent, std::size_t first, std::size_t last)
    {
        // Each entry is removed with the comma after it. Other text between entries stays, because
        // it may be a comment.
        const std::vector<YamlSpan> &all = parent.children;
        static const QRegularExpression comma(uR"([ \t]*,[ \t]*)"_s);
        const auto afterComma = [&](qsizetype place) {
            return std::max(place, comma
                                       .match(m_text, place, QRegularExpression::NormalMatch,
                                              QRegularExpression::AnchorAtOffsetMatchOption)
                                       .capturedEnd());
        };
        for (std::size_t i = first; i <= last; ++i) {
            const qsizetype end = afterComma(all[i].end);
            const bool wholeLine = startsItsLine(all[i].entryBegin) && end == lineEnd(end);
            replace(all[i].entryBegin - (wholeLine ? column(all[i].entryBegin) : 0),
                    wholeLine ? end + 1 : end, {});
        }
        if (last + 1 == all.size() && first > 0 && afterComma(all[last].end) == all[last].end) {
            const qsizetype end = all[first - 1].end;
            replace(end, afterComma(end),
                    m_text.sliced(afterComma(end)).startsWith(u'#') ? u" "_s : QString());
        }
    }

    const QString &m_text;
    std::vector<Change> m_changes;
};

struct Parsed {
    YamlNode values;
    YamlSpan spans;
};

Result<Parsed> parsed(const QString &text)
{
    // The last result is cached, because each keystroke in a field edits the same text: that from
    // before the first keystroke.
    thread_local std::optional<std::pair<QString, Result<Parsed>>> last;
    if (!last || last->first != text) {
        last.emplace(text, parseYaml(text).and_then([&](YamlNode values) {
            return findSpans(text).map(
                [&](YamlSpan spans) { return Parsed{std::move(values), std::move(spans)}; });
        }));
    }
    return last->second;
}

/// Returns how many keys of the path are written out, and the value that they lead to.
std::pair<qsizetype, const YamlSpan *> follow(const YamlSpan &root, const QStringList &path)
{
    const YamlSpan *span = &root;
    qsizetype depth = 0;
    for (; depth < path.size() && span->find(path[depth]); ++depth)
        span = span->find(path[depth]);
    return {depth, span};
}

bool hasAlias(const YamlSpan &span)
{
    return span.kind == SpanKind::Alias || std::ranges::any_of(span.children, hasAlias);
}

/// Says whether every value that does not lie on the path is still there.
bool keepsTheRest(const YamlNode &before, const YamlNode &after, const QStringList &path)
{
    if (path.isEmpty() || before.kind != YamlNode::Kind::Map)
        return true;
    QHash<QString, const YamlNode *> kept;
    for (const YamlNode &child : after.children)
        kept.insert(child.key, &child);
    return std::ranges::all_of(before.children, [&](const YamlNode &old) {
        const YamlNode *now = kept.value(old.key);
        return old.key == path.first() ? keepsTheRest(old, now ? *now : YamlNode(), path.sliced(1))
                                       : now && sameValue(old, *now);
    });
}

/// Returns the edited text if parsing it gives what was meant. No edit is trusted, because yaml-cpp
/// accepts some text that is not YAML, and spans can be wrong in such text.
Result<QString> verified(const Parsed &before, const QStringList &path, const QString &edited,
                         const std::function<bool(const YamlNode &)> &isRight)
{
    // An alias rightly changes with its anchor, so text with aliases may change elsewhere too.
    if (const Result<YamlNode> root = parseYaml(edited);
        root && isRight(*root)
        && (hasAlias(before.spans) || keepsTheRest(before.values, *root, path)))
        return edited;
    return fail({},
                Tr::tr("This cannot be changed from the form without breaking the text, perhaps "
                       "because an alias refers to it."),
                Tr::tr("Change it in the YAML."));
}

void assign(YamlNode &node, const QStringList &path, const YamlNode &value)
{
    if (path.isEmpty()) {
        const QString key = node.key;
        node = value;
        node.key = key;
        return;
    }
    if (node.kind != YamlNode::Kind::Map)
        node = {.kind = YamlNode::Kind::Map, .key = node.key};
    const auto child = std::ranges::find(node.children, path.first(), &YamlNode::key);
    assign(child != node.children.end() ? *child
                                        : node.children.emplace_back(YamlNode{.key = path.first()}),
           path.sliced(1), value);
}

} // namespace

Result<QString> withValue(const QString &text, const QStringList &path, const YamlNode &value)
{
    const Result<Parsed> before = parsed(text);
    if (!before)
        return fail(before.error());
    if (const YamlNode *present = nodeAt(before->values, path);
        present && sameValue(*present, value))
        return text;
    // A merge is shallow, so a map that comes from one is written out whole before it changes.
    const QStringList own =
        path.first(std::min(path.size(), follow(before->spans, path).first + 1));
    YamlNode whole = nodeAt(before->values, own) ? *nodeAt(before->values, own) : YamlNode();
    assign(whole, path.sliced(own.size()), value);
    Splicer splicer(text);
    splicer.set(nullptr, before->spans, own, whole);
    return verified(*before, path, splicer.result(), [&](const YamlNode &root) {
        return nodeAt(root, path) && sameValue(*nodeAt(root, path), value);
    });
}

Result<QString> withoutKey(const QString &text, const QStringList &path)
{
    // This loops, because removing a key may uncover a duplicate of it.
    for (QString rest = text;;) {
        const Result<Parsed> before = parsed(rest);
        if (!before)
            return fail(before.error());
        if (!nodeAt(before->values, path))
            return rest;
        const auto [depth, parent] = follow(before->spans, path.first(path.size() - 1));
        if (depth + 1 < path.size() || !parent->find(path.last()))
            return withValue(rest, path, {});
        Splicer splicer(rest);
        const std::size_t index = parent->find(path.last()) - parent->children.data();
        splicer.remove(*parent, index, index);
        const QString shorter = splicer.result();
        if (Result<QString> step =
                verified(*before, path, shorter,
                         [&](const YamlNode &) { return shorter.size() < rest.size(); });
            !step)
            return step;
        rest = shorter;
    }
}

Result<QString> withKeyRenamed(const QString &text, const QStringList &path, const QString &name)
{
    const Result<Parsed> before = parsed(text);
    if (!before)
        return fail(before.error());
    const QStringList renamed = path.first(path.size() - 1) + QStringList{name};
    if (name != path.last() && nodeAt(before->values, renamed))
        return fail({}, Tr::tr("%1 is there already.").arg(name), Tr::tr("Choose another name."));
    Splicer splicer(text);
    if (const auto [depth, span] = follow(before->spans, path); depth == path.size()) {
        splicer.replace(span->keyBegin, span->keyEnd,
                        yamlScalar(name, quoteAt(text, span->keyBegin)));
    }
    return verified(*before, path, splicer.result(),
                    [&](const YamlNode &root) { return nodeAt(root, renamed) != nullptr; });
}

Result<QString> repaired(const QString &text, const ConfigIssue &issue)
{
    const Repair &repair = *issue.repair;
    if (repair.word.isEmpty() && repair.text.isNull())
        return withoutKey(text, repair.path);
    if (repair.word.isEmpty())
        return parseYaml(repair.text).and_then([&](const YamlNode &value) {
            return withValue(text, repair.path, value);
        });
    QStringList lines = text.split(u'\n');
    if (repair.word == u"\t") {
        static const QRegularExpression indent(uR"((?:^|\G) *\K\t)"_s);
        return lines.replaceInStrings(indent, repair.text).join(u'\n');
    }
    // A value may stand on a later line than its key.
    const QRegularExpression word(
        uR"(^[^#]*?(?<![\w.-])\K%1(?![\w.-]))"_s.arg(QRegularExpression::escape(repair.word)));
    for (qsizetype line = issue.problem.line - 1;
         line >= 0 && line < std::min(lines.size(), qsizetype(issue.problem.line + 2)); ++line) {
        if (const QRegularExpressionMatch match = word.match(lines[line]); match.hasMatch()) {
            lines[line].replace(match.capturedStart(), match.capturedLength(), repair.text);
            return lines.join(u'\n');
        }
    }
    return fail(
        {}, Tr::tr("“%1” is not written on that line; it may come from an alias.").arg(repair.word),
        Tr::tr("Change it in the YAML."));
}

} // namespace ringside
