#pragma once

#include "explain/log_files.h"
#include "gui/kit/job.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace ringside {

/// Shows a log a stretch at a time, so that its size does not matter.
class LogView : public QWidget
{
public:
    explicit LogView(std::shared_ptr<const explain::JobLog> log);

    /// Shows the lines around one, and marks it.
    void showLine(int source, qint64 line);
    /// Shows the log's beginning, unless something is shown already.
    void showAnything();

private:
    void load(qint64 line, const QString &search, bool marks);
    void display(const explain::Excerpt &excerpt, bool marks);

    std::shared_ptr<const explain::JobLog> m_log;
    explain::Excerpt m_shown;
    qint64 m_markedLine = 0;
    QComboBox *m_files;
    QLineEdit *m_search;
    QLabel *m_status;
    QPushButton *m_earlier;
    QPushButton *m_later;
    QPlainTextEdit *m_text;
    Job m_reading;
};

} // namespace ringside
