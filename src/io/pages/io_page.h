#pragma once

#include "gui/viewing/viewer_page.h"
#include "io/diagnosis/config_proposer.h"

namespace ringside {

/// The IoPage opens traces and compares them, and can listen to a running tracer. It belongs to the
/// GUI thread.
class IoPage : public ViewerPage
{
    Q_OBJECT

public:
    IoPage(FigureSettings &figures, QAction *openFiles, io::ConfigProposer propose);

    QList<QAction *> menuActions() const override { return ViewerPage::menuActions() << m_listen; }
    /// Saves what a tracer sends to `address` in a file among the user's data, and follows that
    /// file.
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
