#include "gui/shell/job_indicator.h"

#include "gui/kit/controls.h"
#include "gui/kit/job.h"

namespace ringside {
namespace {

std::shared_ptr<Job::State> jobToShow()
{
    for (const std::shared_ptr<Job::State> &state : Job::running()) {
        if (!state->title.isEmpty() && state->age.elapsed() >= 300)
            return state;
    }
    return {};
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
        if (const auto state = jobToShow())
            state->over = true;
    });
    auto *timer = new QTimer(indicator);
    QObject::connect(timer, &QTimer::timeout, indicator, [=] {
        const auto state = jobToShow();
        indicator->setVisible(state != nullptr);
        if (state) {
            title->setText(state->title);
            bar->setRange(0, state->share > 0 ? 1000 : 0);
            bar->setValue(int(1000 * state->share));
        }
    });
    timer->start(100);
    return indicator;
}

} // namespace ringside
