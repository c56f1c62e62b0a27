#include "io/layers/layering.h"

namespace ringside::io {
namespace {

enum FileMark : quint8 {
    IsIgnored = 1,
    IsData = 2,
    IsCheckpoint = 4,
    IsOnLustre = 8,
    IsOnSsd = 16,
    MarkCount = 32
};

struct PosixPart {
    const char *name;
    bool (*holds)(const Call &);
    bool hasSizes = false;
};

bool isMetadataWith(const Call &call, QStringView word)
{
    return call.kind == CallKind::Metadata && call.name.contains(word)
           && !call.name.contains(u"dir");
}

constexpr std::array<PosixPart, 10> PosixParts = {
    {{"data", [](const Call &call) { return call.movesData(); }, true},
     {"read", [](const Call &call) { return call.kind == CallKind::Read; }, true},
     {"write", [](const Call &call) { return call.kind == CallKind::Write; }, true},
     {"metadata", [](const Call &call) { return call.kind == CallKind::Metadata; }},
     {"other", [](const Call &call) { return call.kind == CallKind::Other; }},
     {"sync", [](const Call &call) { return call.kind == CallKind::Sync; }},
     {"open", [](const Call &call) { return isMetadataWith(call, u"open"); }},
     {"close", [](const Call &call) { return isMetadataWith(call, u"close"); }},
     {"seek", [](const Call &call) { return isMetadataWith(call, u"seek"); }},
     {"stat", [](const Call &call) { return isMetadataWith(call, u"stat"); }}}};

class Classifier
{
public:
    explicit Classifier(Layering &layering) : m_layering(layering), m_preset(layering.preset) {}

    void run()
    {
        listGroups();
        std::set<quint8> marksInUse = {0};
        for (const QString &path : m_layering.trace->files)
            marksInUse.insert(m_layering.fileMarks.emplace_back(marksOf(path)));
        m_layering.classes.emplace_back();
        for (const Call &call : m_layering.trace->calls) {
            // Only the C library's calls are told apart by their files.
            const quint8 mask =
                m_layering.markMasks.emplace_back(call.isLibc ? MarkCount - 1 : IsIgnored);
            const std::size_t row = m_layering.classRows.emplace_back(m_layering.classIds.size());
            m_layering.classIds.resize(row + mask + 1);
            for (const quint8 marks :
                 m_preset.ignoredNames.match(call.name) ? std::set<quint8>() : marksInUse) {
                if ((marks & IsIgnored) == 0 && (marks & mask) == marks)
                    m_layering.classIds[row + marks] = idOf(classOf(call, marks));
            }
        }
    }

private:
    void listGroups()
    {
        std::vector<Layering::Group> &groups = m_layering.groups;
        for (const Layer &layer : m_preset.layers)
            groups.push_back({layer.name, int(groups.size()), layer.isPosix});
        for (int index = 0; const Layer &layer : m_preset.layers) {
            m_firstParts.push_back(int(groups.size()));
            for (const PosixPart &part :
                 std::span(PosixParts).first(layer.isPosix ? PosixParts.size() : 0))
                groups.push_back(
                    {layer.name + u'_' + QLatin1StringView(part.name), index, part.hasSizes});
            for (const QString &part : layer.parts | std::views::keys)
                groups.push_back({layer.name + u'_' + part, index});
            ++index;
        }
    }

    quint8 marksOf(const QString &path) const
    {
        if (path.isEmpty() || m_preset.ignoredPaths.match(path))
            return path.isEmpty() ? 0 : IsIgnored;
        return (m_preset.dataPaths.match(path) ? IsData : 0)
               | (m_preset.checkpointPaths.match(path) ? IsCheckpoint : 0)
               | (path.contains(u"/lustre") ? IsOnLustre : 0)
               | (path.contains(u"/ssd") ? IsOnSsd : 0);
    }

    Layering::Class classOf(const Call &call, quint8 marks) const
    {
        QString category = call.category;
        for (const auto &[mark, suffix] : {std::pair(IsData, "_reader"),
                                           {IsCheckpoint, "_checkpoint"},
                                           {IsOnLustre, "_lustre"},
                                           {IsOnSsd, "_ssd"}})
            category += QLatin1StringView((marks & mark) != 0 ? suffix : "");
        Layering::Class type{.kind = call.kind, .isAboveFiles = call.category == u"mpi-io"};
        for (int index = -1; const Layer &layer : m_preset.layers) {
            ++index;
            if (!layer.holds(category, call.name))
                continue;
            type.layers.push_back(index);
            type.groups.push_back(index);
            type.role = std::min(type.role, layer.role);
            type.roleInBackground =
                std::min(type.roleInBackground, layer.isAsync ? Role::None : layer.role);
            int group = m_firstParts[index];
            for (const PosixPart &part :
                 std::span(PosixParts).first(layer.isPosix ? PosixParts.size() : 0))
                type.groups.insert(type.groups.end(), part.holds(call) ? 1 : 0, group++);
            for (const Patterns &names : layer.parts | std::views::values)
                type.groups.insert(type.groups.end(), names.match(call.name) ? 1 : 0, group++);
        }
        return type;
    }

    int idOf(const Layering::Class &type)
    {
        const auto [entry, isNew] = m_ids.try_emplace(type, int(m_layering.classes.size()));
        if (isNew)
            m_layering.classes.push_back(type);
        return entry->second;
    }

    Layering &m_layering;
    const Preset &m_preset;
    std::vector<int> m_firstParts;
    std::map<Layering::Class, int> m_ids;
};

/// A ProcessSurvey makes one pass over the trace, to learn what an analysis must know about each
/// process in advance: its lifetime, its epochs and windows, and whether it is a rank.
class ProcessSurvey
{
public:
    explicit ProcessSurvey(Layering &layering)
        : m_layering(layering), m_trace(*layering.trace), m_openWindows(m_trace.processes.size())
    {
        const int epoch = layering.preset.indexOf(u"epoch");
        for (const Layering::Class &type : layering.classes) {
            m_classSigns.push_back((type.role == Role::Compute ? Computes : 0)
                                   | (type.roleInBackground == Role::Input ? Fetches : 0)
                                   | (type.role != Role::None ? Works : 0)
                                   | (std::ranges::count(type.layers, epoch) > 0 ? IsEpoch : 0));
        }
        for (const Call &call : m_trace.calls) {
            const bool opens = call.name == u"epoch.start" || call.name == u"window.start";
            m_callSigns.push_back(
                opens ? OpensWindow
                      : (call.name == u"epoch.block" || call.name == u"window.stop" ? ClosesWindow
                                                                                    : 0));
        }
    }

    void run()
    {
        std::vector<Layering::Lifetime> &lives = m_layering.lives;
        lives.resize(m_trace.processes.size());
        std::vector<Layering::Stretch> spans(m_trace.threads.size(), Layering::Lifetime().span);
        std::vector<int> signs(m_trace.threads.size());
        Scan(m_layering, {})
            .run(0, Scan::Starting, noProgress, [&](const Rows &rows, int row, int type) {
                const qint64 thread = rows[ThreadId][row];
                const Layering::Stretch own{rows[Start][row],
                                            rows[Start][row] + rows[Duration][row]};
                const int sign = m_classSigns[type] | m_callSigns[rows[CallId][row]];
                // The life of PyTorch's profiler can be far longer than the steps that it recorded.
                if (const steps::StepAnswerPtr &training = m_layering.training;
                    !training
                    || training->job->kinds[rows[CallId][row]] != steps::EventKind::Ignored)
                    spans[thread] = {std::min(spans[thread].from, own.from),
                                     std::max(spans[thread].to, own.to)};
                signs[thread] |= sign;
                if (sign >= IsEpoch)
                    mark(m_trace.threads[thread].process, sign, own);
            });
        std::vector<int> processSigns(lives.size());
        int allSigns = 0;
        for (std::size_t thread = 0; thread < spans.size(); ++thread) {
            Layering::Stretch &span = lives[m_trace.threads[thread].process].span;
            span = {std::min(span.from, spans[thread].from), std::max(span.to, spans[thread].to)};
            allSigns |= processSigns[m_trace.threads[thread].process] |= signs[thread];
        }
        for (std::size_t thread = 0; thread < spans.size(); ++thread)
            m_layering.isInForeground.push_back(
                (signs[thread] & (Computes | Fetches)) != 0
                || (processSigns[m_trace.threads[thread].process] & (Computes | Fetches)) == 0);
        for (std::size_t process = 0; process < lives.size(); ++process) {
            lives[process].isRank =
                (processSigns[process] & ((allSigns & Computes) != 0 ? Computes : Works)) != 0;
            if (m_trace.format == Format::Darshan) // Darshan's events are only reads and writes.
                lives[process].span = {m_trace.begin, m_trace.end};
        }
        const std::vector<Layer> &layers = m_layering.preset.layers;
        if ((allSigns & Computes) != 0)
            m_layering.compute =
                int(std::ranges::find(layers, Role::Compute, &Layer::role) - layers.begin());
    }

private:
    enum Sign {
        Computes = 1,
        Fetches = 2,
        Works = 4,
        IsEpoch = 8,
        OpensWindow = 16,
        ClosesWindow = 32
    };

    void mark(int process, int sign, Layering::Stretch own)
    {
        Layering::Lifetime &life = m_layering.lives[process];
        if ((sign & IsEpoch) != 0 && own.to > own.from
            && (life.epochs.empty() || life.epochs.back().from < own.from))
            life.epochs.push_back(own);
        if ((sign & OpensWindow) != 0) {
            if (!life.windows.empty())
                life.windows.back().to = std::min(life.windows.back().to, own.from);
            life.windows.push_back({own.from, std::numeric_limits<qint64>::max()});
            ++m_openWindows[process];
        } else if ((sign & ClosesWindow) != 0 && m_openWindows[process] > 0
                   && --m_openWindows[process] == 0) {
            life.windows.back().to = own.to;
        }
    }

    Layering &m_layering;
    const Trace &m_trace;
    std::vector<int> m_classSigns;
    std::vector<int> m_callSigns;
    std::vector<int> m_openWindows;
};

} // namespace

LayeringPtr Layering::of(const TracePtr &trace, const Preset &preset)
{
    const auto layering = std::make_shared<Layering>(Layering{trace, preset});
    if (const Result<steps::JobStepsPtr> job = steps::JobSteps::of(trace))
        layering->training = steps::StepAnswer::of(*job);
    Classifier(*layering).run();
    ProcessSurvey(*layering).run();
    return layering;
}

Scan::Scan(const Layering &layering, const Selection &selection)
    : from(layering.trace->begin), to(layering.trace->end + 1), m_layering(layering),
      m_takesAll(selection.processes.empty() && selection.files.isEmpty())
{
    if (const qint64 length = to - from; selection.times) {
        to = from + std::clamp<qint64>(selection.times->second, 0, length);
        from += std::clamp<qint64>(selection.times->first, 0, to - from);
    }
    for (const Thread &thread : layering.trace->threads)
        m_threads.push_back(selection.processes.empty()
                            || selection.processes.contains(thread.process));
    const Patterns patterns(selection.files);
    for (const QString &file : patterns.isEmpty() ? QStringList() : layering.trace->files)
        m_files.push_back(!file.isEmpty() && patterns.match(file));
}

} // namespace ringside::io
