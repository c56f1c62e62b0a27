#include "health/scan_tests.h"

#include "base/files.h"
#include "base/outputs.h"
#include "base/statistics.h"
#include "benchlog/log_reader.h"
#include "explain/curve.h"
#include "store/results_file.h"

#include "explain/scan_plan.h"
#include "explain/start_check.h"
#include "store/scan_record.h"
#include <QCollator>
#include <QDirIterator>

namespace ringside::health {
namespace {

constexpr qint64 LargestScanTable = qint64(256) << 20;

void append(ScanWorkload &workload, const NodeTest &test, const TestSource &source)
{
    workload.kind =
        test.first == test.second ? ScanWorkload::Kind::Singles : ScanWorkload::Kind::Pairs;
    workload.tests.push_back(test);
    workload.sources.push_back(source);
}

/// Returns the bandwidth at which a run's curve levels off, or 0 if it does not.
double plateauOf(std::span<const Row> rows)
{
    const explain::Curve curve{.points = explain::Curve::pointsOf(rows)};
    return curve.points.empty() || curve.isStillRising() ? 0 : curve.plateau();
}

double plateauOf(const Session &session, qint64 runId)
{
    return plateauOf(readCurves(session, std::array{runId}).value_or(Curves())[runId]);
}

/// Gathers benchmark runs on one or two hosts. A failed run has no sizes, so it is matched with its
/// workloads only at the end.
class RunGatherer
{
public:
    explicit RunGatherer(ScanTests &tests) : m_tests(tests) {}

    /// `speed` is empty for a run that failed. `setting` tells apart runs with other variables.
    void add(const Workload &workload, const QStringList &hosts, std::optional<double> speed,
             const TestSource &source, const QString &setting = {}, double plateau = 0)
    {
        if (hosts.isEmpty() || hosts.size() > 2 || workload.nodes > hosts.size()
            || m_tests.nodes.size() >= MostScannedNodes) {
            ++m_others;
            return;
        }
        const NodeTest test{m_tests.nodeNamed(hosts.first()), m_tests.nodeNamed(hosts.last()),
                            speed.value_or(0)};
        const explain::JobShape shape{workload.collective, workload.ranks, int(hosts.size())};
        if (!speed)
            return m_failures.push_back({shape, setting, test, source});
        ScanWorkload &own = m_tests.workloadNamed(workload.fullTitle() + setting);
        own.unit = u"GB/s"_s;
        own.shape = shape;
        own.hardware.gpu = workload.device;
        own.bestPlateau = std::max(own.bestPlateau, plateau);
        append(own, test, source);
    }

    void finish()
    {
        for (const Failure &failure : m_failures) {
            bool isPlaced = false;
            for (ScanWorkload &workload : m_tests.workloads) {
                const explain::JobShape &shape = workload.shape;
                if (workload.kind == ScanWorkload::Kind::Groups
                    || shape.nodes != failure.shape.nodes || shape.ranks != failure.shape.ranks
                    || !workload.name.endsWith(failure.setting)
                    || !(failure.shape.collective.isEmpty()
                         || failure.shape.collective == shape.collective))
                    continue;
                append(workload, failure.test, failure.source);
                isPlaced = true;
            }
            if (!isPlaced)
                append(m_tests.workloadNamed(
                           Tr::tr("Failed runs on %n node(s)", nullptr, failure.shape.nodes)),
                       failure.test, failure.source);
        }
        if (m_others > 0)
            m_tests.notices << Tr::tr("%n run(s) did not name one or two hosts, and were left out.",
                                      nullptr, m_others);
    }

private:
    struct Failure {
        explain::JobShape shape;
        QString setting;
        NodeTest test;
        TestSource source;
    };

    ScanTests &m_tests;
    std::vector<Failure> m_failures;
    int m_others = 0;
};

void addLogRun(RunGatherer &runs, const LogRun &run, const TestSource &source)
{
    if (run.status != LogStatus::Ok)
        return runs.add(Workload::of(run), run.hosts, std::nullopt, source);
    std::vector<double> rates;
    std::ranges::transform(explain::Curve::pointsOf(run.rows), std::back_inserter(rates),
                           &explain::Curve::Point::busbw);
    if (!rates.empty())
        runs.add(Workload::of(run), run.hosts, mean(rates), source, {}, plateauOf(run.rows));
}

void addStoredRuns(RunGatherer &runs, const Session &session)
{
    const qsizetype metric = session.metrics.indexOf(u"avg_busbw");
    const auto averageOf = [&](const Run &run) { return metric < 0 ? NAN : run.metric(metric); };
    std::map<int, const Run *> bestByWorkload;
    for (const Run &run : session.runs) {
        if (const Run *&best = bestByWorkload[run.workload];
            averageOf(run) > (best ? averageOf(*best) : 0))
            best = &run;
    }
    for (const Run &run : session.runs | std::views::filter(&Run::isFinished)) {
        const QString values = run.knobValues.join(u' ').simplified();
        if (run.state != RunState::Ok || averageOf(run) > 0)
            runs.add(session.workloads[run.workload], run.hosts.split(u',', Qt::SkipEmptyParts),
                     run.state == RunState::Ok ? std::optional(averageOf(run)) : std::nullopt,
                     {session.path, session.info.id, run.id, run.reason},
                     values.isEmpty() ? values : ", "_L1 + values,
                     bestByWorkload[run.workload] == &run ? plateauOf(session, run.id) : 0);
    }
}

/// Returns the workload of a scan's tests, without the tests.
ScanWorkload &workloadOfScan(ScanTests &tests, const Session &session, const GroupTest &best)
{
    const SessionInfo &info = session.info;
    const Workload measured =
        best.speed > 0 ? session.workloads[session.find(best.runId)->workload] : Workload();
    ScanWorkload &workload = tests.workloadNamed(
        measured.ranks > 0
            ? u"%1, %2"_s.arg(measured.fullTitle(), info.objective)
            : Tr::tr("%1 on %n node(s)", nullptr, std::ssize(best.nodes)).arg(info.objective));
    workload.unit = metricUnit(info.objective);
    workload.isTime = info.direction == Direction::Minimise;
    workload.shape = {measured.collective, measured.ranks, int(best.nodes.size())};
    workload.hardware =
        explain::StartCheck::decode(info.overrides.value(StartCheckKey))
            .hardware.overriddenBy({measured.device, info.overrides.value(NetworkKey).toDouble()});
    workload.bestPlateau = std::max(workload.bestPlateau, plateauOf(session, best.runId));
    return workload;
}

Result<void> addScanSession(ScanTests &tests, const Session &session)
{
    const SessionInfo &info = session.info;
    const ScanRecord record = ScanRecord::of(session);
    if (tests.nodes.size() + record.nodes.size() > MostScannedNodes)
        return fail(session.path, Tr::tr("There are more than %1 nodes.").arg(MostScannedNodes),
                    Tr::tr("Judge one part of the cluster at a time."));
    tests.session = {info.method, record.tests.empty() ? 0 : record.tests.back().round, info.status,
                     session.isLive,
                     explain::StartCheck::decode(info.overrides.value(StartCheckKey)).findings};
    if (info.status == SessionStatus::Failed && !session.runs.empty())
        tests.notices
            << Tr::tr("No test worked, so no node is blamed. %1").arg(session.runs.back().reason);
    std::vector<int> places;
    for (const QString &name : record.nodes)
        places.push_back(tests.nodeNamed(name));
    ScanWorkload &workload = workloadOfScan(
        tests, session,
        record.tests.empty() ? GroupTest{{0, 1}}
                             : std::ranges::max(record.tests, {}, &GroupTest::speed));
    for (GroupTest test : record.tests) {
        for (int &node : test.nodes)
            node = places[node];
        if (explain::scanMethodNames.value(info.method) == explain::ScanMethod::Halving) {
            workload.kind = ScanWorkload::Kind::Groups;
            workload.groupTests.push_back(std::move(test));
        } else {
            append(workload, {test.nodes.front(), test.nodes.back(), test.speed},
                   {session.path, info.id, test.runId, session.find(test.runId)->reason});
        }
    }
    return {};
}

Result<void> addScanFile(ScanTests &tests, RunGatherer &runs, const QString &path,
                         const QString &name)
{
    static const QRegularExpression table(uR"(\.[ct]sv(\.gz)?\z)"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    noteInput(path);
    if (isSqliteFile(path))
        return readSessions(path).and_then([&](const std::vector<Session> &sessions) {
            if (!sessions.empty() && sessions.front().info.isScan())
                return addScanSession(tests, sessions.front());
            for (const Session &session : sessions)
                addStoredRuns(runs, session);
            return Result<void>();
        });
    if (path.contains(table))
        return readText(path, LargestScanTable)
            .and_then([&](const QString &text) { return addScanTable(tests, text, name); })
            .map_error([&](const Problem &problem) {
                return Problem{path, problem.line, problem.cause, problem.fix};
            });
    qint64 place = 0;
    return readBenchLog(
               path,
               [&](const LogRun &run) { addLogRun(runs, run, {path, 0, place++, run.reason}); })
        .map([](const QString &) {});
}

ScanTests sortedByName(ScanTests tests)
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
    sorted.session = tests.session;
    sorted.workloads = std::move(tests.workloads);
    for (ScanWorkload &workload : sorted.workloads) {
        for (NodeTest &test : workload.tests)
            test = {places[test.first], places[test.second], test.speed};
        for (GroupTest &test : workload.groupTests)
            std::ranges::for_each(test.nodes, [&](int &node) { node = places[node]; });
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
    for (const QString &given : paths) {
        // The folder of a scan has the log of each test too.
        const QString path = holdsScan(databaseAt(given)) ? databaseAt(given) : given;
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
    return sortedByName(std::move(tests));
}

} // namespace ringside::health
