#include "trace/recorder_raw.h"

namespace ringside::io {
namespace {

constexpr int ProgramsOwnFunction = 255;

/// Holds what all calls of one signature have in common.
struct CallShape {
    QByteArray name;
    int call = -1;
    int file = 0;
    qint64 size = 0; ///< It is -1 where Recorder did not keep the size of a data type.
    QByteArray offset;
    QByteArray handle;       ///< MPI-IO knows a file by this, except when it opens it.
    bool isRelative = false; ///< Such a seek does not say where it ends.
};

qint64 bytesOfMpiType(const QByteArray &type)
{
    static const QRegularExpression width(uR"(^MPI_U?INT(\d+)_T$)"_s);
    static const std::array<std::pair<qint64, QByteArrayList>, 4> known = {
        {{1, {"BYTE", "CHAR", "SIGNED_CHAR", "UNSIGNED_CHAR", "CHARACTER", "PACKED"}},
         {2, {"SHORT", "UNSIGNED_SHORT"}},
         {4, {"INT", "UNSIGNED", "FLOAT", "INTEGER", "REAL"}},
         {8,
          {"LONG", "UNSIGNED_LONG", "LONG_LONG_INT", "LONG_LONG", "UNSIGNED_LONG_LONG", "DOUBLE",
           "DOUBLE_PRECISION"}}}};
    for (const auto &[bytes, names] : known) {
        if (type.startsWith("MPI_") && names.contains(type.mid(4)))
            return bytes;
    }
    return width.match(QString::fromLatin1(type)).captured(1).toShort() / 8;
}

qint64 product(const QByteArray &count, qint64 each)
{
    return qint64(std::clamp(double(count.toLongLong()) * double(each), 0.0, 1e15));
}

class RawReader
{
public:
    RawReader(const RecorderFolder &folder, Collection &collection, int source)
        : m_folder(folder), m_collection(collection), m_writer(collection), m_source(source),
          m_firstMpi(
              std::ranges::find_if(folder.functions,
                                   [](const QByteArray &name) { return name.startsWith("MPI"); })
              - folder.functions.begin())
    {
    }

    qint64 unknownSizes = 0;

    Result<void> addRank(int rank)
    {
        const Result<RecorderFolder::Signatures> signatures = m_folder.signaturesOf(rank);
        const auto calls = signatures.and_then(
            [&](const auto &own) { return m_folder.callsOf(rank, own->size()); });
        if (!calls)
            return fail(calls.error());
        const std::string process =
            Named + std::string("localhost") + KeySeparator + std::to_string(rank);
        m_collection.define('P' + process, {Tr::tr("Rank %1").arg(rank).toStdString(), m_source});
        placeAmongAlike(rank, **signatures);
        std::unordered_map<int, std::pair<CallShape, int>> shapes;
        QHash<QByteArray, int> files;
        m_sums.clear();
        const auto nanos = [this](qint64 ticks) {
            return std::llround(
                std::clamp(double(ticks) * m_folder.tickSeconds * 1e9, -1e17, 1e17));
        };
        for (const RecorderCall &call : *calls) {
            auto &[shape, thread] = shapes[call.signature];
            if (const RecorderSignature &signature = (**signatures)[call.signature];
                shape.call < 0) {
                shape = shapeOf(signature);
                thread = m_collection.idOf(
                    Collection::Threads, process + KeySeparator + std::to_string(signature.thread));
            }
            if (shape.file != 0 && !shape.handle.isEmpty())
                files[shape.handle] = shape.file;
            unknownSizes += shape.size < 0 ? 1 : 0;
            m_writer.add(
                {.start = std::llround(m_folder.startSeconds * 1e6) * 1000 + nanos(call.start),
                 .duration = nanos(call.duration),
                 .size = std::max<qint64>(shape.size, 0),
                 .offset = offsetOf(shape),
                 .call = shape.call,
                 .thread = thread,
                 .file = shape.handle.isEmpty() ? shape.file : files.value(shape.handle),
                 .place = m_place++},
                m_source);
        }
        m_writer.flush();
        return {};
    }

private:
    QByteArray nameOf(const RecorderSignature &signature) const
    {
        return signature.function == ProgramsOwnFunction
                   ? signature.arguments.value(1)
                   : m_folder.functions.value(signature.function, "?");
    }

    /// An offset can be stored as a*r+b. There, r is the rank's place among those that have equally
    /// many signatures of that function.
    void placeAmongAlike(int rank, const std::vector<RecorderSignature> &signatures)
    {
        QHash<QByteArray, QSet<int>> used;
        for (const auto &[id, rule] :
             m_folder.grammarOf(rank).value_or(RecorderFolder::Grammar())) {
            for (const int symbol : rule | std::views::keys) {
                if (symbol >= 0 && symbol < std::ssize(signatures))
                    used[nameOf(signatures[symbol])] << symbol;
            }
        }
        for (const auto &[name, own] : used.asKeyValueRange())
            m_places[name] = m_alike[{name, own.size()}]++;
    }

    qint64 offsetOf(const CallShape &shape)
    {
        if (shape.offset.isEmpty())
            return -1;
        const qsizetype sign = shape.offset.indexOf("*r+");
        double value =
            sign < 0 ? double(shape.offset.toLongLong())
                     : double(shape.offset.left(sign).toLongLong()) * m_places.value(shape.name)
                           + double(shape.offset.mid(sign + 3).toLongLong());
        // Version 2.5.0 stored every difference as 0.
        if (m_folder.hasOffsetDifferences && !shape.name.startsWith("pread")
            && !shape.name.startsWith("fseek"))
            value = m_folder.version == "2.5.0" ? -1 : m_sums[shape.name] += value;
        return shape.isRelative ? -1 : qint64(std::clamp(value, -1.0, 1e18));
    }

    int fileOf(const QByteArray &path)
    {
        return path.isEmpty() || path == "???"
                   ? 0
                   : m_collection.idOf(Collection::Files, Named + path.toStdString());
    }

    int callOf(const char *category, const QByteArray &name, const std::string &kind = {})
    {
        return m_collection.idOf(Collection::Calls,
                                 std::string(category) + KeySeparator + name.toStdString()
                                     + (kind.empty() ? kind : KeySeparator + kind));
    }

    CallShape posixShape(const QByteArray &name, const QByteArrayList &arguments)
    {
        static const QByteArrayList withoutPath =
            QByteArray("umask getcwd readdir closedir msync dup dup2 pipe tmpfile").split(' ');
        const bool isStream = name == "fread" || name == "fwrite";
        const qsizetype path =
            isStream
                ? 3
                : (name.startsWith("mmap") ? 4
                                           : (name.startsWith("__") || name == "linkat" ? 1 : 0));
        CallShape shape{name, callOf("posix", name),
                        withoutPath.contains(name) ? 0 : fileOf(arguments.value(path))};
        if (Call::of(u"posix"_s, QString::fromLatin1(name)).movesData())
            shape.size = product(arguments.value(name.endsWith('v') ? 1 : 2),
                                 isStream ? arguments.value(1).toLongLong() : 1);
        if (name.startsWith("pread") || name.startsWith("pwrite"))
            shape.offset = arguments.value(3);
        else if (name.contains("seek"))
            shape.offset = arguments.value(1);
        shape.isRelative = name.contains("seek") && arguments.value(2) != "0";
        return shape;
    }

    CallShape mpiIoShape(const QByteArray &name, const QByteArrayList &arguments)
    {
        const CallKind kind = name.contains("read")
                                  ? CallKind::Read
                                  : (name.contains("write") ? CallKind::Write : CallKind::Metadata);
        CallShape shape{name, callOf("mpi-io", name, std::to_string(int(kind)))};
        const bool opens = name == "MPI_File_open";
        shape.file = opens ? fileOf(arguments.value(1)) : 0;
        shape.handle = arguments.value(opens ? 4 : 0);
        if (kind == CallKind::Metadata || name.endsWith("_end"))
            return shape;
        const qsizetype count = name.contains("_at") ? 3 : 2;
        const qint64 each = bytesOfMpiType(arguments.value(count + 1));
        shape.size = each > 0 ? product(arguments.value(count), each) : -1;
        shape.offset = name.contains("_at") ? arguments.value(1) : QByteArray();
        return shape;
    }

    CallShape shapeOf(const RecorderSignature &signature)
    {
        const QByteArray name = nameOf(signature);
        if (signature.function == ProgramsOwnFunction)
            return {name, callOf("program", name)};
        if (signature.function < m_firstMpi)
            return posixShape(name, signature.arguments);
        if (name.startsWith("MPI_File"))
            return mpiIoShape(name, signature.arguments);
        return {name, callOf(name.startsWith("MPI") ? "mpi" : "library-io", name)};
    }

    const RecorderFolder &m_folder;
    Collection &m_collection;
    EventWriter m_writer;
    int m_source;
    qsizetype m_firstMpi;
    qint64 m_place = 0;
    std::map<std::pair<QByteArray, qsizetype>, int> m_alike;
    QHash<QByteArray, int> m_places;
    QHash<QByteArray, double> m_sums;
};

} // namespace

bool isRecorderFile(const QString &name)
{
    static const QRegularExpression own(
        uR"((?:^|/)(?:VERSION|(?:recorder|ug|\d+)\.(?:mt|ts|cst|cfg))$)"_s);
    return name.contains(own);
}

Result<void> readRecorderFolder(const Origin &origin, const RecorderFolder::Files &files,
                                SharedReadState &intake)
{
    return RecorderFolder::open(files,
                                [&](qint64 count) { return intake.mayUnpack(count, origin); })
        .and_then([&](const RecorderFolder &folder) {
            Collection &collection = intake.collection;
            RawReader reader(folder, collection,
                             collection.addSource(
                                 {.origin = origin, .format = Format::Recorder, .nanosInTick = 1}));
            Result<void> done;
            for (int rank = 0; rank < folder.ranks && done && intake.progress.advance(0); ++rank)
                done = reader.addRank(rank);
            if (const auto held = collection.lock(); reader.unknownSizes > 0)
                collection.notices << Tr::tr(
                    "%n call(s) of MPI-IO used a derived type, whose size Recorder does not keep.",
                    nullptr, reader.unknownSizes);
            return done;
        })
        .map_error([&](const Problem &problem) {
            return Problem{problem.file.isEmpty() ? origin.title().section(u'/', 0, -2)
                                                  : problem.file,
                           0, problem.cause, problem.fix};
        });
}

} // namespace ringside::io
