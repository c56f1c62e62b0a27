#pragma once

#include "base/problem.h"

#include <QCborMap>

// Ringside and its agent exchange CBOR maps, each after its length in four bytes. Both ends are
// always of one build.
namespace ringside {

/// The agent prints this line before it reads anything.
inline constexpr QLatin1StringView AgentGreeting("ringside-agent serves");

inline constexpr qsizetype MostFrameBytes = qsizetype(1) << 30;

QByteArray frameOf(const QCborMap &message);
/// Removes the first message from `bytes` and returns it, once it is all there. Bytes that are not
/// a valid message read as an empty map.
std::optional<QCborMap> takeFrame(QByteArray &bytes);

QCborMap replyOf(const Result<QCborMap> &result);
Result<QCborMap> resultOf(const QCborMap &reply);

} // namespace ringside
