#pragma once

#include "gui/kit/page.h"
#include "tuning/pages/configure/config_document.h"

class QLabel;
class QStackedWidget;

namespace ringside {

class Banner;

/// Shows a config as a form and as YAML, with its problems and its cost.
class ConfigurePage : public Page
{
    Q_OBJECT

public:
    /// Makes the page. The actions in `firstSteps` are offered while nothing is open.
    explicit ConfigurePage(const QList<QAction *> &firstSteps, QWidget *parent = nullptr);
    ~ConfigurePage() override;

    QList<QAction *> menuActions() const override { return m_actions; }
    bool mayClose() override;

    void open(const QString &path);
    void create();
    /// Opens a config that is in no file yet.
    void startWith(const Result<QString> &text);
    /// Offers what a crash left unsaved, and returns whether there was any.
    bool offerRecovery();

signals:
    void runRequested(const QString &path);

private:
    void showEditor();
    void showFileState();
    /// Saves the config, and calls `then` only if that worked.
    void save(const std::function<void()> &then = {});
    void saveAs(const std::function<void()> &then = {});
    void store(const QString &path, bool overwrite, const std::function<void()> &then);
    /// Calls `then` to replace the document. If there is unsaved work, it asks the user first.
    void replaceDocument(const std::function<void()> &then);
    void noteChangeElsewhere();
    void offerConflictChoices(const QString &text, const std::function<void()> &then);
    void run();

    ConfigDocument m_document;
    std::unique_ptr<Draft> m_orphan;
    bool m_abandoned = false; ///< It is true if the user chose not to save the text as it is.
    QList<QAction *> m_actions;
    Banner *m_banner;
    QLabel *m_title;
    QStackedWidget *m_content;
};

} // namespace ringside
