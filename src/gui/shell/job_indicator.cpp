#include "gui/shell/job_indicator.h"

#include "gui/kit/controls.h"
#include "gui/kit/job.h"

namespace ringside {
namespace {

Job *jobToShow()
{
    for (Job *job : Job::running()) {
        if (!job->title().isEmpty() && job->milliseconds() >= 300)
            return job;
    }
    return nullptr;
}

} // namespace

QWidget *newJobIndicator()
{
    QLabel *title = plainLabel({}, "secondary");
    title->setWordWrap(false);
    auto *bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedSize(120, 8);
    QToolButton *cancel = toolButton(Tr::tr("Cancel"));
    cancel->setStyleSheet(u"padding: 0 6px"_s);
    QWidget *indicator = holding(row({title, bar, cancel}));
    indicator->hide();
    QObject::connect(cancel, &QToolButton::clicked, indicator, [] {
        if (Job *job = jobToShow())
            job->cancel();
    });
    auto *timer = new QTimer(indicator);
    QObject::connect(timer, &QTimer::timeout, indicator, [=] {
        const Job *job = jobToShow();
        indicator->setVisible(job != nullptr);
        if (job) {
            title->setText(job->title());
            bar->setRange(0, job->share() > 0 ? 1000 : 0);
            bar->setValue(int(1000 * job->share()));
        }
    });
    timer->start(100);
    return indicator;
}

} // namespace ringside
