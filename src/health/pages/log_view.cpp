#include "health/pages/log_view.h"

#include "base/format.h"
#include "gui/kit/controls.h"
#include "gui/kit/look.h"

namespace ringside {

LogView::LogView(std::shared_ptr<const explain::JobLog> log)
    : m_log(std::move(log)), m_files(narrowCombo(Tr::tr("File"), 24)), m_search(new QLineEdit),
      m_status(plainLabel({}, "secondary")),
      m_earlier(
          pushButton(Tr::tr("Earlier"), this, [this] { load(m_shown.firstLine, {}, false); })),
      m_later(pushButton(Tr::tr("Later"), this,
                         [this] { load(m_shown.firstLine + m_shown.lines.size(), {}, false); })),
      m_text(codeView())
{
    QStringList names;
    for (const explain::LogSource &source : m_log->sources)
        names << (source.member.isEmpty() ? source.name().section(u'/', -1) : source.member);
    m_files->addItems(names);
    m_search->setPlaceholderText(Tr::tr("Find in this file"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_status->setWordWrap(false);
    m_text->setAccessibleName(Tr::tr("Log"));
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    setLayout(column(
        {row({m_files, Stretched{m_search}, m_status, m_earlier, m_later}), Stretched{m_text}}));
    connect(m_files, &QComboBox::activated, this, [this] { load(1, {}, false); });
    connect(m_search, &QLineEdit::textEdited, this, [this] { m_markedLine = 0; });
    connect(m_search, &QLineEdit::returnPressed, this,
            [this] { load(m_markedLine + 1, m_search->text(), true); });
}

void LogView::showLine(int source, qint64 line)
{
    m_files->setCurrentIndex(source);
    load(line, {}, true);
}

void LogView::showAnything()
{
    if (m_shown.lines.isEmpty() && !m_reading.isRunning())
        load(1, {}, false);
}

void LogView::load(qint64 line, const QString &search, bool marks)
{
    m_reading.start(
        Tr::tr("Reading %1").arg(m_files->currentText()),
        [source = m_log->sources[m_files->currentIndex()], line, search](const Progress &progress) {
            return explain::readExcerpt(source, line, search, progress);
        },
        [this, marks](const Result<explain::Excerpt> &excerpt) {
            if (excerpt && excerpt->foundLine > 0)
                return display(*excerpt, marks);
            // The next search starts again from the top.
            m_markedLine = 0;
            m_status->setText(excerpt ? Tr::tr("No further match") : excerpt.error().cause);
        });
}

void LogView::display(const explain::Excerpt &excerpt, bool marks)
{
    m_shown = excerpt;
    m_markedLine = marks ? excerpt.foundLine : 0;
    const qint64 lastLine = excerpt.firstLine + excerpt.lines.size() - 1;
    const auto digits = int(QString::number(lastLine).size());
    QString text;
    for (qint64 number = excerpt.firstLine; const QString &line : excerpt.lines)
        text += u"%1  "_s.arg(number++, digits)
                + QString(line).replace(QChar::ParagraphSeparator, u' ') + u'\n';
    m_text->setPlainText(text);
    QTextEdit::ExtraSelection mark{QTextCursor(m_text->document()->findBlockByNumber(
                                       int(excerpt.foundLine - excerpt.firstLine))),
                                   {}};
    QColor colour = currentTheme().warning;
    colour.setAlphaF(0.25);
    mark.format.setBackground(colour);
    mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    m_text->setExtraSelections(marks ? QList{mark} : QList<QTextEdit::ExtraSelection>());
    m_text->setTextCursor(mark.cursor);
    m_text->centerCursor();
    m_status->setText(
        Tr::tr("Lines %1 to %2").arg(formatCount(excerpt.firstLine), formatCount(lastLine)));
    m_earlier->setEnabled(excerpt.firstLine > 1);
    m_later->setEnabled(excerpt.hasMore);
}

} // namespace ringside
