#include "tuning/pages/results/import_dialog.h"

#include "base/format.h"
#include "gui/kit/controls.h"
#include "gui/kit/job.h"
#include "gui/kit/text_table.h"
#include "store/results_file.h"
#include "tuning/analysis/setting_matrix.h"
#include "tuning/analysis/wording.h"
#include "tuning/import/importer.h"

namespace ringside {
namespace {

constexpr qsizetype MostShownSettings = 200;
constexpr qsizetype MostShownWorkloads = 24;

struct GroupingPreview {
    QString summary;
    QList<QStringList> table;
    QList<QStringList> values; ///< These are the values of each factor.
};

/// Counts the runs of each setting at each workload.
GroupingPreview previewOf(std::span<const ImportedRun> runs, const std::vector<Factor> &factors)
{
    const Grouping grouping = Grouping::of(runs, factors);
    std::vector<std::size_t> order(grouping.workloads.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) {
        const Workload &own = grouping.workloads[index];
        return std::tuple(own.kind().key(), own.ranks, own.nodes, own.maxBytes);
    });
    order.resize(std::min<std::size_t>(order.size(), MostShownWorkloads));
    std::map<QStringList, QHash<std::size_t, int>> counts;
    for (const Grouping::Place &place : grouping.places) {
        QStringList cells;
        for (const QString &knob : grouping.knobs)
            cells << (place.phase == Phase::Unknown ? Tr::tr("unknown")
                                                    : describeValue(place.setting.value(knob)));
        if (cells.isEmpty())
            cells << (place.phase == Phase::Unknown ? Tr::tr("unknown")
                                                    : Tr::tr("the same in all"));
        ++counts[cells][place.workload];
    }

    GroupingPreview preview{
        Tr::tr("%1 of %2 at %3")
            .arg(Tr::tr("%n run(s)", nullptr, std::ssize(runs)),
                 Tr::tr("%n setting(s)", nullptr, std::ssize(counts)),
                 Tr::tr("%n workload(s)", nullptr, std::ssize(grouping.workloads))),
        {grouping.knobs.isEmpty() ? QStringList{Tr::tr("Setting")} : grouping.knobs}};
    const QStringList labels = workloadLabels(grouping.workloads);
    for (const std::size_t workload : order)
        preview.table.first() << labels[qsizetype(workload)];
    for (const auto &[cells, byWorkload] : counts | std::views::take(MostShownSettings)) {
        preview.table << cells;
        for (const std::size_t workload : order)
            preview.table.last() << (byWorkload.contains(workload)
                                         ? Tr::tr("%n run(s)", nullptr, byWorkload[workload])
                                         : QString());
    }
    for (const Factor &factor : factors)
        preview.values << valuesOf(factor, runs);
    return preview;
}

QString describeValues(const QStringList &values)
{
    if (values.isEmpty())
        return Tr::tr("matches no path");
    const qsizetype shown = values.size() > 4 ? 3 : 4;
    const QString first = values.mid(0, shown).join(", "_L1).left(60);
    return values.size() > shown
               ? Tr::tr("%1 and %n more", nullptr, values.size() - shown).arg(first)
               : first;
}

class ImportDialog : public QDialog
{
public:
    ImportDialog(QWidget *parent, const FactorChoices &choices,
                 const std::function<void(const std::vector<Factor> &)> &apply)
        : QDialog(parent), m_runs(choices.runs), m_grid(new QGridLayout), m_summary(plainLabel()),
          m_table(new TextTable),
          m_apply(pushButton(
              Tr::tr("Group the Runs Like This"), this,
              [this, apply, inUse = choices.inUse] {
                  std::vector<Factor> changes;
                  for (const Factor &factor : inUse)
                      changes.push_back(Factor::create(factor.name(), {}).value_or(factor));
                  std::ranges::copy(m_chosen, std::back_inserter(changes));
                  apply(changes);
                  accept();
              },
              "primary"))
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(Tr::tr("Import Logs"));
        m_summary->setObjectName(u"groupingSummary"_s);
        m_table->setAccessibleName(Tr::tr("Runs by setting and workload"));
        for (int place = 1;
             const QString &title : {Tr::tr("Factor"), Tr::tr("Pattern"), Tr::tr("Values")})
            m_grid->addWidget(plainLabel(title, "secondary"), 0, place++);
        m_grid->setHorizontalSpacing(10);
        m_grid->setColumnStretch(1, 2);
        m_grid->setColumnStretch(2, 4);
        m_grid->setColumnStretch(3, 3);
        for (const FactorProposal &proposal :
             choices.proposals | std::views::take(10 + choices.inUse.size()))
            addRow(proposal);
        addRow({});
        QLabel *example = plainLabel(
            Tr::tr("For example: %1").arg(m_runs->front().source.section(u'/', -3)), "secondary");
        setLayout(column(
            {headingLabel(Tr::tr("What do the names of the files say?")),
             plainLabel(Tr::tr(
                 "Tick the parts of the paths that mark another set-up. Each is then ranked like a "
                 "knob. Runs that differ in nothing else count as repeats.")),
             example, card(m_grid, 10), m_summary, Stretched{card(column({m_table}), 4)},
             row({pushButton(Tr::tr("Add a Factor"), this, [this] { addRow({}); }), Stretched{},
                  pushButton(Tr::tr("Close"), this, [this] { reject(); }), m_apply})}));
        layout()->setContentsMargins(14, 12, 14, 12);
        m_apply->setDefault(true);
        resize(QSize(940, 640).boundedTo(parent->window()->size()));
        updatePreview();
    }

private:
    struct FactorRow {
        QCheckBox *tick;
        QLineEdit *name;
        QLineEdit *pattern;
        QLabel *values;
    };

    void addRow(const FactorProposal &proposal)
    {
        const FactorRow own{
            new QCheckBox, new QLineEdit(proposal.factor.name()),
            new QLineEdit(proposal.factor.pattern()),
            plainLabel(proposal.values.isEmpty() ? QString() : describeValues(proposal.values))};
        m_rows.push_back(own);
        const int line = int(m_rows.size());
        own.tick->setChecked(proposal.isAdvised);
        own.tick->setAccessibleName(Tr::tr("Use factor %1").arg(line));
        own.name->setAccessibleName(Tr::tr("Name of factor %1").arg(line));
        own.pattern->setAccessibleName(Tr::tr("Pattern of factor %1").arg(line));
        own.name->setPlaceholderText(Tr::tr("One of your own"));
        own.pattern->setPlaceholderText(Tr::tr("A regular expression with the value in brackets"));
        own.pattern->setCursorPosition(0);
        for (int place = 0;
             QWidget * widget : QList<QWidget *>{own.tick, own.name, own.pattern, own.values})
            m_grid->addWidget(widget, line, place++);
        connect(own.tick, &QCheckBox::toggled, this, &ImportDialog::updatePreview);
        for (QLineEdit *edit : {own.name, own.pattern}) {
            connect(edit, &QLineEdit::textEdited, this, [this, own] {
                own.tick->setChecked(true);
                updatePreview();
            });
        }
    }

    void showValues(QLabel *label, const QString &text, bool isProblem)
    {
        label->setText(text);
        setRole(label, isProblem ? "error" : "");
        m_hasProblem = m_hasProblem || isProblem;
    }

    void updatePreview()
    {
        m_chosen.clear();
        m_hasProblem = false;
        QList<QLabel *> labels;
        for (const FactorRow &own : m_rows) {
            if (!own.tick->isChecked() || own.pattern->text().isEmpty())
                continue;
            const Result<Factor> factor =
                Factor::create(own.name->text().trimmed(), own.pattern->text());
            if (!factor) {
                showValues(own.values, factor.error().cause, true);
            } else if (std::ranges::count(m_chosen, factor->name(), &Factor::name) > 0) {
                showValues(own.values, Tr::tr("Another factor has this name."), true);
            } else {
                m_chosen.push_back(*factor);
                labels << own.values;
            }
        }
        m_apply->setEnabled(false);
        m_job.start(
            {},
            [runs = m_runs, factors = m_chosen](const Progress &) {
                return previewOf(*runs, factors);
            },
            [this, labels](const GroupingPreview &preview) {
                for (qsizetype i = 0; i < labels.size(); ++i)
                    showValues(labels[i], describeValues(preview.values[i]),
                               preview.values[i].isEmpty());
                m_summary->setText(preview.summary);
                m_table->setRows(preview.table);
                m_apply->setEnabled(!m_hasProblem);
            });
    }

    std::shared_ptr<const std::vector<ImportedRun>> m_runs;
    std::vector<FactorRow> m_rows;
    std::vector<Factor> m_chosen;
    bool m_hasProblem = false;
    QGridLayout *m_grid;
    QLabel *m_summary;
    TextTable *m_table;
    QPushButton *m_apply;
    Job m_job;
};

} // namespace

Result<FactorChoices> FactorChoices::of(const QString &database, const Progress &progress)
{
    const Result<std::vector<Session>> sessions = readSessions(database);
    if (!sessions)
        return fail(sessions.error());
    const auto session = std::ranges::find(*sessions, Origin::Imported,
                                           [](const Session &own) { return own.info.origin; });
    if (session == sessions->end() || session->runs.empty())
        return fail(database, Tr::tr("The file has no imported runs."),
                    Tr::tr("Factors are for imports only."));
    return importedRunsOf(*session, progress).map([&](std::vector<ImportedRun> runs) {
        FactorChoices choices{.inUse = Factor::storedIn(session->info.overrides)};
        for (const Factor &factor : choices.inUse)
            choices.proposals.push_back({factor, valuesOf(factor, runs), true});
        std::ranges::move(proposeFactors(runs, choices.inUse),
                          std::back_inserter(choices.proposals));
        choices.runs = std::make_shared<const std::vector<ImportedRun>>(std::move(runs));
        return choices;
    });
}

void openImportDialog(QWidget *parent, const FactorChoices &choices,
                      const std::function<void(const std::vector<Factor> &)> &apply)
{
    (new ImportDialog(parent, choices, apply))->open();
}

} // namespace ringside
