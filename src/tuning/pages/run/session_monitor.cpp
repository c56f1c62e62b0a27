#include "tuning/pages/run/session_monitor.h"

#include "base/format.h"
#include "base/language.h"
#include "gui/kit/controls.h"
#include "tuning/analysis/answer_text.h"
#include "tuning/analysis/wording.h"
#include "tuning/charts/charts.h"
#include "tuning/pages/run/live_chart.h"
#include "tuning/session/budget.h"
#include "tuning/session/session_process.h"

namespace ringside {
namespace {

using Asking = SessionRequest::Kind;

QString describeLiveRun(const LiveRun &run, const QStringList &knobs)
{
    QStringList lines = {Tr::tr("Run %1: %2").arg(QString::number(run.id), phaseTitle(run.phase))};
    if (!run.whereabouts.isEmpty())
        lines << (run.startedMs > 0 ? Tr::tr("On %1").arg(run.whereabouts) : run.whereabouts);
    for (const QString &knob : knobs) {
        if (run.setting.contains(knob))
            lines << knob + u'=' + run.setting[knob];
    }
    if (run.setting.isEmpty())
        lines << Tr::tr("The defaults: set no knob.");
    return lines.join(u'\n');
}

/// Returns the run that has been going longest, which is the likeliest to hang, or 0 if none has
/// started.
qint64 runToSkip(const LiveState &live)
{
    const auto run = std::ranges::min_element(live.runs, {}, [](const LiveRun &own) {
        return std::pair(own.startedMs == 0, own.startedMs);
    });
    return run == live.runs.end() || run->startedMs == 0 ? 0 : run->id;
}

} // namespace

SessionMonitor::SessionMonitor()
    : m_state(headingLabel({}, 1.8)), m_origin(plainLabel({}, "secondary")), m_note(plainLabel()),
      m_outlook(new QLabel), m_bar(new QProgressBar),
      m_pause(pushButton(Tr::tr("Pause"), this,
                         [this] {
                             emit requested({m_session.live.activity == LiveState::Activity::Pausing
                                                 ? Asking::Proceed
                                                 : Asking::Pause});
                         })),
      m_skip(pushButton(Tr::tr("Skip This Run"), this,
                        [this] { emit requested({Asking::Skip, runToSkip(m_session.live)}); })),
      m_stop(pushButton(Tr::tr("Stop"), this, [this] { emit requested({Asking::Stop}); })),
      m_resume(pushButton(
          {}, this,
          [this] {
              emit resumeRequested(m_session.isAdrift() ? QStringList{u"--follow"_s}
                                                        : QStringList());
          },
          "primary")),
      m_results(pushButton(Tr::tr("Open Results"), this, [this] { emit resultsRequested(); })),
      m_more(new QSpinBox), m_chart(new LiveChart), m_runsTitle(plainLabel({}, "secondary")),
      m_runs(codeView()), m_output(codeView())
{
    m_state->setObjectName(u"sessionState"_s);
    m_state->setWordWrap(false);
    m_note->setObjectName(u"sessionNote"_s);
    m_outlook->setObjectName(u"sessionOutlook"_s);
    m_pause->setToolTip(Tr::tr("Stop when the run under way has ended, and give the nodes back"));
    m_bar->setTextVisible(false);
    m_bar->setFixedHeight(8);
    m_more->setRange(1, 10'000);
    m_more->setValue(20);
    m_more->setAccessibleName(Tr::tr("Runs to add"));
    QPushButton *add = pushButton(Tr::tr("Add Runs"), this, [this] { addRuns(); });
    add->setToolTip(
        Tr::tr("Search so many more settings, beyond any cap, and then confirm the winner"));
    m_runs->setAccessibleName(Tr::tr("Under test"));
    m_runs->setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    m_runs->document()->setDocumentMargin(0);
    m_output->setAccessibleName(Tr::tr("Output"));
    m_output->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_output->setMaximumBlockCount(5000);
    m_output->setPlaceholderText(Tr::tr("The benchmark's output appears here while it runs."));

    QWidget *head =
        card(column({row({Stretched{m_state}, m_pause, m_skip, m_stop, m_resume, m_results}),
                     m_origin, m_note, row({Stretched{m_bar}, m_outlook, m_more, add})},
                    4),
             12);
    head->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    QSplitter *upper = keptSplitter(
        u"live-chart"_s, Qt::Horizontal,
        {card(column({m_chart}), 6), card(column({m_runsTitle, m_runs}, 4), 10)}, {580, 400}, 0);
    setLayout(column(
        {head, Stretched{keptSplitter(u"live-output"_s, Qt::Vertical,
                                      {upper, card(column({m_output}), 6)}, {330, 190}, 0)}}));
}

void SessionMonitor::setSession(const TrackedSession &session)
{
    const TrackedSession earlier = std::exchange(m_session, session);
    const bool isSame = earlier.database == session.database;
    m_state->setText(session.stateTitle());
    setRole(m_state, session.stateTone() == Tone::Error ? "error" : "");
    if (!isSame)
        m_output->clear();
    showOutput(isSame ? earlier.live : LiveState());
    showButtons();
    if (!session.review)
        return;

    const Review &review = *session.review;
    QString where =
        session.host().isEmpty() ? Tr::tr("On this machine") : Tr::tr("On %1").arg(session.host());
    if (session.placement && session.placement->stage == Placement::Stage::FromHere)
        where =
            Tr::tr("On %1, driven from this machine, which must stay awake").arg(session.host());
    if (const std::optional<Config> &config = review.history.config;
        config && config->parts.size() > 1)
        where += u"  ·  "_s
                 + Tr::tr("Part %1 of %2").arg(config->partIndex + 1).arg(config->parts.size());
    m_origin->setText(
        QStringList{review.name(), where, review.history.workload.title()}.join(u"  ·  "_s));
    m_origin->setToolTip(plainTip(session.database));
    const bool hasAnswer = !session.isHeld && session.live.note.isEmpty() && review.answer.runs > 0;
    m_note->setText(hasAnswer ? describeAnswer(review.history, review.answer).paragraph()
                              : translatedData(session.live.note));
    m_note->setHidden(m_note->text().isEmpty());
    showRuns();
    if (earlier.review == session.review && earlier.isHeld == session.isHeld)
        return;
    showProgress();
    m_drawing.start(
        {},
        [own = session.review](const Progress &) {
            return std::make_shared<const Figure>(convergenceChart({RunView::of(own)}));
        },
        [this, isSame](const std::shared_ptr<const Figure> &figure) {
            m_chart->setFigure(figure, isSame);
        });
}

void SessionMonitor::showProgress()
{
    const SessionProgress progress = progressOf(m_session.review->history);
    const bool isComplete = m_session.review->session().info.status == SessionStatus::Completed;
    const bool hasPlan = !isComplete && progress.runsPlanned < 1'000'000;
    m_bar->setRange(0, std::max(1, isComplete ? progress.runsDone : progress.runsPlanned));
    m_bar->setValue(progress.runsDone);
    QStringList parts = {
        hasPlan ? Tr::tr("%1 of %2 runs")
                      .arg(formatCount(progress.runsDone), formatCount(progress.runsPlanned))
                : Tr::tr("%n run(s)", nullptr, progress.runsDone)};
    if (hasPlan && progress.secondsLeft)
        parts << Tr::tr("about %1 left").arg(formatWholeDuration(*progress.secondsLeft));
    if (progress.best)
        parts << Tr::tr("best %1").arg(formatValue(progress.best, progress.unit));
    m_outlook->setText(parts.join(", "_L1));
}

void SessionMonitor::showRuns()
{
    const Review &review = *m_session.review;
    QStringList texts;
    for (const LiveRun &run : m_session.live.runs | std::views::take(m_session.isHeld ? 64 : 0))
        texts << describeLiveRun(run, review.session().info.knobs);
    const bool advises = !m_session.isHeld && review.answer.recommends();
    if (advises)
        texts << describeLiveRun({.setting = review.answer.deployment.knobs},
                                 review.session().info.knobs)
                     .section(u'\n', 1);
    m_runsTitle->setText(advises ? Tr::tr("Recommended") : Tr::tr("Under test"));
    // Between two runs the last one stays, so that the text does not flicker.
    if (const QString text = texts.join("\n\n"_L1);
        text != m_runs->toPlainText()
        && (!text.isEmpty() || m_session.live.activity != LiveState::Activity::Running))
        m_runs->setPlainText(text);
}

void SessionMonitor::showOutput(const LiveState &earlier)
{
    const LiveState &live = m_session.live;
    // A resumed session counts its output from zero again.
    const qint64 unseen =
        live.outputEnd - (live.outputEnd < earlier.outputEnd ? 0 : earlier.outputEnd);
    if (unseen <= 0)
        return;
    QScrollBar *bar = m_output->verticalScrollBar();
    const bool follows = bar->value() == bar->maximum();
    QTextCursor end(m_output->document());
    end.movePosition(QTextCursor::End);
    end.insertText((unseen > live.output.size() ? u"…\n"_s : QString())
                   + live.output.right(unseen));
    if (follows)
        bar->setValue(bar->maximum());
}

void SessionMonitor::showButtons()
{
    using enum LiveState::Activity;
    const LiveState::Activity activity = m_session.live.activity;
    const bool isComplete = m_session.review
                            && m_session.review->session().info.status == SessionStatus::Completed
                            && !m_session.isAdrift();
    for (QPushButton *button : {m_pause, m_skip, m_stop})
        button->setVisible(m_session.isHeld);
    m_pause->setText(activity == Pausing ? Tr::tr("Keep Going") : Tr::tr("Pause"));
    m_pause->setEnabled(activity == Running || activity == Pausing);
    m_skip->setEnabled(m_pause->isEnabled() && runToSkip(m_session.live) != 0);
    m_resume->setText(m_session.isAdrift() ? Tr::tr("Reconnect") : Tr::tr("Resume"));
    m_resume->setVisible(!m_session.isHeld && m_session.review && !isComplete);
    setRole(m_results, isComplete && !m_session.isHeld ? "primary" : "");
}

void SessionMonitor::addRuns()
{
    if (!m_session.review)
        return;
    const Overrides more = moreRuns(m_session.review->history, m_more->value());
    if (m_session.isHeld)
        emit requested({Asking::Change, 0, more});
    else
        emit resumeRequested(sessionFlags(more));
}

} // namespace ringside
