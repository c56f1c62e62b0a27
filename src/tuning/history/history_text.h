#pragma once

#include "tuning/history/history.h"

// These functions put a history into words, and into JSON and JUnit XML.
namespace ringside {

/// Returns text such as "2026-03-14", with the time where the points lie closer than days.
QString dateOf(const Trend &trend, std::size_t point);
/// Returns text such as "−5.2 % (95 % CI −6.1 to −4.3 %)".
QString describeAmount(const TrendChange &change);
/// Returns text such as "from 4 MiB up", or an empty string if the sizes are not known.
QString describeSizes(const TrendChange &change);
/// Returns a few sentences with all that is known of a change.
QString describeChange(const Trend &trend, const TrendChange &change);

/// Returns a few words, such as "Steady".
QString trendHeadline(const Trend &trend);
QString trendStatement(const Trend &trend);
QString historyHeadline(const History &history);
/// These two return tables whose first row is the header.
QList<QStringList> trendTable(const History &history);
QList<QStringList> changeTable(const Trend &trend);

QJsonObject historyJson(const History &history);
/// Returns a test case for each workload, which fails if that has a problem.
QByteArray historyJunit(const History &history);

} // namespace ringside
