#include "tuning/pages/run/checkup_view.h"

#include "base/language.h"
#include "cluster/process/process.h"
#include "gui/kit/controls.h"
#include "gui/kit/look.h"

namespace ringside {

CheckupView::CheckupView()
{
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setAccessibleName(Tr::tr("Checks"));
    setStyleSheet(u"QScrollArea, QScrollArea > QWidget > .QFrame { background: transparent }"_s);
    connect(&m_doctor, &QProcess::readyReadStandardOutput, this, [this] {
        while (m_doctor.canReadLine())
            display(Checkup::fromJson(QJsonDocument::fromJson(m_doctor.readLine()).object()));
    });
    connect(&m_doctor, &QProcess::stateChanged, this, [this] { onStateChange(); });
    connect(&m_doctor, &QProcess::finished, this, [this](int status) {
        const QString said = QString::fromUtf8(m_doctor.readAllStandardError()).trimmed();
        m_summary->setText(status == 0
                               ? Tr::tr("The set-up works.")
                               : (Tr::tr("The set-up is not ready.") + u' ' + said).trimmed());
        setRole(m_summary, status == 0 ? "success" : "error");
    });
    clear();
}

CheckupView::~CheckupView()
{
    m_doctor.disconnect(this);
    cancel();
    m_doctor.waitForFinished(1000);
}

void CheckupView::clear()
{
    if (isRunning())
        return;
    m_names.clear();
    m_rows = new QGridLayout;
    m_rows->setColumnStretch(2, 1);
    m_rows->setHorizontalSpacing(12);
    m_summary = plainLabel(Tr::tr("Check Set-up tries the connection, the launcher, every host and "
                                  "one small run, before a session spends any time on them. Test "
                                  "Latency looks for a slow host or link among them."),
                           "secondary");
    m_summary->setObjectName(u"checkupSummary"_s);
    setWidget(holding(column({m_summary, m_rows, Stretched{}})));
    widget()->setAutoFillBackground(false);
}

void CheckupView::start(const QString &configPath, const QString &host, LastCheck last)
{
    clear();
    m_summary->setText(Tr::tr("Checking…"));
    QStringList words = {u"doctor"_s, u"--json-lines"_s, u"--config"_s,
                         QFileInfo(configPath).absoluteFilePath()};
    if (!host.isEmpty())
        words << "--host="_L1 + host;
    if (last == LastCheck::Latency)
        words << u"--latency"_s;
    m_doctor.setWorkingDirectory(QFileInfo(configPath).absolutePath());
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"RINGSIDE_LANGUAGE"_s, spokenLanguage());
    m_doctor.setProcessEnvironment(environment);
    m_doctor.start(agentProgram(), words);
}

void CheckupView::cancel()
{
    if (isRunning())
        m_doctor.terminate();
}

void CheckupView::display(const Checkup &checkup)
{
    if (!m_names.contains(checkup.name)) {
        const auto line = int(m_names.size());
        m_names << checkup.name;
        m_rows->addWidget(new QLabel, line, 0, Qt::AlignTop);
        m_rows->addWidget(new QLabel(checkup.title), line, 1, Qt::AlignTop);
        QLabel *detail = plainLabel();
        detail->setAlignment(Qt::AlignTop);
        detail->setObjectName(checkup.name + "Check"_L1);
        m_rows->addWidget(detail, line, 2);
    }
    const auto cell = [&](int place) {
        return qobject_cast<QLabel *>(
            m_rows->itemAtPosition(int(m_names.indexOf(checkup.name)), place)->widget());
    };
    const std::array icons = {themedIcon(u"ok"_s, &Theme::success),
                              themedIcon(u"warning"_s, &Theme::warning),
                              themedIcon(u"error"_s, &Theme::error), themedIcon(u"close"_s),
                              themedIcon(u"play"_s, &Theme::accent)};
    constexpr std::array roles = {"secondary", "warning", "error", "secondary", "secondary"};
    cell(0)->setPixmap(icons.at(int(checkup.outcome)).pixmap(16));
    cell(2)->setText(
        u"%1. %2 %3"_s.arg(checkup.outcomeTitle(), checkup.detail, checkup.fix).trimmed());
    setRole(cell(2), roles.at(int(checkup.outcome)));
    if (!checkup.file.isEmpty())
        onFileWritten(checkup.file);
}

} // namespace ringside
