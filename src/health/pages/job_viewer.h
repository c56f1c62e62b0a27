#pragma once

#include "gui/viewing/viewer.h"
#include "health/job_input.h"

class QComboBox;
class QScrollArea;
class QSpinBox;

namespace ringside {

class LogView;
class TextTable;

/// Shows why one job was slow or failed: first the answer, then the facts and the log.
class JobViewer : public Viewer
{
public:
    /// `measure` gets the variables of a fix, and the results file that the log came from, if any.
    using Measure = std::function<void(const Setting &, const QString &database)>;

    JobViewer(QString path, health::JobInput input, health::OpenJob job, Measure measure,
              FigureSettings &figures);

    /// Returns what to read for a path that was stored with this state.
    static health::JobInput inputOf(const QString &path, const QJsonObject &state);

    const explain::ExplanationPtr &explanation() const { return m_job.explanation; }
    Card summary() const override;
    QJsonObject state() const override;

protected:
    std::vector<ChartPane::Choice> choices() const override;
    QWidget *prepare(const QString &name) override;
    std::function<Figure()> figureMaker(const QString &name) const override;
    ReportMaker reportMaker() const override;
    Sections sections() const override;

private:
    QWidget *hardwareRow();
    void judgeAgain();
    void showAnswer();

    QString m_path;
    health::JobInput m_input;
    health::OpenJob m_job;
    Measure m_measure;
    QMap<QString, QList<QStringList>> m_tables; ///< They are keyed by the name of their tab.
    QScrollArea *m_answer;
    TextTable *m_table;
    LogView *m_log;
    QComboBox *m_gpu;
    QSpinBox *m_network;
    Job m_judging;
};

} // namespace ringside
