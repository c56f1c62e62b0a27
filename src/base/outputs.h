#pragma once

#include "base/problem.h"

// These functions decide, for every command and every dialog, whether an output may replace an
// existing file.
namespace ringside {

/// Describes the output that is about to be written, so that an earlier one of its kind can be
/// recognised.
struct OutputKind {
    enum class Form {
        Other,
        Config,
        SqlTables ///< Tables are added to a database, so the file is not replaced as a whole.
    };

    Form form = Form::Other;
    /// An earlier output of this kind matches this pattern near its start. A table or a JSON file
    /// that does not match is taken for somebody's data.
    QString ownPattern;

    /// A CSV file is known by the first name in its header.
    static OutputKind csv(const QByteArray &content);
    /// A JSON file is known by a key that no other kind has.
    static OutputKind json(const char *key);
};

/// Notes that no output may replace this file from now on. A command's inputs are noted as they are
/// named or read. The window notes none, because its user may save a file that was opened.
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
