#include "tuning/import/companions.h"

#include "base/files.h"
#include "benchlog/log_line.h"
#include "tuning/import/launch_line.h"

#include <QDir>

namespace ringside {
namespace {

constexpr qint64 LargestDump = 1 << 20;

/// These pairs give the end of the name of a job's output, and that of its standard error.
const std::vector<std::pair<QString, QString>> &streamEndings()
{
    static const std::vector<std::pair<QString, QString>> endings = {
        {u"/output.log"_s, u"/error.log"_s},
        {u"stdout"_s, u"stderr"_s},
        {u".out"_s, u".err"_s},
        {u".log"_s, u".err"_s},
        {u".o"_s, u".e"_s},
        {u".OU"_s, u".ER"_s}};
    return endings;
}

/// Returns the paths that the other stream of this file's job may have. PBS puts the job's id last,
/// as in job.o4711.
QStringList otherStreams(const QString &path, bool ofErrors)
{
    static const QRegularExpression jobId(uR"((?<=\.[oe])\d+$)"_s);
    const QString id = jobId.match(path).captured();
    const QString stem = path.chopped(id.size());
    QStringList paths;
    for (const auto &[output, errors] : streamEndings()) {
        const QString &own = ofErrors ? errors : output;
        if (stem.endsWith(own))
            paths << stem.chopped(own.size()) + (ofErrors ? output : errors) + id;
    }
    return paths;
}

QStringList wordsOfName(const QString &name)
{
    static const QRegularExpression gap(uR"([\W_]+|(?<=env)(?=\d)|(?<=\.[oe])(?=\d))"_s);
    return name.toLower().split(gap, Qt::SkipEmptyParts);
}

/// Returns how many words two names have in common at their ends, and then at their starts.
std::pair<qsizetype, qsizetype> likeness(const QString &first, const QString &second)
{
    const QStringList own = wordsOfName(first);
    const QStringList other = wordsOfName(second);
    return {std::ranges::mismatch(own | std::views::reverse, other | std::views::reverse).in1
                - std::make_reverse_iterator(own.end()),
            std::ranges::mismatch(own, other).in1 - own.begin()};
}

void readErrors(const QString &path, Companions &companions)
{
    TextEnds errors(qsizetype(1) << 20);
    LoggedVariables variables;
    const auto read = [&](const QString &line) {
        errors.add(line);
        if (variables.read(line) == LoggedVariables::Line::Launch)
            companions.launches.push_back(variables.launched());
    };
    // The log's runs are worth having even if this file is damaged.
    if (const Result<void> whole = visitLines(path, read); !whole)
        errors.add(whole.error().text());
    companions.errors = errors.text().trimmed().isEmpty() ? QString() : errors.text().chopped(1);
    companions.atEnd = variables.take();
    const auto isOther = [](const LoggedSetting &launch) {
        return !namesBenchmark(launch.command);
    };
    if (!std::ranges::all_of(companions.launches, isOther))
        std::erase_if(companions.launches, isOther);
}

} // namespace

bool Companions::launchesDiffer() const
{
    return std::ranges::adjacent_find(launches, std::not_equal_to()) != launches.end();
}

LoggedSetting Companions::settingOf(std::size_t table, std::size_t tables) const
{
    LoggedSetting setting = atEnd;
    if (!launches.empty() && (tables == 0 || tables == launches.size())) {
        setting = launches[std::min(table, launches.size() - 1)];
        if (launches.size() == 1 && setting.command == atEnd.command)
            setting.fillFrom(atEnd);
    } else if (!launches.empty()) {
        // Launches cannot be paired with tables, so only what all of them had is certain.
        setting = {launches.front().variables, launches.front().isKnown};
        for (const LoggedSetting &launch : launches) {
            setting.isKnown = setting.isKnown && launch.variables == setting.variables;
            setting.variables.removeIf([&](Setting::iterator entry) {
                return launch.variables.value(entry.key()) != *entry;
            });
        }
    }
    if (environment)
        setting.fillFrom({*environment, launches.empty()});
    return setting;
}

const CompanionFinder::Folder &CompanionFinder::dumpsIn(const QString &folder)
{
    static const QRegularExpression generic(
        uR"(^(\w*env\w*|vars?|variables|dump|dat|txt|log|out|lst|list|gz)$)"_s);
    if (const auto known = m_folders.constFind(folder); known != m_folders.cend())
        return *known;
    Folder &found = m_folders[folder];
    for (const QFileInfo &file :
         QDir(folder).entryInfoList({u"*env*"_s, u"*vars*"_s}, QDir::Files)) {
        const std::optional<Setting> variables =
            parseEnvironmentDump(readText(file.filePath(), LargestDump).value_or(QString()));
        if (!variables || file.suffix().endsWith(u"sh"))
            continue;
        Dump dump{file.fileName(), wordsOfName(file.fileName()), *variables};
        dump.keys.removeIf([](const QString &word) { return word.contains(generic); });
        found.names << dump.name;
        if (dump.keys.isEmpty())
            found.shared.push_back(dump);
        else
            found.keyed.insert(dump.keys.last(), dump);
    }
    return found;
}

std::optional<Setting> CompanionFinder::environmentOf(const QString &log)
{
    const QString name = QFileInfo(log).fileName();
    const Folder &folder = dumpsIn(QFileInfo(log).absolutePath());
    QStringList words = wordsOfName(name);
    words.removeDuplicates();
    std::multimap<std::pair<qsizetype, std::pair<qsizetype, qsizetype>>, const Dump *> fitting;
    for (const QString &word : std::as_const(words)) {
        for (auto [dump, end] = folder.keyed.equal_range(word); dump != end; ++dump) {
            if (std::ranges::all_of(dump->keys,
                                    [&](const QString &key) { return words.contains(key); }))
                fitting.emplace(std::pair(dump->keys.size(), likeness(name, dump->name)), &*dump);
        }
    }
    if (!fitting.empty()) {
        const auto &[fit, best] = *fitting.rbegin();
        return fitting.count(fit) == 1 ? std::optional(best->variables) : std::nullopt;
    }
    // Where dumps are numbered, a numbered log without one has lost its own.
    const bool isNumbered =
        std::ranges::any_of(words, [](const QString &word) { return word.front().isDigit(); });
    if (folder.shared.size() != 1 || (isNumbered && !folder.keyed.isEmpty()))
        return std::nullopt;
    return folder.shared.front().variables;
}

Companions CompanionFinder::companionsOf(const QString &log)
{
    Companions companions;
    if (!QFileInfo(log).isFile())
        return companions;
    companions.environment = environmentOf(log);
    if (const QString path = QFileInfo(log).dir().filePath(u"parameters.txt"_s);
        QFileInfo(path).isFile())
        companions.parameters = parseParameters(readText(path, LargestDump).value_or(QString()));
    const QStringList paths = otherStreams(log, false);
    if (const auto errors = std::ranges::find_if(
            paths, [](const QString &path) { return QFileInfo(path).isFile(); });
        errors != paths.end())
        readErrors(*errors, companions);
    return companions;
}

bool CompanionFinder::isCompanion(const QString &path, const QSet<QString> &importedFiles)
{
    const QFileInfo file(path);
    return file.fileName() == u"parameters.txt"
           || std::ranges::any_of(otherStreams(path, true),
                                  [&](const QString &log) { return importedFiles.contains(log); })
           || (file.isFile() && dumpsIn(file.absolutePath()).names.contains(file.fileName()));
}

} // namespace ringside
