#include "tuning/config/catalogue.h"

#include "base/files.h"
#include "base/format.h"
#include "base/language.h"
#include "base/quantity.h"
#include "base/secrets.h"
#include "base/yaml_section.h"
#include "tuning/config/config.h"

#include <QStandardPaths>

namespace ringside {
namespace {

bool hasCclPrefix(const QString &name)
{
    return name.startsWith(u"NCCL_") || name.startsWith(u"RCCL_");
}

KnownVariable readVariable(const YamlNode &entry, ConfigIssues &issues)
{
    Section section(&entry, issues);
    std::vector<YamlNode> range = section.items(u"range"_s);
    range.resize(2);
    const QStringList words = section.words(u"words"_s);
    const KnownVariable variable{
        .name = entry.key,
        .about = translatedData(section.text(u"about"_s)),
        .group = translatedData(section.text(u"group"_s)),
        .library = section.choice(u"library"_s, libraryNames),
        .least = parseSize(range[0].text),
        .most = parseSize(range[1].text),
        .words = words,
        .usual = section.text(u"default"_s),
        .search = section.words(u"search"_s),
        .needs = translatedData(section.text(u"needs"_s)),
        .transport = section.choice(u"transport"_s, transportNames),
        .collectives = section.words(u"collectives"_s),
        .requiredVariable = section.text(u"requires"_s),
        .since = section.text(u"since"_s),
        .gone = section.text(u"gone"_s),
        .isUnsafe = section.flag(u"unsafe"_s).value_or(false),
        .corrupts = section.flag(u"corrupts"_s).value_or(false),
        .ordered = section.flag(u"ordered"_s).value_or(true),
        .integer = section.flag(u"integer"_s).value_or(words.isEmpty() && hasCclPrefix(entry.key))};
    section.reportUnknownKeys();
    return variable;
}

void addFile(Catalogue &all, const QString &path, const Result<QString> &text)
{
    ConfigIssues issues;
    const Result<YamlNode> root = text.and_then(parseYaml);
    if (!root)
        issues.all.push_back({Severity::Error, root.error()});
    const Section top(root ? &*root : nullptr, issues);
    for (const YamlNode &entry : top.entries()) {
        if (!all.variables.contains(entry.key))
            all.order << entry.key;
        all.variables.insert(entry.key, readVariable(entry, issues));
    }
    for (ConfigIssue &issue : issues.all) {
        issue.problem.file = path;
        all.problems.push_back(issue.problem);
    }
}

} // namespace

bool KnownVariable::isReadBy(Library reader) const
{
    // A GPU benchmark uses MPI only to start its ranks.
    return library ? *library == reader : reader != Library::OpenMpi || !hasCclPrefix(name);
}

std::vector<std::pair<QString, QString>> KnownVariable::facts() const
{
    QStringList legal;
    if (least)
        legal << (most ? Tr::tr("%1 to %2").arg(exactNumber(*least), exactNumber(*most))
                       : Tr::tr("%1 or more").arg(exactNumber(*least)));
    if (!words.isEmpty())
        legal << words.join(", "_L1);
    if (legal.isEmpty() && integer)
        legal << Tr::tr("A whole number, without a suffix");
    const QStringList transports = {Tr::tr("Two or more nodes."),
                                    Tr::tr("Two or more nodes, on InfiniBand or RoCE."),
                                    Tr::tr("Two or more nodes, over TCP.")};
    const QStringList needed = {transport ? transports[int(*transport)] : QString(), needs,
                                requiredVariable.isEmpty() ? QString()
                                                           : requiredVariable + "=1"_L1};
    const QStringList libraries = {Tr::tr("NCCL only"), Tr::tr("RCCL only"), Tr::tr("Open MPI")};
    std::vector<std::pair<QString, QString>> all = {
        {Tr::tr("Library"), library ? libraries[int(*library)]
                                    : (hasCclPrefix(name) ? Tr::tr("NCCL and RCCL") : QString())},
        {Tr::tr("Legal"), legal.join("; "_L1)},
        {Tr::tr("Default"), usual},
        {Tr::tr("Worth trying"), search.join(", "_L1)},
        {Tr::tr("Needs"), needed.join(u' ').simplified()},
        {Tr::tr("Since"), since},
        {Tr::tr("Gone in"), gone},
        {Tr::tr("Only for"), collectives.join(", "_L1)},
        {Tr::tr("Caution"),
         corrupts ? Tr::tr("It can corrupt data. Keep result checking on.") : QString()}};
    std::erase_if(all, [](const auto &fact) { return fact.second.isEmpty(); });
    return all;
}

Catalogue Catalogue::load(const QStringList &siteFiles)
{
    Catalogue all;
    addFile(all, u"knobs.yaml"_s, bundledText(u"knobs.yaml"_s));
    all.otherNames =
        bundledText(u"other-variables.txt"_s).section(u'\n', 1).simplified().split(u' ');
    for (const QString &path : siteFiles)
        addFile(all, path, readStrictText(path, MaxYamlBytes));
    return all;
}

const KnownVariable *Catalogue::find(const QString &name) const
{
    const auto found = variables.constFind(name);
    return found == variables.cend() ? nullptr : &*found;
}

QString Catalogue::correctionOf(const QString &name) const
{
    // These two are common mistakes, although each of their words is real.
    static const QMap<QString, QString> usual = {{u"NCCL_MIN_CHANNELS"_s, u"NCCL_MIN_NCHANNELS"_s},
                                                 {u"NCCL_MAX_CHANNELS"_s, u"NCCL_MAX_NCHANNELS"_s}};
    const QStringList names = order + otherNames;
    const QString nearest = usual.value(name, nearestWord(name, names));
    if (nearest.isEmpty() || usual.contains(name)
        || QString(name).remove(u'_').compare(QString(nearest).remove(u'_'), Qt::CaseInsensitive)
               == 0)
        return nearest;
    // A new name is made of the words of others, or of a new acronym. A slip makes a word of no
    // name.
    const QStringList words = names.join(u'_').split(u'_');
    const QStringList own = name.split(u'_');
    const QStringList meant = nearest.split(u'_');
    for (qsizetype i = 0; i < own.size() && own.size() == meant.size(); ++i) {
        if (own[i].size() > 3 && (meant[i].size() > 3 || own[i].startsWith(meant[i]))
            && !words.contains(own[i]) && !own[i].contains(QRegularExpression(uR"(\d)"_s)))
            return nearest;
    }
    return {};
}

const Catalogue &catalogue()
{
    static const Catalogue all = Catalogue::load(siteFiles("RINGSIDE_KNOBS", u"knobs.yaml"_s));
    return all;
}

QString userCataloguePath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation)
           + "/ringside/knobs.yaml"_L1;
}

} // namespace ringside
