#include "tuning/editing/assistance.h"

#include "tuning/config/catalogue.h"
#include "tuning/config/schema.h"

namespace ringside {
namespace {

struct Context {
    QStringList path; ///< These keys lead to the position.
    bool expectsKey = true;
};

bool isWordCharacter(QChar character)
{
    return character.isLetterOrNumber() || character == u'_';
}

qsizetype startOfWord(const QString &text, qsizetype position)
{
    while (position > 0 && isWordCharacter(text[position - 1]))
        --position;
    return position;
}

/// Returns the keys that enclose the last line: those of the lines above it that are indented less
/// and less.
QStringList enclosingKeys(const QStringList &lines)
{
    static const QRegularExpression entry(uR"(^( *)["']?([\w<]+)["']?\s*:)"_s);
    static const QRegularExpression start(uR"(^( *)(- )?)"_s);
    const QRegularExpressionMatch own = start.match(lines.last());
    qsizetype indent = own.capturedLength(1) + (own.hasCaptured(2) ? 1 : 0);
    QStringList path;
    for (qsizetype i = lines.size() - 2; i >= 0 && indent > 0; --i) {
        if (const QRegularExpressionMatch match = entry.match(lines[i]);
            match.hasMatch() && match.capturedLength(1) < indent) {
            indent = match.capturedLength(1);
            path.prepend(match.captured(2));
        }
    }
    return path;
}

/// Returns the context of a position, or nothing inside a comment.
std::optional<Context> contextAt(const QString &text, qsizetype position)
{
    static const QRegularExpression token(
        uR"((?:^|\s)#|["']?(\w+)["']?\s*:(?=\s|$)|"[^"]*"|'[^']*'|^ *- |[\[\]{},])"_s);
    const QStringList lines = text.first(position).split(u'\n');
    Context context{enclosingKeys(lines)};
    std::vector<Context> brackets;
    for (const QRegularExpressionMatch &match : token.globalMatch(lines.last())) {
        const QChar last = match.captured().back();
        if (last == u'#')
            return std::nullopt;
        if (match.hasCaptured(1) && context.expectsKey) {
            context = {context.path << match.captured(1), false};
        } else if (last == u'{' || last == u'[' || last == u' ') {
            context.expectsKey = last == u'{';
            brackets.push_back(context);
        } else if (!brackets.empty() && u",]}"_s.contains(last)) {
            context = brackets.back();
            if (last != u',')
                brackets.pop_back();
        }
    }
    return context;
}

bool namesVariables(const QStringList &path)
{
    return path == QStringList{u"fixed_env_vars"_s} || path == QStringList{u"optimize_params"_s};
}

QString sectionOf(const QStringList &path)
{
    return path.size() == 2 && path.first() == u"optimize_params" ? KnobSection : path.join(u'.');
}

QStringList valuesOf(const QString &variable)
{
    const KnownVariable *known = catalogue().find(variable);
    QStringList values = known ? known->search + known->words : QStringList();
    values.removeDuplicates();
    return values;
}

QStringList valueCandidates(const QString &text, const QStringList &path)
{
    if (path.size() == 2 && path.first() == u"fixed_env_vars")
        return valuesOf(path.last());
    if (path.size() == 3 && path.last() == u"values")
        return QStringList{u"null"_s} + valuesOf(path[1]);
    if (path.last() == u"constraints" || path.last() == u"when") {
        static const QRegularExpression variable(uR"(^ +([A-Z]\w*):)"_s,
                                                 QRegularExpression::MultilineOption);
        QStringList names;
        for (const QRegularExpressionMatch &match : variable.globalMatch(text))
            names << match.captured(1);
        return names;
    }
    const SchemaKey *key = findKey(sectionOf(path.first(path.size() - 1)), path.last());
    return key ? key->choices : QStringList();
}

} // namespace

Completion completionAt(const QString &text, qsizetype position)
{
    Completion completion{startOfWord(text, position)};
    const std::optional<Context> context = contextAt(text, completion.begin);
    if (!context)
        return completion;
    if (!context->expectsKey) {
        completion.candidates =
            context->path.isEmpty() ? QStringList() : valueCandidates(text, context->path);
        return completion;
    }
    if (namesVariables(context->path))
        completion.candidates = catalogue().order;
    for (const SchemaKey &key : schema()) {
        if (key.section == sectionOf(context->path))
            completion.candidates << key.name;
    }
    for (QString &name : completion.candidates)
        name += ": "_L1;
    return completion;
}

QString variableHelp(const QString &name)
{
    const KnownVariable *known = catalogue().find(name);
    if (!known)
        return {};
    QStringList lines = {known->about};
    for (const auto &[label, value] : known->facts())
        lines << u"%1: %2"_s.arg(label, value);
    return lines.join(u'\n');
}

QString helpAt(const QString &text, qsizetype position)
{
    const qsizetype begin = startOfWord(text, position);
    while (position < text.size() && isWordCharacter(text[position]))
        ++position;
    const QString word = text.sliced(begin, position - begin);
    const std::optional<Context> context = contextAt(text, begin);
    const SchemaKey *key =
        context && context->expectsKey ? findKey(sectionOf(context->path), word) : nullptr;
    if (!key)
        return variableHelp(word);
    return key->usual.isEmpty() ? key->help
                                : key->help + u'\n' + Tr::tr("Default: %1").arg(key->usual);
}

} // namespace ringside
