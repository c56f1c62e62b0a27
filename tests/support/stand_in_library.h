#pragma once

#include "support/plugin_host.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <map>
#include <sstream>
#include <string>

namespace standin {

inline std::string variable(const char *name)
{
    const char *value = std::getenv(name);
    return value ? value : "";
}

inline double number(const char *name, double otherwise)
{
    return variable(name).empty() ? otherwise : std::stod(variable(name));
}

/// Returns the number of an algorithm or protocol, as the variables and rccl-tests spell them.
inline int numberOf(std::string word)
{
    static const std::map<std::string, int> numbers = {
        {"TREE", Tree}, {"RING", Ring},   {"NVLS", Nvls},     {"NVLSTREE", NvlsTree},
        {"PAT", Pat},   {"LL128", Ll128}, {"SIMPLE", Simple}, {"LL", Ll}};
    word.erase(0, word.rfind(':') + 1);
    std::ranges::transform(word, word.begin(), ::toupper);
    return numbers.contains(word) ? numbers.at(word) : -1;
}

/// Reads text such as "RING/SIMPLE/16".
inline Pick pickOf(std::string text)
{
    std::ranges::replace(text, '/', ' ');
    std::string algorithm;
    std::string protocol;
    int channels = 0;
    std::istringstream(text) >> algorithm >> protocol >> channels;
    return {numberOf(algorithm), numberOf(protocol), channels};
}

/// A Library says what a made-up NCCL would choose, and how long that would take. It builds 8
/// channels, has Tree and Ring with LL and Simple, and always chooses Ring with Simple. With
/// STAND_IN_CURVES it replays a grid of the columns algo, proto, channels, size, time, bandwidth
/// and default choice. With STAND_IN_FLAT, every choice takes the same time.
class Library
{
public:
    Library()
    {
        std::ifstream file(variable("STAND_IN_CURVES"));
        std::string line;
        std::getline(file, line);
        while (std::getline(file, line)) {
            std::ranges::replace(line, ',', ' ');
            std::array<std::string, 7> cells;
            for (std::istringstream rest(line); std::string & cell : cells)
                rest >> cell;
            const std::size_t bytes = std::stoull(cells[3]);
            m_times[{pickOf(cells[0] + '/' + cells[1] + '/' + cells[2]), bytes}] =
                std::stod(cells[4]);
            if (!cells[6].empty()) {
                m_own[bytes] = pickOf(cells[6]);
                m_channels = std::max(m_channels, m_own[bytes].channels);
            }
        }
        m_channels = std::max(int(number("NCCL_MIN_NCHANNELS", 0)),
                              std::min(m_channels, int(number("NCCL_MAX_NCHANNELS", 1000))));
    }

    int channels() const { return m_channels; }

    Costs costs(int collective, std::size_t bytes) const
    {
        const Pick own = ownChoice(bytes);
        const int algorithm = numberOf(variable("NCCL_ALGO"));
        const int protocol = numberOf(variable("NCCL_PROTO"));
        Costs costs;
        costs.fill(-1);
        for (const Pick pick :
             {Pick{Tree, Ll, 1}, {Tree, Simple, 1}, {Ring, Ll, 1}, {Ring, Simple, 1}}) {
            if ((m_times.empty() || m_times.contains({pick, bytes}))
                && (pick.algorithm == Ring || collective == AllReduce)
                && (algorithm < 0 || algorithm == pick.algorithm)
                && (protocol < 0 || protocol == pick.protocol))
                costs[3 * pick.algorithm + pick.protocol] =
                    pick.algorithm == own.algorithm && pick.protocol == own.protocol ? 10 : 20;
        }
        return costs;
    }

    /// Settles the channels of a pick. A plugin's count is capped at those that were built.
    Pick completed(Pick pick, std::size_t bytes) const
    {
        pick.channels =
            std::min(m_channels, pick.channels > 0 ? pick.channels : ownChoice(bytes).channels);
        return pick;
    }

    double microseconds(const Pick &asked, std::size_t bytes) const
    {
        const Pick pick =
            variable("STAND_IN_FLAT").empty() ? completed(asked, bytes) : Pick{Ring, Simple, 8};
        if (!m_times.empty()) {
            if (asked.channels == 0 && pick == m_own.at(bytes))
                return m_times.at({{}, bytes});
            Pick measured = pick;
            while (!m_times.contains({measured, bytes}))
                --measured.channels;
            return m_times.at({measured, bytes});
        }
        const double latency = 30 * (pick.algorithm == Tree ? 0.6 : 1)
                               * (pick.protocol == Ll ? 0.5 : 1) * (1 + pick.channels / 20.0);
        const double rate =
            1e4 * (pick.algorithm == Tree ? 0.6 : 1) * (pick.protocol == Ll ? 0.4 : 1)
            * std::min<double>(pick.channels, number("STAND_IN_USEFUL_CHANNELS", 8));
        return latency + double(bytes) / rate;
    }

private:
    Pick ownChoice(std::size_t bytes) const
    {
        return m_own.contains(bytes) ? m_own.at(bytes) : Pick{Ring, Simple, m_channels};
    }

    int m_channels = 8;
    std::map<std::pair<Pick, std::size_t>, double> m_times;
    std::map<std::size_t, Pick> m_own;
};

} // namespace standin
