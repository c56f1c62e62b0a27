#include "tuning/pages/configure/problem_list.h"

#include "gui/kit/controls.h"
#include "gui/kit/look.h"
#include "tuning/editing/yaml_editor.h"

namespace ringside {
namespace {

enum ProblemColumn { LineColumn, MessageColumn, FixColumn };
constexpr int MostListed = 200;

void showProblems(QTableWidget &table, const ConfigDocument &document)
{
    const std::vector<ConfigIssue> &all = document.reading().issues.all;
    table.setRowCount(std::min(MostListed, int(all.size())));
    for (int index = 0; index < table.rowCount(); ++index) {
        const ConfigIssue &issue = all[index];
        const bool isOwn = issue.problem.file == document.path();
        const QStringList cells = {isOwn ? Tr::tr("Line %1").arg(issue.problem.line) : QString(),
                                   isOwn ? issue.problem.message() : issue.problem.text(),
                                   issue.repair ? Tr::tr("Fix") : QString()};
        for (int cell = 0; cell < cells.size(); ++cell) {
            if (!table.item(index, cell))
                table.setItem(index, cell, new QTableWidgetItem);
            table.item(index, cell)->setText(cells[cell]);
        }
        static const QIcon error = themedIcon(u"error"_s, &Theme::error);
        static const QIcon warning = themedIcon(u"warning"_s, &Theme::warning);
        table.item(index, LineColumn)->setIcon(issue.severity == Severity::Error ? error : warning);
        table.item(index, FixColumn)->setForeground(currentTheme().accent);
        table.item(index, FixColumn)->setFont(scaledFont(1));
        table.item(index, MessageColumn)->setToolTip(plainTip(cells[MessageColumn]));
    }
    for (int index = 0; index < std::min(12, table.rowCount()); ++index) {
        table.resizeRowToContents(index);
        table.setRowHeight(index, table.rowHeight(index) + 2);
    }
}

} // namespace

QWidget *newProblemList(ConfigDocument &document, const std::function<void(qint64 line)> &goToLine)
{
    QLabel *heading = plainLabel();
    heading->setObjectName(u"problemCount"_s);
    heading->setMargin(4);
    auto *table = new QTableWidget(0, 3);
    styleTable(table);
    table->setAccessibleName(Tr::tr("Problems"));
    table->setWordWrap(true);
    table->setIconSize({14, 14});
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    QHeaderView *header = table->horizontalHeader();
    header->hide();
    header->setStretchLastSection(false);
    header->setSectionResizeMode(MessageColumn, QHeaderView::Stretch);
    header->resizeSection(LineColumn,
                          table->fontMetrics().horizontalAdvance(Tr::tr("Line %1").arg(8888)) + 32);
    header->resizeSection(FixColumn, table->fontMetrics().horizontalAdvance(Tr::tr("Fix")) + 24);

    const auto act = [&document, goToLine](int index, int cell) {
        if (index >= std::ssize(document.reading().issues.all))
            return;
        const ConfigIssue issue = document.reading().issues.all[index];
        if (cell == FixColumn && issue.repair)
            document.edit([&](const QString &text) { return repaired(text, issue); });
        else
            goToLine(issue.problem.line);
    };
    QObject::connect(table, &QTableWidget::cellClicked, table, act);
    newAction(table, Tr::tr("Fix the Problem"), Qt::Key_Return, [table, act] {
        if (table->currentRow() >= 0)
            act(table->currentRow(), FixColumn);
    })->setShortcutContext(Qt::WidgetShortcut);
    QObject::connect(
        header, &QHeaderView::sectionResized, table,
        [table, &document] { showProblems(*table, document); }, Qt::QueuedConnection);
    QObject::connect(&document, &ConfigDocument::checked, table, [table, heading, &document] {
        const std::vector<ConfigIssue> &all = document.reading().issues.all;
        const auto errors = std::ranges::count(all, Severity::Error, &ConfigIssue::severity);
        heading->setText(all.empty()
                             ? Tr::tr("No problems found")
                             : Tr::tr("%n error(s)", nullptr, errors) + ", "_L1
                                   + Tr::tr("%n warning(s)", nullptr, std::ssize(all) - errors));
        setRole(heading, all.empty() ? "success" : (errors > 0 ? "error" : "warning"));
        showProblems(*table, document);
    });
    return card(column({heading, Stretched{table}}, 0), 4);
}

} // namespace ringside
