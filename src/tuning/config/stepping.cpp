#include "tuning/config/stepping.h"

#include "tuning/config/plausibility.h"
#include "tuning/config/table_choices.h"

namespace ringside {
namespace {

constexpr std::size_t MostSteppedSettings = 2000;
/// Each value of the other knobs needs launches of its own. Beyond this many, a search that learns
/// from each run needs no more.
constexpr qsizetype MostStepGroups = 8;

bool canUse(const Stepping &stepping, const TunerChoice &choice)
{
    if (choice.isLibrarysOwn())
        return true;
    if (!stepping.hasCosts && (choice.algorithm.isEmpty() || choice.protocol.isEmpty()))
        return false;
    for (unsigned bit = 0; const QString &algorithm : tunerAlgorithms()) {
        for (const QString &protocol : tunerProtocols()) {
            if ((stepping.usable >> bit++ & 1U) != 0
                && (choice.algorithm.isEmpty() || choice.algorithm == algorithm)
                && (choice.protocol.isEmpty() || choice.protocol == protocol))
                return true;
        }
    }
    return false;
}

} // namespace

Result<Stepping::Kind> Stepping::kindOf(const Config &config)
{
    const QStringList knobs = config.space.names();
    const QString collective = collectiveOf(config);
    const Kind kind =
        std::ranges::any_of(knobs, TunedChoice::concerns) ? Kind::OpenMpi : Kind::Tuner;
    if (!config.mayStep)
        return fail({}, Tr::tr("share_launches is off."));
    if (kind == Kind::Tuner && std::ranges::none_of(knobs, TunerChoice::concerns))
        return fail({}, Tr::tr("No knob can change within a launch."));
    if (kind == Kind::Tuner ? tunerWord(collective, tunerCollectives()).isEmpty()
                            : !TunedCollective::find(collective))
        return fail({}, Tr::tr("The benchmark is none whose collective can be stepped through."));
    const std::vector<Point> points = config.space.grid(MostSteppedSettings);
    QSet<QString> groups;
    for (const Point &point : points) {
        const Setting beside = stepOf(config, kind, config.space.setting(point)).beside;
        groups << (beside.keys() + beside.values()).join(u'\n');
    }
    if (points.empty() || groups.size() > MostStepGroups)
        return fail({}, Tr::tr("There are too many settings to measure them all."));
    return kind;
}

LaunchStep Stepping::stepOf(const Config &config, Kind kind, const Setting &setting)
{
    if (kind == Kind::Tuner) {
        const TunerChoice choice = TunerChoice::of(setting);
        return {choice.text(), choice.algorithm, choice.isLibrarysOwn(), choice.channels,
                choice.beside};
    }
    Setting variables;
    for (const auto &[name, value] : config.variables(setting)) {
        if (value)
            variables.insert(name, *value);
    }
    const TunedCollective &collective = *TunedCollective::find(collectiveOf(config));
    const TunedChoice choice = TunedChoice::of(variables, collective);
    LaunchStep step{u"%1,%2,%3"_s.arg(choice.algorithm).arg(choice.fanOut).arg(choice.segment),
                    collective.algorithms.value(choice.algorithm, u"?"_s), choice.algorithm == 0, 0,
                    setting};
    step.beside.removeIf(
        [](Setting::iterator entry) { return TunedChoice::concerns(entry.key()); });
    return step;
}

QString Stepping::encoded() const
{
    return QString::fromUtf8(QJsonDocument({{u"obstacle"_s, obstacle},
                                            {u"channels"_s, channels},
                                            {u"usable"_s, qint64(usable)},
                                            {u"has_costs"_s, hasCosts}})
                                 .toJson(QJsonDocument::Compact));
}

std::optional<Stepping> Stepping::decode(const QString &text)
{
    const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
    if (!json.isObject())
        return std::nullopt;
    return Stepping{json[u"obstacle"].toString(), json[u"channels"].toInt(),
                    quint32(json[u"usable"].toInteger()), json[u"has_costs"].toBool()};
}

void Stepping::applyTo(Config &config) const
{
    const Result<Kind> kind = obstacle.isEmpty() ? kindOf(config) : fail({}, obstacle);
    if (!kind || !config.search.perSize)
        return;
    QList<Setting> groups;
    for (const Point &point : config.space.grid(MostSteppedSettings)) {
        const Setting setting = config.space.setting(point);
        const LaunchStep step = stepOf(config, *kind, setting);
        if (isDefaults(point) || (kind == Kind::Tuner && !canUse(*this, TunerChoice::of(setting))))
            continue;
        if (!groups.contains(step.beside))
            groups << step.beside;
        using enum SteppedPoint::Floor;
        const bool isLeftToLibrary = kind == Kind::Tuner && step.channels == 0;
        config.search.steps.push_back(
            {point, int(groups.indexOf(step.beside)),
             step.channels > channels ? Needed : (isLeftToLibrary ? Harmful : Harmless)});
    }
}

} // namespace ringside
