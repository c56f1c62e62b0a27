#include "base/outputs.h"

#include "base/files.h"

#include <sys/stat.h>

#include <mutex>

namespace ringside {
namespace {

using Form = OutputKind::Form;

/// A device and an inode identify a file, whatever link or spelling of its path leads to it.
using FileIdentity = std::pair<dev_t, ino_t>;

struct Inputs {
    std::mutex mutex;
    bool areNoted = false;
    std::set<FileIdentity> files;
};

Inputs &inputs()
{
    static Inputs all;
    return all;
}

std::optional<FileIdentity> identityOf(const QString &path)
{
    struct stat status = {};
    if (stat(QFile::encodeName(path).constData(), &status) != 0 || !S_ISREG(status.st_mode))
        return std::nullopt;
    return FileIdentity(status.st_dev, status.st_ino);
}

bool isResultsDatabase(const QByteArray &start)
{
    // The application id is at byte 68, and the legacy tool's schema is on the first page.
    return start.mid(68, 4) == "RSDE" || start.contains("CREATE TABLE optimization_runs");
}

bool looksLikeConfig(const QString &text)
{
    static const QRegularExpression section(
        uR"((^|[{,] *)["']?(test_config|optimize_params)["']? *:)"_s,
        QRegularExpression::MultilineOption);
    return text.contains(section);
}

/// Says whether the file looks like JSON, a trace, a benchmark's log, a table of cells, or the
/// numbers of Open MPI's rules.
bool looksLikeData(const QByteArray &start, const QString &text)
{
    static const QRegularExpression data(
        uR"(\A(?:\s*#[^\n]*\n)*+\s*(?:[\[{]|\d+\s*(?:#|\n)|[^\n<,;\t]*[,;\t][^\n]*(?:\n[^\n]*[,;\t]|[,;\t][^\n]*[,;\t]))|\n#[^\n]*busbw)"_s);
    const bool isPicture =
        start.startsWith("\x89PNG") || start.startsWith("%PDF") || text.startsWith(u'<');
    return !isPicture && (start.startsWith("\x1f\x8b") || text.contains(data));
}

} // namespace

OutputKind OutputKind::csv(const QByteArray &content)
{
    static const QRegularExpression end(u"[,\r\n]"_s);
    return {.ownPattern = uR"(\A%1[,\n])"_s.arg(
                QRegularExpression::escape(decodeText(content.left(1000)).section(end, 0, 0)))};
}

OutputKind OutputKind::json(const char *key)
{
    return {.ownPattern = uR"("%1" *:)"_s.arg(QLatin1StringView(key))};
}

void startNotingInputs()
{
    const std::lock_guard guard(inputs().mutex);
    inputs().areNoted = true;
}

void noteInput(const QString &path)
{
    const std::lock_guard guard(inputs().mutex);
    if (const std::optional<FileIdentity> file =
            inputs().areNoted ? identityOf(path) : std::nullopt)
        inputs().files.insert(*file);
}

Result<void> checkOutput(const QString &path, const OutputKind &kind)
{
    const auto refuse = [&](const QString &cause) {
        return fail(path, cause, Tr::tr("Choose another name, or move the file away."));
    };
    const std::optional<FileIdentity> identity = identityOf(path);
    if (!identity)
        return {};
    if (const std::lock_guard guard(inputs().mutex); inputs().files.contains(*identity))
        return refuse(Tr::tr("This file is an input of the command, so it is not replaced."));

    QFile file(path);
    const QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(1 << 20) : QByteArray();
    if (start.startsWith("SQLite format 3")) {
        if (isResultsDatabase(start))
            return refuse(Tr::tr("This is a results file, and results are never overwritten."));
        return kind.form == Form::SqlTables
                   ? Result<void>()
                   : refuse(Tr::tr("This is a database, so it is not replaced."));
    }
    // A Parquet file describes itself at its end.
    const bool isParquet =
        start.startsWith("PAR1") && file.seek(std::max<qint64>(0, file.size() - start.size()));
    const QString text = isParquet ? QString::fromLatin1(file.readAll()) : decodeText(start);
    if (kind.form == Form::Config && looksLikeConfig(text))
        return {};
    if (!text.startsWith(u'<') && looksLikeConfig(text))
        return refuse(Tr::tr("This is a config, so it is not replaced."));
    const bool isOwn =
        !kind.ownPattern.isEmpty() && text.contains(QRegularExpression(kind.ownPattern));
    if (!isOwn && (isParquet || looksLikeData(start, text)))
        return refuse(
            Tr::tr("This file holds other data than this output, so it is not replaced."));
    return {};
}

Result<void> writeOutput(const QString &path, const QByteArray &content, const OutputKind &kind)
{
    return checkOutput(path, kind).and_then([&] { return writeAtomically(path, content); });
}

} // namespace ringside
