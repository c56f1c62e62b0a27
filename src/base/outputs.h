#pragma once

#include "base/problem.h"

// Decides, for every command and every dialog, whether an output may take the place of a file.
namespace ringside {

/// What is about to be written.
struct OutputKind {
    enum class Form {
        Other,
        Config,
        SqlTables ///< They are added to a database, so it is not replaced as a whole.
    };

    Form form = Form::Other;
    /// An earlier output of this kind has a match near its start. A table or a JSON file without
    /// one is somebody's data.
    QString ownPattern;

    /// A CSV file is known by the first name in its header.
    static OutputKind csv(const QByteArray &content);
    /// A JSON file is known by a key that no other kind has.
    static OutputKind json(const char *key);
};

/// From now on, no output may replace this file. A command's inputs are noted as they are named or
/// read. The window notes none, because its user may save a file that was opened.
void noteInput(const QString &path);
void startNotingInputs();

/// Refuses to replace an input, a database, a config, or data that Ringside did not write.
Result<void> checkOutput(const QString &path, const OutputKind &kind = {});
/// Checks the output, and writes it atomically.
Result<void> writeOutput(const QString &path, const QByteArray &content,
                         const OutputKind &kind = {});
inline Result<void> writeCsvOutput(const QString &path, const QByteArray &content)
{
    return writeOutput(path, content, OutputKind::csv(content));
}

} // namespace ringside
