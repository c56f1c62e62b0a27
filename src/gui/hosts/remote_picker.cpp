#include "gui/hosts/remote_picker.h"

#include "cluster/hosts/remote_files.h"
#include "gui/hosts/host_box.h"
#include "gui/kit/banner.h"
#include "gui/kit/controls.h"
#include "gui/kit/job.h"
#include "gui/kit/look.h"

namespace ringside {
namespace {

constexpr int IsFolderRole = Qt::UserRole;

class RemotePicker : public QDialog
{
public:
    RemotePicker(QWidget *parent, std::function<void(const QString &)> chosen)
        : QDialog(parent), m_chosen(std::move(chosen)), m_hosts(new HostBox(false)),
          m_path(new QLineEdit), m_list(new QListWidget), m_banner(new Banner),
          m_status(plainLabel({}, "secondary"))
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(Tr::tr("Open on a Host"));
        m_path->setAccessibleName(Tr::tr("Folder"));
        m_path->setPlaceholderText(Tr::tr("A folder or a file; your home folder if empty"));
        m_list->setAccessibleName(Tr::tr("Files on the host"));
        QPushButton *go = pushButton(Tr::tr("Go"), this, [this] { browse(m_path->text()); });
        QPushButton *open = pushButton(
            Tr::tr("Open"), this,
            [this] {
                // A path that was typed since the last listing counts for more than the list.
                if (m_path->text() != m_folder || !m_list->currentItem())
                    return browse(m_path->text());
                enter(m_list->currentItem());
            },
            "primary");
        setLayout(column({row({m_hosts, Stretched{m_path}, go}), m_banner, Stretched{m_list},
                          row({Stretched{m_status},
                               pushButton(Tr::tr("Cancel"), this, [this] { reject(); }), open})}));
        layout()->setContentsMargins(16, 16, 16, 16);
        for (QPushButton *button : findChildren<QPushButton *>())
            button->setAutoDefault(false);
        resize(680, 460);
        for (const QLineEdit *field : {m_path, m_hosts->lineEdit()})
            connect(field, &QLineEdit::returnPressed, this, [this] { browse(m_path->text()); });
        connect(m_list, &QListWidget::itemActivated, this, &RemotePicker::enter);
        m_status->setText(Tr::tr("Choose a host, and press Go."));
    }

private:
    void browse(const QString &path)
    {
        const QString host = m_hosts->host();
        m_status->setText(Tr::tr("Asking %1…").arg(host));
        m_job.start(
            Tr::tr("Listing a folder of %1").arg(host),
            [host, own = path.startsWith(u'~') ? u'.' + path.sliced(1) : path](
                const Progress &progress) { return listRemoteFolder({host}, own, progress); },
            [this, host](const Result<RemoteFolder> &folder) {
                m_status->clear();
                if (!folder)
                    return m_banner->showMessage(Banner::Kind::Error, folder.error().text());
                m_host = host;
                m_hosts->remember();
                if (folder->isFile)
                    return choose(folder->path);
                list(*folder);
            });
    }

    void list(const RemoteFolder &folder)
    {
        static const QRegularExpression results(uR"(\.(db|sqlite3?)$)"_s);
        m_banner->hide();
        m_folder = folder.path;
        m_path->setText(folder.path);
        m_list->clear();
        for (const QString &name : QStringList{u".."_s} + folder.folders)
            (new QListWidgetItem(themedIcon(u"open"_s), name, m_list))->setData(IsFolderRole, true);
        const QStringList files = folder.files.filter(results);
        for (const QString &name : files)
            new QListWidgetItem(themedIcon(u"results"_s, &Theme::accent), name, m_list);
        m_list->setCurrentRow(files.isEmpty() ? std::min(1, m_list->count() - 1)
                                              : m_list->count() - 1);
        m_list->setFocus();
        m_status->setText(Tr::tr("%n results file(s) here.", nullptr, files.size()));
    }

    void enter(const QListWidgetItem *item)
    {
        if (!item)
            return;
        const QString path = QDir::cleanPath(m_folder + u'/' + item->text());
        if (item->data(IsFolderRole).toBool())
            return browse(path);
        choose(path);
    }

    void choose(const QString &path)
    {
        accept();
        m_chosen((m_host.contains(u':') ? u'[' + m_host + u']' : m_host) + u':' + path);
    }

    std::function<void(const QString &)> m_chosen;
    HostBox *m_hosts;
    QLineEdit *m_path;
    QListWidget *m_list;
    Banner *m_banner;
    QLabel *m_status;
    QString m_host; ///< The list shows m_folder on this host.
    QString m_folder;
    Job m_job;
};

} // namespace

void askToOpenRemote(QWidget *parent, const std::function<void(const QString &)> &chosen)
{
    (new RemotePicker(parent, chosen))->open();
}

} // namespace ringside
