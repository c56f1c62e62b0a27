#pragma once

#include "tuning/remote/doctor.h"

#include <QProcess>
#include <QScrollArea>

class QGridLayout;
class QLabel;

namespace ringside {

/// Runs `ringside doctor`, and shows its checks as they come.
class CheckupView : public QScrollArea
{
public:
    CheckupView();
    ~CheckupView() override;

    void start(const QString &configPath, const QString &host, LastCheck last);
    void cancel();
    void clear();
    bool isRunning() const { return m_doctor.state() != QProcess::NotRunning; }
    /// This is called when the doctor starts and when it ends.
    std::function<void()> onStateChange = [] {};
    std::function<void(const QString &)> onFileWritten = [](const QString &) {};

private:
    void display(const Checkup &checkup);

    QProcess m_doctor;
    QStringList m_names;
    QGridLayout *m_rows = nullptr;
    QLabel *m_summary = nullptr;
};

} // namespace ringside
