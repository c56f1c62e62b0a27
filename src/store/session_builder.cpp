#include "store/session_builder.h"

namespace ringside {
namespace {

/// Compares two texts. For a few letters, Qt's own comparison costs several times as much.
bool isSame(QStringView first, QStringView second)
{
    return std::u16string_view(first.utf16(), first.size())
           == std::u16string_view(second.utf16(), second.size());
}

/// Returns the index of a name, and appends it if it is new. Names mostly come in the same order,
/// so `likely` is tried first.
qsizetype columnOf(QStringList &names, QStringView name, qsizetype likely)
{
    if (likely < names.size() && isSame(names.at(likely), name))
        return likely;
    if (const qsizetype found = names.indexOf(name); found >= 0)
        return found;
    names.append(name.toString());
    return names.size() - 1;
}

} // namespace

QString SessionBuilder::shared(QStringView text)
{
    if (text.isEmpty())
        return text.isNull() ? QString() : u""_s;
    if (const auto found = m_texts.constFind(text); found != m_texts.cend())
        return *found;
    QString copy = text.toString();
    m_texts.insert(copy, copy);
    return copy;
}

void SessionBuilder::setKnob(Run &run, QStringView name, QStringView value)
{
    const qsizetype column = columnOf(m_session.info.knobs, name, run.knobValues.size());
    run.knobValues.reserve(m_session.info.knobs.size());
    if (column >= run.knobValues.size())
        run.knobValues.resize(column + 1);
    m_firstValues.resize(m_session.info.knobs.size());
    std::vector<QString> &first = m_firstValues[column];
    const auto known =
        std::ranges::find_if(first, [&](const QString &own) { return isSame(own, value); });
    run.knobValues[column] = known == first.end() ? shared(value) : *known;
    if (known == first.end() && !value.isEmpty() && first.size() < 8)
        first.push_back(run.knobValues.at(column));
}

void SessionBuilder::setMetric(Run &run, QStringView name, double value)
{
    const qsizetype column = columnOf(m_session.metrics, name, std::ssize(run.metricValues));
    run.metricValues.reserve(m_session.metrics.size());
    if (column >= std::ssize(run.metricValues))
        run.metricValues.resize(column + 1, std::nan(""));
    run.metricValues[column] = value;
}

void SessionBuilder::setWorkload(Run &run, const Workload &workload)
{
    std::vector<Workload> &known = m_session.workloads;
    run.workload = int(std::ranges::find(known, workload) - known.begin());
    if (run.workload == std::ssize(known))
        known.push_back(workload);
}

void SessionBuilder::add(const NewRun &added)
{
    Run &run = m_session.runs.emplace_back(added.run);
    run.knobValues.clear();
    run.metricValues.clear();
    for (const auto &[name, value] : added.setting.asKeyValueRange())
        setKnob(run, name, value.isEmpty() ? QStringView(u"") : value);
    for (const auto &[name, value] : added.metrics.asKeyValueRange())
        setMetric(run, name, value);
    setWorkload(run, added.workload);
}

} // namespace ringside
