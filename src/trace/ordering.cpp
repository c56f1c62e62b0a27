#include "trace/ordering.h"

#include "base/threads.h"
#include "trace/wide_vectors.h"

// Time is cut into stretches, called slabs, with about equally many events. Each slab is gathered
// from the pages that overlap it, and is sorted and packed on its own.
namespace ringside::io {
namespace {

using Clock = Translation::Clock;

constexpr qint64 LongestEvent = qint64(1) << 56; // This is about two years.

struct SortEntry {
    quint64 key;
    quint32 index;
};

void radixSort(std::vector<SortEntry> &entries, std::vector<SortEntry> &spare, quint64 varyingBits)
{
    constexpr unsigned digitBits = 11;
    spare.resize(entries.size());
    for (auto shift = unsigned(std::countr_zero(varyingBits));
         shift < unsigned(std::bit_width(varyingBits)); shift += digitBits) {
        std::array<quint32, 1U << digitBits> places{};
        const auto digit = [&](const SortEntry &entry) {
            return (entry.key >> shift) % places.size();
        };
        for (const SortEntry &entry : entries)
            ++places[digit(entry)];
        std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
        for (const SortEntry &entry : entries)
            spare[places[digit(entry)]++] = entry;
        entries.swap(spare);
    }
}

struct Slab {
    qint64 from = 0;
    qint64 to = 0;
    std::vector<std::size_t> pages;
    std::vector<Block> blocks;
    Ordered found;
};

class SlabSorter
{
public:
    SlabSorter(const std::vector<Block> &pages, const Translation &translation, BlockStore &shelf)
        : m_pages(pages), m_translation(translation), m_shelf(shelf)
    {
    }

    void sort(Slab &slab)
    {
        m_events.clear();
        m_tick = 1000;
        // The pages are read backwards, since an enclosing call is written after the calls inside
        // it, and must come before them where their starts are equal.
        for (const std::size_t page : slab.pages | std::views::reverse)
            gather(m_pages[page], slab);
        if (m_events.empty())
            return;
        const qint64 first =
            std::ranges::min(m_events, {}, [](const Event &event) { return event[Start]; })[Start];
        quint64 varyingBits = 0;
        m_order.resize(m_events.size());
        for (quint32 index = 0; index < m_events.size(); ++index) {
            m_order[index] = {quint64(m_events[index][Start]) - quint64(first), index};
            varyingBits |= m_order[index].key;
        }
        radixSort(m_order, m_spare, varyingBits);
        countRepeats(slab);
        for (std::size_t done = 0; done < m_order.size(); done += m_rows->count) {
            m_rows->count = int(std::min<std::size_t>(Rows::Capacity, m_order.size() - done));
            for (int row = 0; row < m_rows->count; ++row) {
                const Event &event = m_events[m_order[done + row].index];
#pragma GCC unroll 16
                for (std::size_t column = 0; column < event.size(); ++column)
                    m_rows->columns[column][row] = event[column];
            }
            slab.blocks.push_back(m_shelf.put(*m_rows, m_tick));
        }
    }

private:
    using Event = std::array<qint64, StartFraction>;

    RINGSIDE_WIDE_VECTORS void gather(const Block &page, Slab &slab)
    {
        const Clock &clock = m_translation.clocks[page.source];
        const QByteArray bytes = m_shelf.bytesOf(page);
        Rows &rows = *m_page;
        BlockStore::unpack(bytes, page.count, columnSet(Start), rows);
        // Events are first picked by their ticks, which is quick. The range is a little wider,
        // since a fraction can move an event on by one tick.
        const auto ticksAt = [&](qint64 nanos) {
            return std::abs(nanos) >= Clock::Latest ? nanos
                                                    : (nanos - clock.offset) / clock.nanosInTick;
        };
        const qint64 from = ticksAt(slab.from) - 2;
        const qint64 to = ticksAt(slab.to) + 1;
        int count = 0;
        const auto isIn = [&](qint64 start) {
            return int(quint64(start) - quint64(from) <= quint64(to) - quint64(from));
        };
        for (int first = 0; first < rows.count; first += 64) {
            const std::span starts(rows[Start] + first,
                                   std::size_t(std::min(64, rows.count - first)));
            if (std::transform_reduce(starts.begin(), starts.end(), 0, std::plus(), isIn)
                == 0) // This vectorised test skips most groups.
                continue;
            for (int row = first; const qint64 start : starts) {
                m_picked[count] = row++;
                count += isIn(start);
            }
        }
        if (count > 0)
            BlockStore::unpack(bytes, page.count, AllColumns & ~columnSet(SourceId), rows,
                               std::span(m_picked).first(count));
        for (int row = count - 1; row >= 0; --row) {
            const qint64 start = clock.nanos(rows[Start][row], rows[StartFraction][row]);
            const qint64 duration =
                Clock{clock.nanosInTick}.nanos(rows[Duration][row], rows[DurationFraction][row]);
            if (start < slab.from || start >= slab.to)
                continue;
            if (std::abs(start) >= Clock::Latest - LongestEvent || duration > LongestEvent) {
                ++slab.found.impossibleTimes;
                continue;
            }
            m_tick = start % 1000 == 0 && duration % 1000 == 0 ? m_tick : 1;
            m_events.push_back({start, duration, rows[Size][row], rows[Offset][row],
                                rows[Step][row], m_translation.calls[rows[CallId][row]],
                                m_translation.threads[rows[ThreadId][row]],
                                m_translation.files[rows[FileId][row]],
                                m_translation.sources[page.source], rows[Place][row]});
        }
    }

    void countRepeats(Slab &slab) const
    {
        for (std::size_t index = 1; index < m_order.size(); ++index) {
            for (std::size_t back = 1; back <= std::min<std::size_t>(index, 3)
                                       && m_order[index - back].key == m_order[index].key;
                 ++back) {
                const Event &event = m_events[m_order[index].index];
                if (event[Duration] > 0
                    && std::equal(event.begin(), event.begin() + SourceId,
                                  m_events[m_order[index - back].index].begin())) {
                    ++slab.found.repeats;
                    break;
                }
            }
        }
    }

    const std::vector<Block> &m_pages;
    const Translation &m_translation;
    BlockStore &m_shelf;
    std::unique_ptr<Rows> m_page = std::make_unique<Rows>();
    std::unique_ptr<Rows> m_rows = std::make_unique<Rows>();
    std::array<int, Rows::Capacity + 1> m_picked{};
    std::vector<Event> m_events;
    std::vector<SortEntry> m_order;
    std::vector<SortEntry> m_spare;
    qint64 m_tick = 1;
};

/// A SlabQueue hands the slabs out to the threads in order, each with the pages that overlap it.
class SlabQueue
{
public:
    SlabQueue(std::vector<Block> &pages, const Translation &translation, BlockStore &shelf)
        : m_pages(pages), m_shelf(shelf), m_users(pages.size())
    {
        std::vector<std::pair<qint64, int>> samples;
        const auto rows = std::make_unique<Rows>();
        for (const Block &page : pages) {
            const Clock &clock = translation.clocks[page.source];
            m_reaches.push_back({clock.nanos(page.firstStart), clock.nanos(page.lastStart + 1)});
            shelf.get(page, columnSet(Start), *rows);
            for (int row = 0; row < rows->count; row += 256)
                samples.emplace_back(clock.nanos((*rows)[Start][row]),
                                     std::min(256, rows->count - row));
        }
        m_waiting.resize(pages.size());
        std::iota(m_waiting.begin(), m_waiting.end(), 0);
        std::ranges::sort(m_waiting, std::greater(),
                          [&](std::size_t page) { return m_reaches[page].first; });
        std::ranges::sort(samples);
        // With many sources, a small slab would unpack each page for the sake of a few events.
        const qint64 size =
            std::clamp<qint64>(384 * std::ssize(translation.sources), 1 << 13, 1 << 18);
        slabs.push_back({.from = -Clock::Latest});
        for (qint64 events = 0; const auto &[time, count] : samples) {
            if ((events += count) > size && time > slabs.back().from && time < Clock::Latest) {
                slabs.back().to = time;
                slabs.push_back({.from = time});
                events = 0;
            }
        }
        slabs.back().to = Clock::Latest + 1;
    }

    Slab *take()
    {
        const std::scoped_lock lock(m_mutex);
        if (m_next == slabs.size())
            return nullptr;
        Slab &slab = slabs[m_next++];
        for (; !m_waiting.empty() && m_reaches[m_waiting.back()].first < slab.to;
             m_waiting.pop_back())
            m_open.insert(m_waiting.back());
        slab.pages.assign(m_open.begin(), m_open.end());
        for (const std::size_t page : slab.pages)
            ++m_users[page];
        std::erase_if(m_open, [&](std::size_t page) { return m_reaches[page].second < slab.to; });
        return &slab;
    }

    void giveBack(Slab &slab)
    {
        const std::scoped_lock lock(m_mutex);
        for (const std::size_t page : std::exchange(slab.pages, {})) {
            if (--m_users[page] == 0 && !m_open.contains(page))
                m_shelf.release(m_pages[page]);
        }
    }

    std::vector<Slab> slabs;

private:
    std::vector<Block> &m_pages;
    BlockStore &m_shelf;
    std::vector<std::pair<qint64, qint64>> m_reaches;
    std::vector<std::size_t> m_waiting;
    std::set<std::size_t> m_open;
    std::vector<int> m_users;
    std::size_t m_next = 0;
    std::mutex m_mutex;
};

} // namespace

Result<Ordered> putInOrder(std::vector<Block> pages, const Translation &translation, Trace &trace,
                           int threads, const Progress &progress)
{
    std::ranges::sort(pages, {}, [&](const Block &page) {
        return std::pair(translation.sources[page.source], page.place);
    });
    SlabQueue queue(pages, translation, *trace.shelf);
    SharedProgress shared(progress, double(queue.slabs.size()));
    runInParallel(threads, std::min<std::size_t>(threads, queue.slabs.size()), [&](std::size_t) {
        SlabSorter sorter(pages, translation, *trace.shelf);
        for (Slab *slab = queue.take(); slab && shared.advance(1); slab = queue.take()) {
            sorter.sort(*slab);
            queue.giveBack(*slab);
        }
    });
    Ordered found;
    for (Slab &slab : queue.slabs) {
        found = {found.impossibleTimes + slab.found.impossibleTimes,
                 found.repeats + slab.found.repeats};
        std::ranges::move(slab.blocks, std::back_inserter(trace.blocks));
    }
    return shared.result().and_then([&] { return trace.shelf->state(); }).map([&] {
        return found;
    });
}

} // namespace ringside::io
