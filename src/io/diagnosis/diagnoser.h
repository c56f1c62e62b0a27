#pragma once

#include "base/names.h"
#include "base/tr.h"

#include <QJsonArray>
#include <QJsonObject>

#include <map>
#include <set>

namespace ringside::io {

enum class TrendTest { Fixed, Ewma, Cusum };
inline constexpr Names<TrendTest, 3> trendTestNames{
    {{{TrendTest::Fixed, "fixed"}, {TrendTest::Ewma, "ewma"}, {TrendTest::Cusum, "cusum"}}}};
/// Returns "improving", "stable", "worsening" or "insufficient_data" for a series of severity
/// scores.
QString trendOf(const std::vector<double> &scores, TrendTest test);

/// Sums facts up into findings, as DFDiagnoser does. It groups them by type and scope, and follows
/// each group from window to window.
class Diagnoser
{
public:
    /// Facts beyond these limits are left out, and counted in dropped().
    static constexpr std::size_t MostGroups = 50'000;
    static constexpr std::size_t MostFacts = 4'000'000;

    explicit Diagnoser(TrendTest test = TrendTest::Fixed) : m_test(test) {}

    /// Takes the facts of one envelope. It returns false if the object has no list of facts.
    bool take(const QJsonObject &envelope);
    /// Returns the findings of those groups that the last envelope added to and that occur in the
    /// latest window.
    QJsonArray controlFindings() const;
    QJsonArray summaryFindings() const;
    qint64 dropped() const { return m_dropped; }

private:
    using Key = std::pair<QString, QString>; ///< A key is a fact type and a scope.
    struct Group {
        QJsonValue view;
        std::set<qint64> windows;
        qint64 firstWindow = 0;
        std::vector<double> scores;
        double topScore = -1;
        QString topLabel;
        QJsonObject topMetrics;
        /// This is "read" or "write", whichever is larger in the latest fact. It is empty for a
        /// tie.
        QString lean;
        QStringList tags;
        QStringList suppressedTags;
    };
    struct Motif {
        QString name = u"unclassified"_s;
        QString recommendation = u"investigate"_s;
        double confidence = 0.5;
        std::optional<Key> partner;
    };

    void takeFact(const QJsonValue &fact);
    double prevalence(const Group &group) const;
    Motif motifOf(const Key &key, const Group &group, const QString &trend) const;
    std::optional<Motif> steadyState(const Key &key, const Group &group) const;
    QJsonObject findingOf(const Key &key, const QString &mode) const;

    TrendTest m_test;
    std::map<Key, Group> m_groups;
    std::set<Key> m_touched;
    QSet<QString> m_types;
    std::optional<qint64> m_lowest;
    qint64 m_highest = 0;
    std::size_t m_facts = 0;
    qint64 m_dropped = 0;
};

} // namespace ringside::io
