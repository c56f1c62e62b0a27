#include "tuning/pages/configure/configure_page.h"

#include "gui/kit/banner.h"
#include "gui/kit/controls.h"
#include "tuning/pages/configure/config_form.h"
#include "tuning/pages/configure/estimate_card.h"
#include "tuning/pages/configure/problem_list.h"
#include "tuning/pages/configure/starter_dialog.h"
#include "tuning/pages/configure/yaml_view.h"

namespace ringside {

ConfigurePage::ConfigurePage(const QList<QAction *> &firstSteps, QWidget *parent)
    : Page(parent), m_document(this), m_banner(new Banner), m_title(headingLabel({})),
      m_content(new QStackedWidget)
{
    m_content->addWidget(emptyState(
        Tr::tr("Write a config here. It is checked as you type, before it costs any cluster time."),
        firstSteps));
    m_title->setObjectName(u"configTitle"_s);
    m_title->setParent(this);
    m_title->hide();
    setLayout(column({m_banner, Stretched{m_content}}));
    layout()->setContentsMargins(8, 8, 8, 8);
    m_actions = {newAction(this, Tr::tr("&Save"), QKeySequence::Save, [this] { save(); }),
                 newAction(this, Tr::tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                           [this] { saveAs(); }),
                 newAction(this, Tr::tr("&Undo"), QKeySequence::Undo,
                           [this] { m_document.textDocument()->undo(); }),
                 newAction(this, Tr::tr("R&edo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z,
                           [this] { m_document.textDocument()->redo(); }),
                 newAction(this, Tr::tr("&Run…"), Qt::CTRL | Qt::Key_R, [this] { run(); })};
    for (QAction *action : std::as_const(m_actions))
        action->setEnabled(false);
    connect(&m_document, &ConfigDocument::fileStateChanged, this, &ConfigurePage::showFileState);
    connect(&m_document, &ConfigDocument::changedElsewhere, this,
            &ConfigurePage::noteChangeElsewhere);
    connect(&m_document, &ConfigDocument::refused, this, [this](const Problem &problem) {
        m_banner->showMessage(Banner::Kind::Error, problem.text());
    });
}

ConfigurePage::~ConfigurePage()
{
    m_document.blockSignals(true);
    delete m_content; // The widgets must go before the document that they show.
}

/// Shows the editor. It is built at first use, so that the window does not wait for it.
void ConfigurePage::showEditor()
{
    m_banner->hide();
    if (m_content->count() > 1)
        return;
    auto *yaml = new YamlView(m_document);
    QWidget *problems = newProblemList(m_document, [yaml](qint64 line) { yaml->goToLine(line); });
    QSplitter *text = keptSplitter(u"yaml-and-problems"_s, Qt::Vertical,
                                   {card(column({yaml}), 4), problems}, {400, 120}, 0);
    QSplitter *sides = keptSplitter(u"form-and-yaml"_s, Qt::Horizontal,
                                    {newConfigForm(m_document), text}, {580, 600}, 1);
    m_title->setIndent(4);
    QBoxLayout *head =
        row({Stretched{m_title}, pushButton(Tr::tr("Save"), this, [this] { save(); }),
             pushButton(Tr::tr("Run…"), this, [this] { run(); }, "primary")});
    m_content->setCurrentIndex(m_content->addWidget(
        holding(column({head, Stretched{sides}, newEstimateCard(m_document)}))));
    m_title->show();
    for (QAction *action : std::as_const(m_actions))
        action->setEnabled(true);
}

void ConfigurePage::showFileState()
{
    m_abandoned = false;
    const QString name = m_document.path().isEmpty() ? Tr::tr("New configuration")
                                                     : QFileInfo(m_document.path()).fileName();
    m_title->setText(m_document.isModified() ? Tr::tr("%1 (not saved)").arg(name) : name);
    emit statusChanged(m_document.path());
}

void ConfigurePage::open(const QString &path)
{
    replaceDocument([this, path] {
        if (const Result<void> opened = m_document.open(path); !opened)
            return m_banner->showMessage(Banner::Kind::Error, opened.error().text());
        showEditor();
        emit fileUsed(path);
    });
}

void ConfigurePage::create()
{
    openStarterDialog(this, [this](const QString &text) { startWith(text); });
}

void ConfigurePage::startWith(const Result<QString> &text)
{
    if (!text)
        return m_banner->showMessage(Banner::Kind::Error, text.error().text());
    replaceDocument([this, own = *text] {
        m_document.start({.text = own});
        showEditor();
    });
}

bool ConfigurePage::offerRecovery()
{
    m_orphan = Draft::orphan();
    if (!m_orphan)
        return false;
    const Draft::Content content = m_orphan->content().value_or(Draft::Content());
    m_banner->showMessage(
        Banner::Kind::Warning,
        Tr::tr("Ringside ended with unsaved changes to %1.")
            .arg(content.path.isEmpty() ? Tr::tr("a new configuration") : content.path));
    m_banner->addChoice(Tr::tr("Restore"), [this, content] {
        replaceDocument([this, content] {
            m_document.start(content);
            m_document.keepDraft();
            m_orphan->discard();
            showEditor();
        });
    });
    m_banner->addChoice(Tr::tr("Discard"), [this] {
        m_orphan->discard();
        m_banner->hide();
    });
    return true;
}

void ConfigurePage::replaceDocument(const std::function<void()> &then)
{
    if (!m_document.isModified() || m_abandoned)
        return then();
    auto *question = new QMessageBox(
        QMessageBox::Question, Tr::tr("Unsaved Changes"), Tr::tr("Save the changes to the config?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question, &QMessageBox::finished, this, [this, then](int answer) {
        if (answer == QMessageBox::Save) {
            save(then);
        } else if (answer == QMessageBox::Discard) {
            m_abandoned = true;
            then();
        }
    });
    question->open();
}

bool ConfigurePage::mayClose()
{
    if (m_document.isModified() && !m_abandoned) {
        replaceDocument([this] { QTimer::singleShot(0, window(), &QWidget::close); });
        return false;
    }
    m_document.discardDraft();
    return true;
}

void ConfigurePage::save(const std::function<void()> &then)
{
    if (m_document.path().isEmpty())
        saveAs(then);
    else
        store(m_document.path(), false, then);
}

void ConfigurePage::saveAs(const std::function<void()> &then)
{
    askToSave(this, Tr::tr("Save Configuration"), u"config"_s, u"yaml"_s,
              [this, then](const QString &path) { store(path, true, then); });
}

void ConfigurePage::store(const QString &path, bool overwrite, const std::function<void()> &then)
{
    if (const Result<void> saved = m_document.save(path, overwrite); !saved) {
        if (!overwrite && m_document.changedOnDisk())
            return offerConflictChoices(saved.error().text(), then);
        return m_banner->showMessage(Banner::Kind::Error, saved.error().text());
    }
    m_banner->hide();
    emit fileUsed(path);
    if (then)
        then();
}

void ConfigurePage::noteChangeElsewhere()
{
    if (m_document.isModified())
        return offerConflictChoices(
            Tr::tr("Someone else has changed the file, and you have unsaved changes."), {});
    m_banner->showMessage(Banner::Kind::Information,
                          Tr::tr("Someone else changed the file, so it was read again."));
    m_document.reload();
}

void ConfigurePage::offerConflictChoices(const QString &text, const std::function<void()> &then)
{
    m_banner->showMessage(Banner::Kind::Warning, text);
    m_banner->addChoice(Tr::tr("Take Theirs"), [this] {
        m_banner->hide();
        m_document.reload();
    });
    m_banner->addChoice(Tr::tr("Save Mine As…"), [this, then] { saveAs(then); });
    m_banner->addChoice(Tr::tr("Overwrite"),
                        [this, then] { store(m_document.path(), true, then); });
}

void ConfigurePage::run()
{
    if (const Result<Config> config = m_document.config(); !config)
        return m_banner->showMessage(
            Banner::Kind::Error,
            Tr::tr("It cannot run yet. Line %1: %2")
                .arg(QString::number(config.error().line), config.error().message()));
    // The config is saved first, because its folder is where relative paths start and the results
    // go.
    save([this] { emit runRequested(m_document.path()); });
}

} // namespace ringside
