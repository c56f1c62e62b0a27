#include "cluster/batch/batch_system.h"

#include "base/files.h"
#include "base/shell.h"
#include "base/yaml_section.h"
#include "cluster/launchers/launcher.h"

namespace ringside {
namespace {

using PlaceValues = QMap<QString, QString>;

/// Returns the word with its placeholders filled in, or nothing if one has no value. A part between
/// "<" and ">" is then left out by itself. It makes one pass, so a value stays as it is.
std::optional<QString> filledWord(const QString &word, const PlaceValues &values)
{
    static const QRegularExpression part(uR"(<([^<>]*)>|\{(\w+)\})"_s);
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : part.globalMatch(word)) {
        filled += word.sliced(done, match.capturedStart() - done);
        done = match.capturedEnd();
        if (match.hasCaptured(2) && values.value(match.captured(2)).isEmpty())
            return std::nullopt;
        filled += match.hasCaptured(2) ? values[match.captured(2)]
                                       : filledWord(match.captured(1), values).value_or(QString());
    }
    return filled + word.sliced(done);
}

PlaceValues placeValuesOf(const NodeRequest &request)
{
    const int nodes =
        request.wanted.isEmpty() ? request.nodes.value_or(1) : int(request.wanted.size());
    const int each = (request.ranks.value_or(nodes) + nodes - 1) / nodes;
    const auto seconds = qint64(std::ceil(std::min(request.limitSeconds.value_or(0), 1e9)));
    const auto ifLimited = [&](const QString &text) { return seconds > 0 ? text : QString(); };
    return {{u"name"_s, request.jobName},
            {u"queue"_s, request.partition},
            {u"account"_s, request.account},
            {u"nodes"_s, QString::number(nodes)},
            {u"any_nodes"_s, request.wanted.isEmpty() ? QString::number(nodes) : QString()},
            {u"ranks"_s, QString::number(qint64(nodes) * each)},
            {u"ranks_per_node"_s, QString::number(each)},
            {u"gpus_per_node"_s, request.gpusPerNode},
            {u"excluded"_s, request.excluded.join(u',')},
            {u"seconds"_s, ifLimited(QString::number(seconds))},
            {u"minutes"_s, ifLimited(QString::number((seconds + 59) / 60))},
            {u"time"_s, ifLimited(QString::asprintf("%02lld:%02lld:%02lld", seconds / 3600,
                                                    seconds / 60 % 60, seconds % 60))}};
}

void readPattern(Section &section, const QString &key, QRegularExpression &pattern)
{
    if (const QString text = section.text(key); !text.isEmpty())
        pattern.setPattern(text);
    if (!pattern.isValid())
        section.reject(
            key, Tr::tr("The pattern of %1 is not valid: %2.").arg(key, pattern.errorString()));
}

void checkPlaceholders(Section &section, const BatchSystem &system)
{
    static const QRegularExpression placeholder(uR"(\{(\w+)\})"_s);
    const QStringList known =
        placeValuesOf({}).keys() + u"hosts host flags script log"_s.split(u' ');
    for (const QRegularExpressionMatch &match :
         placeholder.globalMatch(QString(system.submit.join(u' ') + system.hostForm))) {
        if (!known.contains(match.captured(1)))
            section.reject(u"submit"_s, Tr::tr("There is no placeholder %1.").arg(match.captured()),
                           suggestWord(match.captured(1), known));
    }
}

/// Returns `system` with the keys that the section gives.
BatchSystem readSystem(Section section, BatchSystem system)
{
    const auto words = [&](const QString &key, const QStringList &earlier) {
        const QStringList own = key == u"submit" ? section.texts(key) : section.words(key);
        return own.isEmpty() ? earlier : own;
    };
    system.title = section.text(u"title"_s, system.title);
    system.submit = words(u"submit"_s, system.submit);
    system.state = words(u"state"_s, system.state);
    system.cancel = words(u"cancel"_s, system.cancel);
    system.hostForm = section.text(u"host"_s, system.hostForm);
    system.betweenHosts = section.text(u"between_hosts"_s, system.betweenHosts);
    system.showsEnvironment =
        section.flag(u"shows_environment"_s).value_or(system.showsEnvironment);
    system.jobVariable = section.text(u"job_variable"_s, system.jobVariable);
    system.listNodes = section.text(u"list_nodes"_s, system.listNodes);
    if (const QString name = section.oneOf(u"launcher"_s, {u"srun"_s, u"flux"_s}); !name.isEmpty())
        system.launcher = launcherNamed(name);
    readPattern(section, u"job_id"_s, system.jobId);
    readPattern(section, u"waiting"_s, system.waiting);
    readPattern(section, u"running"_s, system.running);
    readPattern(section, u"ended"_s, system.ended);
    readPattern(section, u"cut_short"_s, system.cutShort);
    readPattern(section, u"reason"_s, system.reason);
    readPattern(section, u"job_variables"_s, system.jobVariables);
    section.reportUnknownKeys();
    checkPlaceholders(section, system);
    if (system.submit.isEmpty() || system.state.isEmpty() || system.cancel.isEmpty()
        || system.jobId.captureCount() < 1 || system.ended.pattern().isEmpty())
        section.reject({}, Tr::tr("The batch system %1 is incomplete.").arg(system.name),
                       Tr::tr("Give submit, state, ended, cancel, and job_id with a group."));
    return system;
}

void addSystems(BatchSystems &systems, const QString &path, const Result<QString> &text)
{
    const Result<YamlNode> root = text.and_then(parseYaml);
    if (!root)
        systems.problems.push_back({path, root.error().line, root.error().cause, root.error().fix});
    ConfigIssues issues;
    for (const YamlNode &entry : Section(root ? &*root : nullptr, issues).entries()) {
        const auto earlier = std::ranges::find(systems.all, entry.key, &BatchSystem::name);
        ConfigIssues own;
        const BatchSystem system =
            readSystem(Section(&entry, own), earlier != systems.all.end()
                                                 ? *earlier
                                                 : BatchSystem{.name = entry.key,
                                                               .title = entry.key,
                                                               .hostForm = u"{host}"_s,
                                                               .betweenHosts = u","_s});
        if (!own.hasErrors())
            (earlier != systems.all.end() ? *earlier : systems.all.emplace_back()) = system;
        std::ranges::copy(own.all, std::back_inserter(issues.all));
    }
    for (const ConfigIssue &issue : issues.all)
        systems.problems.push_back(
            {path, issue.problem.line, issue.problem.cause, issue.problem.fix});
}

} // namespace

QStringList BatchSystem::submitCommand(const NodeRequest &request, const QString &script,
                                       const QString &log) const
{
    PlaceValues values = placeValuesOf(request);
    QStringList hosts;
    for (const QString &host : request.wanted) {
        values.insert(u"host"_s, host);
        hosts << filledWord(hostForm, values).value_or(host);
    }
    values.insert({{u"hosts"_s, hosts.join(betweenHosts)}, {u"script"_s, script}, {u"log"_s, log}});
    QStringList words;
    for (const QString &group : submit) {
        QStringList own;
        bool isWhole = true;
        for (const QString &word : shellSplit(group).value_or(QStringList{group})) {
            const std::optional<QString> filled = filledWord(word, values);
            isWhole = isWhole && (filled || word == u"{flags}");
            own += word == u"{flags}" ? request.flags : QStringList{filled.value_or(QString())};
        }
        words += isWhole ? own : QStringList();
    }
    // A command that does not name the script reads it from stdin.
    return submit.filter(u"{script}"_s).isEmpty()
               ? QStringList{u"sh"_s, u"-c"_s, uR"(exec "$@" < "$0")"_s, script} + words
               : words;
}

JobState BatchSystem::stateIn(const QString &text) const
{
    using enum JobState::Phase;
    const auto matchOf = [&](const QRegularExpression &pattern) {
        return pattern.pattern().isEmpty() ? QRegularExpressionMatch() : pattern.match(text);
    };
    for (const auto &[phase, pattern] :
         {std::pair(Waiting, waiting), std::pair(Running, running), std::pair(Ended, ended)}) {
        if (const QRegularExpressionMatch match = matchOf(pattern); match.hasMatch()) {
            QStringList words = {match.captured(1),
                                 phase == Waiting ? matchOf(reason).captured(1) : QString()};
            words.removeAll(QString());
            return {phase, matchOf(cutShort).hasMatch(), words.join(", "_L1)};
        }
    }
    return {.detail = text.simplified().left(200)};
}

BatchSystems BatchSystems::load(const QStringList &siteFiles)
{
    BatchSystems systems;
    addSystems(systems, u"batch-systems.yaml"_s, bundledText(u"batch-systems.yaml"_s));
    for (const QString &path : siteFiles)
        addSystems(systems, path, readStrictText(path, MaxYamlBytes));
    return systems;
}

QStringList BatchSystems::names() const
{
    QStringList found;
    std::ranges::transform(all, std::back_inserter(found), &BatchSystem::name);
    return found;
}

const BatchSystem *BatchSystems::find(const QString &name) const
{
    const auto found = std::ranges::find(all, name, &BatchSystem::name);
    return found == all.end() ? nullptr : &*found;
}

const BatchSystems &batchSystems()
{
    static const BatchSystems systems =
        BatchSystems::load(siteFiles("RINGSIDE_BATCH_SYSTEMS", u"batch-systems.yaml"_s));
    return systems;
}

} // namespace ringside
