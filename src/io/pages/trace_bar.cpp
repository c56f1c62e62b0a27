#include "io/pages/trace_bar.h"

#include "gui/kit/controls.h"
#include "io/charts/trace_report.h"

namespace ringside {

TraceBar::TraceBar(TraceChoices &wishes, std::function<void()> changed)
    : m_wishes(wishes), m_changed(std::move(changed)), m_preset(narrowCombo(Tr::tr("Preset"), 14)),
      m_data(pathField(Tr::tr("Data paths"), u"/data"_s, wishes.layers.dataPaths)),
      m_checkpoints(
          pathField(Tr::tr("Checkpoint paths"), u"/checkpoint"_s, wishes.layers.checkpointPaths)),
      m_ranks(new QLineEdit), m_follow(new QCheckBox(Tr::tr("Follow"))),
      m_tune(new QPushButton(Tr::tr("Tune…"))), m_chips(row({Stretched{}}, 4))
{
    connect(m_preset, &QComboBox::activated, this, &TraceBar::choosePreset);
    m_ranks->setAccessibleName(Tr::tr("Selected ranks"));
    m_ranks->setPlaceholderText(Tr::tr("Ranks or hosts"));
    m_ranks->setToolTip(Tr::tr("Ranks, ranges and hosts, such as 3, 8-15, node7"));
    connect(m_ranks, &QLineEdit::returnPressed, this, &TraceBar::chooseRanks);
    m_follow->setToolTip(Tr::tr("Read the trace again whenever it grows"));
    m_tune->setToolTip(Tr::tr("Make a config that tries what the findings propose"));
    setRole(m_tune, "primary");
    setLayout(column({row({m_preset, Stretched{m_data}, Stretched{m_checkpoints},
                           Stretched{m_ranks}, m_follow, m_tune}),
                      m_chips},
                     4));
    const std::array<std::function<void()>, 3> widenings = {[this] { m_wishes.times.reset(); },
                                                            [this] { m_wishes.processes.clear(); },
                                                            [this] { m_wishes.files.clear(); }};
    for (const std::function<void()> &widen : widenings) {
        QToolButton *chip = toolButton({}, u"close"_s);
        chip->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        chip->setLayoutDirection(Qt::RightToLeft);
        chip->setIconSize({12, 12});
        setRole(chip, "chip");
        connect(chip, &QToolButton::clicked, this, [this, widen] {
            widen();
            m_changed();
        });
        m_chips->insertWidget(m_chips->count() - 1, chip);
    }
}

QWidget *TraceBar::rankField() const
{
    return m_ranks;
}

QLineEdit *TraceBar::pathField(const QString &name, const QString &usual, QStringList &paths)
{
    auto *field = new QLineEdit;
    field->setAccessibleName(name);
    field->setPlaceholderText(u"%1: %2"_s.arg(name, usual));
    field->setToolTip(Tr::tr("Parts of paths, between commas"));
    connect(field, &QLineEdit::editingFinished, this, [this, field, &paths] {
        const QStringList typed =
            field->text().trimmed().split(QRegularExpression(uR"(\s*,\s*)"_s), Qt::SkipEmptyParts);
        if (std::exchange(paths, typed) != typed)
            m_changed();
    });
    return field;
}

void TraceBar::choosePreset(int index)
{
    const auto choose = [this](const QStringList &chosen) {
        m_wishes.layers.preset = chosen.value(0);
        m_changed();
    };
    if (index < io::presetNames().size())
        return choose({io::presetNames()[index]});
    askToOpen(this, Tr::tr("Choose a Preset"), {Tr::tr("YAML files (*.yaml *.yml)")}, choose);
}

void TraceBar::chooseRanks()
{
    const Result<std::set<int>> chosen = io::parseProcesses(*m_trace, m_ranks->text());
    setRole(m_ranks, chosen ? "" : "error");
    if (!chosen)
        return QToolTip::showText(m_ranks->mapToGlobal(m_ranks->rect().bottomLeft()),
                                  plainTip(chosen.error().message()), m_ranks);
    m_ranks->clear();
    m_wishes.chooseProcesses(*m_trace, *chosen);
    m_changed();
}

void TraceBar::display(const TraceState &state)
{
    m_trace = state.analysis->layering->trace;
    if (const QString &own = state.analysis->layering->preset.name;
        !m_preset->view()->isVisible()) {
        const qsizetype index = io::presetNames().indexOf(own);
        m_preset->clear();
        for (const QString &name :
             io::presetNames() + QStringList{index < 0 ? own : Tr::tr("from a file…")})
            m_preset->addItem(Tr::tr("Preset: %1").arg(name));
        m_preset->setCurrentIndex(index < 0 ? m_preset->count() - 1 : int(index));
    }
    for (const auto &[field, paths] : {std::pair(m_data, m_wishes.layers.dataPaths),
                                       {m_checkpoints, m_wishes.layers.checkpointPaths}}) {
        if (!field->hasFocus())
            field->setText(paths.join(", "_L1));
    }
    for (int index = 0;
         const QString &part : describeSelection(*m_trace, state.analysis->question.selection)) {
        auto *chip = qobject_cast<QToolButton *>(m_chips->itemAt(index++)->widget());
        chip->setText(QChar(0x200E)
                      + withoutMnemonics(fontMetrics().elidedText(part, Qt::ElideMiddle, 420))
                      + QChar(0x200E));
        chip->setAccessibleName(Tr::tr("Remove the filter %1").arg(part));
        chip->setVisible(!part.isEmpty());
    }
    m_tune->setEnabled(!state.findings.empty());
}

} // namespace ringside
