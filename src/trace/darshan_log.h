#pragma once

#include "base/problem.h"

#include <QtEndian>

#include <functional>
#include <map>

// This file reads the container of a Darshan 3.x log: it parses the header and unpacks the regions.
namespace ringside::io {

inline constexpr qint64 MostDarshanBytes = qint64(4) << 30;

/// LogBytes read numbers in the log's byte order. The caller checks the bounds.
struct LogBytes {
    QByteArray bytes;
    bool isBigEndian = false;

    qint64 size() const { return bytes.size(); }
    template<typename Number = qint64>
    Number at(qint64 offset) const
    {
        return isBigEndian ? qFromBigEndian<Number>(bytes.constData() + offset)
                           : qFromLittleEndian<Number>(bytes.constData() + offset);
    }
    /// Returns the text at `offset`, up to the first zero byte or at most `most` bytes.
    QByteArray text(qint64 offset, qint64 most) const
    {
        return {bytes.constData() + offset,
                qsizetype(qstrnlen(bytes.constData() + offset,
                                   std::size_t(std::min(most, size() - offset))))};
    }
};

/// A DarshanLog is one opened log, with its job record, its file names and the list of its modules.
class DarshanLog
{
public:
    struct Module {
        QString name;
        int version = 0;
        bool isPartial = false;
        qint64 offset = 0;
        qint64 length = 0;
    };
    /// This function is told how many bytes each step has unpacked, and returns false to stop.
    using Allowance = std::function<bool(qint64)>;

    static Result<DarshanLog> open(QByteArray bytes, Allowance allowance);

    QString version;
    std::vector<Module> modules; ///< Only the modules that have data in the log are listed.
    LogBytes job;
    LogBytes names;

    bool hasNanoseconds() const { return version == u"3.41"; }
    Result<LogBytes> region(qint64 offset, qint64 length) const;

private:
    LogBytes m_file;
    int m_compression = 0;
    qint64 m_headerSize = 0;
    Allowance m_allowance;
};

} // namespace ringside::io
