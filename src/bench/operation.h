#pragma once

#include "options.h"

#include <array>
#include <cstdint>
#include <memory_resource>

namespace collectives {

/// Hands out memory that starts at a page, as a GPU's does. Where a buffer lies within its page can
/// halve the speed of a copy, and would otherwise depend on the sizes that ran before.
class Pages : public std::pmr::memory_resource
{
    static constexpr std::align_val_t Page{4096};

    void *do_allocate(std::size_t bytes, std::size_t) override { return operator new(bytes, Page); }
    void do_deallocate(void *start, std::size_t, std::size_t) override
    {
        operator delete(start, Page);
    }
    bool do_is_equal(const memory_resource &other) const noexcept override
    {
        return this == &other;
    }
};
inline Pages pages;

/// Holds the buffers of one row of the table, runs the collective on them, and checks the result.
template<typename T>
class Operation
{
public:
    Operation(const Options &options, const World &world, MPI_Datatype type, Op op, int root,
              std::size_t bytes)
        : m_options(options), m_world(world), m_type(type), m_op(op), m_root(root),
          m_count(bytes / sizeof(T) / (options.shared() ? world.size : 1)),
          m_total(m_count * (options.shared() ? world.size : 1))
    {
        if (m_count > INT_MAX)
            throw std::invalid_argument("MPI cannot send more than 2^31 elements: lower -e");
        m_send.resize(m_total + 1); // MPI refuses null buffers, even empty ones.
        m_receive.resize(m_total + 1);
    }

    std::size_t count() const { return m_count; }
    std::size_t bytes() const { return m_total * sizeof(T); }

    void fill(bool inPlace)
    {
        for (std::size_t i = 0; i < m_total; ++i) {
            m_send[i] = input(m_world.rank, i);
            m_receive[i] = inPlace ? m_send[i] : T(0); // No right result is 0.
        }
    }

    void run(bool inPlace)
    {
        const std::array<MPI_Op, 5> ops = {MPI_SUM, MPI_PROD, MPI_MAX, MPI_MIN, MPI_SUM};
        MPI_Op op = ops.at(int(m_op));
        const void *send = inPlace ? MPI_IN_PLACE : m_send.data();
        T *receive = m_receive.data();
        const int count = int(m_count);
        const bool isRoot = m_world.rank == m_root;
        switch (m_options.collective) {
        case Collective::AllReduce:
            MPI_Allreduce(send, receive, count, m_type, op, m_world.timed);
            break;
        case Collective::AllGather:
            MPI_Allgather(inPlace ? send : m_send.data() + ownShare(), count, m_type, receive,
                          count, m_type, m_world.timed);
            break;
        case Collective::ReduceScatter:
            MPI_Reduce_scatter_block(send, receive, count, m_type, op, m_world.timed);
            break;
        case Collective::Broadcast:
            if (isRoot && !inPlace)
                std::copy_n(m_send.data(), m_count, receive);
            MPI_Bcast(receive, count, m_type, m_root, m_world.timed);
            break;
        case Collective::Reduce:
            MPI_Reduce(isRoot ? send : m_send.data(), receive, count, m_type, op, m_root,
                       m_world.timed);
            break;
        case Collective::AllToAll:
            MPI_Alltoall(send, count, m_type, receive, count, m_type, m_world.timed);
            break;
        }
        for (std::size_t i = 0; m_op == Op::Avg && i < resultCount(); ++i)
            receive[i] = T(receive[i] / double(m_world.size));
    }

    long long countWrong() const
    {
        long long wrong = 0;
        for (std::size_t i = 0; i < resultCount(); ++i)
            wrong += m_receive[i] == expected(i) ? 0 : 1;
        return wrong;
    }

private:
    std::size_t ownShare() const { return m_world.rank * m_count; }

    std::size_t resultCount() const
    {
        if (m_options.collective == Collective::Reduce && m_world.rank != m_root)
            return 0;
        return m_options.reduces() ? m_count : m_total;
    }

    /// Returns one element of a rank's input. The elements are small whole numbers, so that every
    /// type gives exact results in any order of reduction.
    T input(int rank, std::size_t index) const
    {
        const std::uint32_t hash =
            std::uint32_t(index + 7919U * std::size_t(rank)) * 2654435761U >> 16U;
        const bool adds = m_options.reduces() && (m_op == Op::Sum || m_op == Op::Avg);
        if (m_op != Op::Prod && !(adds && sizeof(T) == 1))
            return T(1 + hash % 101);
        // Only six ranks count towards each element, or the result would overflow.
        if ((index + rank) % m_world.size >= 6)
            return T(adds ? 0 : 1);
        return T(1 + hash % (adds ? 20 : 2));
    }

    T reduced(std::size_t index) const
    {
        T result = input(0, index);
        for (int rank = 1; rank < m_world.size; ++rank) {
            const T next = input(rank, index);
            if (m_op == Op::Max || m_op == Op::Min)
                result = m_op == Op::Max ? std::max(result, next) : std::min(result, next);
            else
                result = T(m_op == Op::Prod ? result * next : result + next);
        }
        return m_op == Op::Avg ? T(result / double(m_world.size)) : result;
    }

    T expected(std::size_t index) const
    {
        switch (m_options.collective) {
        case Collective::AllGather:
            return input(int(index / m_count), index);
        case Collective::AllToAll:
            return input(int(index / m_count), ownShare() + index % m_count);
        case Collective::Broadcast:
            return input(m_root, index);
        case Collective::ReduceScatter:
            return reduced(ownShare() + index);
        default:
            return reduced(index);
        }
    }

    const Options &m_options;
    World m_world;
    MPI_Datatype m_type;
    Op m_op;
    int m_root;
    std::size_t m_count;
    std::size_t m_total;
    std::pmr::vector<T> m_send{&pages};
    std::pmr::vector<T> m_receive{&pages};
};

} // namespace collectives
