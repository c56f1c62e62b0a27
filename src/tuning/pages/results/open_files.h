#pragma once

#include "gui/kit/job.h"
#include "gui/viewing/workspace.h"
#include "tuning/pages/results/view_state.h"

#include <QTimer>

namespace ringside {

/// Holds one session of an open results file, and how the user is looking at it.
struct OpenSession {
    SessionKey key;
    ViewState view;
    bool compared = false;
    SessionReviews reviews;

    /// Returns the review of the workload that the user chose.
    const ReviewPtr &review() const;
};

/// Holds the open results files. It is used on the GUI thread, but reads the files on other
/// threads, and again whenever they change.
class OpenFiles : public QObject
{
    Q_OBJECT

public:
    explicit OpenFiles(QObject *parent = nullptr);

    /// Opens a results file. `wishes` say which of its sessions to show, and how. Without any, all
    /// are listed.
    void open(const QString &path, const std::vector<Workspace::Entry> &wishes = {});
    void close(const SessionKey &key);
    void closeAll();
    bool isOpening() const;

    const std::vector<OpenSession> &sessions() const { return m_sessions; }
    OpenSession *find(const SessionKey &key);

signals:
    void opened(const SessionKey &last);
    /// This is emitted when sessions come or go, or have new runs.
    void changed();
    void failed(const Problem &problem);

private:
    struct File {
        Job job;
        QString stamp; ///< This is the file's change stamp from when it was last read.
        bool isOpening = true;
        int order = 0;
    };

    void poll();
    void take(const QString &path, const std::vector<SessionReviews> &found,
              const std::vector<Workspace::Entry> &wishes, bool adds);

    std::map<QString, File> m_files;
    std::vector<OpenSession> m_sessions;
    QTimer m_timer;
    int m_opened = 0;
};

} // namespace ringside
