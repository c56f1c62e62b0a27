#pragma once

#include "base/problem.h"

#include <QJsonValue>

namespace ringside::explain {

/// Reads a Python pickle that holds only plain data: dicts, lists, tuples, text, numbers, truth
/// values and None. It refuses every instruction that would import or call something. The values of
/// dict keys named `leftOut` are dropped.
Result<QJsonValue> readPickle(QByteArrayView bytes, QByteArrayView leftOut = {});

} // namespace ringside::explain
