#include "health/pages/health_wing.h"

#include "base/files.h"
#include "base/secrets.h"
#include "explain/log_files.h"
#include "gui/kit/controls.h"
#include "gui/viewing/compared_viewer.h"
#include "gui/viewing/viewer_page.h"
#include "gui/viewing/viewer_wing.h"
#include "health/charts/job_charts.h"
#include "health/pages/job_viewer.h"
#include "health/pages/scan_viewer.h"
#include "store/results_file.h"

namespace ringside {
namespace {

Viewer *compareJobs(const std::vector<Viewer *> &viewers, FigureSettings &figures)
{
    health::Jobs jobs;
    health::Scans scans;
    for (const Viewer *viewer : viewers) {
        if (const auto *job = dynamic_cast<const JobViewer *>(viewer))
            jobs.push_back(job->explanation());
        else if (const auto *scan = dynamic_cast<const ScanViewer *>(viewer))
            scans.emplace_back(scan->summary().name, scan->answer());
    }
    // Jobs and scans have nothing in common, so the kind that more are of is compared.
    if (scans.size() > jobs.size())
        return new ComparedViewer(figures, u"scan-compare-"_s, health::scanComparison(scans),
                                  health::comparedScanCharts(), scans);
    return new ComparedViewer(figures, u"health-compare-"_s, health::comparisonTable(jobs),
                              health::comparedJobCharts(), jobs);
}

Result<std::vector<ViewerPage::Maker>> loadScan(const QString &path, PageServices &services,
                                                const Progress &progress)
{
    return ScanViewer::read(path, progress).map([&](const health::ScanAnswerPtr &answer) {
        return std::vector<ViewerPage::Maker>{[=, &services](FigureSettings &figures) {
            return new ScanViewer(
                path, answer, [=, &services] { services.runScan(path); }, figures);
        }};
    });
}

/// Keeps pasted text as a file among the user's data, so that a workspace can name it.
Result<QString> storePasted(const QString &text)
{
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
                           + "/ringside/pasted"_L1;
    const QString path =
        folder + QDateTime::currentDateTime().toString(u"'/pasted-'yyyyMMdd-HHmmss-zzz'.log'");
    return makeFolder(folder)
        .and_then([&] { return writeAtomically(path, withoutSecrets(text).toUtf8()); })
        .map([&] { return path; });
}

/// Groups paths into jobs. Three files or more whose names differ only in numbers are taken for the
/// ranks of one.
QList<QStringList> jobsAmong(const QStringList &paths)
{
    QMap<QString, QStringList> alike;
    for (const QString &path : paths) {
        const QFileInfo file(path);
        alike[file.isDir() || file.suffix().toLower() == u"csv" || isSqliteFile(path)
                  ? path
                  : file.path() + u'/' + file.fileName().remove(QRegularExpression(uR"(\d+)"_s))]
            << file.absoluteFilePath();
    }
    QList<QStringList> jobs;
    for (const QStringList &files : alike) {
        if (files.size() > 2)
            jobs << files;
        else
            std::ranges::transform(files, std::back_inserter(jobs),
                                   [](const QString &file) { return QStringList{file}; });
    }
    return jobs;
}

class HealthWing : public ViewerWing
{
public:
    void addPages(PageServices &services) override
    {
        const auto load = [&services](const QString &path, const QJsonObject &state,
                                      const Progress &progress) {
            if (holdsScan(databaseAt(path)) && !state.contains(u"run"))
                return loadScan(databaseAt(path), services, progress);
            if (state.contains(ScanViewer::StateKey) || health::looksLikeScanTable(path))
                return loadScan(path, services, progress);
            const health::JobInput input = JobViewer::inputOf(path, state);
            return health::openJob(input, progress).map([&](const health::OpenJob &job) {
                return std::vector<ViewerPage::Maker>{[=, &services](FigureSettings &figures) {
                    return new JobViewer(path, input, job,
                                         std::bind_front(&PageServices::measureFix, &services),
                                         figures);
                }};
            });
        };
        auto *paste = new QAction(Tr::tr("&Paste a Log"));
        paste->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
        auto *tests = new QAction(Tr::tr("Open &Tests of Nodes…"));
        QAction *scan = services.addEntry(
            {Tr::tr("Scan &Nodes…"), u"health"_s,
             Tr::tr("Test a cluster in pairs, and find its bad nodes in a few rounds."),
             [&services] { services.runScan({}); }});
        const auto ask = [this, &services](const QString &title) {
            askToOpen(m_page->window(), title, {Tr::tr("All files (*)")},
                      [&services](const QStringList &paths) { services.open(paths); });
        };
        services.addAnswer(Question::WhySlow,
                           {{},
                            u"health"_s,
                            Tr::tr("Open its NCCL log, its PyTorch traces or its I/O trace."),
                            [ask] { ask(questionText(Question::WhySlow)); }});
        services.addAnswer(Question::BadNode,
                           {{}, u"server"_s, scan->statusTip(), [scan] { scan->trigger(); }});
        services.addAnswer(Question::GoodNumber,
                           {{},
                            u"results"_s,
                            Tr::tr("Hold a benchmark’s output against what the hardware allows."),
                            [this] {
                                askToOpen(
                                    m_page->window(), questionText(Question::GoodNumber),
                                    {Tr::tr("All files (*)")},
                                    [this](const QStringList &paths) { judgeNumbers(paths); });
                            }});
        m_page =
            new ViewerPage({u"health"_s,
                            Tr::tr("Find out why a job was slow or hung, from its NCCL_DEBUG=INFO "
                                   "log or its Flight Recorder dumps. Or find the bad node."),
                            health::ExampleJob,
                            load,
                            compareJobs,
                            {paste, tests, scan}},
                           services.figureSettings(), services.openAction());
        paste->setParent(m_page);
        tests->setParent(m_page);
        QObject::connect(tests, &QAction::triggered, m_page, [this] {
            askToOpen(m_page, Tr::tr("Open a Folder"), {},
                      [this](const QStringList &paths) { showScan(paths.value(0)); });
        });
        QObject::connect(paste, &QAction::triggered, m_page, [this] { openPasted(); });
        m_services = &services;
        adopt(services, m_page, Tr::tr("Health"), u"health.md"_s,
              {Tr::tr("A S&low Job"), u"health"_s,
               Tr::tr("A made-up log of four nodes, one of them at fault.")});
    }

    Claim claimOn(const QString &path) const override
    {
        if (health::looksLikeScanTable(path) || holdsScan(databaseAt(path)))
            return Claim::Yes;
        const explain::Content content = explain::contentOf(path);
        if (content == explain::Content::Benchmark && QFileInfo(path).isFile())
            return Claim::IfAlone;
        return content == explain::Content::DebugLog ? Claim::Yes : Claim::No;
    }

    std::function<void()> prepareToOpen(const QStringList &paths) override
    {
        return [this, jobs = jobsAmong(paths)] {
            m_services->showPage(m_page);
            for (const QStringList &files : jobs)
                m_page->open(files.first(),
                             {{u"more_paths"_s, QJsonArray::fromStringList(files.mid(1))}});
        };
    }

    void explainRun(const QString &database, qint64 runId) override
    {
        m_services->showPage(m_page);
        m_page->open(database, {{u"run"_s, runId}});
    }

    void showScan(const QString &database) override
    {
        m_services->showPage(m_page);
        m_page->open(database, {{ScanViewer::StateKey, true}});
    }

private:
    /// Opens logs here, although they would be imported if they were dropped on the window.
    void judgeNumbers(const QStringList &paths)
    {
        m_storing.start(
            Tr::tr("Opening %1").arg(QFileInfo(paths.first()).fileName()),
            [this, paths](const Progress &) { return prepareToOpen(paths); },
            [](const std::function<void()> &show) { show(); });
    }

    void openPasted()
    {
        const QString text = QGuiApplication::clipboard()->text();
        if (text.isEmpty())
            return m_page->showProblem({.cause = Tr::tr("The clipboard holds no text."),
                                        .fix = Tr::tr("Copy the log first.")});
        m_storing.start(
            Tr::tr("Pasting"), [text](const Progress &) { return storePasted(text); },
            [this](const Result<QString> &path) {
                path ? m_page->open(*path) : m_page->showProblem(path.error());
            });
    }

    PageServices *m_services = nullptr;
    ViewerPage *m_page = nullptr;
    Job m_storing;
};

} // namespace

std::unique_ptr<Wing> newHealthWing()
{
    return std::make_unique<HealthWing>();
}

} // namespace ringside
