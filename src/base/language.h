#pragma once

#include <QLocale>

namespace ringside {

/// Sets the window's locale. It uses the user's language if there is a translation, and the user's
/// format for numbers.
void useUsersLocale();
/// Sets the locale of commands, whose output scripts read and results files keep. It uses decimal
/// points, and English unless $RINGSIDE_LANGUAGE asks for another language.
void useCommandLineLocale();
/// Returns the code of the language in use, such as "en" or "de".
QString spokenLanguage();

/// While an object of this class lives, its thread writes English with decimal points, as files
/// require.
class FileLanguage
{
public:
    FileLanguage();
    FileLanguage(const FileLanguage &) = delete;
    FileLanguage &operator=(const FileLanguage &) = delete;
    ~FileLanguage();

    static bool isInUse();
};

QLocale shownLocale();
/// Translates a sentence that came from a file, such as a bundled rule, preset or knob, or a stored
/// session. A sentence without a translation stays as it is.
QString translatedData(const QString &text);

} // namespace ringside
