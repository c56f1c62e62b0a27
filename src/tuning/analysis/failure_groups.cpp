#include "tuning/analysis/failure_groups.h"

#include "store/results_file.h"
#include "tuning/analysis/session_health.h"

namespace ringside {
namespace {

constexpr std::size_t MostGroupsExplained = 12;

/// Returns a key for the cause of a failure. Reasons that differ only in numbers, such as ranks and
/// sizes, get the same key.
QString causeOf(const Run &run)
{
    static const QRegularExpression numbers(uR"(\d[\d.]*(?: [KMGT]?i?B\b)?|s\b)"_s);
    return runStateNames.name(run.state) + QString(run.reason).remove(numbers);
}

/// Counts runs by a knob's value. An unset knob has the key unsetKey(), which differs from every
/// value.
using ValueCounts = QHash<QString, int>;

const QString &unsetKey()
{
    static const QString key(QChar::Null);
    return key;
}

void findSuspects(const QString &knob, const ValueCounts &all, const ValueCounts &failed, int total,
                  FailureGroup &group)
{
    const int size = int(group.runIds.size());
    for (const auto &[value, count] : failed.asKeyValueRange()) {
        const int runs = all[value];
        if (runs == total || count < 2)
            continue;
        const double with = double(count) / runs;
        const double without = double(size - count) / (total - runs);
        // This is a test of two proportions. Its threshold is strict, because many values are
        // tested.
        const double rate = double(size) / total;
        const double z =
            (with - without) / std::sqrt(rate * (1 - rate) * (1.0 / runs + 1.0 / (total - runs)));
        if (with >= 3 * without && z >= 2.8)
            group.suspects.push_back({knob, value == unsetKey() ? QString() : value, count, runs});
    }
}

} // namespace

std::vector<FailureGroup> groupFailures(const Session &session, std::span<const int> rows)
{
    std::vector<FailureGroup> groups;
    QHash<QString, std::size_t> byCause;
    QHash<std::pair<int, QString>, std::size_t> byReason;
    for (const int row : rows) {
        const Run &run = session.runs[row];
        if (!run.isFinished() || (run.state == RunState::Ok && !run.setAside))
            continue;
        const std::pair reason(int(run.state), run.reason);
        if (!byReason.contains(reason)) {
            const QString cause = causeOf(run);
            if (!byCause.contains(cause)) {
                byCause.insert(cause, groups.size());
                groups.push_back({run.state, run.reason});
            }
            byReason.insert(reason, byCause[cause]);
        }
        groups[byReason[reason]].runIds.push_back(run.id);
    }
    std::ranges::stable_sort(groups, std::greater(),
                             [](const FailureGroup &group) { return group.runIds.size(); });

    const auto countValues = [&](const Run &run, std::vector<ValueCounts> &counts) {
        for (qsizetype knob = 0; knob < std::ssize(counts); ++knob)
            ++counts[knob][run.knob(knob).isNull() ? unsetKey() : run.knob(knob)];
    };
    std::vector<ValueCounts> all(groups.empty() ? 0 : session.info.knobs.size());
    for (const int row : rows)
        countValues(session.runs[row], all);
    for (FailureGroup &group : groups | std::views::take(MostGroupsExplained)) {
        if (!session.path.isEmpty())
            group.explanation =
                SessionHealth{
                    problemsIn(readDetails(session, group.runIds.front()).value_or(RunDetails()))}
                    .warnings()
                    .value(0);
        std::vector<ValueCounts> failed(all.size());
        for (const qint64 id : group.runIds)
            countValues(*session.find(id), failed);
        for (qsizetype knob = 0; knob < std::ssize(all); ++knob)
            findSuspects(session.info.knobs[knob], all[knob], failed[knob], int(rows.size()),
                         group);
    }
    for (FailureGroup &group : groups) {
        std::ranges::sort(group.suspects, {}, [](const FailureGroup::Suspect &suspect) {
            return std::tuple(-double(suspect.failed) / suspect.runs, -suspect.failed, suspect.knob,
                              suspect.value);
        });
        group.suspects.resize(std::min<std::size_t>(3, group.suspects.size()));
    }
    return groups;
}

} // namespace ringside
