#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <random>
#include <vector>

namespace ringside {

/// Makes seeded random numbers that are the same with every standard library, because a session may
/// be resumed on another machine. The standard's own distributions do not promise that.
class Random
{
public:
    /// Each `stream` of a seed is independent of the others.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
        : m_engine(scramble(scramble(seed) + stream))
    {
    }

    /// Returns a number that is at least 0 and less than 1.
    double uniform() { return double(m_engine() >> 11U) * 0x1p-53; }
    std::size_t below(std::size_t count) { return std::size_t(uniform() * double(count)); }

    double normal()
    {
        const double radius = std::sqrt(-2 * std::log(1 - uniform()));
        return radius * std::cos(2 * std::numbers::pi * uniform());
    }

    template<typename T>
    void shuffle(std::vector<T> &items)
    {
        for (std::size_t count = items.size(); count > 1; --count)
            std::swap(items[count - 1], items[below(count)]);
    }

private:
    static std::uint64_t scramble(std::uint64_t value)
    {
        value = (value ^ (value >> 31U)) * 0x9E3779B97F4A7C15U + 1;
        return value ^ (value >> 29U);
    }

    std::mt19937_64 m_engine;
};

} // namespace ringside
