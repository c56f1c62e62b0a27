#include "tuning/pages/run/launch_form.h"

#include "base/shell.h"
#include "gui/hosts/host_box.h"
#include "gui/kit/controls.h"
#include "tuning/editing/estimate.h"
#include "tuning/pages/run/checkup_view.h"
#include "tuning/session/dry_run.h"
#include "tuning/session/scan_nodes.h"

namespace ringside {
namespace {

struct Preview {
    Config config;
    QString estimate;
    QString commands;
};

Result<Preview> previewOf(const QString &path, const QString &host)
{
    if (path.isEmpty())
        return fail({}, Tr::tr("Choose a config, or write one on the Configure page."));
    const ConfigReading reading = readConfigToRun(path);
    return (host.isEmpty() ? Result<void>() : checkHostName(host))
        .and_then([&] { return reading.result(); })
        .map([&](Config config) {
            config.workFolder = QFileInfo(path).absolutePath();
            const Config shown =
                host.isEmpty() ? config : asOnAnotherHost(config, overridesToRun(config));
            if (config.isMeasurement)
                return Preview{config, Tr::tr("It has no knobs, so it is measured as it is."),
                               dryRunScript(shown, LaunchSite::here())};
            if (config.space.dimensions() == 0) {
                const Result<QString> script = scanScript(shown, LaunchSite::here());
                return Preview{config,
                               script ? Tr::tr("It has no knobs, so it scans its nodes.")
                                      : script.error().message(),
                               preparationScript(shown) + script.value_or(QString())};
            }
            const Estimate estimate = estimateOf(shown, earlierRunTime(config));
            QStringList figures;
            for (const auto &[label, value] : estimate.figures())
                figures << u"%1: %2"_s.arg(label, value);
            if (!reading.issues.all.empty())
                figures << Tr::tr("%n warning(s)", nullptr, std::ssize(reading.issues.all));
            QStringList words = {u"ringside"_s, u"tune"_s, u"--config"_s,
                                 QFileInfo(path).fileName()};
            if (!host.isEmpty())
                words << u"--host"_s << host;
            return Preview{
                config, figures.join(u"  ·  "_s),
                shellComment(Tr::tr("The same in a terminal, in %1:").arg(config.workFolder))
                    + shellJoin(words) + u'\n' + preparationScript(config)
                    + (host.isEmpty() ? QString() : otherHostNote(host))
                    + shellComment(Tr::tr("The first search run:")) + estimate.command};
        });
}

QLabel *labelFor(const QString &text, QWidget *field)
{
    auto *label = new QLabel(text);
    label->setBuddy(field);
    return label;
}

} // namespace

LaunchForm::LaunchForm()
    : m_configs(narrowCombo(Tr::tr("Config"), 20)), m_hosts(new HostBox(true)),
      m_estimate(plainLabel({}, "secondary")), m_commands(codeView()),
      m_check(pushButton(Tr::tr("Check Set-up"), this,
                         [this] {
                             m_checkup->isRunning()
                                 ? m_checkup->cancel()
                                 : m_checkup->start(m_configs->currentText(), host(),
                                                    LastCheck::Benchmark);
                         })),
      m_latency(pushButton(
          Tr::tr("Test Latency"), this,
          [this] { m_checkup->start(m_configs->currentText(), host(), LastCheck::Latency); })),
      m_scan(new QPushButton(Tr::tr("Scan Nodes"))),
      m_measure(pushButton(Tr::tr("Measure Now"), this, [this] { measure(); })),
      m_queue(pushButton(Tr::tr("Add to Queue"), this, [this] { start(true); })),
      m_start(pushButton(
          Tr::tr("Start Session"), this, [this] { start(false); }, "primary")),
      m_checkup(new CheckupView)
{
    m_configs->setPlaceholderText(Tr::tr("No config is chosen"));
    m_commands->setAccessibleName(Tr::tr("Commands"));
    m_estimate->setObjectName(u"launchEstimate"_s);
    m_measure->setToolTip(
        Tr::tr("Run the benchmark without a search, and add the result to a history"));
    m_scan->setMenu(new QMenu(m_scan));
    const QStringList purposes = {
        Tr::tr("Quick: bad nodes, in a few rounds"), Tr::tr("All Pairs: every bad path too"),
        Tr::tr("Halving: what is slow only at scale"), Tr::tr("Single: each node alone")};
    for (qsizetype index = 0; const QString &method : explain::scanMethodNames.all())
        m_scan->menu()->addAction(purposes[index++], this, [this, method] { scan(method); });
    QPushButton *browse = pushButton(Tr::tr("Browse…"), this, [this] {
        askToOpen(this, Tr::tr("Choose a Config"),
                  {Tr::tr("Configs (*.yaml *.yml)"), Tr::tr("All files (*)")},
                  [this](const QStringList &paths) { choose(paths.value(0)); });
    });
    QWidget *choices = card(
        column(
            {headingLabel(Tr::tr("New session")),
             row({labelFor(Tr::tr("&Config"), m_configs), Stretched{m_configs, 3}, browse,
                  labelFor(Tr::tr("Run &on"), m_hosts), Stretched{m_hosts, 1}}),
             row({Stretched{m_estimate}, m_check, m_latency, m_scan, m_measure, m_queue, m_start})},
            12),
        14);
    setLayout(column({choices, Stretched{card(column({m_commands}), 10), 2},
                      Stretched{card(column({m_checkup}), 14), 4}}));

    const auto changed = [this] {
        m_checkup->clear();
        preview();
        emit hostChanged();
    };
    connect(m_configs, &QComboBox::activated, this, changed);
    connect(m_hosts, &QComboBox::currentTextChanged, this, changed);
    m_checkup->onStateChange = [this] {
        m_check->setText(m_checkup->isRunning() ? Tr::tr("Cancel Check") : Tr::tr("Check Set-up"));
        m_latency->setEnabled(!m_checkup->isRunning() && m_start->isEnabled());
    };
    m_checkup->onFileWritten = [this](const QString &file) { emit latencyMeasured(file); };
    setBusy(0);
}

void LaunchForm::setConfigs(const QStringList &paths)
{
    const QString chosen = m_configs->currentText();
    QStringList all = chosen.isEmpty() ? paths : QStringList{chosen} + paths;
    all.removeDuplicates();
    m_configs->clear();
    m_configs->addItems(all);
    m_configs->setCurrentIndex(0);
}

void LaunchForm::choose(const QString &configPath)
{
    const QString path = QFileInfo(configPath).absoluteFilePath();
    if (m_configs->findText(path) < 0)
        m_configs->insertItem(0, path);
    m_configs->setCurrentText(path);
    m_checkup->clear();
    preview();
}

QString LaunchForm::host() const
{
    return m_hosts->host();
}

void LaunchForm::setBusy(qsizetype sessions)
{
    m_queue->setVisible(sessions > 0);
    m_queue->setToolTip(
        Tr::tr("Start when the %n session(s) under way there have ended", nullptr, sessions));
}

void LaunchForm::start(bool queued)
{
    preview([this, queued](const Config &config) {
        m_hosts->remember();
        if (config.isMeasurement)
            emit measurementRequested(config, host(), queued);
        else if (config.space.dimensions() == 0)
            emit scanRequested(config, host(), {});
        else
            emit startRequested(config, host(), queued);
    });
}

void LaunchForm::scan(const QString &method)
{
    preview([this, method](const Config &config) {
        m_hosts->remember();
        emit scanRequested(config, host(), method);
    });
}

void LaunchForm::measure()
{
    // Another session on the same machine would spoil the number, so a measurement waits for it.
    preview([this](const Config &config) {
        m_hosts->remember();
        emit measurementRequested(config, host(), true);
    });
}

void LaunchForm::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    preview();
}

void LaunchForm::preview(const std::function<void(const Config &)> &then)
{
    const QString path = m_configs->currentText();
    m_job.start(
        Tr::tr("Reading the config"),
        [path, place = host()](const Progress &) { return previewOf(path, place); },
        [this, path, then](const Result<Preview> &shown) {
            m_estimate->setText(shown ? shown->estimate : shown.error().text());
            setRole(m_estimate, shown || path.isEmpty() ? "secondary" : "error");
            m_commands->setPlainText(shown ? shown->commands : QString());
            for (QPushButton *button : {m_scan, m_measure, m_queue, m_start})
                button->setEnabled(shown.has_value());
            m_check->setEnabled(shown || m_checkup->isRunning());
            m_latency->setEnabled(shown && !m_checkup->isRunning());
            if (shown && then)
                then(shown->config);
        });
}

} // namespace ringside
