#include "tuning/pages/results/open_files.h"

#include "store/results_file.h"

namespace ringside {
namespace {

struct Reading {
    QString stamp;
    /// It is empty if nothing has changed.
    std::optional<Result<std::vector<SessionReviews>>> sessions;
};

Reading readIfChanged(const QString &path, const QString &known, const Progress &progress)
{
    Reading reading{changeStamp(path)};
    if (reading.stamp != known)
        reading.sessions = reviewFile(path, progress);
    return reading;
}

} // namespace

const ReviewPtr &OpenSession::review() const
{
    const auto chosen = std::ranges::find_if(reviews, [&](const ReviewPtr &own) {
        return (own->history.workload.key() + u'/').startsWith(view.workload + u'/')
               && !view.workload.isEmpty();
    });
    return chosen == reviews.end() ? reviews.back() : *chosen;
}

OpenFiles::OpenFiles(QObject *parent) : QObject(parent)
{
    connect(&m_timer, &QTimer::timeout, this, &OpenFiles::poll);
    m_timer.start(400);
}

void OpenFiles::open(const QString &path, const std::vector<Workspace::Entry> &wishes)
{
    const QFileInfo info(databaseAt(path));
    const QString own = info.exists() ? info.canonicalFilePath() : info.absoluteFilePath();
    File &file = m_files[own];
    file.isOpening = true;
    file.order = file.order == 0 ? ++m_opened : file.order;
    file.job.start(
        Tr::tr("Opening %1").arg(info.fileName()),
        [own](const Progress &progress) { return readIfChanged(own, {}, progress); },
        [this, own, wishes](const Reading &reading) {
            m_files[own].isOpening = false;
            m_files[own].stamp = reading.stamp;
            if (const auto sessions = reading.sessions.value_or(cancelled()))
                take(own, *sessions, wishes, true);
            else
                emit failed(sessions.error());
        });
}

void OpenFiles::poll()
{
    for (auto &[path, file] : m_files) {
        const bool isListed =
            std::ranges::count(m_sessions, path,
                               [](const OpenSession &session) { return session.key.path; })
            > 0;
        if (!isListed || file.job.isRunning())
            continue;
        file.job.start(
            {},
            [own = path, known = file.stamp](const Progress &progress) {
                return readIfChanged(own, known, progress);
            },
            [this, own = path](const Reading &reading) {
                // A file that is being copied over or is locked keeps its last good state.
                if (reading.sessions && *reading.sessions) {
                    m_files[own].stamp = reading.stamp;
                    take(own, **reading.sessions, {}, false);
                }
            });
    }
}

void OpenFiles::take(const QString &path, const std::vector<SessionReviews> &found,
                     const std::vector<Workspace::Entry> &wishes, bool adds)
{
    std::optional<SessionKey> last;
    for (const SessionReviews &reviews : found) {
        const SessionKey key{path, sessionIdOf(reviews)};
        const auto wish = std::ranges::find(
            wishes, key.id, [](const Workspace::Entry &entry) { return entry.key.id; });
        OpenSession *session = find(key);
        if (!session && adds && (wishes.empty() || wish != wishes.end())) {
            session = &m_sessions.emplace_back(
                wish == wishes.end()
                    ? OpenSession()
                    : OpenSession{wish->key, ViewState::fromJson(wish->view), wish->compared});
            session->key = key;
        }
        if (session) {
            session->reviews = reviews;
            last = key;
        }
    }
    std::ranges::stable_sort(m_sessions, {}, [&](const OpenSession &session) {
        return m_files[session.key.path].order;
    });
    emit changed();
    if (adds && last)
        emit opened(*last);
}

void OpenFiles::close(const SessionKey &key)
{
    std::erase_if(m_sessions,
                  [closed = key](const OpenSession &session) { return session.key == closed; });
    emit changed();
}

void OpenFiles::closeAll()
{
    m_files.clear();
    m_sessions.clear();
    emit changed();
}

bool OpenFiles::isOpening() const
{
    return std::ranges::any_of(m_files | std::views::values, [](const File &file) {
        return file.isOpening && file.job.isRunning();
    });
}

OpenSession *OpenFiles::find(const SessionKey &key)
{
    const auto found = std::ranges::find(m_sessions, key, &OpenSession::key);
    return found == m_sessions.end() ? nullptr : &*found;
}

} // namespace ringside
