#pragma once

#include "gui/viewing/viewer_page.h"
#include "io/diagnosis/config_proposer.h"

namespace ringside {

class IoPage : public ViewerPage
{
    Q_OBJECT

public:
    IoPage(FigureSettings &figures, QAction *openFiles, io::ConfigProposer propose);

    QList<QAction *> menuActions() const override { return ViewerPage::menuActions() << m_listen; }
    /// Keeps what a tracer sends there in a folder among the user's data, and follows that.
    void listen(const QString &address);

signals:
    void configWanted(const QString &text);

private:
    Kind ownKind();
    void askForAddress();

    io::ConfigProposer m_propose;
    QAction *m_listen;
    Job m_listening;
};

} // namespace ringside
