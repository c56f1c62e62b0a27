#pragma once

#include "trace/collection.h"

// These functions read what only the files of PyTorch's profiler have.
namespace ringside::io {

/// Says whether a Chrome-format document with this beginning is one of them.
bool isPyTorchHead(const QByteArray &head);
/// `outside` is the document without its events, and without blanks between its strings.
void readHeader(const QString &outside, Source &source);
/// Says whether the shapes of an event of this name give the size of a collective.
bool hasCollectiveShapes(const QString &name);
CollectiveNote noteOf(const QJsonValue &arguments, qint64 place);
/// Returns the same text for all files of one worker, which writes one in each profiling cycle.
QString workerOf(const Source &source);

} // namespace ringside::io
