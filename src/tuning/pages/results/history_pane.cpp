#include "tuning/pages/results/history_pane.h"

#include "gui/kit/card_list.h"
#include "gui/kit/controls.h"
#include "store/results_file.h"
#include "tuning/charts/history_charts.h"
#include "tuning/history/history_text.h"

namespace ringside {

HistoryPane::HistoryPane(FigureSettings &figures)
    : Viewer(figures, u"history-"_s), m_list(new CardList(Tr::tr("Workloads"))),
      m_overall(plainLabel()), m_headline(headingLabel({}, 1.8)), m_statement(plainLabel()),
      m_scan(pushButton(Tr::tr("Find Bad Nodes"), this, [this] { emit scanWanted(); })),
      m_content(new QStackedWidget)
{
    const auto measure = [this] {
        return pushButton(Tr::tr("Measure Now…"), this, [this] { askForMeasurement(); }, "primary");
    };
    for (int copy = 0; copy < 2; ++copy)
        m_toSessions << pushButton(Tr::tr("Sessions"), this, [this] { emit sessionsWanted(); });
    QPushButton *choose = pushButton(Tr::tr("Open a History…"), this, [this] {
        askToOpen(this, Tr::tr("Open"), {Tr::tr("Results (*.db)")},
                  [this](const QStringList &chosen) { open(chosen); });
    });
    m_content->addWidget(
        emptyState(plainLabel(Tr::tr("Measure the same config every night, and see here when it "
                                     "changed. Imported logs join by their dates."),
                              "secondary"),
                   {measure(), choose, m_toSessions.first()}));
    m_headline->setObjectName(u"historyHeadline"_s);
    m_overall->setContentsMargins(6, 4, 6, 4);
    QWidget *answer =
        card(column({row({Stretched{m_headline}, m_scan, measure()}), m_statement}, 2), 12);
    answer->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    QPushButton *report = pushButton(Tr::tr("Report…"), this, [this] { exportReport(); });
    m_content->addWidget(keptSplitter(
        u"trends"_s, Qt::Horizontal,
        {card(column({m_overall, Stretched{m_list}, row({m_toSessions.last(), report}, 4)}), 5),
         holding(column({answer, Stretched{charts()}}))},
        {260, 900}, 1));
    setLayout(column({m_content}));
    connect(m_list, &QListWidget::currentRowChanged, this, &HistoryPane::showTrend);
    auto *timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this] {
        if (isVisible() && m_history && !m_reading.isRunning())
            read(false);
    });
    timer->start(2000);
}

void HistoryPane::open(const QStringList &paths, const QJsonObject &savedState)
{
    m_paths = paths;
    m_wanted = savedState;
    m_stamp.clear();
    m_history.reset();
    m_reading.cancel();
    m_content->setCurrentIndex(0);
    if (!paths.isEmpty())
        read(true);
}

void HistoryPane::setOffersSessions(bool offers)
{
    for (QWidget *button : std::as_const(m_toSessions))
        button->setVisible(offers);
}

void HistoryPane::read(bool isAsked)
{
    using News = std::pair<QString, Result<HistoryPtr>>;
    m_reading.start(
        isAsked ? Tr::tr("Opening %1").arg(QFileInfo(m_paths.first()).fileName()) : QString(),
        [files = m_paths, known = m_stamp](const Progress &progress) {
            QString stamp;
            for (const QString &path : files)
                stamp += changeStamp(path);
            return News(stamp, stamp == known ? HistoryPtr() : readHistory(files, {}, progress));
        },
        [this, isAsked](const News &news) {
            if (!news.second && isAsked)
                emit failed(news.second.error());
            if (!news.second || !*news.second)
                return;
            m_stamp = news.first;
            take(*news.second);
            if (isAsked)
                emit opened();
        });
}

void HistoryPane::take(const HistoryPtr &history)
{
    const QJsonObject wanted = m_history ? state() : m_wanted;
    m_history = history;
    const std::vector<Trend> &trends = history->trends;
    const QSignalBlocker quiet(m_list);
    m_list->setCount(int(trends.size()));
    for (int index = 0; const Trend &own : trends) {
        QListWidgetItem &item = *m_list->item(index++);
        CardList::setCard(item,
                          {own.name.section(u", "_s, 0, 0), own.name.section(u", "_s, 1),
                           Tr::tr("%n measurement(s)", nullptr, std::ssize(own.points)),
                           trendHeadline(own)},
                          own.hasProblem() ? Tone::Error : Tone::Text);
        item.setToolTip(plainTip(own.name));
    }
    auto shown = std::ranges::find(trends, wanted[u"workload"].toString(), &Trend::name);
    if (shown == trends.end())
        shown = std::ranges::find_if(trends, &Trend::hasProblem);
    m_list->setCurrentRow(int((shown - trends.begin()) % std::ssize(trends)));
    m_overall->setText(historyHeadline(*history));
    m_overall->setVisible(trends.size() > 1);
    m_content->setCurrentIndex(1);
    showTrend();
    restore(wanted);
}

void HistoryPane::showTrend()
{
    if (!m_history)
        return;
    m_headline->setText(trendHeadline(trend()));
    setRole(m_headline, trend().hasProblem() ? "error" : "");
    m_statement->setText(trendStatement(trend()));
    m_scan->setVisible(trend().hasProblem());
    redraw();
}

void HistoryPane::askForMeasurement()
{
    if (m_history) {
        for (const TrendPoint &point : trend().points | std::views::reverse) {
            const SessionInfo &info = point.session->info;
            if (info.overrides.contains(SeriesKey) || info.origin == Origin::Imported) {
                emit measurementWanted(NextMeasurement::like(*point.session));
                return;
            }
        }
    }
    emit measurementWanted({});
}

const Trend &HistoryPane::trend() const
{
    return m_history->trends.at(std::max(0, m_list->currentRow()));
}

QJsonObject HistoryPane::state() const
{
    QJsonObject json = Viewer::state();
    json.insert(u"workload"_s, m_history ? trend().name : QString());
    return json;
}

std::vector<ChartPane::Choice> HistoryPane::choices() const
{
    return ChartPane::choicesOf(trendCharts(), trend());
}

std::function<Figure()> HistoryPane::figureMaker(const QString &name) const
{
    // The pointer to the trend keeps the whole history alive.
    return [make = std::ranges::find(trendCharts(), name, &Chart<Trend>::name)->make,
            own = std::shared_ptr<const Trend>(m_history, &trend())] { return make(*own); };
}

Viewer::ReportMaker HistoryPane::reportMaker() const
{
    return [own = m_history](const QStringList &chosen) { return historyReport(*own, chosen); };
}

Sections HistoryPane::sections() const
{
    return historySections();
}

} // namespace ringside
