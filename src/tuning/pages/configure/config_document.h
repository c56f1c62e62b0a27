#pragma once

#include "base/yaml_text.h"
#include "gui/kit/job.h"
#include "tuning/editing/estimate.h"
#include "tuning/editing/text_file.h"
#include "tuning/pages/configure/draft.h"

#include <QTextDocument>
#include <QTimer>

namespace ringside {

/// Holds one config that is being edited. Its text is the only state: the form edits the text too,
/// so both share one undo stack. It is used on the GUI thread, and checks copies of the text on
/// other threads.
class ConfigDocument : public QObject
{
    Q_OBJECT

public:
    using Edit = std::function<Result<QString>(const QString &text)>;

    explicit ConfigDocument(QObject *parent = nullptr);

    QTextDocument *textDocument() { return &m_text; }
    QString text() const;
    const QString &path() const { return m_path; }
    bool isModified() const;

    Result<void> open(const QString &path);
    void start(const Draft::Content &content);
    /// Saves the text. It refuses to replace what someone else has written since, unless
    /// `overwrite` is true.
    Result<void> save(const QString &path, bool overwrite = false);
    bool changedOnDisk() const;
    /// Reads the file again. This can be undone.
    void reload();
    void keepDraft();
    void discardDraft();

    /// Applies a change, and returns whether it worked. Successive edits from one `source` are one
    /// step to undo.
    bool edit(const Edit &change, const QObject *source = nullptr);
    bool set(const QStringList &path, const YamlNode &value, const QObject *source = nullptr);
    bool remove(const QStringList &path, const QObject *source = nullptr);
    /// Returns the object that made the last change, which therefore needs no update.
    const QObject *source() const { return m_source; }

    /// Returns the values of the last text that was valid YAML.
    const YamlNode &values() const { return m_values; }
    bool isBroken() const { return m_broken; }
    /// Returns the result of the last check. Like estimate() and runTime(), it lags behind the text
    /// until checked() is emitted.
    const ConfigReading &reading() const { return m_reading; }
    const std::optional<Estimate> &estimate() const { return m_estimate; }
    const std::optional<RunTime> &runTime() const { return m_runTime; }
    /// Parses the text as it is now. Relative paths start from the file's folder.
    Result<Config> config() const;

signals:
    void checked();
    void fileStateChanged();
    void changedElsewhere();
    void refused(const Problem &problem);

private:
    const QString &textBeforeTyping(const QStringList &path, const QObject *source);
    void replaceText(const QString &text, bool joins);
    void textChanged();
    void check();
    void watch();
    QString folder() const;

    QTextDocument m_text;
    QString m_path;
    TextFile m_saved;
    /// These bytes were last seen on disk. They are kept so that each change is announced once.
    QByteArray m_lastSeen;
    const QObject *m_source = nullptr;
    QStringList m_typedPath;
    QString m_beforeTyping;
    bool m_editing = false;
    YamlNode m_values;
    bool m_broken = false;
    ConfigReading m_reading;
    std::optional<Estimate> m_estimate;
    std::optional<RunTime> m_runTime;
    QString m_runTimeKey;
    Draft m_draft;
    QTimer m_draftTimer;
    QTimer m_watchTimer;
    Job m_checkJob;
    Job m_runTimeJob;
    Job m_watchJob;
};

} // namespace ringside
