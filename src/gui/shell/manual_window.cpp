#include "gui/shell/manual_window.h"

#include "base/files.h"
#include "gui/kit/controls.h"
#include "gui/kit/look.h"
#include "gui/shell/help.h"
#include "render/theme.h"

namespace ringside {
namespace {

constexpr int ImageWidth = 720;

QString pageText(const QString &file)
{
    return bundledText("docs/"_L1 + file);
}

/// Spaces the headings, shades the code and scales the pictures. Qt's Markdown has no style sheet,
/// and sets everything tight.
void styleBlocks(QTextDocument &document)
{
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(block == document.begin() ? 0 : 22);
            format.setBottomMargin(8);
        } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(currentTheme().grid);
            format.setNonBreakableLines(false);
        }
        cursor.setBlockFormat(format);
        for (const QTextLayout::FormatRange &range : block.textFormats()) {
            QTextImageFormat image = range.format.toImageFormat();
            if (!image.isValid())
                continue;
            document.addResource(QTextDocument::ImageResource, image.name(),
                                 QImage(":/docs/"_L1 + image.name())
                                     .scaledToWidth(2 * ImageWidth, Qt::SmoothTransformation));
            image.setWidth(ImageWidth);
            cursor.setPosition(block.position() + range.start);
            cursor.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor);
            cursor.setCharFormat(image);
        }
    }
}

void styleTables(const QTextDocument &document)
{
    for (QTextFrame *frame : document.rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderBrush(currentTheme().grid);
            format.setCellPadding(5);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
}

} // namespace

ManualWindow::ManualWindow(QWidget *parent)
    : QDialog(parent), m_search(new QLineEdit), m_pages(new QListWidget), m_text(new QTextBrowser)
{
    setWindowTitle(Tr::tr("Ringside Manual"));
    m_search->setPlaceholderText(Tr::tr("Search the manual"));
    m_search->setAccessibleName(Tr::tr("Search the manual"));
    m_search->setClearButtonEnabled(true);
    m_pages->setAccessibleName(Tr::tr("Pages"));
    m_pages->setSpacing(2);
    m_pages->setWordWrap(true);
    m_text->setAccessibleName(Tr::tr("Manual"));
    m_text->setOpenLinks(false);
    m_text->document()->setDocumentMargin(20);
    QPushButton *keys =
        pushButton(Tr::tr("Keyboard Shortcuts"), this, [parent] { showShortcuts(parent); });
    keys->setAutoDefault(false);
    QWidget *side = holding(column({m_search, m_pages, keys}));
    side->setFixedWidth(15 * fontMetrics().height());
    setLayout(row({side, Stretched{m_text}}));
    resize(QSize(1100, 800).boundedTo(screen()->availableSize()));

    connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::listPages);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (!m_text->find(m_search->text()) && m_pages->count() > 0)
            m_pages->setCurrentRow((m_pages->currentRow() + 1) % m_pages->count());
    });
    connect(m_pages, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem *item) {
        if (item)
            showPage(item->data(Qt::UserRole).toString());
    });
    connect(m_text, &QTextBrowser::anchorClicked, this, [this](const QUrl &link) {
        if (link.isRelative())
            showTopic(link);
        else
            QDesktopServices::openUrl(link);
    });
    listPages();
}

void ManualWindow::listPages()
{
    static const QRegularExpression entry(uR"(\| \[([^\]]+)\]\(docs/([\w-]+\.md)\))"_s);
    m_pages->clear();
    for (const QRegularExpressionMatch &page : entry.globalMatch(bundledText(u"README.md"_s))) {
        if (pageText(page.captured(2)).contains(m_search->text(), Qt::CaseInsensitive))
            (new QListWidgetItem(page.captured(1), m_pages))
                ->setData(Qt::UserRole, page.captured(2));
    }
    if (m_pages->count() == 0)
        m_text->setPlainText(Tr::tr("No page has these words."));
    m_pages->setCurrentRow(0);
}

void ManualWindow::showPage(const QString &file)
{
    m_text->setMarkdown(pageText(file));
    styleBlocks(*m_text->document());
    styleTables(*m_text->document());
    m_text->moveCursor(QTextCursor::Start);
    m_text->find(m_search->text());
}

void ManualWindow::showTopic(const QUrl &topic)
{
    if (!topic.path().isEmpty())
        m_search->clear();
    for (int page = 0; page < m_pages->count(); ++page) {
        if (m_pages->item(page)->data(Qt::UserRole) == topic.path())
            m_pages->setCurrentRow(page);
    }
    if (topic.hasFragment())
        scrollToHeading(topic.fragment());
}

void ManualWindow::scrollToHeading(const QString &anchor)
{
    static const QRegularExpression dropped(uR"([^\w -])"_s);
    const QTextDocument &document = *m_text->document();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0
            && block.text().toLower().remove(dropped).replace(u' ', u'-') == anchor) {
            m_text->setTextCursor(QTextCursor(block));
            m_text->verticalScrollBar()->setValue(
                int(document.documentLayout()->blockBoundingRect(block).top()) - 10);
        }
    }
}

} // namespace ringside
