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
/// "improving", "stable", "worsening" or "insufficient_data"
QString trendOf(const std::vector<double> &scores, TrendTest test);

/// Folds facts into findings, as DFDiagnoser does.
class Diagnoser
{
public:
    /// Facts beyond these are counted in dropped().
    static constexpr std::size_t MostGroups = 50'000;
    static constexpr std::size_t MostFacts = 4'000'000;

    explicit Diagnoser(TrendTest test = TrendTest::Fixed) : m_test(test) {}

    /// False if it is no envelope.
    bool take(const QJsonObject &envelope);
    /// Of the groups that the last envelope touched in the latest window.
    QJsonArray controlFindings() const;
    QJsonArray summaryFindings() const;
    qint64 dropped() const { return m_dropped; }

private:
    using Key = std::pair<QString, QString>; ///< Fact type and scope.
    struct Group {
        QJsonValue view;
        std::set<qint64> windows;
        qint64 firstWindow = 0;
        std::vector<double> scores;
        double topScore = -1;
        QString topLabel;
        QJsonObject topMetrics;
        QString lean; ///< "read" or "write", by the latest fact.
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
