#pragma once

#include <QLocale>

namespace ringside {

/// For the window: the user's language if there is a translation, and the user's numbers.
void useUsersLocale();
/// For commands, whose output scripts read and results files keep: decimal points, and English
/// unless $RINGSIDE_LANGUAGE asks for another language.
void useCommandLineLocale();
/// "en", "de"
QString spokenLanguage();

/// While one lives, its thread writes English with decimal points, as files must have it.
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
/// A sentence that came from a file: of a bundled rule, preset or knob, or one that a session
/// stored. One that is unknown stays as it is.
QString translatedData(const QString &text);

} // namespace ringside
