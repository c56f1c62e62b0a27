#include "tuning/pages/results/table_dialog.h"

#include "base/format.h"
#include "gui/kit/banner.h"
#include "gui/kit/controls.h"
#include "gui/kit/kept_edit.h"
#include "gui/kit/text_table.h"
#include "gui/viewing/export_dialogs.h"
#include "render/plot_widget.h"
#include "tuning/charts/table_charts.h"
#include "tuning/tables/table_export.h"

namespace ringside {
namespace {

constexpr std::size_t MostChoices = 30;

void prepareDialog(QDialog &dialog, const QString &title, QLayout *layout)
{
    dialog.setAttribute(Qt::WA_DeleteOnClose);
    dialog.setWindowTitle(title);
    dialog.setLayout(layout);
    layout->setContentsMargins(12, 12, 12, 12);
    dialog.resize(dialog.parentWidget()->window()->size() - QSize(60, 40));
    for (QPushButton *button : dialog.findChildren<QPushButton *>())
        button->setAutoDefault(false);
}

QWidget *scrollingCard(QWidget *content)
{
    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setStyleSheet(
        u"QScrollArea, QScrollArea > QWidget > .QFrame { background: transparent }"_s);
    area->setWidget(content);
    content->setAutoFillBackground(false);
    return card(column({area}), 6);
}

KeptEdit keptTableOf(const SizePlan &plan)
{
    const Session &session = plan.review->session();
    return KeptEdit({u"table"_s, QFileInfo(session.path).canonicalFilePath(),
                     QString::number(session.info.id), plan.review->history.workload.key()});
}

class TableDialog : public QDialog
{
public:
    TableDialog(QWidget *parent, std::vector<SizePlan> plans, const ReviewPtr &shown,
                FigureSettings &settings,
                const std::function<void(const std::vector<SizePlan> &)> &confirm)
        : QDialog(parent), m_plans(std::move(plans)),
          m_workloads(narrowCombo(Tr::tr("Workload"), 44)), m_plot(new PlotWidget),
          m_ranges(holding(column({}))), m_rangesCard(scrollingCard(m_ranges)),
          m_prediction(plainLabel()), m_cost(plainLabel({}, "warning")),
          m_notes(plainLabel({}, "secondary")), m_banner(new Banner),
          m_reset(
              pushButton(Tr::tr("Undo My Changes"), this, [this] { change(m_proposed[index()]); })),
          m_export(pushButton(
              Tr::tr("Export Table…"), this, [this] { exportFile(); }, "primary")),
          m_confirm(pushButton(Tr::tr("Confirm by Running…"), this, [this, confirm] {
              confirm(m_plans);
              accept();
          }))
    {
        for (SizePlan &plan : m_plans) {
            m_proposed.push_back(plan.table);
            restoreChanges(plan);
            m_workloads->addItem(plan.review->history.workload.title());
            if (plan.review == shown)
                m_workloads->setCurrentIndex(m_workloads->count() - 1);
        }
        m_workloads->setVisible(m_plans.size() > 1);
        m_cost->setObjectName(u"tableCost"_s);
        QPushButton *chart = pushButton(Tr::tr("Export Chart…"), this, [this, &settings] {
            openFigureExport(this, *m_plot->figure(), u"size-table"_s, settings);
        });
        prepareDialog(
            *this, Tr::tr("Table by Size"),
            column(
                {row({Stretched{headingLabel(Tr::tr("The best setting at each message size"))},
                      m_workloads}),
                 m_banner, Stretched{card(column({m_plot}), 6)}, m_rangesCard,
                 column({m_prediction, m_cost, m_notes}, 2),
                 row({m_reset, Stretched{}, pushButton(Tr::tr("Close"), this, [this] { reject(); }),
                      chart, m_confirm, m_export})}));
        connect(m_workloads, &QComboBox::activated, this, [this] { present(false); });
        std::size_t lines = 2;
        for (const SizeTable &table : m_proposed)
            lines = std::clamp<std::size_t>(rangesOf(table).size() + 1, lines, 6);
        m_rangesCard->setFixedHeight(int(lines + 1) * (m_workloads->sizeHint().height() + 8) + 12);
        present(false);
    }

private:
    std::size_t index() const { return std::size_t(m_workloads->currentIndex()); }
    SizePlan &plan() { return m_plans[index()]; }

    void restoreChanges(SizePlan &own)
    {
        const std::optional<QString> text = keptTableOf(own).text();
        if (!text)
            return;
        const std::optional<SizeTable> table = own.parseTable(*text);
        own.table = table.value_or(own.table);
        m_banner->showMessage(
            table ? Banner::Kind::Information : Banner::Kind::Warning,
            table ? Tr::tr("This is the table with your changes from the last time.")
                  : Tr::tr("Your earlier changes are not shown, because they use a setting that "
                           "may no longer be chosen."),
            table ? QString() : *text);
    }

    void change(const SizeTable &table)
    {
        plan().table = table;
        const KeptEdit kept = keptTableOf(plan());
        table == m_proposed[index()] ? kept.discard() : kept.keep(plan().tableText());
        present(true);
    }

    void assign(const SizeRange &range)
    {
        SizeTable table = plan().table;
        std::ranges::fill(std::span(table).subspan(range.first, range.last - range.first + 1),
                          range.curve);
        change(table);
    }

    void present(bool keepZoom)
    {
        const SizePlan &own = plan();
        m_plot->setFigure(std::make_shared<const Figure>(sizePlanFigure(own)), keepZoom);
        m_prediction->setText(own.prediction());
        const bool isChanged = own.table != m_proposed[index()];
        m_cost->setText(
            isChanged
                ? Tr::tr("Your changes: %1 over all sizes, against the proposed table.")
                      .arg(formatSignedPercent(own.gain(timesOf(own.sweep, own.table),
                                                        timesOf(own.sweep, m_proposed[index()]))))
                : QString());
        m_notes->setText((QStringList{own.describeFloor(), own.describeDips()} + own.notes)
                             .join(u' ')
                             .trimmed());
        for (QLabel *label : {m_cost, m_notes})
            label->setHidden(label->text().isEmpty());
        m_reset->setEnabled(isChanged);
        m_export->setEnabled(own.format != nullptr);
        m_confirm->setEnabled(confirmationOf(own, 2).has_value());
        showRanges();
    }

    void showRanges()
    {
        const QString focused = focusWidget() ? focusWidget()->accessibleName() : QString();
        auto *grid = new QGridLayout;
        grid->setHorizontalSpacing(16);
        grid->setColumnStretch(2, 1);
        for (int place = 0; const QString &title :
                            {Tr::tr("From"), Tr::tr("To"), Tr::tr("Setting"), Tr::tr("Runs"),
                             Tr::tr("vs defaults"), Tr::tr("vs envelope")}) {
            auto *label = new QLabel(title);
            setRole(label, "secondary");
            grid->addWidget(label, 0, place, place < 3 ? Qt::AlignLeft : Qt::AlignRight);
            ++place;
        }
        const std::vector<SizeRange> ranges = rangesOf(plan().table);
        for (std::size_t i = 0; i < ranges.size(); ++i)
            addRange(*grid, ranges, i);
        QWidget *fresh = holding(column({grid, Stretched{}}), 4);
        if (m_rows) {
            m_rows->hide();
            // The rows are deleted later, because a signal of one of their boxes may have led here.
            m_rows->deleteLater();
        }
        m_rows = fresh;
        m_ranges->layout()->addWidget(fresh);
        for (QComboBox *box : fresh->findChildren<QComboBox *>()) {
            if (box->accessibleName() == focused)
                box->setFocus();
        }
    }

    void addRange(QGridLayout &grid, const std::vector<SizeRange> &ranges, std::size_t place)
    {
        const SizePlan &own = plan();
        const SizeRange range = ranges[place];
        const int line = int(place) + 1;
        grid.addWidget(
            place == 0 ? static_cast<QWidget *>(new QLabel(formatBytes(own.sweep.sizes.front())))
                       : boundaryBox(ranges[place - 1], range, line),
            line, 0);
        grid.addWidget(new QLabel(formatBytes(own.sweep.sizes[range.last])), line, 1);
        grid.addWidget(choiceBox(range, line), line, 2);
        const std::optional<double> gain = own.gainOverDefaults(range);
        const QStringList figures = {
            formatCount(own.sweep.curves[range.curve].runs),
            gain ? formatSignedPercent(*gain) : formatNumber({}),
            formatSignedPercent(
                own.gain(own.sweep.curves[range.curve].times, own.sweep.envelope(), range))};
        for (int i = 0; i < figures.size(); ++i)
            grid.addWidget(new QLabel(figures[i]), line, 3 + i, Qt::AlignRight);

        // Split gives the last size its next best setting, which makes a boundary that the user can
        // move.
        const std::vector<SizeRange> others = alternatives({range.last, range.last});
        const auto next = std::ranges::find_if(others, [&](const SizeRange &other) {
            return other.curve != range.curve
                   && (place + 1 == ranges.size() || other.curve != ranges[place + 1].curve);
        });
        QToolButton *split = toolButton(Tr::tr("Split"));
        split->setEnabled(range.first < range.last && next != others.end());
        connect(split, &QToolButton::clicked, this,
                [this, tail = next == others.end() ? range : *next] { assign(tail); });
        grid.addWidget(split, line, 6);
    }

    QComboBox *boundaryBox(const SizeRange &below, const SizeRange &above, int line)
    {
        QComboBox *box = narrowCombo(Tr::tr("Start of range %1").arg(line), 8);
        std::vector<SizeRange> moves;
        for (std::size_t size = below.first; size <= above.last; ++size) {
            const SizeRange move = size <= above.first
                                       ? SizeRange{size, above.first, above.curve}
                                       : SizeRange{above.first, size - 1, below.curve};
            if (!plan().canChoose(move))
                continue;
            moves.push_back(move);
            box->addItem(formatBytes(plan().sweep.sizes[size]));
            if (size == above.first)
                box->setCurrentIndex(box->count() - 1);
        }
        connect(box, &QComboBox::activated, this,
                [this, moves](int chosen) { assign(moves[chosen]); });
        return box;
    }

    /// Returns the settings that may be chosen for these sizes, the fastest first.
    std::vector<SizeRange> alternatives(SizeRange range)
    {
        const SizePlan &own = plan();
        const std::vector<double> envelope = own.sweep.envelope();
        std::multimap<double, SizeRange, std::greater<>> ranked;
        for (range.curve = 0; range.curve < own.settings.size(); ++range.curve) {
            if (own.canChoose(range))
                ranked.emplace(own.gain(own.sweep.curves[range.curve].times, envelope, range),
                               range);
        }
        const auto choices = ranked | std::views::values;
        return {choices.begin(), choices.end()};
    }

    QComboBox *choiceBox(const SizeRange &range, int line)
    {
        const SizePlan &own = plan();
        QComboBox *box = narrowCombo(Tr::tr("Setting of range %1").arg(line), 24);
        for (const SizeRange &other : alternatives(range)) {
            const bool isChosen = other.curve == range.curve;
            if (!isChosen && other.curve != own.sweep.defaults
                && std::size_t(box->count()) >= MostChoices)
                continue;
            const double gain = own.gain(own.sweep.curves[other.curve].times,
                                         own.sweep.curves[range.curve].times, range);
            box->addItem(isChosen
                             ? own.choiceTitle(other)
                             : u"%1 (%2)"_s.arg(own.choiceTitle(other), formatSignedPercent(gain)),
                         qulonglong(other.curve));
            if (isChosen)
                box->setCurrentIndex(box->count() - 1);
        }
        connect(box, &QComboBox::activated, this, [this, box, range] {
            assign({range.first, range.last, std::size_t(box->currentData().toULongLong())});
        });
        return box;
    }

    void exportFile()
    {
        const TableFormat *format = plan().format;
        const QFileInfo usual(format->fileName);
        askToSave(this, format->title, usual.baseName(), usual.suffix(),
                  [this, format](const QString &path) {
                      std::vector<SizePlan> plans = m_plans;
                      std::erase_if(plans,
                                    [&](const SizePlan &other) { return other.format != format; });
                      const Result<QStringList> saved = saveTable(plans, path);
                      if (!saved)
                          return m_banner->showMessage(Banner::Kind::Error, saved.error().text());
                      const TableExport made = exportTable(plans, path);
                      m_banner->showMessage(
                          Banner::Kind::Information,
                          Tr::tr("Saved. To switch it on: source %1").arg(saved->last()),
                          made.script() + u'\n' + made.notes.join(u'\n'));
                  });
    }

    std::vector<SizePlan> m_plans;
    std::vector<SizeTable> m_proposed;
    QComboBox *m_workloads;
    PlotWidget *m_plot;
    QWidget *m_ranges;
    QWidget *m_rangesCard;
    QWidget *m_rows = nullptr;
    QLabel *m_prediction;
    QLabel *m_cost;
    QLabel *m_notes;
    Banner *m_banner;
    QPushButton *m_reset;
    QPushButton *m_export;
    QPushButton *m_confirm;
};

} // namespace

void openSizeTables(QWidget *parent, std::vector<SizePlan> plans, const ReviewPtr &shown,
                    FigureSettings &settings,
                    const std::function<void(const std::vector<SizePlan> &)> &confirm)
{
    (new TableDialog(parent, std::move(plans), shown, settings, confirm))->open();
}

void openTunerFile(QWidget *parent, const TunerFile &file, FigureSettings &settings)
{
    auto *dialog = new QDialog(parent);
    auto *plot = new PlotWidget;
    plot->setFigure(std::make_shared<const Figure>(tunerFileFigure(file)));
    QList<QStringList> rows = {{Tr::tr("Line"), Tr::tr("Kind"), Tr::tr("Problem")}};
    for (const ConfigIssue &issue : file.issues.all)
        rows << QStringList{QString::number(issue.problem.line),
                            issue.severity == Severity::Error ? Tr::tr("Error") : Tr::tr("Warning"),
                            issue.problem.message()};
    auto *problems = new TextTable;
    problems->setAccessibleName(Tr::tr("Problems"));
    problems->setRows(rows);
    QWidget *frame = card(column({problems}), 4);
    QPushButton *chart = pushButton(Tr::tr("Export Chart…"), dialog, [dialog, plot, &settings] {
        openFigureExport(dialog, *plot->figure(), u"tuner-file"_s, settings);
    });
    prepareDialog(*dialog, Tr::tr("Tuner File"),
                  column({headingLabel(Tr::tr("%1: %n rule(s), %2", nullptr, std::ssize(file.rules))
                                           .arg(QFileInfo(file.path).fileName(),
                                                Tr::tr("%n problem(s)", nullptr, rows.size() - 1))),
                          Stretched{scrollingCard(plot), 5}, Stretched{frame, 2},
                          row({Stretched{}, chart, pushButton(Tr::tr("Close"), dialog, [dialog] {
                                   dialog->reject();
                               })})}));
    frame->setHidden(file.issues.all.empty());
    dialog->show();
}

} // namespace ringside
