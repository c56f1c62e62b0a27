#pragma once

#include "base/problem.h"

#include <QtEndian>

#include <functional>
#include <map>

// The container of a Darshan 3.x log: its header, and its regions unpacked.
namespace ringside::io {

inline constexpr qint64 MostDarshanBytes = qint64(4) << 30;

/// Numbers in the log's byte order. The caller checks the bounds.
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
    /// Up to the first zero.
    QByteArray text(qint64 offset, qint64 most) const
    {
        return {bytes.constData() + offset,
                qsizetype(qstrnlen(bytes.constData() + offset,
                                   std::size_t(std::min(most, size() - offset))))};
    }
};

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
    /// Is told of every byte that is unpacked, and can refuse it.
    using Allowance = std::function<bool(qint64)>;

    static Result<DarshanLog> open(QByteArray bytes, Allowance allowance);

    QString version;
    std::vector<Module> modules; ///< Those that are present.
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
