#include "health/pages/scan_viewer.h"

#include "base/language.h"
#include "figures/node_matrix.h"
#include "gui/kit/controls.h"
#include "gui/viewing/overview_panel.h"
#include "health/pages/finding_card.h"
#include "health/scan_pair.h"
#include "render/plot_widget.h"
#include "store/live_state.h"
#include "store/results_file.h"
#include "store/session_lock.h"

namespace ringside {
namespace {

/// Holds what one look at a scan's files found.
struct ScanNews {
    QString stamp;
    QString note;
    health::ScanAnswerPtr answer; ///< It is null if nothing has changed.
};

} // namespace

Result<health::ScanAnswerPtr> ScanViewer::read(const QString &path, const Progress &progress)
{
    return health::readScanTests({path}, progress).map([](health::ScanTests tests) {
        return std::make_shared<const health::ScanAnswer>(health::ScanAnswer::of(std::move(tests)));
    });
}

ScanViewer::ScanViewer(QString path, health::ScanAnswerPtr answer,
                       const std::function<void()> &resume, FigureSettings &figures)
    : Viewer(figures, u"scan-"_s), m_answer(std::move(answer)), m_card{std::move(path)},
      m_overview(new OverviewPanel([this](std::size_t index) { showFinding(index); })),
      m_activity(plainLabel()),
      m_stop(pushButton(Tr::tr("Stop"), this,
                        [this] {
                            if (const Result<void> sent = SessionLock::send(m_card.path, {}); !sent)
                                m_activity->setText(sent.error().text());
                        })),
      m_resume(pushButton(Tr::tr("Resume…"), this, resume, "primary")),
      m_course(card(row({Stretched{m_activity}, m_stop, m_resume}), 8)), m_curves(new PlotWidget),
      m_log(codeView()), m_pair(card(row({Stretched{m_curves}, Stretched{m_log}}), 6)),
      m_advice(holding(row({})))
{
    const QFileInfo file(m_card.path);
    m_card.name = file.fileName() == u"results.db" ? file.dir().dirName() : file.fileName();
    m_log->setAccessibleName(Tr::tr("Log"));
    m_log->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_pair->hide();
    charts()->showWidget(m_overview);
    setLayout(column({m_course, Stretched{charts(), 2}, Stretched{m_pair}, m_advice}));
    showAnswer();
    connect(charts()->plot(), &PlotWidget::selectionMade, this, &ScanViewer::showPair);
    connect(&m_timer, &QTimer::timeout, this, &ScanViewer::poll);
    if (m_answer->tests.isUnfinished())
        m_timer.start(500);
}

void ScanViewer::showAnswer()
{
    const Digest digest = m_answer->digest();
    const bool isLive = m_answer->tests.session && m_answer->tests.session->isLive;
    m_card.firstDetail = Tr::tr("%n node(s)", nullptr, m_answer->tests.nodes.size());
    m_card.secondDetail = isLive ? Tr::tr("Running") : QString();
    m_card.verdict = digest.headline;
    m_card.tone = m_answer->hasProblem() ? Tone::Error : Tone::Text;
    m_overview->display(digest);
    m_overview->illustrate(figureMaker(choices().at(1).name), isLive);
    m_course->setVisible(m_answer->tests.isUnfinished());
    m_stop->setVisible(isLive);
    m_resume->setHidden(isLive);
    qDeleteAll(m_advice->findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
    const QString flag = m_answer->excludeFlag();
    m_advice->setHidden(flag.isEmpty());
    if (flag.isEmpty())
        return;
    QPushButton *save = pushButton(Tr::tr("Good Nodes…"), this, [this] {
        askToSave(this, Tr::tr("Write the good nodes as a host file"), u"good-nodes"_s, u"txt"_s,
                  [this](const QString &path) {
                      const Result<void> written = m_answer->writeGoodNodes(path);
                      if (!written)
                          QMessageBox::warning(this, {}, plainTip(written.error().text()));
                  });
    });
    m_advice->layout()->addWidget(holding(row(
        {Stretched{scriptBox(flag)}, Stretched{scriptBox(m_answer->drainCommand(), save), 2}})));
}

void ScanViewer::poll()
{
    if (m_polling.isRunning())
        return;
    m_polling.start(
        {},
        [path = m_card.path, known = m_stamp](const Progress &progress) {
            const QString stamp = changeStamp(path);
            return ScanNews{stamp, readLiveState(path).note,
                            stamp == known ? nullptr : read(path, progress).value_or(nullptr)};
        },
        [this](const ScanNews &news) {
            m_activity->setText(translatedData(news.note));
            if (!news.answer)
                return;
            m_stamp = news.stamp;
            m_answer = news.answer;
            if (!m_answer->tests.isUnfinished())
                m_timer.stop();
            showAnswer();
            redraw();
            emit statusChanged();
        });
}

void ScanViewer::showFinding(std::size_t index)
{
    const std::vector<ChartPane::Choice> all = choices();
    showChart(std::ranges::count(all, u"close-up"_s, &ChartPane::Choice::name) > 0
                  ? u"close-up"_s
                  : all.at(1).name);
    // The findings begin with the bad nodes, so a pair of that node is shown.
    const explain::NodeVerdict &verdict = m_answer->verdicts[m_answer->mainWorkload()];
    const std::vector<int> bad = m_answer->overall.with(explain::NodeVerdict::Grade::Bad);
    const auto cell = std::ranges::find_if(verdict.cells, [&](const NodeTest &own) {
        return index < bad.size() && own.first != own.second
               && (own.first == bad[index] || own.second == bad[index]);
    });
    if (cell != verdict.cells.end()
        && !m_answer->tests.workloads[m_answer->mainWorkload()].sources.empty())
        showPair({NodeMatrix::idOf(cell->first, cell->second)});
}

void ScanViewer::showPair(const QSet<qint64> &ids)
{
    charts()->plot()->setSelection(ids);
    const auto pair = ids.size() == 1 ? NodeMatrix::pairOf(*ids.begin()) : std::nullopt;
    if (!pair) {
        m_readingPair.cancel();
        return m_pair->hide();
    }
    m_readingPair.start(
        Tr::tr("Reading the log"),
        [own = m_answer, pair](const Progress &) {
            return health::readPairDetail(*own, pair->first, pair->second);
        },
        [this](const Result<health::PairDetail> &detail) {
            m_curves->setFigure(std::make_shared<const Figure>(
                detail ? detail->curves : nothingToDraw(detail.error().text())));
            m_log->setPlainText(detail ? detail->log : QString());
            m_log->setVisible(detail.has_value());
            m_pair->show();
        });
}

QJsonObject ScanViewer::state() const
{
    QJsonObject json = Viewer::state();
    json.insert(StateKey, true);
    return json;
}

std::vector<ChartPane::Choice> ScanViewer::choices() const
{
    std::vector<ChartPane::Choice> all = ChartPane::choicesOf(health::scanCharts(), *m_answer);
    all.insert(all.begin(), {u"overview"_s, Tr::tr("Answer"), Tr::tr("Answer")});
    return all;
}

QWidget *ScanViewer::prepare(const QString &name)
{
    if (name != u"matrix" && name != u"close-up")
        showPair({});
    return name == u"overview" ? m_overview : nullptr;
}

std::function<Figure()> ScanViewer::figureMaker(const QString &name) const
{
    const auto chart =
        std::ranges::find(health::scanCharts(), name, &Chart<health::ScanAnswer>::name);
    if (chart == health::scanCharts().end())
        return {};
    return [make = chart->make, own = m_answer] { return make(*own); };
}

Viewer::ReportMaker ScanViewer::reportMaker() const
{
    return [own = m_answer](const QStringList &sections) {
        return health::scanReport(*own, sections);
    };
}

} // namespace ringside
