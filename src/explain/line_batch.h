#pragma once

#include "benchlog/debug_line.h"

#include <string>
#include <vector>

namespace ringside::explain {

/// Holds some lines of a log, cleaned and taken apart. That is half the work of reading a log, and
/// one thread can do it for the next batch while another interprets this one.
class LineBatch
{
public:
    struct Line {
        qint64 number = 0;
        std::string_view text;
        std::optional<DebugLine> debug;
    };

    LineBatch();
    LineBatch(const LineBatch &) = delete;
    LineBatch &operator=(const LineBatch &) = delete;

    /// Adds a line. The batch must not be full.
    void add(std::string_view line, qint64 number);
    bool isFull() const;
    void clear();
    const std::vector<Line> &lines() const { return m_lines; }

private:
    std::string
        m_bytes; ///< It never grows beyond its first capacity, since the lines point into it.
    std::vector<Line> m_lines;
};

} // namespace ringside::explain
