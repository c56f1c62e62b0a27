#include "io/layers/preset.h"

#include "base/files.h"
#include "base/language.h"
#include "base/yaml_section.h"

namespace ringside::io {
namespace {

bool matchesPieces(const QStringList &pieces, QStringView text)
{
    if (pieces.size() == 1)
        return text == pieces.first();
    if (!text.startsWith(pieces.first()))
        return false;
    qsizetype at = pieces.first().size();
    for (const QString &piece : std::span(pieces).subspan(1, pieces.size() - 2)) {
        at = text.indexOf(piece, at);
        if (at < 0)
            return false;
        at += piece.size();
    }
    return text.sliced(at).endsWith(pieces.last());
}

QString bundledPreset(const QString &name)
{
    return bundledText(u"presets/%1.yaml"_s.arg(name));
}

QStringList bundledList(const QString &preset, const QString &key)
{
    return readYaml(bundledPreset(preset), preset, [&](Section &root) { return root.texts(key); })
        .value();
}

Layer readLayer(Section &node, const Preset &preset)
{
    static const QRegularExpression word(u"^[a-z][a-z0-9_]*$"_s);
    node.allowOnly(u"name title parent async posix role match parts"_s);
    const QString name = node.required(u"name"_s);
    const QString parent = node.text(u"parent"_s);
    Layer layer{name,
                translatedData(node.text(u"title"_s, name)),
                preset.indexOf(parent),
                node.flag(u"async"_s).value_or(false),
                node.flag(u"posix"_s).value_or(false),
                node.choice(u"role"_s, roleNames).value_or(Role::None)};
    if (!word.match(name).hasMatch() || preset.indexOf(name) >= 0)
        node.reject({}, Tr::tr("“%1” cannot name a layer.").arg(name),
                    Tr::tr("Use small letters, digits and _, and each name once."));
    if (!parent.isEmpty() && layer.parent < 0)
        node.reject({}, Tr::tr("The parent “%1” is no earlier layer.").arg(parent),
                    Tr::tr("List each parent before its children."));
    for (Section &match : node.sections(u"match"_s)) {
        match.allowOnly(u"cat name not_name"_s);
        QStringList categories = match.texts(u"cat"_s);
        for (QString &category : categories)
            category = category.toLower();
        layer.matches.push_back({Patterns(categories), Patterns(match.texts(u"name"_s)),
                                 Patterns(match.texts(u"not_name"_s))});
    }
    if (layer.matches.empty())
        node.reject({}, Tr::tr("The layer %1 has no match.").arg(name),
                    Tr::tr("Add one, such as match: {cat: compute}."));
    for (Section &parts : node.sections(u"parts"_s)) {
        for (const YamlNode &part : parts.entries())
            layer.parts.emplace_back(part.key, Patterns(parts.texts(part.key)));
    }
    return layer;
}

void addCategoryLayers(const Trace &trace, Preset &preset)
{
    std::map<QString, bool> categories;
    for (const Call &call : trace.calls) {
        QString category = call.category;
        for (; !category.isEmpty() && category != u"dftracer";
             category = category.section(u'.', 0, -2))
            categories[category] = call.isLibc;
    }
    const auto nameOf = [](QString category) {
        return category.replace(QRegularExpression(u"[^a-z0-9]"_s), u"_"_s);
    };
    for (const auto &[category, isLibc] : categories) {
        if (preset.layers.size() >= Preset::MostLayers || preset.indexOf(nameOf(category)) >= 0)
            continue;
        const std::optional<Role> role =
            roleNames.value(category == u"comm" ? u"communication"_s : category);
        preset.layers.push_back(
            {nameOf(category),
             category,
             std::max(0, preset.indexOf(nameOf(category.section(u'.', 0, -2)))),
             false,
             isLibc,
             isLibc ? Role::Io : role.value_or(Role::None),
             {{Patterns({category, category + ".*"_L1, isLibc ? category + "_*"_L1 : category})}}});
    }
}

QString detectedPreset(const Trace &trace)
{
    for (const QString &name : presetNames()) {
        const Patterns signs(bundledList(name, u"detect"_s));
        if (std::ranges::any_of(trace.calls,
                                [&](const Call &call) { return signs.match(call.category); }))
            return name;
    }
    return u"auto"_s;
}

} // namespace

Patterns::Patterns(const QStringList &patterns)
{
    for (const QString &pattern : patterns) {
        m_pieces.push_back(pattern.split(u'*'));
        m_hasNumbers = m_hasNumbers || pattern.contains(u"[0-9]");
    }
}

bool Patterns::match(const QString &text) const
{
    const QString general = m_hasNumbers ? filePattern(text) : QString();
    return std::ranges::any_of(m_pieces, [&](const QStringList &pieces) {
        return matchesPieces(pieces, text) || (m_hasNumbers && matchesPieces(pieces, general));
    });
}

QString filePattern(const QString &path)
{
    QString pattern;
    bool wasDigit = false;
    for (const QChar letter : path) {
        const bool isDigit = letter >= u'0' && letter <= u'9';
        if (!isDigit)
            pattern += letter;
        else if (!wasDigit)
            pattern += "[0-9]"_L1;
        wasDigit = isDigit;
    }
    return pattern;
}

QString roleTitle(Role role)
{
    return QStringList{
        Tr::tr("Compute"),       Tr::tr("Checkpoints"), Tr::tr("Input"),
        Tr::tr("Communication"), Tr::tr("Other I/O"),   Tr::tr("The rest")}[int(role)];
}

bool Layer::holds(const QString &category, const QString &call) const
{
    return std::ranges::any_of(matches, [&](const Match &match) {
        return (match.categories.isEmpty() || match.categories.match(category))
               && (match.names.isEmpty() || match.names.match(call))
               && !match.otherNames.match(call);
    });
}

int Preset::indexOf(QStringView layer) const
{
    const auto found = std::ranges::find(layers, layer.toString(), &Layer::name);
    return found == layers.end() ? -1 : int(found - layers.begin());
}

QStringList presetNames()
{
    // Detection tries them in this order.
    return u"ai dlio pytorch pytorch-cpu mpiio posix auto"_s.split(u' ');
}

Result<Preset> presetFor(const Trace &trace, const QString &nameOrPath)
{
    QString name = nameOrPath.isEmpty() ? detectedPreset(trace) : nameOrPath;
    name = name == u"dlio-prev" || name == u"dlio-pre-ai-logging" ? u"dlio"_s : name;
    const bool isBundled = presetNames().contains(name);
    if (!isBundled && !QFileInfo::exists(name))
        return fail({}, Tr::tr("There is no preset or file named “%1”.").arg(name),
                    suggestWord(name, presetNames()));
    const Result<QString> text =
        isBundled ? bundledPreset(name) : readStrictText(name, MaxYamlBytes);
    if (!text)
        return fail(text.error());
    return readYaml(*text, name, [&](Section &root) {
        root.allowOnly(
            u"layers detect each_category ignored_paths ignored_names data_paths checkpoint_paths"_s);
        const auto patterns = [&](const QString &key, bool hasUsual) {
            return Patterns(root.has(key) || !hasUsual ? root.texts(key)
                                                       : bundledList(u"ignored"_s, key));
        };
        const bool ignores = trace.format == Format::DfTracer;
        Preset preset{isBundled ? name : QFileInfo(name).completeBaseName(),
                      {},
                      patterns(u"ignored_paths"_s, ignores),
                      patterns(u"ignored_names"_s, ignores),
                      patterns(u"data_paths"_s, true),
                      patterns(u"checkpoint_paths"_s, true)};
        for (Section &node : root.sections(u"layers"_s))
            preset.layers.push_back(readLayer(node, preset));
        if (preset.layers.empty() || preset.layers.size() > Preset::MostLayers)
            root.reject({}, Tr::tr("A preset needs from 1 to %1 layers.").arg(Preset::MostLayers));
        else if (root.flag(u"each_category"_s).value_or(false))
            addCategoryLayers(trace, preset);
        return preset;
    });
}

} // namespace ringside::io
