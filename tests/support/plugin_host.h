#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace standin {

/// This is the struct that a tuner plugin exports, as far as all versions have it.
struct Interface {
    const char *name;
    void (*init)();
    void (*getCollInfo)();
    int (*finalize)(void *context);
};

enum Collective { Broadcast, Reduce, AllGather, ReduceScatter, AllReduce };
enum Algorithm { Tree, Ring, CollNetDirect, CollNetChain, Nvls, NvlsTree, Pat };
enum Protocol { Ll, Ll128, Simple };

/// The entry of an algorithm and a protocol is at 3 * algorithm + protocol.
using Costs = std::array<float, 21>;

struct Pick {
    int algorithm = -1;
    int protocol = -1;
    int channels = 0; ///< It is 0 if the number is left to the library.

    auto operator<=>(const Pick &) const = default;
};

inline Pick cheapest(const Costs &costs)
{
    Pick pick;
    for (int entry = 0; entry < int(costs.size()); ++entry) {
        if (costs[entry] >= 0
            && (pick.algorithm < 0 || costs[entry] < costs[3 * pick.algorithm + pick.protocol]))
            pick = {entry / 3, entry % 3};
    }
    return pick;
}

/// A PluginHost calls a tuner plugin as one rank of NCCL does, in one version of the interface.
class PluginHost
{
public:
    PluginHost(const Interface &plugin, int version, std::size_t ranks, std::size_t nodes)
        : m_plugin(plugin), m_version(version)
    {
        const Logger log = ignore;
        m_status = version < 5 ? call(plugin.init, ranks, nodes, log, &m_context)
                               : call(plugin.init, &m_context, std::uint64_t(7), ranks, nodes, log,
                                      static_cast<void *>(nullptr), static_cast<void *>(nullptr));
    }
    PluginHost(const PluginHost &) = delete;
    PluginHost &operator=(const PluginHost &) = delete;
    ~PluginHost() { m_plugin.finalize(m_context); }

    /// Returns what the library runs after it has asked the plugin.
    Pick ask(int collective, std::size_t bytes, Costs costs, int pipelined = 1)
    {
        Pick pick;
        if (m_version == 2) {
            m_status |= call(m_plugin.getCollInfo, m_context, collective, bytes,
                             int(costs[3 * CollNetDirect + Simple] >= 0),
                             int(costs[3 * Nvls + Simple] >= 0), pipelined, &pick.algorithm,
                             &pick.protocol, &pick.channels);
            return pick.algorithm < 0 || pick.protocol < 0 ? cheapest(costs) : pick;
        }
        auto *table = reinterpret_cast<float **>(costs.data());
        int channels = 0;
        m_status |= m_version == 3 ? call(m_plugin.getCollInfo, m_context, collective, bytes,
                                          pipelined, table, 7, 3, &channels)
                                   : call(m_plugin.getCollInfo, m_context, collective, bytes,
                                          pipelined, table, 7, 3, 0, &channels);
        pick = cheapest(costs);
        pick.channels = channels;
        return pick;
    }

    bool hasFailed() const { return m_status != 0; }

private:
    using Logger = void (*)(int, unsigned long, const char *, int, const char *, ...);

    static void ignore(int /*level*/, unsigned long /*subsystems*/, const char * /*file*/,
                       int /*line*/, const char * /*format*/, ...)
    {
    }

    template<typename... Arguments>
    static int call(void (*function)(), Arguments... arguments)
    {
        return reinterpret_cast<int (*)(Arguments...)>(function)(arguments...);
    }

    const Interface &m_plugin;
    int m_version;
    void *m_context = nullptr;
    int m_status = 0;
};

} // namespace standin

// A program that links the plugin has these.
extern "C" const standin::Interface ncclTunerPlugin_v2, ncclTunerPlugin_v3, ncclTunerPlugin_v4,
    ncclTunerPlugin_v5, ncclTunerPlugin_v6;
