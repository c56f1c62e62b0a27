#include "tuning/pages/results/answer_card.h"

#include "base/format.h"
#include "gui/kit/controls.h"
#include "gui/kit/look.h"
#include "tuning/analysis/answer_text.h"
#include "tuning/analysis/exports.h"
#include "tuning/analysis/import_text.h"
#include "tuning/analysis/wording.h"
#include "tuning/session/budget.h"

namespace ringside {
namespace {

const char *roleOf(AnswerText::Mood mood)
{
    constexpr std::array roles = {"", "success", "warning", "error"};
    return roles.at(std::size_t(mood));
}

void setTextOrHide(QLabel *label, const QString &text)
{
    label->setText(text);
    label->setHidden(text.isEmpty());
}

} // namespace

AnswerCard::AnswerCard(QWidget *parent)
    : QFrame(parent), m_headline(headingLabel({}, 1.8)), m_statement(plainLabel()),
      m_notes(plainLabel({}, "secondary")), m_alarm(plainLabel({}, "error")),
      m_warning(plainLabel({}, "warning")), m_exportNotes(plainLabel({}, "secondary")),
      m_origin(plainLabel({}, "secondary")), m_setting(codeView()),
      m_copy(pushButton(Tr::tr("Copy as export Lines"), this,
                        [this] {
                            QGuiApplication::clipboard()->setText(
                                exportLines(m_review->answer.deployment.variables));
                            QToolTip::showText(m_copy->mapToGlobal(m_copy->rect().bottomLeft()),
                                               Tr::tr("Copied, with the fixed variables."), m_copy);
                        })),
      m_failures(pushButton({}, this, [this] { emit failuresRequested(); })),
      m_explain(pushButton(
          Tr::tr("Explain"), this,
          [this] {
              const bool isChecked = m_review->session().info.overrides.contains(StartCheckKey);
              emit explanationRequested(isChecked || m_review->answer.evidence.empty()
                                            ? 0
                                            : m_review->answer.evidence.front());
          })),
      m_nodes(pushButton(
          Tr::tr("Find Bad Nodes"), this, [this] { emit nodeVerdictRequested(); }, "primary")),
      m_tune(pushButton(Tr::tr("Tune This…"), this, [this] { emit tuningRequested(); })),
      m_history(pushButton(
          Tr::tr("Show History"), this, [this] { emit historyRequested(); }, "primary")),
      m_table(pushButton(Tr::tr("Table by Size…"), this, [this] { emit tableRequested(); })),
      m_resume(pushButton(
          Tr::tr("Resume…"), this, [this] { emit resumeRequested(); }, "primary")),
      m_bar(new QProgressBar), m_timeLeft(new QLabel),
      m_progress(
          holding(row({Stretched{m_bar}, m_timeLeft,
                       pushButton(Tr::tr("Stop"), this, [this] { emit stopRequested(); })}))),
      m_advice(
          holding(column({row({Stretched{plainLabel(Tr::tr("Recommended"), "secondary")}, m_copy}),
                          m_setting, m_exportNotes, Stretched{}},
                         2)))
{
    setRole(this, "card");
    m_headline->setObjectName(u"headline"_s);
    m_headline->setWordWrap(false);
    m_copy->setIcon(themedIcon(u"copy"_s));
    m_failures->setIcon(themedIcon(u"error"_s, &Theme::error));
    m_explain->setIcon(themedIcon(u"health"_s));
    m_setting->setAccessibleName(Tr::tr("Recommended setting"));
    m_setting->setWordWrapMode(QTextOption::WrapAnywhere);
    m_setting->document()->setDocumentMargin(0);
    m_setting->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_bar->setTextVisible(false);
    m_bar->setFixedHeight(8);
    QBoxLayout *answer = column({m_alarm, row({Stretched{m_headline}, m_resume}), m_statement,
                                 m_warning, m_notes, Stretched{}},
                                2);
    setLayout(column(
        {row({Stretched{answer}, Stretched{m_advice}}, 24),
         row({Stretched{m_origin}, m_failures, m_explain, m_nodes, m_table, m_tune, m_history}),
         m_progress},
        4));
    layout()->setContentsMargins(14, 10, 12, 8);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void AnswerCard::setReview(const ReviewPtr &review)
{
    m_review = review;
    const WorkloadRuns &history = review->history;
    const Answer &answer = review->answer;
    const SessionInfo &info = history.session.info;
    const AnswerText text = describeAnswer(history, answer);
    m_headline->setText(text.headline);
    setRole(m_headline, roleOf(text.mood));
    m_statement->setText(text.statement.startsWith(text.headline)
                             ? text.statement.sliced(text.headline.size()).trimmed()
                             : text.statement);
    setTextOrHide(m_notes, text.notes.join(u' '));
    setTextOrHide(m_alarm, text.alarm);
    setTextOrHide(m_warning, text.warnings.join(u' '));
    setTextOrHide(m_exportNotes, text.exportNotes.join(u' '));

    // While the search goes on, the leader is of more interest than advice to wait.
    const bool showsLeader = history.session.isLive && answer.candidate;
    const Setting &shown = showsLeader ? *answer.candidate : answer.deployment.knobs;
    m_advice->findChild<QLabel *>()->setText(showsLeader ? Tr::tr("Leading so far")
                                                         : Tr::tr("Recommended"));
    m_copy->setEnabled(!showsLeader || shown == answer.recommended);
    QStringList lines;
    for (const QString &knob : info.knobs) {
        if (shown.contains(knob))
            lines << knob + u'=' + shown[knob];
    }
    if (const QString setting = (lines.isEmpty() ? recommendedLines(*review) : lines).join(u'\n');
        setting != m_setting->toPlainText())
        m_setting->setPlainText(setting);
    m_setting->setFixedHeight((history.session.isLive ? 5 : std::clamp(int(lines.size()), 2, 5))
                                  * m_setting->fontMetrics().lineSpacing()
                              + 2);
    m_advice->setHidden(!hasAdviceToShow(*review));

    QStringList origin;
    QStringList facts;
    for (const auto &[label, value] : describeSession(*review)) {
        facts << u"%1: %2"_s.arg(label, value);
        if (label == Tr::tr("Note") || label == Tr::tr("Workload") || label == Tr::tr("Ran on"))
            origin << value.simplified().left(200);
        else if (label == Tr::tr("Best single run"))
            origin << facts.last();
    }
    m_origin->setText(origin.join(u"  ·  "_s));
    m_origin->setToolTip(Qt::convertFromPlainText(facts.join(u'\n')));
    m_failures->setText(Tr::tr("%1 Failed").arg(formatCount(answer.runs - answer.successes)));
    m_failures->setHidden(answer.runs == answer.successes);
    m_explain->setVisible(info.overrides.contains(StartCheckKey)
                          || !answer.health.findings.empty());
    m_nodes->setVisible(testedPlacesOf(history.session) > 0);
    m_tune->setVisible(info.origin == Origin::Imported && answer.successes > 0);
    m_history->setVisible(info.isMeasurement() && !history.session.isLive);
    m_table->setVisible(history.workload.minBytes < history.workload.maxBytes
                        && !info.isMeasurement() && !info.knobs.isEmpty() && answer.successes > 0
                        && !(history.config && history.config->confirmation));
    setRole(m_table, history.config && history.config->search.perSize ? "primary" : "");
    m_resume->setHidden(history.session.isLive || info.status == SessionStatus::Completed
                        || !history.config);
    showProgress(history);
}

void AnswerCard::showProgress(const WorkloadRuns &history)
{
    m_progress->setVisible(history.session.isLive);
    if (!history.session.isLive || !history.config)
        return;
    const SessionProgress progress = progressOf(history);
    const int done = progress.runsDone;
    const int planned = std::max(done + 1, progress.runsPlanned);
    m_bar->setRange(0, planned);
    m_bar->setValue(done);
    m_timeLeft->setText(progress.secondsLeft ? Tr::tr("Run %1 of %2, about %3 left")
                                                   .arg(formatCount(done + 1), formatCount(planned),
                                                        formatWholeDuration(*progress.secondsLeft))
                                             : Tr::tr("The first run is under way"));
}

} // namespace ringside
