#include "gui/shell/help.h"

#include "base/tr.h"
#include "base/version.h"
#include "gui/kit/controls.h"
#include "gui/kit/text_table.h"
#include "gui/shell/manual_window.h"

namespace ringside {

void showManual(QWidget *window, const QString &page)
{
    auto *manual = dynamic_cast<ManualWindow *>(window->findChild<QDialog *>(u"manual"_s));
    if (!manual) {
        manual = new ManualWindow(window);
        manual->setObjectName(u"manual"_s);
    }
    manual->showTopic(QUrl(page));
    manual->show();
    manual->raise();
    manual->activateWindow();
}

void showShortcuts(QWidget *window)
{
    QList<QStringList> rows = {{Tr::tr("Keys"), Tr::tr("Action")}};
    for (const QAction *action : window->findChildren<QAction *>()) {
        const QStringList entry = {action->shortcut().toString(QKeySequence::NativeText),
                                   action->iconText()};
        if (!action->shortcut().isEmpty() && !rows.contains(entry))
            rows << entry;
    }
    rows += {{Tr::tr("W / S"), Tr::tr("In a chart: zoom in, out")},
             {Tr::tr("A / D"), Tr::tr("In a chart: pan")},
             {Tr::tr("F / Home"), Tr::tr("In a chart: fit the selection, fit all")},
             {Tr::tr("Left / Right"), Tr::tr("In a chart: previous, next run")},
             {Tr::tr("Ctrl+wheel"), Tr::tr("In a chart: zoom at the pointer")},
             {Tr::tr("Ctrl+click"), Tr::tr("Add a run to the selection")},
             {Tr::tr("Double click"), Tr::tr("In the table of runs: filter by that value")}};
    auto *table = new TextTable;
    table->setRows(rows);
    auto *dialog = new QDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Keyboard Shortcuts"));
    dialog->setLayout(column({table}));
    dialog->resize(460, 600);
    dialog->show();
}

void showAbout(QWidget *window)
{
    QMessageBox::about(
        window, Tr::tr("About Ringside"),
        Tr::tr("Ringside %1\n\nA workbench for people who make GPU and MPI clusters fast.\n\n"
               "Free software under the GNU General Public License, version 3 or later. Built with "
               "Qt, QCustomPlot, Eigen, Boost, NLopt, yaml-cpp, CLI11, simdjson, ISA-L, "
               "libarchive, ZeroMQ and DuckDB.")
            .arg(programVersion()));
}

} // namespace ringside
