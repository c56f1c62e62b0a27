#pragma once

#include <QtGlobal>

#include <algorithm>
#include <vector>

namespace ringside::io {

/// TimeBins add up an amount over time, in bins of equal width.
class TimeBins
{
public:
    static constexpr int Count = 200;

    TimeBins(qint64 from, qint64 to)
        : m_from(from), m_scale(Count / double(std::max<qint64>(1, to - from)))
    {
    }

    /// Spreads `amount` evenly from `from` to `to`. The part beyond the last bin is lost.
    void add(qint64 from, qint64 to, double amount)
    {
        const double left = std::min(double(from - m_from) * m_scale, Count - 1e-6);
        const double right = double(to - m_from) * m_scale;
        const auto first = int(left);
        if (right < first + 1) {
            m_parts[first] += amount;
            return;
        }
        const double rate = amount / (right - left);
        const auto last = int(std::min<double>(right, Count));
        m_parts[first] += rate * (first + 1 - left);
        m_parts[last] += rate * (right - last);
        m_steps[first + 1] += rate;
        m_steps[last] -= rate;
    }

    std::vector<double> values() const
    {
        std::vector<double> all(Count);
        for (double rate = 0; double &value : all) {
            const std::ptrdiff_t bin = &value - all.data();
            value = std::max(0.0, m_parts[bin] + (rate += m_steps[bin]));
        }
        return all;
    }

private:
    qint64 m_from;
    double m_scale;
    std::vector<double> m_parts = std::vector<double>(Count + 1);
    /// These are the changes, from one bin to the next, in what fully covered bins get. values()
    /// adds them up.
    std::vector<double> m_steps = std::vector<double>(Count + 1);
};

} // namespace ringside::io
