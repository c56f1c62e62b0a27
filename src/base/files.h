#pragma once

#include "base/progress.h"

#include <QJsonObject>
#include <QStringConverter>

namespace ringside {

QStringConverter::Encoding guessEncoding(const QByteArray &bytes);

/// Reads UTF-8, UTF-16 and UTF-32, with or without a byte-order mark. Bytes that are not UTF-8
/// are taken as Latin-1. Every kind of line end becomes "\n".
QString decodeText(const QByteArray &bytes);

/// Reads a whole text file, pipe or gzip file, and refuses one that holds more than `maxBytes`.
Result<QString> readText(const QString &path, qint64 maxBytes);

/// The same line by line, at any size. What exceeds a mebibyte of one line is skipped.
Result<void> visitLines(const QString &path, const std::function<void(const QString &)> &visit,
                        const Progress &progress = carryOn);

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
