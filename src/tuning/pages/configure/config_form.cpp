#include "tuning/pages/configure/config_form.h"

#include "gui/kit/controls.h"
#include "tuning/pages/configure/catalogue_browser.h"
#include "tuning/pages/configure/form_binder.h"
#include "tuning/pages/configure/knob_editor.h"

#include "benchlog/call_log.h"
#include "tuning/pages/configure/step_check.h"
#include "ui_benchmark_form.h"
#include "ui_cluster_form.h"
#include "ui_launcher_form.h"
#include "ui_output_form.h"
#include "ui_scope_form.h"
#include "ui_search_form.h"

namespace ringside {
namespace {

QWidget *scrolling(QWidget *content)
{
    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(content);
    area->setStyleSheet(
        u"QScrollArea, QScrollArea > QWidget > .QWidget, QScrollArea > QWidget > .QFrame { background: transparent }"_s);
    content->setAutoFillBackground(false);
    return area;
}

template<typename Form>
QWidget *boundForm(ConfigDocument &document)
{
    auto *form = new QWidget;
    Form().setupUi(form);
    new FormBinder(document, form);
    return scrolling(holding(column({form, Stretched{}})));
}

QWidget *benchmarkForm(ConfigDocument &document)
{
    QWidget *form = boundForm<Ui::BenchmarkForm>(document);
    QObject::connect(form->findChild<QPushButton *>(u"checkSteps"_s), &QPushButton::clicked, form,
                     [form, &document] { openStepCheck(form, document); });
    return form;
}

QWidget *scopeForm(ConfigDocument &document)
{
    QWidget *form = boundForm<Ui::ScopeForm>(document);
    const auto adopt = [&document](const Result<CallCounts> &counted) {
        if (!counted)
            return emit document.refused(counted.error());
        QStringList lines;
        std::ranges::transform(counted->operations, std::back_inserter(lines), &Operation::text);
        // The workload takes the place of any other score.
        for (const QString &key : {u"score"_s, u"sizes"_s})
            document.remove({u"optimization"_s, key});
        document.set({u"optimization"_s, u"workload"_s}, listNode(lines), nullptr);
        if (counted->damagedLines > 0)
            emit document.refused(
                {.cause = Tr::tr("%n call(s) could not be read, and are not counted.", nullptr,
                                 counted->damagedLines)});
    };
    QObject::connect(form->findChild<QPushButton *>(u"countCalls"_s), &QPushButton::clicked, form,
                     [form, adopt, job = std::make_shared<Job>()] {
                         askToOpen(form, Tr::tr("Logs with NCCL_DEBUG=INFO"),
                                   {Tr::tr("All files (*)")},
                                   [adopt, job](const QStringList &paths) {
                                       job->start(
                                           Tr::tr("Counting calls"),
                                           [paths](const Progress &progress) {
                                               return countCalls(paths, progress);
                                           },
                                           adopt);
                                   });
                     });
    return form;
}

} // namespace

QWidget *newConfigForm(ConfigDocument &document)
{
    auto *tabs = new QTabWidget;
    auto *knobs = new KnobEditor(document, [tabs] {
        tabs->setCurrentIndex(tabs->count() - 1);
        qobject_cast<QScrollArea *>(tabs->currentWidget())->widget()->setFocus();
    });
    const int knobTab = tabs->addTab(scrolling(knobs), Tr::tr("Knobs"));
    tabs->addTab(benchmarkForm(document), Tr::tr("Benchmark"));
    tabs->addTab(boundForm<Ui::LauncherForm>(document), Tr::tr("Launch"));
    tabs->addTab(boundForm<Ui::ClusterForm>(document), Tr::tr("Cluster"));
    tabs->addTab(boundForm<Ui::SearchForm>(document), Tr::tr("Search"));
    tabs->addTab(scopeForm(document), Tr::tr("Scope"));
    tabs->addTab(boundForm<Ui::OutputForm>(document), Tr::tr("Output"));
    tabs->addTab(scrolling(new CatalogueBrowser(document,
                                                [=](const QString &name) {
                                                    knobs->add(name);
                                                    tabs->setCurrentIndex(knobTab);
                                                })),
                 Tr::tr("Catalogue"));

    QLabel *stale = plainLabel(
        Tr::tr(
            "The YAML is broken, so the form shows its last good state. Mend the YAML, or undo."),
        "warning");
    stale->setMargin(8);
    stale->hide();
    QObject::connect(&document, &ConfigDocument::checked, tabs, [&document, tabs, stale] {
        stale->setVisible(document.isBroken());
        for (int i = 0; i < tabs->count(); ++i)
            qobject_cast<QScrollArea *>(tabs->widget(i))
                ->widget()
                ->setEnabled(!document.isBroken());
    });
    return card(column({stale, Stretched{tabs}}, 0), 3);
}

} // namespace ringside
