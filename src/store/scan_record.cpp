#include "store/scan_record.h"

namespace ringside {

QStringList scanColumns()
{
    return {u"round"_s, u"nodes"_s};
}

Setting scanSetting(int round, const QStringList &nodes)
{
    return {{scanColumns()[0], QString::number(round)}, {scanColumns()[1], nodes.join(u',')}};
}

double speedOf(const Run &run, Direction direction)
{
    const double value = run.value.value_or(0);
    return value > 1e-300 && direction == Direction::Minimise ? 1 / value : std::max(value, 0.0);
}

ScanRecord ScanRecord::of(const Session &session)
{
    ScanRecord record{session.info.overrides.value(ScanNodesKey).split(u',', Qt::SkipEmptyParts)};
    QHash<QString, int> places;
    for (int place = 0; const QString &name : record.nodes)
        places.insert(name, place++);
    for (const Run &run : session.runs) {
        GroupTest test{{}, speedOf(run, session.info.direction), run.knob(0).toInt(), run.id};
        for (const QString &name : run.knob(1).split(u','))
            test.nodes.push_back(places.value(name, -1));
        std::ranges::sort(test.nodes);
        if (run.isFinished() && !run.setAside && test.round > 0 && test.nodes.front() >= 0)
            record.tests.push_back(std::move(test));
    }
    std::ranges::stable_sort(record.tests, {}, &GroupTest::round);
    return record;
}

QStringList ScanRecord::namesOf(const NodeGroup &group) const
{
    QStringList names;
    for (const int node : group)
        names << nodes[node];
    return names;
}

} // namespace ringside
