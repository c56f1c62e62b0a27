#include "gui/hosts/host_box.h"

#include "base/tr.h"
#include "cluster/hosts/ssh_config.h"

namespace ringside {

HostBox::HostBox(bool offersThisMachine)
{
    setEditable(true);
    setInsertPolicy(NoInsert);
    setCompleter(nullptr); // Completion would turn "gpu" into "gpu2".
    setAccessibleName(Tr::tr("Host"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(16);
    lineEdit()->setPlaceholderText(Tr::tr("user@host"));
    QStringList hosts = QSettings().value("hosts"_L1).toStringList() + sshConfigHosts();
    hosts.removeDuplicates();
    if (offersThisMachine)
        addItem(Tr::tr("This machine"));
    addItems(hosts);
}

QString HostBox::host() const
{
    return currentText() == Tr::tr("This machine") ? QString() : currentText().trimmed();
}

void HostBox::remember() const
{
    QStringList hosts = QStringList{host()} + QSettings().value("hosts"_L1).toStringList();
    hosts.removeDuplicates();
    hosts.removeAll(QString());
    QSettings().setValue("hosts"_L1, hosts.mid(0, 8));
}

} // namespace ringside
