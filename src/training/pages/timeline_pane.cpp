#include "training/pages/timeline_pane.h"

#include "base/format.h"
#include "gui/kit/controls.h"
#include "gui/kit/text_table.h"
#include "render/timeline_widget.h"
#include "trace/trace_reader.h"

namespace ringside {
namespace {

QList<QStringList> argumentRows(const QString &text)
{
    QList<QStringList> rows;
    const QJsonObject arguments = QJsonDocument::fromJson(text.toUtf8()).object();
    for (auto member = arguments.begin(); member != arguments.end(); ++member) {
        const QByteArray json = QJsonDocument(QJsonArray{*member}).toJson(QJsonDocument::Compact);
        rows << QStringList{member.key(),
                            member->toString(QString::fromUtf8(json.mid(1).chopped(1)))};
    }
    return rows;
}

} // namespace

TimelinePane::TimelinePane(steps::JobStepsPtr job)
    : m_job(std::move(job)), m_widget(new TimelineWidget), m_search(new QLineEdit),
      m_count(new QLabel), m_arguments(new TextTable)
{
    m_search->setAccessibleName(Tr::tr("Find an event"));
    m_search->setPlaceholderText(Tr::tr("Find a kernel, an operator or a collective"));
    m_search->setClearButtonEnabled(true);
    m_arguments->setAccessibleName(Tr::tr("The chosen event"));
    m_arguments->setFixedHeight(8 * fontMetrics().height());
    m_arguments->hide();
    setRole(m_count, "secondary");
    setLayout(column(
        {row({Stretched{m_search}, m_count,
              pushButton(Tr::tr("Previous"), this, [this] { goToMatch(-1); }),
              pushButton(Tr::tr("Next"), this, [this] { goToMatch(1); }), Stretched{},
              pushButton(Tr::tr("Fold All"), this, [this] { m_widget->setAllOpen(false); }),
              pushButton(Tr::tr("Unfold All"), this, [this] { m_widget->setAllOpen(true); })},
             6),
         Stretched{m_widget}, m_arguments},
        4));
    connect(m_search, &QLineEdit::textChanged, this, &TimelinePane::search);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { goToMatch(1); });
    connect(m_widget, &TimelineWidget::spanChosen, this,
            [this](const QString &, qint64 item) { choose(item); });
    newAction(this, Tr::tr("Find an event"), QKeySequence::Find, [this] { m_search->setFocus(); });
    newAction(this, Tr::tr("Next"), QKeySequence::FindNext, [this] { goToMatch(1); });
    newAction(this, Tr::tr("Previous"), QKeySequence::FindPrevious, [this] { goToMatch(-1); });
    newAction(this, Tr::tr("Clear Selection"), Qt::Key_Escape, [this] { choose(-1); });
}

void TimelinePane::display(const std::function<void()> &ready)
{
    if (m_lanes)
        return ready();
    m_building.start(
        Tr::tr("Laying out the timeline"),
        [job = m_job](const Progress &progress) {
            return std::make_shared<const training::JobTimeline>(job, true, progress);
        },
        [this, ready](const training::JobTimelinePtr &lanes) {
            m_lanes = lanes;
            m_widget->setTimeline(lanes->timeline());
            search();
            ready();
        });
}

std::optional<std::pair<double, double>> TimelinePane::times() const
{
    return m_lanes ? std::optional(m_widget->times()) : std::nullopt;
}

void TimelinePane::showScene(int rank, steps::Interval times, std::optional<quint32> item)
{
    display([=, this] {
        const double room = double(times.length()) / 1000 * (item ? 0.6 : 0.05);
        m_widget->showTimes(m_lanes->timeOf(rank, times.from) - room,
                            m_lanes->timeOf(rank, times.to) + room);
        choose(item ? qint64(*item) : -1);
        // A collective is best seen with all ranks in view.
        if (item && m_job->ranks.size() > 2)
            m_widget->setAllOpen(false);
        layout()->activate();
        const std::optional<Timeline::Place> place = item ? m_lanes->placeOf(*item) : std::nullopt;
        m_widget->reveal(place ? place->lane : m_lanes->laneOfRank(rank));
        m_widget->setFocus();
    });
}

void TimelinePane::choose(qint64 given)
{
    const auto item = quint32(given);
    const bool isEvent = m_lanes && given >= 0 && item != training::JobTimeline::NoItem;
    m_inspecting.cancel();
    m_widget->setRelations(isEvent ? m_lanes->relationsOf(item) : Timeline::Relations());
    m_arguments->setVisible(isEvent);
    if (!isEvent)
        return;
    const QList<QStringList> facts = m_lanes->factsOf(item);
    m_arguments->setRows(facts);
    m_inspecting.start(
        Tr::tr("Looking up the call"),
        [trace = m_job->trace, item](const Progress &progress) {
            const auto event = io::eventOf(*trace, item);
            return argumentRows(
                io::argumentsAt(*trace, event[io::SourceId], event[io::Place], progress));
        },
        [this, facts](const QList<QStringList> &rows) { m_arguments->setRows(facts + rows); });
}

void TimelinePane::search()
{
    m_searching.cancel();
    m_matches.clear();
    m_match = -1;
    m_count->clear();
    if (const QString text = m_search->text().trimmed(); m_lanes && !text.isEmpty())
        m_searching.start(
            Tr::tr("Searching"),
            [lanes = m_lanes, text](const Progress &progress) {
                return lanes->find(text, progress);
            },
            [this](std::vector<quint32> items) {
                m_matches = std::move(items);
                m_count->setText(Tr::tr("%n event(s)", nullptr, std::ssize(m_matches)));
            });
}

void TimelinePane::goToMatch(int direction)
{
    const auto count = std::ssize(m_matches);
    if (count == 0)
        return;
    m_match = (std::max<std::ptrdiff_t>(m_match + direction, -1) + count) % count;
    m_count->setText(Tr::tr("%1 of %2").arg(formatCount(m_match + 1), formatCount(count)));
    choose(m_matches[m_match]);
    layout()->activate();
    if (const std::optional<Timeline::Place> place = m_lanes->placeOf(m_matches[m_match])) {
        const auto [from, to] = m_widget->times();
        const double length = std::max(1.0, place->end - place->start);
        const double shown = std::clamp(to - from, 1.5 * length, 40 * length);
        if (place->start < from || place->end > to || shown != to - from)
            m_widget->showTimes((place->start + place->end - shown) / 2,
                                (place->start + place->end + shown) / 2);
        m_widget->reveal(place->lane);
    }
}

} // namespace ringside
