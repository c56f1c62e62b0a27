#include "io/pages/rule_editor.h"

#include "base/files.h"
#include "base/format.h"
#include "base/outputs.h"
#include "base/yaml_section.h"
#include "gui/kit/controls.h"
#include "gui/kit/text_table.h"
#include "gui/kit/yaml_highlighter.h"

namespace ringside {

RuleEditor::RuleEditor(const std::function<void(const QString &)> &edited)
    : m_text(codeView()), m_problems(plainLabel()), m_matches(new TextTable)
{
    m_text->setReadOnly(false);
    m_text->setTextInteractionFlags(Qt::TextEditorInteraction);
    m_text->setTabChangesFocus(true);
    m_text->setAccessibleName(Tr::tr("Rules"));
    new YamlHighlighter(m_text->document());
    m_problems->setObjectName(u"ruleProblems"_s);
    m_matches->setAccessibleName(Tr::tr("Matches"));
    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(m_text, &QPlainTextEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_pause, &QTimer::timeout, this, [this, edited] {
        keepChanges();
        edited(m_text->toPlainText());
    });
    QBoxLayout *buttons =
        row({pushButton(Tr::tr("Open…"), this, [this] { openFile(); }),
             pushButton(Tr::tr("Save As…"), this, [this] { saveFile(); }),
             pushButton(Tr::tr("Ringside's Own"), this, [this] { setText(io::ownRulesText()); }),
             Stretched{}});
    setLayout(row({keptSplitter(u"rules"_s, Qt::Horizontal,
                                {holding(column({Stretched{m_text}, buttons}), 4),
                                 holding(column({m_problems, Stretched{m_matches}}), 4)},
                                {520, 460}, 0)}));
}

RuleEditor::~RuleEditor()
{
    if (m_pause.isActive())
        keepChanges();
}

bool RuleEditor::begin(const QString &tracePath, const QString &rules)
{
    setText(rules);
    const std::optional<QString> kept = m_kept.emplace(QStringList{u"rules"_s, tracePath}).text();
    if (kept == rules)
        m_stored = io::ownRulesText();
    else if (kept)
        replaceText(*kept);
    return kept.has_value();
}

void RuleEditor::keepChanges()
{
    if (m_kept)
        m_text->toPlainText() == m_stored ? m_kept->discard() : m_kept->keep(m_text->toPlainText());
}

void RuleEditor::setText(const QString &text)
{
    replaceText(text);
    m_stored = m_text->toPlainText();
}

void RuleEditor::replaceText(const QString &text)
{
    if (m_text->document()->isEmpty()) {
        m_text->setPlainText(text);
        return m_pause.stop();
    }
    QTextCursor all(m_text->document()); // An edit through a cursor can be undone.
    all.select(QTextCursor::Document);
    all.insertText(text);
}

void RuleEditor::display(const TraceState &state)
{
    QList<QStringList> rows = {
        {Tr::tr("Rule"), Tr::tr("View"), Tr::tr("Row"), Tr::tr("Severity"), Tr::tr("Metrics")}};
    qsizetype count = 0;
    for (const io::RuleMatch &match : state.matches.all) {
        count += std::ssize(match.rows);
        for (const io::RuleMatch::Row &own : match.rows | std::views::take(500)) {
            QStringList metrics;
            for (auto metric = own.metrics.begin(); metric != own.metrics.end(); ++metric)
                metrics << metric.key() + u' '
                               + formatNumber(metric->isDouble() ? std::optional(metric->toDouble())
                                                                 : std::nullopt);
            rows << QStringList{match.rule.factType, match.view, own.key,
                                formatNumber(own.severity), metrics.join(", "_L1)};
        }
    }
    m_matches->setRows(rows);
    QStringList problems;
    for (const Problem &problem : state.matches.warnings | std::views::take(4))
        problems << Tr::tr("Line %1: %2").arg(problem.line).arg(problem.message());
    m_problems->setText(problems.isEmpty() ? Tr::tr("%n row(s) match.", nullptr, count)
                                           : problems.join(u'\n'));
    setRole(m_problems, problems.isEmpty() ? "secondary" : "error");
}

void RuleEditor::openFile()
{
    askToOpen(this, Tr::tr("Open Rules"),
              {Tr::tr("YAML files (*.yaml *.yml)"), Tr::tr("All files (*)")},
              [this](const QStringList &paths) {
                  const Result<QString> text = readStrictText(paths.value(0), MaxYamlBytes);
                  text ? setText(*text) : m_problems->setText(text.error().text());
              });
}

void RuleEditor::saveFile()
{
    askToSave(this, Tr::tr("Save Rules"), u"rules"_s, u"yaml"_s, [this](const QString &path) {
        const Result<void> saved =
            writeOutput(path, m_text->toPlainText().toUtf8(), {.ownPattern = uR"(\brules"? *:)"_s});
        m_stored = saved ? m_text->toPlainText() : m_stored;
        keepChanges();
        m_problems->setText(saved ? Tr::tr("Saved %1.").arg(path) : saved.error().text());
    });
}

} // namespace ringside
