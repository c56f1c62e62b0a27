#include "tuning/pages/configure/estimate_card.h"

#include "base/format.h"
#include "gui/kit/controls.h"

namespace ringside {

QWidget *newEstimateCard(ConfigDocument &document)
{
    QBoxLayout *figures = row({}, 24);
    QList<QLabel *> values;
    for (const auto &[label, unused] : Estimate().figures()) {
        values << headingLabel({});
        values.last()->setAccessibleName(label);
        QLabel *name = plainLabel(label, "secondary");
        for (QLabel *own : {values.last(), name}) {
            own->setWordWrap(false);
            own->setMinimumWidth(0);
        }
        figures->addLayout(column({values.last(), name}, 0));
    }
    figures->addStretch();
    QLabel *basis = plainLabel({}, "secondary");
    QPlainTextEdit *command = codeView();
    command->setAccessibleName(Tr::tr("The command of one run"));
    command->setToolTip(command->accessibleName());
    command->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    command->setMinimumHeight(4 * command->fontMetrics().lineSpacing() + 2);
    command->document()->setDocumentMargin(0);

    QObject::connect(
        &document, &ConfigDocument::checked, command, [&document, values, basis, command] {
            const std::optional<Estimate> &estimate = document.estimate();
            const std::optional<RunTime> &time = document.runTime();
            const auto shown = estimate.value_or(Estimate()).figures();
            for (qsizetype i = 0; i < values.size(); ++i)
                values[i]->setText(estimate ? shown[i].second : formatNumber({}));
            if (!estimate && document.reading().config)
                basis->setText(document.reading().config->isMeasurement
                                   ? Tr::tr("It has no knobs, so it is measured as it is.")
                                   : Tr::tr("It has no knobs, so it scans its nodes."));
            else if (!estimate)
                basis->setText(Tr::tr("There is no estimate while the config has errors."));
            else if (time)
                basis->setText(Tr::tr("At %1 a run, as in %2.")
                                   .arg(formatDuration(time->seconds), time->session));
            else
                basis->setText(
                    Tr::tr("If every run took its whole timeout. No earlier session was found."));
            if (const QString text = estimate ? estimate->command : QString();
                text != command->toPlainText())
                command->setPlainText(text);
        });
    QWidget *frame =
        card(row({Stretched{column({figures, basis}, 4), 9}, Stretched{command, 11}}, 16), 10);
    frame->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    return frame;
}

} // namespace ringside
