#pragma once

#include "base/problem.h"

#include <QCborMap>

// The messages between Ringside and its agent: CBOR maps, each after its length in four bytes.
// Both ends are always of one build.
namespace ringside {

/// The line that the agent prints before it reads anything.
inline constexpr QLatin1StringView AgentGreeting("ringside-agent serves");

inline constexpr qsizetype MostFrameBytes = qsizetype(1) << 30;

QByteArray frameOf(const QCborMap &message);
/// Removes the first message from `bytes`, once it is all there. What is no message reads as empty.
std::optional<QCborMap> takeFrame(QByteArray &bytes);

QCborMap replyOf(const Result<QCborMap> &result);
Result<QCborMap> resultOf(const QCborMap &reply);

} // namespace ringside
