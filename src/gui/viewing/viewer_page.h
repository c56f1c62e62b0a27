#pragma once

#include "gui/kit/page.h"
#include "gui/viewing/viewer.h"

class QPushButton;
class QStackedWidget;

namespace ringside {

class Banner;
class CardList;

/// Shows the list of what is open, beside one Viewer or a comparison.
class ViewerPage : public Page
{
    Q_OBJECT

public:
    /// A Maker is called on the GUI thread.
    using Maker = std::function<Viewer *(FigureSettings &)>;

    /// Holds what differs between viewer pages, such as the Network page and the I/O page.
    struct Kind {
        QString name; ///< Workspaces know the page by this name.
        QString purpose;
        QString example;
        /// This reads a path off the GUI thread. `state` is the one that the Viewer will be given.
        std::function<Result<std::vector<Maker>>(const QString &path, const QJsonObject &state,
                                                 const Progress &)>
            load;
        std::function<Viewer *(const std::vector<Viewer *> &, FigureSettings &)> compare;
        QList<QAction *> moreWaysToOpen;
    };

    ViewerPage(Kind kind, FigureSettings &figures, QAction *openFiles);

    QList<QAction *> menuActions() const override { return m_kind.moreWaysToOpen + m_actions; }
    void open(const QString &path, const QJsonObject &state = {});
    void openExample() { open(m_kind.example); }
    void showProblem(const Problem &problem);
    Viewer *current() const;
    const QString &name() const { return m_kind.name; }

    void addTo(Workspace &workspace) const;
    void restore(const Workspace &workspace);

protected:
    /// This constructor is for a page whose Kind needs the page itself. That page must call
    /// setUp().
    explicit ViewerPage(FigureSettings &figures);
    void setUp(Kind kind, QAction *openFiles);

private:
    void load(const QString &path, const QJsonObject &state,
              const std::function<void(Viewer *)> &adopt);
    /// Adds a viewer, in place of any that shows the same thing. Returns its row.
    int insert(Viewer *viewer);
    void remove(int index);
    void reload();
    void setComparing(bool comparing);
    void refresh();
    Viewer *shown() const;

    Kind m_kind;
    FigureSettings &m_figures;
    std::vector<Viewer *> m_viewers;
    Viewer *m_comparison = nullptr;
    QJsonObject m_comparisonState;
    QList<QAction *> m_actions;
    Banner *m_banner;
    CardList *m_list;
    QPushButton *m_compare;
    QStackedWidget *m_panes;
    QStackedWidget *m_content;
    std::list<Job> m_jobs;
};

} // namespace ringside
