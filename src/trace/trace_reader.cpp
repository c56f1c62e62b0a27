#include "trace/trace_reader.h"

#include "trace/feed.h"

#include "trace/pytorch_fields.h"
#include "trace/recorder_raw.h"
#include <glob.h>

namespace ringside::io {
namespace {

QByteArray headOf(Read read)
{
    QByteArray head;
    openBytes(read, head);
    if (!formatOf(head))
        decodeAsText(read, head);
    return head;
}

bool hasTraceHead(const Read &read)
{
    return formatOf(headOf(read)).has_value();
}

/// Returns the files directly in the folder or, if none of them is a trace, those of its
/// subfolders.
QStringList filesIn(const QDir &folder, int depth)
{
    if (folder.exists(RecorderMetadata))
        return {folder.filePath(RecorderMetadata)};
    QStringList files;
    for (const QFileInfo &entry : folder.entryInfoList(QDir::Files, QDir::Name)) {
        if (entry.suffix() != u"zindex" && entry.suffix() != u"idx"
            && !entry.fileName().startsWith(u"detail_view_"))
            files << entry.filePath();
    }
    const auto isTrace = [](const QString &path) {
        return path.contains(u".pfw") || hasTraceHead(fileReader(path));
    };
    if (std::ranges::any_of(files | std::views::take(200), isTrace)) {
        // An archive beside the traces most likely holds these same files.
        files.removeIf([](const QString &path) {
            return path.contains(QRegularExpression(uR"(\.(tar(\.\w+)?|tgz)$)"_s));
        });
        return files;
    }
    files.clear();
    for (const QFileInfo &entry :
         depth > 0 ? folder.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)
                   : QFileInfoList())
        files += filesIn(QDir(entry.filePath()), depth - 1);
    return files;
}

QStringList matchesOf(const QString &pattern)
{
    if (QFileInfo::exists(pattern))
        return {pattern};
    glob_t found{};
    QStringList paths;
    if (glob(QFile::encodeName(pattern).constData(), GLOB_BRACE, nullptr, &found) == 0) {
        for (const char *path : std::span(found.gl_pathv, found.gl_pathc))
            paths << QFile::decodeName(path);
    }
    globfree(&found);
    return paths;
}

} // namespace

int ReadOptions::threadCount() const
{
    return threads > 0 ? std::min(threads, 1024) : coreCount();
}

Result<QStringList> traceFiles(const QStringList &paths)
{
    QStringList files;
    for (const QString &pattern : paths) {
        const QStringList matches = matchesOf(pattern);
        if (matches.isEmpty())
            return fail(pattern, Tr::tr("There is no such file or folder."),
                        Tr::tr("Check the path."));
        for (const QString &path : matches) {
            const QFileInfo info(path);
            if (!info.isReadable())
                return fail(path, Tr::tr("It cannot be read."), Tr::tr("Check its permissions."));
            const QStringList inside = info.isDir() ? filesIn(QDir(info.absoluteFilePath()), 2)
                                                    : QStringList{info.absoluteFilePath()};
            if (inside.isEmpty() && QDir(path).exists(u"0.ts"_s))
                return fail(
                    path, Tr::tr("The job ended before Recorder could write its trace."),
                    Tr::tr("Recorder writes it in MPI_Finalize, so the job must get that far."));
            files += inside;
        }
    }
    files.sort();
    files.removeDuplicates();
    return files;
}

Result<void> collect(const QStringList &files, Collection &collection, int threads,
                     const Progress &progress)
{
    qint64 bytes = 0;
    for (const QString &file : files)
        bytes += QFileInfo(file).size();
    SharedReadState intake{collection, {progress, double(bytes)}};
    std::deque<Feed> feeds;
    for (const QString &file : files)
        feeds.emplace_back(file, intake);
    std::atomic<std::size_t> untouched = 0;
    const auto workers = int(std::min<qint64>(threads, 1 + (bytes >> 16)));
    runInParallel(workers, workers, [&](std::size_t worker) {
        RecordReader reader(collection);
        std::vector<char> buffer;
        const auto drain = [&](Feed &feed) {
            while (const std::optional<Piece> piece = feed.next(buffer))
                reader.read(*piece);
        };
        for (std::size_t index = untouched++; index < feeds.size(); index = untouched++)
            drain(feeds[index]);
        // Once every file is taken, a thread helps with those that others are still reading.
        for (std::size_t index = 0; index < feeds.size(); ++index)
            drain(feeds[(index + worker * feeds.size() / workers) % feeds.size()]);
    });
    return intake.progress.result().and_then([&] { return collection.shelf->state(); });
}

Result<TracePtr> readTrace(const QStringList &paths, const ReadOptions &options,
                           const Progress &progress)
{
    Collection collection(options.budget());
    return traceFiles(paths)
        .and_then([&](const QStringList &files) {
            return collect(files, collection, options.threadCount(), partOf(progress, 0, 0.85));
        })
        .and_then([&] {
            return finish(collection, paths, options.threadCount(), partOf(progress, 0.85, 1));
        });
}

bool looksLikeTrace(const QString &path)
{
    const QFileInfo info(path);
    if (info.isDir())
        return QDir(path).exists(u"0.ts"_s) || !filesIn(QDir(path), 1).isEmpty();
    if (!info.isFile() || !isTarArchive(path))
        return path.contains(u".pfw") || path.endsWith(u".darshan")
               || path.endsWith(RecorderMetadata)
               || (info.isFile() && hasTraceHead(fileReader(path)));
    TarReader archive(fileReader(path));
    std::optional<QString> name;
    for (int looks = 0; looks < 30 && (name = archive.nextFile()); ++looks) {
        if ((isRecorderFile(*name) && !name->endsWith(u"VERSION"))
            || hasTraceHead(archive.content()))
            return true;
    }
    return false;
}

bool looksLikePyTorchTrace(const QString &path)
{
    std::optional<bool> answer;
    const auto look = [&](const Read &read) {
        const QByteArray head = headOf(read);
        if (const std::optional<Format> format = formatOf(head))
            answer = format == Format::Chrome && isPyTorchHead(head);
    };
    for (const QString &file : traceFiles({path}).value_or(QStringList()).mid(0, 30)) {
        if (!answer && isTarArchive(file)) {
            TarReader archive(fileReader(file));
            for (int looks = 0; looks < 30 && !answer && archive.nextFile(); ++looks)
                look(archive.content());
        } else if (!answer && QFileInfo(file).isFile()) {
            look(fileReader(file));
        }
    }
    return answer.value_or(false);
}

QStringList withRanksTogether(const QStringList &paths, QStringView suffix)
{
    QMap<QString, QStringList> byFolder;
    QStringList joined;
    for (const QString &path : paths) {
        const QFileInfo info(path);
        const bool isOfRank =
            info.isFile() && info.fileName().contains(suffix)
            && !info.absoluteFilePath().contains(QRegularExpression(uR"([,{}*?[\\])"_s));
        isOfRank ? byFolder[info.absolutePath()] << info.fileName() : joined << path;
    }
    for (const auto &[folder, names] : byFolder.asKeyValueRange())
        joined << folder + u'/'
                      + (names.size() == 1 ? names.first() : u'{' + names.join(u',') + u'}');
    return joined;
}

QString argumentsAt(const Trace &trace, qint64 source, qint64 place, const Progress &progress)
{
    if (trace.format != Format::DfTracer && trace.format != Format::Chrome)
        return {};
    const Origin &origin = trace.sources.at(source);
    Read read = fileReader(origin.path);
    std::optional<TarReader> archive;
    if (!origin.member.isEmpty()) {
        for (archive.emplace(read); archive->nextFile().value_or(origin.member) != origin.member;) {
            if (!progress(0))
                return {};
        }
        read = archive->content();
    }
    QByteArray text;
    openText(read, text);
    QByteArray more(1 << 18, Qt::Uninitialized);
    for (qint64 ahead = place, count = 1;
         count > 0 && progress(1 - double(ahead) / double(place + 1));) {
        const qint64 passed = std::min<qint64>(text.size(), ahead);
        text.remove(0, passed);
        ahead -= passed;
        count = text.size() < 1 << 16 ? read(more.data(), more.size()) : 0;
        text += more.first(std::max<qint64>(count, 0));
    }
    // The arguments are cut out as text, since Qt's JSON parser would round a 64-bit hash.
    static const QRegularExpression record(
        uR"(^\s*\{(?:"(?!args")(?:[^"\\]++|\\.)*+"|[^{}"]++)*+"args"\s*:\s*(\{(?:"(?:[^"\\]++|\\.)*+"|[^{}"]++|(?1))*+\}))"_s);
    return record.match(QString::fromUtf8(text.left(1 << 16))).captured(1).simplified();
}

} // namespace ringside::io
