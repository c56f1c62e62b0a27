#include "trace/recorder.h"

#include "trace/duckdb.h"

#include <QTemporaryDir>

namespace ringside::io {
namespace {

// tstart is a 32-bit float, which is too coarse late in a job, but the midpoint tmid is in ticks of
// 100 ns. The file does not store the length of a tick, so the midpoint is used only where the two
// agree.
constexpr auto RecorderQuery = uR"(
SELECT CAST(coalesce(CASE WHEN abs(tmid * 100::DOUBLE - duration * 5e8::DOUBLE - tstart * 1e9::DOUBLE) < 1e6 THEN tmid::BIGINT * 100 - CAST(duration * 5e8::DOUBLE AS BIGINT) END,
                     tstart * 1e9::DOUBLE, 0) AS BIGINT),
       CAST(coalesce(duration * 1e9::DOUBLE, 0) AS BIGINT), CAST(coalesce(size, 0) AS BIGINT),
       CAST(coalesce(CASE WHEN cat = 0 THEN io_cat END, 0) AS BIGINT), CAST(coalesce(func_id, '') AS VARCHAR),
       CAST(coalesce(proc_name, '') AS VARCHAR), CAST(coalesce(file_name, '') AS VARCHAR)
FROM read_parquet(%1))";

enum RecorderColumn {
    StartColumn,
    DurationColumn,
    SizeColumn,
    KindColumn,
    NameColumn,
    ProcessColumn,
    FileColumn
};

/// Makes a thread's key from a name of the form "app#host#process#thread".
std::string recorderThread(std::string_view name)
{
    const QByteArrayList parts = QByteArray(name.data(), qsizetype(name.size())).split('#');
    return (Named + parts.value(1) + KeySeparator + parts.value(2) + KeySeparator + parts.value(3))
        .toStdString();
}

} // namespace

Result<void> readRecorder(const Origin &origin, const Read &read, SharedReadState &intake)
{
    // These files are Dask's index of the parts beside them, and have no rows of their own.
    if (origin.title().endsWith(u"/_metadata") || origin.title().endsWith(u"/_common_metadata"))
        return {};
    if (const Result<void> found = findDuckDb(); !found) {
        intake.progress.stop({origin.title(), 0, found.error().cause, found.error().fix});
        return {};
    }
    // DuckDB gets a copy, since the file may lie in an archive, and DuckDB takes a name with * or [
    // for a pattern.
    const QTemporaryDir folder;
    QFile copy(folder.filePath(u"part.parquet"_s));
    QByteArray piece(1 << 18, Qt::Uninitialized);
    bool isCopied = copy.open(QIODevice::WriteOnly);
    for (qint64 count = 0; isCopied && (count = read(piece.data(), piece.size())) > 0;)
        isCopied = copy.write(piece.constData(), count) == count;
    if (!isCopied || !copy.flush())
        return fail(origin.title(), Tr::tr("It could not be copied to %1.").arg(QDir::tempPath()),
                    Tr::tr("Free some space there, or set TMPDIR."));

    Collection &collection = intake.collection;
    EventWriter writer(collection);
    std::optional<int> source;
    qint64 place = 0;
    std::pair<qint64, qint64> span(std::numeric_limits<qint64>::max(), 0);
    const Result<void> done = queryDuckDb(
        QString::fromUtf16(RecorderQuery).arg(sqlText(copy.fileName())), [&](const DuckRows &rows) {
            source = source ? source
                            : collection.addSource(
                                  {.origin = origin, .format = Format::Recorder, .nanosInTick = 1});
            for (std::size_t row = 0; row < rows.count; ++row, ++place) {
                const auto bounded = [&](RecorderColumn column) {
                    return std::clamp<qint64>(rows.integer(column, row), 0, qint64(1) << 55);
                };
                span = {std::min(span.first, bounded(StartColumn)),
                        std::max(span.second, bounded(StartColumn) + bounded(DurationColumn))};
                const qint64 kind = rows.integer(KindColumn, row);
                if (kind < 1 || kind > 7)
                    continue;
                const std::string name(rows.text(NameColumn, row));
                const std::string_view file = rows.text(FileColumn, row);
                // A seek's "size" is its offset.
                writer.add({.start = bounded(StartColumn),
                            .duration = bounded(DurationColumn),
                            .size = kind <= 2 ? bounded(SizeColumn) : 0,
                            .call = collection.idOf(Collection::Calls,
                                                    std::string("posix") + KeySeparator + name
                                                        + KeySeparator + std::to_string(kind)),
                            .thread = collection.idOf(
                                Collection::Threads, recorderThread(rows.text(ProcessColumn, row))),
                            .file = file == "UNKNOWN" ? 0
                                                      : collection.idOf(Collection::Files,
                                                                        Named + std::string(file)),
                            .place = place},
                           *source);
            }
        });
    writer.flush();
    if (const auto held = collection.lock(); source) {
        std::tie(collection.sources[*source].begin, collection.sources[*source].end) = span;
        if (const QString doubt = Tr::tr(
                "Recorder's own reader gives wrong times from version 2.5 on, and Parquet made "
                "by it may hold them. Open the raw folder if you have it.");
            !collection.notices.contains(doubt))
            collection.notices << doubt;
    }
    return done.map_error([&](const Problem &problem) {
        return Problem{origin.title(), 0,
                       Tr::tr("This is not a Recorder trace: %1")
                           .arg(problem.cause)
                           .replace(copy.fileName(), origin.title())};
    });
}

} // namespace ringside::io
