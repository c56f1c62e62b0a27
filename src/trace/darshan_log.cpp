#include "trace/darshan_log.h"

#include <QScopeGuard>

#include <bzlib.h>
#include <zlib.h>

namespace ringside::io {
namespace {

enum class Unpacking { GoesOn, Ended, Failed };

/// Unpacks one compressed stream to its end. It serves zlib and bzip2, which name their fields
/// alike.
template<typename Stream>
bool unpackStream(Stream &stream, QByteArrayView &input, QByteArray &output,
                  const DarshanLog::Allowance &allowance, const std::function<Unpacking()> &step)
{
    std::array<char, 1 << 16> piece{};
    Unpacking state = Unpacking::GoesOn;
    while (state == Unpacking::GoesOn) {
        const auto given = unsigned(std::min<qsizetype>(input.size(), 1 << 30));
        stream.next_in =
            reinterpret_cast<decltype(stream.next_in)>(const_cast<char *>(input.data()));
        stream.avail_in = given;
        stream.next_out = reinterpret_cast<decltype(stream.next_out)>(piece.data());
        stream.avail_out = piece.size();
        state = step();
        const auto made = qint64(piece.size() - stream.avail_out);
        input = input.sliced(given - stream.avail_in);
        output.append(piece.data(), made);
        if (!allowance(made) || output.size() > MostDarshanBytes
            || (state == Unpacking::GoesOn && made == 0 && stream.avail_in == given))
            return false;
    }
    return state == Unpacking::Ended;
}

bool unpackZlib(QByteArrayView &input, QByteArray &output, const DarshanLog::Allowance &allowance)
{
    z_stream stream{};
    const auto end = qScopeGuard([&] { inflateEnd(&stream); });
    return inflateInit(&stream) == Z_OK && unpackStream(stream, input, output, allowance, [&] {
               const int status = inflate(&stream, Z_NO_FLUSH);
               return status == Z_OK
                          ? Unpacking::GoesOn
                          : (status == Z_STREAM_END ? Unpacking::Ended : Unpacking::Failed);
           });
}

bool unpackBzip2(QByteArrayView &input, QByteArray &output, const DarshanLog::Allowance &allowance)
{
    bz_stream stream{};
    const auto end = qScopeGuard([&] { BZ2_bzDecompressEnd(&stream); });
    return BZ2_bzDecompressInit(&stream, 0, 0) == BZ_OK
           && unpackStream(stream, input, output, allowance, [&] {
                  const int status = BZ2_bzDecompress(&stream);
                  return status == BZ_OK
                             ? Unpacking::GoesOn
                             : (status == BZ_STREAM_END ? Unpacking::Ended : Unpacking::Failed);
              });
}

QStringList slotNames(const QString &version)
{
    QStringList names =
        u"- POSIX MPI-IO H5F H5D PNETCDF_FILE PNETCDF_VAR BG/Q LUSTRE STDIO DXT_POSIX DXT_MPIIO MDHIM APXC APMPI HEATMAP DFS DAOS"_s
            .split(u' ');
    if (version < u"3.41")
        names.removeOne(u"PNETCDF_VAR");
    if (version < u"3.20")
        names.removeOne(u"H5D");
    return names;
}

tl::unexpected<Problem> damagedLog(const QString &cause)
{
    return fail({}, cause, Tr::tr("Copy the log again, or check it with darshan-parser."));
}

} // namespace

Result<LogBytes> DarshanLog::region(qint64 offset, qint64 length) const
{
    LogBytes unpacked{.isBigEndian = m_file.isBigEndian};
    if (length == 0)
        return unpacked;
    if (offset < m_headerSize || offset > m_file.size() || length < 0
        || length > m_file.size() - offset)
        return damagedLog(
            Tr::tr("The header names a region of %1 bytes at %2, which is not inside the file.")
                .arg(quint64(length))
                .arg(quint64(offset)));
    QByteArrayView input(m_file.bytes.constData() + offset, length);
    if (m_compression == 2)
        unpacked.bytes = input.toByteArray();
    // Each rank that wrote has a compressed stream of its own.
    while (m_compression != 2 && !input.isEmpty()) {
        if (!(m_compression == 0 ? unpackZlib : unpackBzip2)(input, unpacked.bytes, m_allowance))
            return damagedLog(Tr::tr("The region at byte %1 is damaged or too large.").arg(offset));
    }
    return unpacked;
}

Result<DarshanLog> DarshanLog::open(QByteArray bytes, Allowance allowance)
{
    DarshanLog log;
    log.m_allowance = std::move(allowance);
    log.m_file.isBigEndian = bytes.size() > 8 && bytes[8] == 0;
    log.m_file.bytes = std::move(bytes);
    const LogBytes &file = log.m_file;
    log.version = QString::fromLatin1(file.text(0, 8));
    if (!u"3.00 3.10 3.20 3.21 3.41"_s.split(u' ').contains(log.version))
        return fail({},
                    Tr::tr("The Darshan log has the version %1, which Ringside does not know.")
                        .arg(log.version),
                    Tr::tr("Logs of Darshan 3.0 to 3.5 can be read."));
    const bool isNew = log.hasNanoseconds();
    const int slotCount = isNew ? 64 : 16;
    const qint64 maps = isNew ? 48 : 40;
    log.m_headerSize = maps + 20LL * slotCount;
    if (file.size() < log.m_headerSize)
        return damagedLog(Tr::tr("The Darshan log ends inside its header."));
    log.m_compression = file.at<quint8>(16);
    if (log.m_compression > 2)
        return damagedLog(Tr::tr("The Darshan log has an unknown compression."));
    const quint64 partial = isNew ? file.at<quint64>(24) : file.at<quint32>(20);
    const QStringList known = slotNames(log.version);
    qint64 jobEnd = file.at(maps - 16);
    for (int slot = 1; slot < slotCount; ++slot) {
        const Module module{known.value(slot, u"module %1"_s.arg(slot)),
                            int(file.at<quint32>(maps + 16LL * slotCount + 4LL * slot) & 0xFFFFU),
                            ((partial >> unsigned(slot)) & 1U) != 0, file.at(maps + 16LL * slot),
                            file.at(maps + 16LL * slot + 8)};
        jobEnd = jobEnd == 0 ? module.offset : jobEnd;
        if (module.length != 0)
            log.modules.push_back(module);
    }
    const Result<LogBytes> job =
        log.region(log.m_headerSize,
                   qint64(quint64(jobEnd == 0 ? file.size() : jobEnd) - quint64(log.m_headerSize)));
    const Result<LogBytes> names = job.and_then(
        [&](const LogBytes &) { return log.region(file.at(maps - 16), file.at(maps - 8)); });
    if (!names)
        return fail(names.error());
    if (job->size() < (isNew ? 1080 : 1064))
        return damagedLog(Tr::tr("The job's record is cut off."));
    std::tie(log.job, log.names) = std::tie(*job, *names);
    return log;
}

} // namespace ringside::io
