#include "tuning/pages/configure/step_check.h"

#include "base/format.h"
#include "gui/kit/controls.h"
#include "tuning/config/trainers.h"
#include "tuning/pages/configure/config_document.h"

namespace ringside {
namespace {

class StepCheck : public QDialog
{
public:
    StepCheck(QWidget *parent, ConfigDocument &document)
        : QDialog(parent), m_scoring(document.config().value_or(Config()).scoring),
          m_log(codeView()), m_found(plainLabel()),
          m_use(pushButton(
              {}, this,
              [this, &document] {
                  document.set({u"steps"_s, u"log"_s}, scalarNode(m_trainer));
                  accept();
              },
              "primary"))
    {
        setWindowTitle(Tr::tr("Check Against a Log"));
        setAttribute(Qt::WA_DeleteOnClose);
        m_log->setReadOnly(false);
        m_log->setTabChangesFocus(true);
        m_log->setLineWrapMode(QPlainTextEdit::NoWrap);
        m_log->setAccessibleName(Tr::tr("Log"));
        m_log->setPlaceholderText(Tr::tr("Paste what your training script prints."));
        m_found->setAccessibleName(Tr::tr("What was found"));
        m_use->hide();
        setLayout(column(
            {Stretched{card(column({m_log}), 6)}, m_found,
             row({Stretched{}, pushButton(Tr::tr("Close"), this, [this] { reject(); }), m_use})}));
        layout()->setContentsMargins(16, 16, 16, 16);
        resize(860, 480);
        connect(m_log, &QPlainTextEdit::textChanged, this, &StepCheck::check);
    }

private:
    void check()
    {
        m_job.start(
            Tr::tr("Reading the steps"),
            [log = m_log->toPlainText(),
             scoring = m_scoring](const Progress &) -> Result<std::vector<StepReading>> {
                std::vector<StepReading> readings = readByTrainers(log);
                if (!scoring.patterns.isEmpty())
                    readings.insert(readings.begin(), StepReading::of(log, scoring));
                return readings;
            },
            [this](const Result<std::vector<StepReading>> &readings) {
                list(readings.value_or(std::vector<StepReading>()));
            });
    }

    void list(const std::vector<StepReading> &readings)
    {
        QStringList paragraphs;
        m_trainer.clear();
        for (const StepReading &reading : readings) {
            QStringList steps;
            for (const double step : reading.steps | std::views::take(12))
                steps << formatNumber(step);
            QStringList lines = {
                u"%1: %2"_s.arg(reading.trainer ? reading.trainer->title : Tr::tr("This config"),
                                reading.sentence())};
            if (!steps.isEmpty())
                lines << Tr::tr("The first steps: %1").arg(steps.join("; "_L1));
            if (reading.trainer)
                lines << reading.trainer->needs;
            if (reading.trainer && m_trainer.isEmpty())
                m_trainer = reading.trainer->name;
            paragraphs << lines.join(u'\n');
        }
        m_found->setText(paragraphs.isEmpty()
                             ? Tr::tr("It has the step lines of no trainer that Ringside knows.")
                             : paragraphs.join("\n\n"_L1));
        m_use->setText(Tr::tr("Use %1").arg(m_trainer));
        m_use->setHidden(m_trainer.isEmpty());
    }

    Scoring m_scoring;
    QPlainTextEdit *m_log;
    QLabel *m_found;
    QPushButton *m_use;
    QString m_trainer;
    Job m_job;
};

} // namespace

void openStepCheck(QWidget *parent, ConfigDocument &document)
{
    (new StepCheck(parent, document))->open();
}

} // namespace ringside
