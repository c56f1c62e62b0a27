#include "tuning/pages/results/filter_bar.h"

#include "base/format.h"
#include "gui/kit/controls.h"
#include "gui/kit/look.h"
#include "tuning/analysis/setting_matrix.h"

namespace ringside {
namespace {

using Choices = QList<std::pair<QString, QVariant>>;

/// Fills a combo box, but only if its choices differ. Refilling would close an open list each time
/// a live session has a new run.
void offer(QComboBox *combo, const Choices &choices, const QVariant &current)
{
    Choices present;
    for (int i = 0; i < combo->count(); ++i)
        present.append({combo->itemText(i), combo->itemData(i)});
    if (present != choices) {
        combo->clear();
        for (const auto &[text, value] : choices)
            combo->addItem(text, value);
        combo->view()->setMinimumWidth(combo->view()->sizeHintForColumn(0) + 24);
    }
    if (const int index = std::max(0, combo->findData(current)); index != combo->currentIndex())
        combo->setCurrentIndex(index);
    combo->setHidden(choices.size() < 2);
}

QString nameBeforeCursor(const QLineEdit &edit)
{
    static const QRegularExpression name(uR"((?<![\w"'])[A-Za-z_]\w*$)"_s);
    return name.match(edit.text().first(edit.cursorPosition())).captured();
}

} // namespace

FilterBar::FilterBar(QWidget *parent)
    : QWidget(parent), m_workload(narrowCombo(Tr::tr("Workload"), 12)), m_filter(new QLineEdit),
      m_metric(narrowCombo(Tr::tr("Metric"), 10)), m_size(narrowCombo(Tr::tr("Message size"), 10)),
      m_chips(holding(row({}, 4))), m_error(plainLabel({}, "error")),
      m_completer(new QCompleter(new QStringListModel(this), this))
{
    m_filter->setAccessibleName(Tr::tr("Filter"));
    m_filter->setClearButtonEnabled(true);
    m_filter->addAction(themedIcon(u"filter"_s), QLineEdit::LeadingPosition);
    m_completer->setWidget(m_filter);
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    m_completer->setFilterMode(Qt::MatchContains);
    m_chips->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_chips->hide();
    m_error->hide();
    setLayout(
        column({row({m_workload, Stretched{m_filter}, m_metric, m_size}), m_chips, m_error}, 4));

    const auto applyTyped = [this] {
        m_typing.stop();
        if (m_filter->text() != m_state.typedFilter)
            change([&](ViewState &state) { state.typedFilter = m_filter->text(); });
    };
    m_typing.setSingleShot(true);
    connect(&m_typing, &QTimer::timeout, this, applyTyped);
    connect(m_filter, &QLineEdit::editingFinished, this, applyTyped);
    connect(m_filter, &QLineEdit::textEdited, this, [this] {
        m_typing.start(m_filter->text().isEmpty() ? 0 : 500);
        offerNames();
    });
    connect(m_completer, qOverload<const QString &>(&QCompleter::activated), this,
            [this](const QString &name) {
                m_filter->cursorBackward(true, int(nameBeforeCursor(*m_filter).size()));
                m_filter->insert(name + u' ');
            });
    connect(m_workload, &QComboBox::activated, this, [this] {
        change([&](ViewState &state) {
            state.workload = m_workload->currentData().toString();
            state.measure = {};
            state.selection.clear();
        });
    });
    connect(m_metric, &QComboBox::activated, this, [this] {
        change(
            [&](ViewState &state) { state.measure.metric = m_metric->currentData().toString(); });
    });
    connect(m_size, &QComboBox::activated, this, [this](int index) {
        change([&](ViewState &state) {
            state.measure.size =
                index == 0 ? std::nullopt : std::optional(m_size->currentData().toLongLong());
        });
    });
}

void FilterBar::change(const std::function<void(ViewState &)> &apply)
{
    ViewState changed = m_state;
    apply(changed);
    emit edited(changed);
}

void FilterBar::offerNames()
{
    const QString start = nameBeforeCursor(*m_filter);
    m_completer->setCompletionPrefix(start);
    const bool isWord =
        QStringList{u"and"_s, u"not"_s, u"or"_s, u"in"_s, u"an"_s, m_completer->currentCompletion()}
            .contains(start);
    if (start.size() >= 2 && !isWord)
        m_completer->complete();
    else
        m_completer->popup()->hide();
}

void FilterBar::setState(const ViewState &state, const ReviewPtr &review,
                         const SessionReviews &workloads, const std::vector<qint64> &sizes)
{
    const bool chipsChanged = state.chips != m_state.chips;
    m_state = state;
    if (!m_typing.isActive() && m_filter->text() != state.typedFilter)
        m_filter->setText(state.typedFilter);
    const Session &session = review->session();
    const QString knob = session.info.knobs.value(0, u"state"_s);
    const Run *best = session.find(review->answer.bestRunId.value_or(0));
    m_filter->setPlaceholderText(Tr::tr("Filter, such as %1")
                                     .arg(best && !session.info.knobs.isEmpty()
                                              ? filterFor(knob, best->knob(0))
                                              : uR"(state == "ok")"_s));
    if (auto *names = qobject_cast<QStringListModel *>(m_completer->model());
        names->stringList() != filterNames(session))
        names->setStringList(filterNames(session));

    Choices choices;
    const QStringList labels = workloadLabels(workloads);
    for (qsizetype i = 0; i < labels.size(); ++i)
        choices.append({labels[i], workloads[i]->history.workload.key()});
    offer(m_workload, choices, review->history.workload.key());
    choices = {{session.info.objective, QString()}};
    for (const QString &metric : session.metrics) {
        if (metric != session.info.objective)
            choices.append({metric, metric});
    }
    offer(m_metric, choices, state.measure.metric);
    choices = {
        {session.info.objective == u"avg_busbw" || geomeanMetrics().contains(session.info.objective)
             ? Tr::tr("All sizes")
             : Tr::tr("Scored size"),
         -1LL}};
    for (const qint64 size : sizes | std::views::take(sizes.size() > 1 ? sizes.size() : 0))
        choices.append({formatBytes(size), size});
    offer(m_size, choices, state.measure.size.value_or(-1));
    if (chipsChanged)
        showChips();
}

void FilterBar::showChips()
{
    auto *line = qobject_cast<QBoxLayout *>(m_chips->layout());
    while (const QLayoutItem *old = line->takeAt(0)) {
        if (old->widget()) {
            old->widget()->hide();
            // The chip is deleted later, because its own click may have led here.
            old->widget()->deleteLater();
        }
        delete old;
    }
    for (const QString &condition : m_state.chips) {
        QToolButton *chip = toolButton(Tr::tr("Remove the filter %1").arg(condition), u"close"_s);
        chip->setText(withoutMnemonics(condition));
        chip->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        chip->setIconSize({12, 12});
        chip->setMinimumWidth(40);
        setRole(chip, "chip");
        connect(chip, &QToolButton::clicked, this, [this, condition] {
            change([&](ViewState &state) { state.chips.removeAll(condition); });
        });
        line->addWidget(chip);
    }
    line->addStretch();
    m_chips->setHidden(m_state.chips.isEmpty());
}

void FilterBar::setError(const QString &text)
{
    m_error->setText(text);
    m_error->setHidden(text.isEmpty());
    setRole(m_filter, text.isEmpty() ? "" : "error");
}

void FilterBar::focusFilter()
{
    m_filter->setFocus();
    m_filter->selectAll();
}

} // namespace ringside
