#include "base/secrets.h"
#include "base/tr.h"
#include "cluster/launchers/launch_flags.h"

namespace ringside {
namespace {

constexpr QLatin1StringView VariablesMark("{variables}");

/// Repeats a word such as "-x {variables}" for each variable, and splits it at its own blanks.
QStringList forEachVariable(const QString &word, const Variables &variables)
{
    QStringList words;
    for (const auto &[name, value] : variables)
        words +=
            word.split(u' ', Qt::SkipEmptyParts)
                .replaceInStrings(VariablesMark, QString(name + u'=' + value.value_or(QString())));
    return words;
}

QString withPlaces(QString word, const LauncherOptions &options)
{
    const int each = std::max(1, options.ranksPerNode());
    QStringList counted;
    const QMap<QString, int> counts = options.slotsByHost();
    for (const QString &host : options.hostNames())
        counted << host + u':' + QString::number(counts[host] > 0 ? counts[host] : each);
    return word
        .replace("{ranks}"_L1, QString::number(std::max(options.ranks(), options.nodeCount())))
        .replace("{nodes}"_L1, QString::number(options.nodeCount()))
        .replace("{ranks_per_node}"_L1, QString::number(each))
        .replace("{hosts}"_L1, options.hostNames().join(u','))
        .replace("{slots}"_L1, counted.join(u','))
        .replace("{hostfile}"_L1, options.hostFile);
}

/// Starts ranks with any program, by the template in the config.
class CustomLauncher : public Launcher
{
public:
    QString name() const override { return u"custom"_s; }
    QString title() const override { return Tr::tr("Another, by a template"); }
    bool findsItsOwnNodes() const override { return true; }
    QString versionFlag() const override { return {}; }
    bool matchesVersionOutput(const QString & /*text*/) const override { return false; }

    bool needsNodeNames(const LauncherOptions &options) const override
    {
        return !options.templateWords
                    .filter(QRegularExpression(uR"(\{(hosts|slots|nodes|ranks_per_node)\})"_s))
                    .isEmpty();
    }

    Invocation invocation(const LaunchRequest &request, const LaunchSite & /*site*/) const override
    {
        const LauncherOptions &options = request.options;
        const bool takesVariables = !options.templateWords.filter(VariablesMark).isEmpty();
        // What the template cannot set or remove is done by env at each rank.
        Variables atRank;
        Variables byTemplate;
        Invocation made;
        for (const Variable &variable : request.variables) {
            // Every user of a host can read a command line, so a secret goes through the
            // environment.
            if (!secretNamesIn(variable.value.value_or(QString())).isEmpty())
                made.environment.push_back(variable);
            else
                (takesVariables && variable.value ? byTemplate : atRank).push_back(variable);
            if (!variable.value)
                made.withheld << variable.name;
        }
        QStringList words = options.templateWords;
        if (!words.contains(u"{args}"))
            words.insert(std::min<qsizetype>(1, words.size()), u"{args}"_s);
        for (const QString &word : std::as_const(words)) {
            if (word == u"{args}")
                made.words += options.arguments;
            else if (word == u"{command}")
                made.words += withEnvironment(atRank, request.command);
            else if (word.contains(VariablesMark))
                made.words += forEachVariable(word, byTemplate);
            else
                made.words << withPlaces(word, options);
        }
        return made;
    }
};

} // namespace

const Launcher &customLauncher()
{
    static const CustomLauncher launcher;
    return launcher;
}

} // namespace ringside
