#include "base/files.h"

#include "base/format.h"
#include "base/outputs.h"
#include "base/streams.h"

#include <QDir>
#include <QSaveFile>
#include <QStringDecoder>

#include <QStandardPaths>
#include <cerrno>
#include <memory>

namespace ringside {
namespace {

tl::unexpected<Problem> cannotWrite(const QFileDevice &file)
{
    return fail(file.fileName(), Tr::tr("The file cannot be written: %1.").arg(file.errorString()),
                Tr::tr("Check the free space, the quota and the folder's permissions."));
}

void unifyLineEnds(QString &text)
{
    if (text.contains(u'\r'))
        text.replace("\r\r\n"_L1, "\n"_L1).replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n');
}

/// Calls `visit` with each piece of a file's content, and with how many bytes of the file have been
/// read.
Result<void> visitPieces(const QString &path,
                         const std::function<Result<void>(QByteArrayView, qint64)> &visit)
{
    if (QFileInfo(path).isDir())
        return fail(path, Tr::tr("This is a folder."), Tr::tr("Name a file in it."));
    noteInput(path);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        return fail(path, Tr::tr("The file cannot be opened: %1.").arg(file.errorString()),
                    Tr::tr("Check the path and the permissions."));
    }
    qint64 offset = 0;
    Read read = [&](char *buffer, qint64 room) {
        const qint64 count = file.read(buffer, room);
        offset += std::max<qint64>(count, 0);
        return count;
    };
    QByteArray head;
    const bool isWhole = openBytes(read, head);
    read = after(head, read);
    QByteArray piece(1 << 16, Qt::Uninitialized);
    qint64 count = 0;
    while ((count = read(piece.data(), piece.size())) > 0) {
        if (Result<void> taken = visit({piece.constData(), count}, offset); !taken)
            return taken;
    }
    return isWhole && count == 0
               ? Result<void>()
               : fail(path, Tr::tr("The file is damaged or cut off."), Tr::tr("Copy it again."));
}

} // namespace

QStringConverter::Encoding encodingOf(QByteArrayView bytes)
{
    return QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
}

QString decodeText(const QByteArray &bytes)
{
    QString text = QStringDecoder(encodingOf(bytes))(bytes);
    // Files joined with cat keep their byte-order marks in the middle, and a crash on NFS leaves
    // zeros.
    text.remove(QChar::ByteOrderMark).remove(QChar::Null);
    unifyLineEnds(text);
    return text;
}

Result<QByteArray> readBytes(const QString &path, qint64 maxBytes)
{
    const Problem tooLarge{
        path, 0, Tr::tr("The file is larger than the limit of %1.").arg(formatBytes(maxBytes)),
        Tr::tr("Check that it is the right file, or cut it down.")};
    if (const QFileInfo info(path); info.isFile() && info.size() > maxBytes)
        return fail(tooLarge);
    QByteArray bytes;
    return visitPieces(path,
                       [&](QByteArrayView piece, qint64) {
                           return bytes.append(piece).size() > maxBytes ? fail(tooLarge)
                                                                        : Result<void>();
                       })
        .map([&] { return bytes; });
}

Result<QString> readText(const QString &path, qint64 maxBytes)
{
    return readBytes(path, maxBytes).map(decodeText);
}

Result<QString> readStrictText(const QString &path, qint64 maxBytes)
{
    return readBytes(path, maxBytes).and_then([&](const QByteArray &bytes) -> Result<QString> {
        // Without the flag, a character that is cut off at the end would be no error.
        QStringDecoder decoder(encodingOf(bytes), QStringDecoder::Flag::Stateless);
        const QString text = decoder(bytes);
        const qsizetype bad =
            text.indexOf(decoder.hasError() ? QChar::ReplacementCharacter : QChar::Null);
        if (bad < 0 && !decoder.hasError())
            return decodeText(bytes);
        return fail({path, text.left(bad).count(u'\n') + 1, Tr::tr("This line is not UTF-8 text."),
                     Tr::tr("Save the file as UTF-8, or convert it with iconv.")});
    });
}

Result<void> visitLines(const QString &path, const LineVisitor &visit, const Progress &progress,
                        qsizetype longestLine)
{
    const auto size = double(std::max<qint64>(1, QFileInfo(path).size()));
    std::optional<QStringDecoder> decoder;
    QString line;
    bool followsReturn = false;
    const auto split = [&](QByteArrayView piece, qint64 offset) {
        if (!decoder)
            decoder.emplace(encodingOf(piece));
        QString text =
            QString(decoder->decode(piece)).remove(QChar::ByteOrderMark).remove(QChar::Null);
        // A line's end may begin in one piece and end in the next.
        if (std::exchange(followsReturn, text.endsWith(u'\r')) && text.startsWith(u'\n'))
            text.remove(0, 1);
        unifyLineEnds(text);
        for (bool isFirst = true; const QStringView part : text.tokenize(u'\n')) {
            if (!std::exchange(isFirst, false))
                visit(std::exchange(line, {}));
            line += part.left(longestLine - line.size());
        }
        return progress(double(offset) / size) ? Result<void>() : cancelled();
    };
    return visitPieces(path, split).map([&] { visit(line); });
}

QString bundledText(const QString &name)
{
    QFile file(":/"_L1 + name);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

Result<void> writeAtomically(const QString &path, const QByteArray &content)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.commit())
        return cannotWrite(file);
    return {};
}

Result<void> writeNew(const QString &path, const QByteArray &content)
{
    if (QFileInfo::exists(path))
        return fail(path, Tr::tr("This file exists already."), Tr::tr("Choose another name."));
    return writeAtomically(path, content);
}

Result<void> writeQuickly(const QString &path, const QByteArray &content)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.flush())
        return cannotWrite(file);
    return {};
}

Result<void> makeFolder(const QString &path)
{
    if (QDir().mkpath(path))
        return {};
    return fail(path, Tr::tr("The folder cannot be made: %1.").arg(qt_error_string(errno)),
                Tr::tr("Check the free space and the permissions, or choose another folder."));
}

QString companionPath(const QString &name)
{
    return QDir(qEnvironmentVariable("RINGSIDE_PROGRAMS", QCoreApplication::applicationDirPath()))
        .filePath(name);
}

QJsonObject readJsonObject(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.read(1 << 20)).object()
                                          : QJsonObject();
}

QStringList siteFiles(const char *variable, const QString &name)
{
    const QString own = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation)
                        + "/ringside/"_L1 + name;
    return qEnvironmentVariable(variable).split(u':', Qt::SkipEmptyParts)
           + (QFile::exists(own) ? QStringList{own} : QStringList());
}

QString hiddenCompanion(const QString &path, const QString &suffix)
{
    const QFileInfo given(path);
    const QFileInfo file(given.exists() ? given.canonicalFilePath() : given.absoluteFilePath());
    return file.dir().filePath(u'.' + file.fileName() + u'.' + suffix);
}

} // namespace ringside
