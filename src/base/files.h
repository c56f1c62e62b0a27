#pragma once

#include "base/progress.h"

#include <QJsonObject>
#include <QStringConverter>

namespace ringside {

/// A byte-order mark decides, and without one it is UTF-8.
QStringConverter::Encoding encodingOf(QByteArrayView bytes);

/// A byte that does not decode becomes U+FFFD. Every kind of line end becomes "\n".
QString decodeText(const QByteArray &bytes);

/// Reads a whole file, pipe or gzip file, and refuses one that holds more than `maxBytes`.
Result<QByteArray> readBytes(const QString &path, qint64 maxBytes);
Result<QString> readText(const QString &path, qint64 maxBytes);
/// This one refuses what does not decode. It is for configs, whose values must reach a run as they
/// are.
Result<QString> readStrictText(const QString &path, qint64 maxBytes);

/// The same line by line, at any size. What exceeds a mebibyte of one line is skipped.
Result<void> visitLines(const QString &path, const std::function<void(const QString &)> &visit,
                        const Progress &progress = noProgress);

/// A file of resources/ that is built into the program.
QString bundledText(const QString &name);

/// After a crash, the file has either its old content or all of the new.
Result<void> writeAtomically(const QString &path, const QByteArray &content);

/// Fails where the file exists.
Result<void> writeNew(const QString &path, const QByteArray &content);

/// For copies of what is safe elsewhere: does not wait for the disk.
Result<void> writeQuickly(const QString &path, const QByteArray &content);

Result<void> makeFolder(const QString &path);

/// A program or folder that is installed beside this one, or in $RINGSIDE_PROGRAMS.
QString companionPath(const QString &name);

/// For small files of our own. Empty if it is missing or damaged.
QJsonObject readJsonObject(const QString &path);
/// ".NAME.SUFFIX" beside a file, or beside what it links to.
QString hiddenCompanion(const QString &path, const QString &suffix);

} // namespace ringside
