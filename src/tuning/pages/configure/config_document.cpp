#include "tuning/pages/configure/config_document.h"

#include "base/files.h"
#include "base/outputs.h"
#include "tuning/editing/yaml_editor.h"

namespace ringside {
namespace {

struct Checked {
    ConfigReading reading;
    std::optional<Estimate> estimate;
};

std::optional<QByteArray> bytesOnDisk(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? std::optional(file.read(MaxYamlBytes + 1))
                                          : std::nullopt;
}

} // namespace

ConfigDocument::ConfigDocument(QObject *parent) : QObject(parent)
{
    m_text.setDocumentLayout(new QPlainTextDocumentLayout(&m_text));
    connect(&m_text, &QTextDocument::contentsChange, this, &ConfigDocument::textChanged);
    m_draftTimer.setSingleShot(true);
    m_draftTimer.setInterval(500);
    connect(&m_draftTimer, &QTimer::timeout, this, &ConfigDocument::keepDraft);
    connect(&m_watchTimer, &QTimer::timeout, this, &ConfigDocument::watch);
    m_watchTimer.start(700);
}

QString ConfigDocument::text() const
{
    // toPlainText() would also change no-break spaces.
    return m_text.toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

bool ConfigDocument::isModified() const
{
    return text() != QString(m_saved.text()).replace(QChar::ParagraphSeparator, u'\n');
}

QString ConfigDocument::folder() const
{
    return m_path.isEmpty() ? QDir::currentPath() : QFileInfo(m_path).absolutePath();
}

Result<void> ConfigDocument::open(const QString &path)
{
    return TextFile::read(path, MaxYamlBytes).map([&](const TextFile &file) {
        start({QFileInfo(path).absoluteFilePath(), file.bytes(), file.text()});
    });
}

void ConfigDocument::start(const Draft::Content &content)
{
    m_watchJob.cancel();
    m_path = content.path;
    m_saved = TextFile(content.origin);
    m_lastSeen = content.origin;
    m_values = {};
    m_runTimeKey.clear();
    m_text.setPlainText(content.text);
    textChanged();
}

bool ConfigDocument::changedOnDisk() const
{
    return bytesOnDisk(m_path).value_or(m_saved.bytes()) != m_saved.bytes();
}

Result<void> ConfigDocument::save(const QString &path, bool overwrite)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    if (absolute == m_path && !overwrite && changedOnDisk())
        return fail(path, Tr::tr("Someone else has changed the file, so it was not saved."));
    const TextFile file = isModified() ? m_saved.edited(text()) : m_saved;
    return (absolute == m_path ? writeAtomically(path, file.bytes())
                               : writeOutput(path, file.bytes(), {OutputKind::Form::Config}))
        .map([&] {
            m_watchJob.cancel();
            m_path = absolute;
            m_saved = file;
            m_lastSeen = file.bytes();
            m_source = nullptr;
            discardDraft();
            check();
            emit fileStateChanged();
        });
}

void ConfigDocument::reload()
{
    const Result<TextFile> file = TextFile::read(m_path, MaxYamlBytes);
    if (!file) {
        emit refused(file.error());
        return;
    }
    m_saved = *file;
    m_lastSeen = file->bytes();
    replaceText(file->text(), false);
    textChanged();
}

void ConfigDocument::keepDraft()
{
    if (isModified())
        m_draft.keep({m_path, m_saved.bytes(), text()});
    else
        m_draft.discard();
}

void ConfigDocument::discardDraft()
{
    m_draftTimer.stop();
    m_draft.discard();
}

void ConfigDocument::watch()
{
    if (m_path.isEmpty() || m_watchJob.isRunning())
        return;
    m_watchJob.start(
        {}, [path = m_path](const Progress &) { return bytesOnDisk(path); },
        [this](const std::optional<QByteArray> &bytes) {
            if (bytes && std::exchange(m_lastSeen, *bytes) != *bytes && *bytes != m_saved.bytes())
                emit changedElsewhere();
        });
}

bool ConfigDocument::edit(const Edit &change, const QObject *source)
{
    const Result<QString> changed = change(text());
    if (!changed) {
        emit refused(changed.error());
        m_source = nullptr;
        emit checked(); // This puts the form back to the values in the text.
        return false;
    }
    const QScopedValueRollback editing(m_editing, true);
    replaceText(*changed, source && source == m_source);
    m_source = source;
    return true;
}

bool ConfigDocument::set(const QStringList &path, const YamlNode &value, const QObject *source)
{
    return edit(
        [&](const QString &) { return withValue(textBeforeTyping(path, source), path, value); },
        source);
}

bool ConfigDocument::remove(const QStringList &path, const QObject *source)
{
    return edit([&](const QString &) { return withoutKey(textBeforeTyping(path, source), path); },
                source);
}

/// Returns the text from before the typing in this field began. Edits start from it, so a field
/// that is emptied and filled again keeps its place, its quotes and its comment.
const QString &ConfigDocument::textBeforeTyping(const QStringList &path, const QObject *source)
{
    if (std::exchange(m_typedPath, path) != path || !source || source != m_source)
        m_beforeTyping = text();
    return m_beforeTyping;
}

void ConfigDocument::replaceText(const QString &text, bool joins)
{
    // Only the part that differs is replaced, so that the cursor and the scroll position stay.
    const QString old = this->text();
    if (old == text)
        return;
    const qsizetype head = std::ranges::mismatch(old, text).in1 - old.begin();
    qsizetype tail = 0;
    while (head + tail < std::min(old.size(), text.size())
           && old[old.size() - 1 - tail] == text[text.size() - 1 - tail])
        ++tail;
    QTextCursor cursor(&m_text);
    joins ? cursor.joinPreviousEditBlock() : cursor.beginEditBlock();
    cursor.setPosition(int(head));
    cursor.setPosition(int(old.size() - tail), QTextCursor::KeepAnchor);
    cursor.insertText(text.sliced(head, text.size() - head - tail));
    cursor.endEditBlock();
}

void ConfigDocument::textChanged()
{
    if (!m_editing)
        m_source = nullptr;
    if (!m_draftTimer.isActive())
        m_draftTimer.start();
    check();
    emit fileStateChanged();
}

Result<Config> ConfigDocument::config() const
{
    return parseConfigToRun(text(), m_path).result().map([&](Config config) {
        config.workFolder = folder();
        return config;
    });
}

void ConfigDocument::check()
{
    m_checkJob.start(
        Tr::tr("Checking"),
        [text = text(), path = m_path, work = folder(),
         runTime = m_runTime](const Progress &wanted) {
            Checked result{parseConfigToRun(text, path)};
            if (std::optional<Config> &config = result.reading.config; config && wanted(0)) {
                config->workFolder = work;
                if (config->space.dimensions() > 0)
                    result.estimate = estimateOf(*config, runTime);
            }
            return result;
        },
        [this](Checked result) {
            std::optional<YamlNode> values = std::exchange(result.reading.values, std::nullopt);
            m_broken =
                !values
                || (values->kind != YamlNode::Kind::Map && values->kind != YamlNode::Kind::Null);
            if (!m_broken)
                m_values = std::move(*values);
            m_reading = std::move(result.reading);
            m_estimate = std::move(result.estimate);
            emit checked();

            const std::optional<Config> &config = m_reading.config;
            const QString key = config ? (QStringList{config->workFolder, config->output.folder,
                                                      config->benchmark.command.first()}
                                          + config->warmStart)
                                             .join(u'\n')
                                       : m_runTimeKey;
            if (config && key != std::exchange(m_runTimeKey, key)) {
                m_runTimeJob.start(
                    Tr::tr("Looking for earlier sessions"),
                    [own = *config](const Progress &) { return earlierRunTime(own); },
                    [this](const std::optional<RunTime> &time) {
                        m_runTime = time;
                        check();
                    });
            }
        });
}

} // namespace ringside
