#include "tuning/pages/configure/yaml_view.h"

#include "gui/kit/controls.h"
#include "gui/kit/look.h"
#include "gui/kit/yaml_highlighter.h"
#include "tuning/editing/assistance.h"

namespace ringside {
namespace {

constexpr qsizetype MostMarkedLines = 300;

QColor colourOf(Severity severity)
{
    return severity == Severity::Error ? currentTheme().error : currentTheme().warning;
}

} // namespace

YamlView::YamlView(ConfigDocument &document)
    : m_document(document), m_gutter(new QWidget(this)),
      m_completer(new QCompleter(new QStringListModel(this), this)),
      m_highlighter(new YamlHighlighter(document.textDocument()))
{
    setDocument(document.textDocument());
    setFont(fixedFont());
    document.textDocument()->setDefaultFont(fixedFont());
    setFrameShape(QFrame::NoFrame);
    setLineWrapMode(NoWrap);
    setAccessibleName(Tr::tr("YAML"));
    m_gutter->installEventFilter(this);
    m_completer->setWidget(this);
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    m_completer->setFilterMode(Qt::MatchContains);
    connect(m_completer, qOverload<const QString &>(&QCompleter::activated), this,
            &YamlView::insertCompletion);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &YamlView::fitGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(&document, &ConfigDocument::checked, this, &YamlView::markProblems);
    // The view follows a change that is made in the form, so that the user can see it.
    connect(
        document.textDocument(), &QTextDocument::contentsChange, this,
        [this](int position) {
            if (!hasFocus() && m_document.textDocument()->isUndoAvailable()) {
                QTextCursor cursor = textCursor();
                cursor.setPosition(
                    std::min(position + 1, m_document.textDocument()->characterCount() - 1));
                cursor.movePosition(QTextCursor::StartOfBlock);
                setTextCursor(cursor);
            }
        },
        Qt::QueuedConnection);
}

void YamlView::goToLine(qint64 line)
{
    setTextCursor(QTextCursor(
        document()->findBlockByNumber(int(std::clamp<qint64>(line - 1, 0, blockCount() - 1)))));
    centerCursor();
    setFocus();
}

void YamlView::fitGutter()
{
    const int width =
        fontMetrics().horizontalAdvance(QString::number(std::max(10, blockCount()))) + 16;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(0, 0, width, viewport()->height());
}

void YamlView::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), currentTheme().plot);
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF line = blockBoundingGeometry(block).translated(contentOffset());
        if (line.top() > m_gutter->height())
            break;
        const auto worst = m_worstByLine.constFind(block.blockNumber() + 1);
        painter.setPen(worst == m_worstByLine.cend() ? currentTheme().axis : colourOf(*worst));
        painter.drawText(QRectF(0, line.top(), m_gutter->width() - 6, line.height()),
                         Qt::AlignRight, QString::number(block.blockNumber() + 1));
        if (worst != m_worstByLine.cend())
            painter.fillRect(QRectF(1, line.top() + 1, 3, fontMetrics().height() - 2),
                             colourOf(*worst));
    }
}

void YamlView::markProblems()
{
    m_worstByLine.clear();
    for (const ConfigIssue &issue : m_document.reading().issues.all) {
        if (issue.problem.file == m_document.path() && m_worstByLine.size() < MostMarkedLines)
            m_worstByLine[issue.problem.line] = std::min(
                issue.severity, m_worstByLine.value(issue.problem.line, Severity::Warning));
    }
    QList<QTextEdit::ExtraSelection> marks;
    for (const auto &[line, severity] : std::as_const(m_worstByLine).asKeyValueRange()) {
        QTextEdit::ExtraSelection mark{QTextCursor(document()->findBlockByNumber(int(line - 1))),
                                       {}};
        mark.format.setBackground(mixed(currentTheme().plot, colourOf(severity), 0.12));
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
        if (line >= 1 && line <= blockCount())
            marks << mark;
    }
    setExtraSelections(marks);
    m_gutter->update();
}

bool YamlView::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto *hover = static_cast<QHelpEvent *>(event);
    const QTextCursor cursor = cursorForPosition(hover->pos());
    QStringList lines;
    for (const ConfigIssue &issue : m_document.reading().issues.all) {
        if (issue.problem.line == cursor.blockNumber() + 1)
            lines << issue.problem.message();
    }
    lines << helpAt(m_document.text(), cursor.position());
    QToolTip::showText(hover->globalPos(), plainTip(lines.join(u'\n').trimmed()), this);
    return true;
}

bool YamlView::eventFilter(QObject *watched, QEvent *event)
{
    if (watched != m_gutter || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    paintGutter();
    return true;
}

void YamlView::keyPressEvent(QKeyEvent *event)
{
    const bool isReturn = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool isTab = event->key() == Qt::Key_Tab && event->modifiers() == Qt::NoModifier;
    QAbstractItemView *offers = m_completer->popup();
    if (offers->isVisible() && (isTab || (isReturn && offers->currentIndex().isValid()))) {
        insertCompletion(
            offers->model()->index(std::max(0, offers->currentIndex().row()), 0).data().toString());
        offers->hide();
    } else if (offers->isVisible() && event->key() == Qt::Key_Escape) {
        offers->hide();
    } else if (event->key() == Qt::Key_Space && event->modifiers().testFlag(Qt::ControlModifier)) {
        offerCompletions(true);
    } else if (isTab) {
        insertPlainText(u"  "_s);
    } else if (isReturn) {
        static const QRegularExpression indent(u"^ *"_s);
        const QString before = textCursor().block().text().left(textCursor().positionInBlock());
        m_completer->popup()->hide();
        insertPlainText(u'\n' + indent.match(before).captured()
                        + (before.trimmed().endsWith(u':') ? u"  "_s : QString()));
        ensureCursorVisible();
    } else {
        QPlainTextEdit::keyPressEvent(event);
        const bool typedWord =
            !event->text().isEmpty()
            && (event->text().front().isLetterOrNumber() || event->text() == u"_");
        if (typedWord || m_completer->popup()->isVisible())
            offerCompletions(false);
    }
}

void YamlView::offerCompletions(bool asked)
{
    const QString text = m_document.text();
    const int position = textCursor().position();
    const Completion completion = completionAt(text, position);
    const QString start = text.sliced(completion.begin, position - completion.begin);
    qobject_cast<QStringListModel *>(m_completer->model())->setStringList(completion.candidates);
    m_completer->setCompletionPrefix(start);
    if (m_completer->completionCount() == 0
        || (!asked && (start.size() < 2 || completion.candidates.contains(start)))) {
        m_completer->popup()->hide();
        return;
    }
    QRect place = cursorRect().translated(viewport()->pos());
    place.setWidth(m_completer->popup()->sizeHintForColumn(0) + 30);
    m_completer->complete(place);
}

void YamlView::insertCompletion(const QString &completion)
{
    QTextCursor cursor = textCursor();
    cursor.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor,
                        int(m_completer->completionPrefix().size()));
    const bool hasColon = document()->characterAt(cursor.anchor()) == u':';
    cursor.insertText(hasColon ? completion.section(u':', 0, 0) : completion);
    setTextCursor(cursor);
}

void YamlView::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    fitGutter();
}

void YamlView::changeEvent(QEvent *event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::StyleChange) {
        m_highlighter->rehighlight();
        markProblems();
    }
}

} // namespace ringside
