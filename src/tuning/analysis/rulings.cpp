#include "tuning/analysis/rulings.h"
#include "tuning/config/catalogue.h"

namespace ringside {
namespace {

using Value = std::pair<QString, QString>;

/// Pairs of values that are wrong only together are looked for up to this many wrong settings,
/// because each pair costs a pass over all runs.
constexpr std::size_t MostSearchedForPairs = 50;

/// Holds the settings of one workload whose runs showed whether their results were right.
struct Evidence {
    std::vector<Setting> wrong; ///< Each setting is listed once.
    std::vector<Setting> right;
    std::map<Value, int> wrongCounts;
    std::map<Value, int> rightCounts;

    void add(const Setting &setting, bool isWrong)
    {
        if (isWrong && std::ranges::count(wrong, setting) > 0)
            return;
        (isWrong ? wrong : right).push_back(setting);
        for (const auto &[name, value] : setting.asKeyValueRange())
            ++(isWrong ? wrongCounts : rightCounts)[{name, value}];
    }
};

/// Returns those of the setting's values that no right run had and that explain the most wrong
/// runs.
std::vector<Setting> valuesNeverRight(const Setting &setting, const Evidence &evidence)
{
    std::map<int, std::vector<Setting>> byCount;
    for (const auto &[name, value] : setting.asKeyValueRange()) {
        if (!evidence.rightCounts.contains({name, value}))
            byCount[evidence.wrongCounts.at({name, value})].push_back({{name, value}});
    }
    return byCount.empty() ? std::vector<Setting>() : byCount.rbegin()->second;
}

/// Says whether a value is known to corrupt data. A library's own default never counts, and of the
/// protocols only LL128 does.
bool isRisky(const Value &value)
{
    const KnownVariable *known = catalogue().find(value.first);
    return known && known->corrupts && value.second != known->usual
           && (value.first != u"NCCL_PROTO"
               || value.second.contains(u"LL128", Qt::CaseInsensitive));
}

/// Finds the values to blame where corruption comes and goes, as it often does. These are the
/// values that all wrong runs have, if chance does not explain that. Failing that, they are those
/// of the shared values that are known to be risky.
std::vector<Setting> valuesInEveryWrongRun(const Evidence &evidence)
{
    std::vector<Setting> found;
    Setting risky;
    for (const auto &[value, count] : evidence.wrongCounts) {
        const auto right = evidence.rightCounts.find(value);
        if (count < std::ssize(evidence.wrong) || right == evidence.rightCounts.end())
            continue;
        const double share =
            double(count + right->second) / double(evidence.wrong.size() + evidence.right.size());
        if (count > 1 && std::pow(share, count) < 0.1)
            found.push_back({{value.first, value.second}});
        if (isRisky(value))
            risky.insert(value.first, value.second);
    }
    return found.empty() && !risky.isEmpty() ? std::vector{risky} : found;
}

std::vector<Setting> pairsNeverRight(const Setting &setting, const Evidence &evidence)
{
    std::vector<Setting> pairs;
    for (auto first = setting.begin(); first != setting.end(); ++first) {
        for (auto second = std::next(first); second != setting.end(); ++second) {
            const Ruling pair{{{first.key(), *first}, {second.key(), *second}}};
            if (std::ranges::none_of(evidence.right,
                                     [&](const Setting &right) { return pair.covers(right); }))
                pairs.push_back(pair.values);
        }
    }
    return pairs;
}

std::vector<Ruling> rulingsFrom(const Evidence &evidence, const QString &place)
{
    std::vector<Ruling> rulings;
    // Where the defaults are wrong too, the fault occurs without any value, so no value is blamed.
    const bool blamesValues = std::ranges::count(evidence.wrong, Setting()) == 0;
    const auto isCovered = [&](const Setting &setting) {
        return std::ranges::any_of(rulings,
                                   [&](const Ruling &ruling) { return ruling.covers(setting); });
    };
    const auto rule = [&](const std::vector<Setting> &culprits) {
        for (const Setting &values : culprits)
            addRulings(rulings, {{values, !blamesValues, place}});
    };
    for (const Setting &setting :
         evidence.wrong | std::views::take(blamesValues ? evidence.wrong.size() : 0))
        rule(valuesNeverRight(setting, evidence));
    if (blamesValues && !std::ranges::all_of(evidence.wrong, isCovered))
        rule(valuesInEveryWrongRun(evidence));
    for (const Setting &setting : evidence.wrong) {
        if (blamesValues && evidence.wrong.size() <= MostSearchedForPairs && !isCovered(setting))
            rule(pairsNeverRight(setting, evidence));
        if (!isCovered(setting))
            rule({setting});
    }
    return rulings;
}

/// Narrows the rulings of an import, whose runs nobody planned. Without a right run, no single
/// value stands out. A setting that adds something to a wrong one and is right may be its
/// workaround.
std::vector<Ruling> importedRulingsFrom(const Evidence &evidence, const QString &place)
{
    std::vector<Ruling> rulings;
    if (evidence.right.empty() && evidence.wrong.size() == 1)
        return {{evidence.wrong.front(), evidence.wrong.front().isEmpty(), place}};
    for (const Ruling &ruling : rulingsFrom(evidence, place)) {
        const auto isWrong = [&](const Setting &setting) {
            return std::ranges::count(evidence.wrong, setting) > 0;
        };
        const bool mayCorrupt = std::ranges::any_of(ruling.values.keys(), [&](const QString &name) {
            return isRisky({name, ruling.values[name]});
        });
        const bool coversRight = std::ranges::any_of(evidence.right, [&](const Setting &right) {
            return ruling.covers(right) && !isWrong(right);
        });
        if (mayCorrupt || !coversRight) {
            rulings.push_back(ruling);
            continue;
        }
        for (const Setting &wrong : evidence.wrong) {
            if (ruling.covers(wrong) && std::ranges::none_of(rulings, [&](const Ruling &own) {
                    return own.covers(wrong);
                }))
                rulings.push_back({wrong, true, place});
        }
    }
    return rulings;
}

} // namespace

void addRulings(std::vector<Ruling> &rulings, const std::vector<Ruling> &more)
{
    for (const Ruling &ruling : more) {
        if (std::ranges::count(rulings, ruling) == 0)
            rulings.push_back(ruling);
    }
}

std::vector<Ruling> rulingsOf(const Session &session)
{
    // A tuned session has one workload, though a run that broke off shows only a part of it.
    const auto workloadOf = [&](const Run &run) {
        return session.info.origin == Origin::Imported ? run.workload : 0;
    };
    std::map<int, std::pair<Evidence, QString>> byWorkload;
    for (const Run &run : session.runs) {
        if (!run.hasWrongResults() || run.phase == Phase::Unknown)
            continue;
        auto &[evidence, place] = byWorkload[workloadOf(run)];
        evidence.add(session.setting(run), true);
        place = session.workloads[run.workload].title();
    }
    for (const Run &run : session.runs) {
        if (const auto own = byWorkload.find(workloadOf(run));
            own != byWorkload.end() && run.canBeRanked() && run.phase != Phase::Unknown)
            own->second.first.add(session.setting(run), false);
    }
    std::vector<Ruling> rulings;
    for (const auto &[evidence, place] : byWorkload | std::views::values)
        addRulings(rulings,
                   (session.info.origin == Origin::Imported ? importedRulingsFrom
                                                            : rulingsFrom)(evidence, place));
    return rulings;
}

void shareRulings(std::span<Session> sessions)
{
    for (Session &session : sessions)
        session.rulings = session.storedRulings;
    for (const Session &source :
         sessions | std::views::take(sessions.size() > 1 ? sessions.size() : 0)) {
        const std::vector<Ruling> own = rulingsOf(source);
        for (Session &other : sessions) {
            if (&other != &source)
                addRulings(other.rulings, own);
        }
    }
}

} // namespace ringside
