#include "health/scan_tests.h"

#include "base/files.h"
#include "base/outputs.h"
#include "base/statistics.h"
#include "benchlog/log_reader.h"
#include "explain/curve.h"
#include "store/results_file.h"

#include <QCollator>
#include <QDirIterator>

namespace ringside::health {
namespace {

constexpr qint64 LargestScanTable = qint64(256) << 20;

/// Gathers benchmark runs on one or two hosts. A failed run has no sizes, so it is matched with its
/// workloads only at the end.
class RunGatherer
{
public:
    explicit RunGatherer(ScanTests &tests) : m_tests(tests) {}

    /// `speed` is empty for a run that failed. `setting` tells apart runs with other variables.
    void add(const Workload &workload, const QStringList &hosts, std::optional<double> speed,
             const QString &setting = {}, double plateau = 0)
    {
        if (hosts.isEmpty() || hosts.size() > 2 || workload.nodes > hosts.size()
            || m_tests.nodes.size() >= MostScannedNodes) {
            ++m_others;
            return;
        }
        const explain::NodeTest test{m_tests.nodeNamed(hosts.first()),
                                     m_tests.nodeNamed(hosts.last()), speed.value_or(0)};
        const explain::JobShape shape{workload.collective, workload.ranks, int(hosts.size())};
        if (!speed)
            return m_failures.push_back({shape, setting, test});
        ScanWorkload &own = m_tests.workloadNamed(workload.fullTitle() + setting);
        own.unit = u"GB/s"_s;
        own.shape = shape;
        own.gpu = workload.device;
        own.bestPlateau = std::max(own.bestPlateau, plateau);
        own.tests.push_back(test);
    }

    void finish()
    {
        for (const Failure &failure : m_failures) {
            bool isPlaced = false;
            for (ScanWorkload &workload : m_tests.workloads) {
                const explain::JobShape &shape = workload.shape;
                if (shape.nodes != failure.shape.nodes || shape.ranks != failure.shape.ranks
                    || !workload.name.endsWith(failure.setting)
                    || !(failure.shape.collective.isEmpty()
                         || failure.shape.collective == shape.collective))
                    continue;
                workload.tests.push_back(failure.test);
                isPlaced = true;
            }
            if (!isPlaced)
                m_tests
                    .workloadNamed(
                        Tr::tr("Failed runs on %n node(s)", nullptr, failure.shape.nodes))
                    .tests.push_back(failure.test);
        }
        if (m_others > 0)
            m_tests.notices << Tr::tr("%n run(s) did not name one or two hosts, and were left out.",
                                      nullptr, m_others);
    }

private:
    struct Failure {
        explain::JobShape shape;
        QString setting;
        explain::NodeTest test;
    };

    ScanTests &m_tests;
    std::vector<Failure> m_failures;
    int m_others = 0;
};

void addLogRun(RunGatherer &runs, const LogRun &run)
{
    const explain::Curve curve{.points = explain::Curve::pointsOf(run.rows)};
    if (run.status != LogStatus::Ok)
        return runs.add(Workload::of(run), run.hosts, std::nullopt);
    std::vector<double> rates;
    std::ranges::transform(curve.points, std::back_inserter(rates), &explain::Curve::Point::busbw);
    if (!rates.empty())
        runs.add(Workload::of(run), run.hosts, mean(rates), {},
                 curve.isStillRising() ? 0 : curve.plateau());
}

void addStoredRuns(RunGatherer &runs, const Session &session)
{
    const qsizetype metric = session.metrics.indexOf(u"avg_busbw");
    for (const Run &run : session.runs | std::views::filter(&Run::isFinished)) {
        const double average = metric < 0 ? NAN : run.metric(metric);
        const QString values = run.knobValues.join(u' ').simplified();
        if (run.state != RunState::Ok || average > 0)
            runs.add(session.workloads[run.workload], run.hosts.split(u',', Qt::SkipEmptyParts),
                     run.state == RunState::Ok ? std::optional(average) : std::nullopt,
                     values.isEmpty() ? values : ", "_L1 + values);
    }
}

Result<void> addScanFile(ScanTests &tests, RunGatherer &runs, const QString &path,
                         const QString &name)
{
    static const QRegularExpression table(uR"(\.[ct]sv(\.gz)?\z)"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    noteInput(path);
    if (isSqliteFile(path))
        return readSessions(path).map([&](const std::vector<Session> &sessions) {
            for (const Session &session : sessions)
                addStoredRuns(runs, session);
        });
    if (path.contains(table))
        return readText(path, LargestScanTable)
            .and_then([&](const QString &text) { return addScanTable(tests, text, name); })
            .map_error([&](const Problem &problem) {
                return Problem{path, problem.line, problem.cause, problem.fix};
            });
    return readBenchLog(path, [&](const LogRun &run) { addLogRun(runs, run); })
        .map([](const QString &) {});
}

ScanTests sortedByName(const ScanTests &tests)
{
    QStringList names = tests.nodes;
    QCollator byNumber{QLocale(QLocale::English)};
    byNumber.setNumericMode(true);
    std::ranges::sort(names, byNumber);
    ScanTests sorted;
    for (const QString &name : names)
        sorted.nodeNamed(name);
    std::vector<int> places;
    for (const QString &name : tests.nodes)
        places.push_back(sorted.nodeNamed(name));
    sorted.notices = tests.notices;
    sorted.workloads = tests.workloads;
    for (ScanWorkload &workload : sorted.workloads) {
        for (explain::NodeTest &test : workload.tests)
            test = {places[test.first], places[test.second], test.speed};
    }
    return sorted;
}

} // namespace

int ScanTests::nodeNamed(const QString &name)
{
    int &place = m_places[name];
    if (place == 0) {
        nodes << name;
        place = int(nodes.size());
    }
    return place - 1;
}

ScanWorkload &ScanTests::workloadNamed(const QString &name)
{
    const auto known = std::ranges::find(workloads, name, &ScanWorkload::name);
    return known != workloads.end() ? *known : workloads.emplace_back(ScanWorkload{name});
}

Result<ScanTests> readScanTests(const QStringList &paths, const Progress &progress)
{
    QStringList files;
    for (const QString &path : paths) {
        if (!QFileInfo(path).isDir())
            files << path;
        for (QDirIterator inside(path, QDir::Files, QDirIterator::Subdirectories);
             QFileInfo(path).isDir() && inside.hasNext();)
            files << inside.next();
    }
    files.sort();
    files.removeDuplicates();
    ScanTests tests;
    RunGatherer runs(tests);
    QSet<QString> names;
    for (qsizetype index = 0; const QString &file : files) {
        if (!progress(double(index++) / double(files.size())))
            return cancelled();
        // Tables of one name in two folders may be of different tests.
        const QString name = names.contains(QFileInfo(file).fileName())
                                 ? file
                                 : *names.insert(QFileInfo(file).fileName());
        const Result<void> added =
            addScanFile(tests, runs, file, files.size() > 1 ? name : QString());
        if (!added && (paths.contains(file) || added.error().line > 0))
            return fail(added.error());
        if (!added && tests.notices.size() < 20)
            tests.notices << added.error().text();
    }
    runs.finish();
    if (tests.workloads.empty())
        return fail(paths.value(0), Tr::tr("It has no test of one node or of two."),
                    Tr::tr("Give logs of nccl-tests, a results file imported from them, or a CSV "
                           "table of pairs or nodes."));
    return sortedByName(tests);
}

} // namespace ringside::health
