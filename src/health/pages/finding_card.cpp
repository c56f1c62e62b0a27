#include "health/pages/finding_card.h"

#include "gui/kit/controls.h"
#include "gui/kit/look.h"
#include "health/charts/job_charts.h"

namespace ringside {
namespace {

QLabel *codeLabel(const QString &text, const char *role = "")
{
    QLabel *label = plainLabel(text, role);
    label->setFont(fixedFont());
    label->setMinimumWidth(1); // Otherwise one long word would widen the page.
    return label;
}

QLayout *evidenceRows(const explain::JobLog &log, const explain::Finding &finding,
                      const FindingActions &actions)
{
    auto *grid = new QGridLayout;
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    for (int place = 0; const explain::Evidence &evidence : finding.evidence) {
        QLabel *link = plainLabel(health::placeOf(log, evidence), "secondary");
        link->setWordWrap(false);
        if (evidence.line > 0) {
            link->setToolTip(plainTip(link->text()));
            link->setTextFormat(Qt::RichText);
            link->setText(u"<a href=\"line\">%1</a>"_s.arg(
                Tr::tr("Line %1").arg(evidence.line).toHtmlEscaped()));
            link->setTextInteractionFlags(Qt::LinksAccessibleByMouse
                                          | Qt::LinksAccessibleByKeyboard);
            link->setObjectName(u"evidence"_s);
            QObject::connect(link, &QLabel::linkActivated, link,
                             [show = actions.showLine, evidence] { show(evidence); });
        }
        grid->addWidget(link, place, 0, Qt::AlignTop);
        grid->addWidget(codeLabel(evidence.text, "secondary"), place++, 1);
    }
    return grid;
}

} // namespace

QWidget *scriptBox(const QString &script, QWidget *beside)
{
    QLabel *text = codeLabel(script);
    QPushButton *copy = pushButton(
        Tr::tr("Copy"), text, [script] { QGuiApplication::clipboard()->setText(script + u'\n'); });
    copy->setIcon(themedIcon(u"copy"_s));
    QBoxLayout *line = row({Stretched{text}, copy});
    if (beside)
        line->addWidget(beside);
    return card(line, 7);
}

QWidget *findingCard(const explain::JobLog &log, const explain::Finding &finding, bool isHeadline,
                     const FindingActions &actions)
{
    QBoxLayout *body = column({}, 6);
    if (!isHeadline)
        body->addWidget(headingLabel(finding.cause, 1.05));
    if (!finding.detail.isEmpty())
        body->addWidget(plainLabel(finding.detail));
    if (!finding.hosts.isEmpty())
        body->addWidget(plainLabel(Tr::tr("Hosts: %1").arg(explain::briefList(finding.hosts, 12))));
    body->addLayout(evidenceRows(log, finding, actions));
    body->addWidget(plainLabel(Tr::tr("Fix: %1").arg(finding.fix)));
    QPushButton *measure = nullptr;
    if (!finding.variables.isEmpty()) {
        measure = pushButton(
            Tr::tr("Measure This Fix"), body,
            [run = actions.measure, variables = finding.variables] { run(variables); }, "primary");
        measure->setToolTip(Tr::tr(
            "Run a config's benchmark with and without it, and show the gain with its interval"));
    }
    if (!finding.pasteable().isEmpty())
        body->addWidget(scriptBox(finding.pasteable(), measure));

    auto *symbol = new QLabel;
    symbol->setPixmap((finding.isProblem() ? themedIcon(u"error"_s, &Theme::error)
                                           : themedIcon(u"info"_s, &Theme::accent))
                          .pixmap(20));
    symbol->setAccessibleName(finding.isProblem() ? Tr::tr("Problem") : Tr::tr("Note"));
    symbol->setToolTip(plainTip(finding.rule));
    QBoxLayout *line = row({symbol, Stretched{body}}, 10);
    line->setAlignment(symbol, Qt::AlignTop);
    return card(line, 10);
}

} // namespace ringside
