#pragma once

#include "gui/kit/job.h"
#include "tuning/config/config.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace ringside {

class CheckupView;
class HostBox;

/// Lets the user choose a config and a host, and shows the commands that would run.
class LaunchForm : public QWidget
{
    Q_OBJECT

public:
    LaunchForm();

    void setConfigs(const QStringList &paths);
    void choose(const QString &configPath);
    /// Returns the chosen host, which is empty for the local one.
    QString host() const;
    /// Tells the form how many sessions are under way on the chosen host.
    void setBusy(qsizetype sessions);
    void start(bool queued);

signals:
    void scanRequested(const Config &config, const QString &host, const QString &method);
    void measurementRequested(const Config &config, const QString &host, bool queued);
    void hostChanged();
    void latencyMeasured(const QString &file);
    void startRequested(const Config &config, const QString &host, bool queued);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void scan(const QString &method);
    void measure();
    /// Reads the config again, and calls `then` if it can be run.
    void preview(const std::function<void(const Config &)> &then = {});

    QComboBox *m_configs;
    HostBox *m_hosts;
    QLabel *m_estimate;
    QPlainTextEdit *m_commands;
    QPushButton *m_check;
    QPushButton *m_latency;
    QPushButton *m_scan;
    QPushButton *m_measure;
    QPushButton *m_queue;
    QPushButton *m_start;
    CheckupView *m_checkup;
    Job m_job;
};

} // namespace ringside
