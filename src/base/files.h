#pragma once

#include "base/progress.h"

#include <QJsonObject>
#include <QStringConverter>

namespace ringside {

/// Returns the encoding that the byte-order mark names, or UTF-8 if there is no mark.
QStringConverter::Encoding encodingOf(QByteArrayView bytes);

/// Decodes the bytes. One that does not decode becomes U+FFFD, and every kind of line end becomes
/// "\n".
QString decodeText(const QByteArray &bytes);

/// Reads a whole file, pipe or gzip file, and refuses one that holds more than `maxBytes`.
Result<QByteArray> readBytes(const QString &path, qint64 maxBytes);
Result<QString> readText(const QString &path, qint64 maxBytes);
/// Reads text like readText(), but refuses bytes that do not decode. It is for configs, whose
/// values must reach a run unchanged.
Result<QString> readStrictText(const QString &path, qint64 maxBytes);

using LineVisitor = std::function<void(const QString &)>;
/// Calls `visit` with each line of a file, pipe or gzip file of any size. Whatever exceeds
/// `longestLine` characters in one line is skipped.
Result<void> visitLines(const QString &path, const LineVisitor &visit,
                        const Progress &progress = noProgress, qsizetype longestLine = 1 << 20);

/// Returns the text of a file of resources/ that is built into the program.
QString bundledText(const QString &name);

/// Returns the files that add to a bundled one: those that a variable lists between colons, and
/// then the one of this name in ~/.config/ringside.
QStringList siteFiles(const char *variable, const QString &name);

/// Writes a file so that, after a crash, it has either its old content or all of the new.
Result<void> writeAtomically(const QString &path, const QByteArray &content);

/// Writes a file atomically, and fails if it exists already.
Result<void> writeNew(const QString &path, const QByteArray &content);

/// Writes a file without waiting for the disk. It is for copies of data that is safe elsewhere.
Result<void> writeQuickly(const QString &path, const QByteArray &content);

Result<void> makeFolder(const QString &path);

/// Returns the path of a program or folder that is installed beside this program, or in
/// $RINGSIDE_PROGRAMS if that is set.
QString companionPath(const QString &name);

/// Reads one of Ringside's own small JSON files. The object is empty if the file is missing or
/// damaged.
QJsonObject readJsonObject(const QString &path);
/// Returns the path of ".NAME.SUFFIX" beside a file or, for a link, beside the file that it leads
/// to.
QString hiddenCompanion(const QString &path, const QString &suffix);

} // namespace ringside
