#include "base/format.h"
#include "trace/ordering.h"
#include "trace/overruns.h"
#include "trace/pytorch_fields.h"

namespace ringside::io {
namespace {

QStringList partsOf(const std::string &key)
{
    return QString::fromStdString(key).split(QLatin1Char(KeySeparator));
}

/// Returns a sort key that orders numbers by their value, and before words.
auto naturalOrder(const QString &text)
{
    bool isNumber = false;
    const qint64 number = text.toLongLong(&isNumber);
    return std::tuple(!isNumber, number, text);
}

/// Fills `ids` with the index of each key among the distinct ones, and returns those in order.
template<typename Key>
std::vector<Key> distinct(const std::vector<Key> &keys, std::vector<int> &ids)
{
    std::vector<int> order(keys.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int index) -> const Key & { return keys[index]; });
    std::vector<Key> sorted;
    ids.resize(keys.size());
    for (const int index : order) {
        if (sorted.empty() || sorted.back() != keys[index])
            sorted.push_back(keys[index]);
        ids[index] = int(sorted.size()) - 1;
    }
    return sorted;
}

class Finisher
{
public:
    Finisher(Collection &collection, Trace &trace) : m_collection(collection), m_trace(trace) {}

    Result<void> run(int threads, const Progress &progress)
    {
        m_trace.shelf = m_collection.shelf;
        m_trace.notices = m_collection.notices;
        m_trace.notices.sort();
        if (m_trace.notices.size() > 20)
            m_trace.notices = m_trace.notices.first(20)
                              << Tr::tr("%n more file(s) could not be read in full.", nullptr,
                                        m_trace.notices.size() - 20);
        if (const Result<void> taken = takeSources(); !taken)
            return taken;
        numberWorkers();
        dropCopies();
        joinHalves();
        setClocks();
        nameCalls();
        nameThreads();
        nameFiles();
        m_trace.command =
            QString::fromStdString(
                m_collection.definitions['S' + m_collection.definitions["C"].text].text)
                .split(u';', Qt::SkipEmptyParts);
        const Result<Ordered> ordered =
            putInOrder(std::move(m_collection.pages), m_translation, m_trace, threads, progress);
        if (!ordered)
            return fail(ordered.error());
        note("impossible_times", ordered->impossibleTimes,
             Tr::tr("%n event(s) had impossible times, and are left out.", nullptr,
                    ordered->impossibleTimes));
        note("repeated_events", m_trace.format == Format::DfTracer ? ordered->repeats : 0,
             Tr::tr("%n event(s) repeat another exactly, as after a fork. They count in "
                    "DFAnalyzer's figures, but cannot lengthen busy times.",
                    nullptr, ordered->repeats));
        const qint64 overruns = m_trace.pytorch ? cutOverruns(m_trace) : 0;
        note("overrunning_kernels", overruns,
             Tr::tr("%n kernel(s) had no true end, and outlasted later ones of the same stream. "
                    "Each is cut at the next start.",
                    nullptr, overruns));
        takeTimes();
        return {};
    }

private:
    void note(const char *kind, qint64 count, const QString &text)
    {
        if (count == 0)
            return;
        m_trace.damage[QString::fromLatin1(kind)] = count;
        m_trace.notices << text;
    }

    /// Adds one notice for all the sources that have a fault, and names the first of them.
    void noteSources(const char *kind, const std::function<qint64(const Source &)> &countIn,
                     const std::function<QString(qint64, const Source &)> &describe)
    {
        qint64 count = 0;
        const Source *first = nullptr;
        for (const Source *source : m_sources) {
            count += countIn(*source);
            first = first || count == 0 ? first : source;
        }
        if (first)
            note(kind, count, describe(count, *first));
    }

    Result<void> takeSources()
    {
        std::vector<std::pair<QString, QString>> names;
        for (const Source &source : m_collection.sources)
            names.emplace_back(source.origin.path,
                               source.origin.member
                                   + QString::number(names.size()).prepend(QChar::Null));
        m_sources.resize(distinct(names, m_translation.sources).size());
        for (std::size_t index = 0; index < names.size(); ++index)
            m_sources[m_translation.sources[index]] = &m_collection.sources[index];
        for (const Source *source : m_sources) {
            m_trace.format = m_sources.front()->format;
            if (source->format != m_trace.format)
                return fail(
                    source->origin.title(),
                    Tr::tr("This is a %1 trace, among %2 ones.")
                        .arg(formatNames.name(source->format), formatNames.name(m_trace.format)),
                    Tr::tr("Open one kind at a time, with a pattern such as 'traces/*.pfw*'."));
            m_trace.sources.push_back(source->origin);
            m_trace.metadataRecords += source->metadataRecords;
            if (!source->darshan.isEmpty()) {
                m_trace.darshanLogs.append(source->darshan);
                m_trace.darshanJobs.push_back(source->darshanJob);
            }
            if (source->isOneProcess)
                takeProfile(*source);
        }
        std::ranges::sort(m_trace.notes, {}, [](const CollectiveNote &own) {
            return std::pair(own.source, own.place);
        });
        noteDamage();
        return {};
    }

    void takeProfile(const Source &source)
    {
        if (!m_trace.pytorch || m_trace.pytorch->worldSize < source.header.worldSize)
            m_trace.pytorch = source.header;
        for (const CollectiveNote &own : source.notes)
            m_trace.notes.emplace_back(own).source = int(m_trace.sources.size()) - 1;
        m_workers.try_emplace(workerOf(source), int(source.rank));
    }

    /// Gives the workers that do not know their rank the lowest ones that are free.
    void numberWorkers()
    {
        const auto known = m_workers | std::views::values;
        const std::set<int> taken(known.begin(), known.end());
        int next = 0;
        for (const Source *source : m_sources) {
            while (taken.contains(next))
                ++next;
            if (source->isOneProcess && m_workers[workerOf(*source)] < 0)
                m_workers[workerOf(*source)] = next++;
        }
    }

    /// Leaves out a file that is there twice, as one that was unpacked beside its archive.
    void dropCopies()
    {
        std::map<int, std::pair<qint64, qint64>> contents;
        for (const Block &page : m_collection.pages) {
            auto &[first, count] =
                contents.try_emplace(page.source, page.firstStart, 0).first->second;
            first = std::min(first, page.firstStart);
            count += page.count;
        }
        std::set<std::pair<QString, std::pair<qint64, qint64>>> seen;
        std::set<int> copies;
        for (const auto &[index, content] : contents) {
            if (const Source &source = m_collection.sources[index];
                source.isOneProcess && !seen.emplace(workerOf(source), content).second)
                copies.insert(index);
        }
        std::erase_if(m_collection.pages,
                      [&](const Block &page) { return copies.contains(page.source); });
        std::erase_if(m_collection.halves,
                      [&](const Half &half) { return copies.contains(half.source); });
        note("copied_files", std::ssize(copies),
             Tr::tr("%n file(s) are the same as another, and count once.", nullptr,
                    std::ssize(copies)));
    }

    void noteDamage()
    {
        noteSources("bad_lines", &Source::badLines, [](qint64 count, const Source &first) {
            qint64 line = first.firstBadLine;
            for (const auto &[place, lines] : first.linesByPiece)
                line += place < first.firstBadPlace ? lines : 0;
            return Tr::tr("%n line(s) could not be read, the first at %1.", nullptr, count)
                .arg(first.origin.title()
                     + (first.format == Format::Chrome ? QString() : u":%1"_s.arg(line)));
        });
        noteSources(
            "cut_files",
            [](const Source &source) { return source.isCut || source.endsInMidRecord; },
            [](qint64 count, const Source &first) {
                return Tr::tr("%n file(s) are cut off, such as %1. Their whole records are kept.",
                              nullptr, count)
                    .arg(first.origin.title());
            });
        noteSources(
            "unfinished_processes",
            [](const Source &source) { return source.starts > 0 && source.ends == 0; },
            [](qint64 count, const Source &first) {
                return Tr::tr("%n file(s) have no end record, such as %1: the process was killed, "
                              "or is still running.",
                              nullptr, count)
                    .arg(first.origin.title());
            });
        const auto collisions =
            std::ranges::count_if(m_collection.collisions, [&](const auto &lost) {
                return m_collection.definitions[lost.first].text != lost.second;
            });
        note("hash_collisions", collisions,
             Tr::tr("%n name(s) have the hash of another, and their events count under that one.",
                    nullptr, collisions));
    }

    void joinHalves()
    {
        std::vector<Half> &halves = m_collection.halves;
        std::ranges::sort(halves, {}, [](const Half &half) {
            return std::tie(half.source, half.thread, half.time, half.fraction, half.place);
        });
        EventWriter writer(m_collection);
        std::vector<Half> open;
        auto unpaired = std::ssize(halves);
        for (const Half &half : halves) {
            if (!open.empty()
                && std::pair(open.back().source, open.back().thread)
                       != std::pair(half.source, half.thread))
                open.clear();
            if (half.call >= 0) {
                open.push_back(half);
            } else if (!open.empty()) {
                const Half first = open.back();
                open.pop_back();
                unpaired -= 2;
                writer.add({.start = first.time,
                            .duration = std::min<qint64>(half.time - first.time, qint64(1) << 62),
                            .call = first.call,
                            .thread = first.thread,
                            .place = first.place,
                            .startFraction = first.fraction,
                            .durationFraction = half.fraction - first.fraction},
                           half.source);
            }
        }
        writer.flush();
        note(
            "unpaired_events", unpaired,
            Tr::tr("%n event(s) have a beginning without an end, or the reverse, and are left out.",
                   nullptr, unpaired));
    }

    void setClocks()
    {
        // A time in microseconds since 1970 stays far below 1e17, so a larger one must be in
        // nanoseconds.
        std::vector<qint64> leastStarts(m_collection.sources.size(), Translation::Clock::Latest);
        for (const Block &page : m_collection.pages)
            leastStarts[page.source] = std::min(leastStarts[page.source], page.firstStart);
        qint64 guesses = 0;
        for (std::size_t index = 0; const Source &source : m_collection.sources) {
            const qint64 least = leastStarts[index++];
            const bool isGuess = source.nanosInTick == 0 && least > qint64(1e17)
                                 && least < Translation::Clock::Latest;
            guesses += isGuess ? 1 : 0;
            m_translation.clocks.push_back(
                {source.nanosInTick > 0 ? source.nanosInTick : (isGuess ? 1 : 1000),
                 source.timeOffset});
        }
        note("guessed_units", guesses,
             Tr::tr("%n file(s) name no time unit, and their times can only be nanoseconds.",
                    nullptr, guesses));
    }

    void nameCalls()
    {
        std::vector<QStringList> keys;
        std::ranges::transform(m_collection.keys[Collection::Calls], std::back_inserter(keys),
                               partsOf);
        for (const QStringList &key : distinct(keys, m_translation.calls)) {
            Call &call = m_trace.calls.emplace_back(Call::of(key.value(0), key.value(1)));
            if (m_trace.format == Format::Recorder && key.size() > 2)
                call.kind = CallKind(std::clamp(key.value(2).toInt(), 0, int(CallKind::Metadata)));
        }
    }

    QString resolved(char kind, const std::string &key)
    {
        if (key.empty() || key.front() == Named)
            return QString::fromStdString(key).mid(1);
        if (const auto known = m_collection.definitions.find(kind + key.substr(1));
            known != m_collection.definitions.end())
            return QString::fromStdString(known->second.text);
        m_undefined.insert(kind + key);
        return QString::fromStdString(key);
    }

    void nameThreads()
    {
        using Ordered = decltype(naturalOrder({}));
        std::vector<std::tuple<QString, Ordered, Ordered>> keys;
        std::map<std::pair<QString, QString>, QString> titles;
        std::map<std::pair<QString, QString>, QString> threadTitles;
        for (const std::string &key : m_collection.keys[Collection::Threads]) {
            QStringList parts = partsOf(key);
            parts.resize(3);
            QString title;
            if (const std::size_t own = parts[0].mid(2).toUInt();
                parts[0].startsWith(u"#@") && own < m_collection.sources.size()) {
                const Source &source = m_collection.sources[own];
                const int rank = m_workers[workerOf(source)];
                title = Tr::tr("Rank %1").arg(rank);
                parts = {source.host, QString::number(rank), parts[1] + u'.' + parts[2]};
                if (source.threadTitles.contains(parts[2]))
                    threadTitles[{parts[1], parts[2]}] = source.threadTitles.at(parts[2]);
            } else {
                for (const QString &host : {QString(), parts[0]}) {
                    const auto known = m_collection.definitions.find(
                        'P' + host.toStdString() + KeySeparator + parts[1].toStdString());
                    title = known == m_collection.definitions.end()
                                ? title
                                : QString::fromStdString(known->second.text);
                }
                parts[0] = resolved('H', parts[0].toStdString());
            }
            keys.emplace_back(parts[0].isEmpty() ? u"unknown"_s : parts[0], naturalOrder(parts[1]),
                              naturalOrder(parts[2]));
            QString &kept = titles[{std::get<0>(keys.back()), parts[1]}];
            kept = std::max(kept, title);
        }
        for (const auto &[host, pid, tid] : distinct(keys, m_translation.threads)) {
            const QString &id = std::get<QString>(pid);
            if (m_trace.processes.empty() || m_trace.processes.back().host != host
                || m_trace.processes.back().id != id) {
                const QString title = titles[{host, id}];
                m_trace.processes.push_back({host, id,
                                             title.isEmpty() ? Tr::tr("Process %1").arg(id) : title,
                                             m_trace.pytorch ? id.toInt() : -1});
            }
            m_trace.threads.push_back({int(m_trace.processes.size()) - 1, std::get<QString>(tid),
                                       threadTitles[{id, std::get<QString>(tid)}]});
        }
    }

    void nameFiles()
    {
        std::vector<QString> names;
        for (const std::string &key : m_collection.keys[Collection::Files])
            names.push_back(resolved('F', key));
        const std::vector<QString> files = distinct(names, m_translation.files);
        m_trace.files = {files.begin(), files.end()};
        note(
            "undefined_hashes", std::ssize(m_undefined),
            Tr::tr(
                "%n file(s) or host(s) are known only by a hash. A file of the run may be missing.",
                nullptr, std::ssize(m_undefined)));
    }

    void takeTimes()
    {
        std::optional<std::pair<qint64, qint64>> span;
        const auto include = [&](qint64 from, qint64 to) {
            span = {std::min(from, span ? span->first : from),
                    std::max(to, span ? span->second : to)};
        };
        for (const Block &block : m_trace.blocks) {
            m_trace.events += block.count;
            include(block.firstStart, block.lastEnd);
        }
        for (const Source *source :
             m_sources | std::views::filter([](const Source *own) { return own->end != 0; }))
            include(source->begin, source->end);
        // Counters and DXT events describe the same calls, so only one kind is kept. Where some
        // Darshan logs have no whole DXT, all are read by their counters.
        if (m_trace.format == Format::Darshan && m_trace.events > 0) {
            const bool allHaveEvents =
                std::ranges::all_of(m_trace.darshanLogs, [](const QJsonValue &log) {
                    return log[u"dxt_is_whole"].toBool();
                });
            if (allHaveEvents) {
                m_collection.aggregates.clear();
            } else {
                m_trace.blocks.clear();
                m_trace.events = 0;
            }
        }
        for (const Aggregate &own : m_collection.aggregates) {
            const Translation::Clock &clock = m_translation.clocks[own.source];
            if (const qint64 start = clock.nanos(own.start);
                std::abs(start) < Translation::Clock::Latest) {
                m_trace.aggregates.push_back(
                    {start, own.count, own.time * double(clock.nanosInTick), own.size,
                     m_translation.calls[own.call], m_translation.threads[own.thread],
                     m_translation.files[own.file], m_translation.sources[own.source], own.place});
                include(start, start);
            }
        }
        std::ranges::stable_sort(m_trace.aggregates, {}, [](const Aggregate &own) {
            return std::tie(own.start, own.source, own.place);
        });
        for (const GaugeReading &reading : m_collection.gauges)
            m_trace.gauges.push_back({m_translation.clocks[reading.source].nanos(reading.time),
                                      reading.value, reading.gauge});
        std::ranges::sort(m_trace.gauges, {}, [](const GaugeReading &reading) {
            return std::tie(reading.time, reading.gauge, reading.value);
        });
        std::tie(m_trace.begin, m_trace.end) = span.value_or(std::pair(0, 0));
    }

    Collection &m_collection;
    Trace &m_trace;
    Translation m_translation;
    std::vector<const Source *> m_sources; ///< They are in the order of the trace's sources.
    std::map<QString, int> m_workers;      ///< This has the rank of each of PyTorch's workers.
    std::set<std::string> m_undefined;
};

} // namespace

Result<TracePtr> finish(Collection &collection, const QStringList &paths, int threads,
                        const Progress &progress)
{
    const auto trace = std::make_shared<Trace>();
    trace->paths = paths;
    const QFileInfo first(QDir::cleanPath(QFileInfo(paths.value(0)).absoluteFilePath()));
    trace->name = paths.size() == 1 && first.exists()
                      ? first.fileName().remove(QRegularExpression(
                            uR"((\.(tar|tgz|gz|pfw|darshan|json|pt|trace))+$)"_s))
                      : first.dir().dirName();
    if (const Result<void> done = Finisher(collection, *trace).run(threads, progress); !done)
        return fail(done.error());
    if (trace->events == 0 && trace->aggregates.empty())
        return fail(
            paths.value(0),
            (QStringList{trace->darshanLogs.isEmpty()
                             ? Tr::tr("There are no events.")
                             : Tr::tr("There are no events: the job recorded no I/O on files.")}
             + trace->notices.mid(0, 3))
                .join(u' '),
            trace->notices.isEmpty() && trace->darshanLogs.isEmpty()
                ? Tr::tr("Give DFTracer, Darshan, Recorder or Chrome-format traces.")
                : QString());
    return trace;
}

} // namespace ringside::io
