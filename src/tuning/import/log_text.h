#pragma once

#include <QString>

#include <deque>
#include <functional>

namespace ringside {

/// Holds the lines of a log that belong to no run yet. Where they grow too many, it drops lines
/// from the middle: debug text first, and those that may tell a variable last.
class LogText
{
public:
    void add(const QString &line);
    /// Removes and returns the lines up to the number `last`, counted from 0. It stops early before
    /// a line after `sure` that `ends` accepts.
    QStringList take(qsizetype sure, qsizetype last,
                     const std::function<bool(const QString &)> &ends = {});
    bool hasText() const { return m_hasText; }

private:
    struct Line {
        qsizetype number = 0;
        QString text;
    };

    void thin(const std::function<bool(const QString &)> &isKept);

    std::deque<Line> m_lines;
    qsizetype m_weight = 0; ///< This is about the number of characters that m_lines takes up.
    qsizetype m_added = 0;
    qsizetype m_taken = 0;
    bool m_hasText = false;
};

} // namespace ringside
