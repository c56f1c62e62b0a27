#include "base/language.h"

#include "base/tr.h"

#include <QTranslator>

namespace ringside {
namespace {

int &fileLanguageDepth()
{
    thread_local int depth = 0;
    return depth;
}

QString wishedLanguage()
{
    return qEnvironmentVariable("RINGSIDE_LANGUAGE");
}

/// Switches to the first of these languages that Ringside has.
void translateInto(const QStringList &languages)
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator *>());
    for (const QString &name : languages) {
        const QString language = name.left(2).toLower();
        if (language == u"en")
            return;
        // Qt's own translation is loaded too, for the buttons of its dialogs and the names of keys.
        const QStringList files = QDir(u":/translations"_s).entryList({u"*_%1.qm"_s.arg(language)});
        for (const QString &file : files) {
            auto *translator = new QTranslator(QCoreApplication::instance());
            if (translator->load(":/translations/"_L1 + file))
                QCoreApplication::installTranslator(translator);
        }
        if (!files.isEmpty())
            return;
    }
}

} // namespace

void useUsersLocale()
{
    QLocale::setDefault(QLocale::system());
    translateInto(wishedLanguage().isEmpty() ? QLocale().uiLanguages()
                                             : QStringList{wishedLanguage()});
}

void useCommandLineLocale()
{
    QLocale::setDefault(QLocale::c());
    translateInto({wishedLanguage()});
}

QString spokenLanguage()
{
    const auto *translator = QCoreApplication::instance()->findChild<QTranslator *>();
    return translator ? translator->language().left(2) : u"en"_s;
}

FileLanguage::FileLanguage()
{
    ++fileLanguageDepth();
}

FileLanguage::~FileLanguage()
{
    --fileLanguageDepth();
}

bool FileLanguage::isInUse()
{
    return fileLanguageDepth() > 0;
}

QLocale shownLocale()
{
    return FileLanguage::isInUse() ? QLocale::c() : QLocale();
}

QString translatedData(const QString &text)
{
    if (text.isEmpty() || text.contains(u"%n") || FileLanguage::isInUse())
        return text;
    const QByteArray source = text.toUtf8();
    const QString own = QCoreApplication::translate("Data", source.constData());
    return own != text || text.contains(u'%') ? own : Tr::tr(source.constData());
}

} // namespace ringside
