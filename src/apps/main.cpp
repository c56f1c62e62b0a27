#include "apps/commands.h"
#include "apps/wings.h"
#include "base/files.h"
#include "base/language.h"
#include "cli/command_line.h"
#include "cli/terminal.h"
#include "cluster/hosts/askpass.h"
#include "gui/shell/main_window.h"
#include "render/report_export.h"

using namespace ringside;

namespace {

bool namesADisplay()
{
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char *name) { return !qEnvironmentVariableIsEmpty(name); });
}

/// Loads the fonts of the portable tarball, if the system has none.
void useBundledFontsIfThereAreNone()
{
    const QFileInfoList fonts = QDir(companionPath(u"fonts"_s)).entryInfoList(QDir::Files);
    if (fonts.isEmpty() || QFontInfo(QApplication::font()).pixelSize() > 0)
        return;
    for (const QFileInfo &font : fonts)
        QFontDatabase::addApplicationFont(font.filePath());
    QFont::insertSubstitution(u"Sans Serif"_s, u"DejaVu Sans"_s);
    QFont::insertSubstitution(u"monospace"_s, u"DejaVu Sans Mono"_s);
    QApplication::setFont(QFont(u"DejaVu Sans"_s, 9));
}

/// Owns the QApplication. Qt's platform is chosen by an argument, because an environment variable
/// would reach the benchmarks.
class Application
{
public:
    Application(const char *program, const QByteArray &platform)
        : m_words(platform.isEmpty() ? QByteArrayList{program}
                                     : QByteArrayList{program, "-platform", platform})
    {
        for (QByteArray &word : m_words)
            m_pointers.push_back(word.data());
        m_count = int(m_pointers.size());
        m_pointers.push_back(nullptr);
        QCoreApplication::setOrganizationName(u"ringside"_s);
        QCoreApplication::setApplicationName(u"ringside"_s);
        // Qt's warnings about a missing runtime folder or a display that does not answer are not
        // about the user's work.
        QLoggingCategory::setFilterRules(u"default.warning=false\nqt.qpa.*=false"_s);
        m_application.emplace(m_count, m_pointers.data());
        QLoggingCategory::setFilterRules({});
        QGuiApplication::setDesktopFileName(u"ringside"_s);
        useBundledFontsIfThereAreNone();
    }

private:
    QByteArrayList m_words;
    std::vector<char *> m_pointers;
    int m_count = 0;
    std::optional<QApplication> m_application;
};

/// Returns the Qt platforms to try. The last is offscreen, because a display that is named may be
/// gone, as after reattaching tmux, and Qt would abort.
QByteArray windowPlatform()
{
    if (!qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        return {};
    return qEnvironmentVariableIsEmpty("DISPLAY") ? "wayland;offscreen" : "xcb;offscreen";
}

bool hasDisplay()
{
    return QGuiApplication::platformName() != u"offscreen";
}

int showWindow(const std::function<void(MainWindow &)> &begin)
{
    useUsersLocale();
    MainWindow window(allWings());
    begin(window);
    window.show();
    return QApplication::exec();
}

int runCommand(int argc, char **argv, const QStringList &words, std::span<const Command> known)
{
    const bool mayWatch = namesADisplay() && mayOpenWindow(known, words);
    const auto run = [&](Context context) {
        // The commands are made anew, because their help is in the language that is chosen here.
        useCommandLineLocale();
        const std::vector<Command> commands = allCommands();
        context.commands = commands;
        return runCommandLine(words, context);
    };
    if (!mayWatch && !namesOption(known, words, Option::Type::Drawing)) {
        const QCoreApplication application(argc, argv);
        return run({});
    }
    const Application application(argv[0], mayWatch ? windowPlatform() : "offscreen");
    Context context{.renderer = &fileRenderer()};
    if (hasDisplay()) {
        context.watch = [](const QString &database) {
            printLine(Tr::tr("The results go to %1. Closing the window does not stop the session.")
                          .arg(database));
            return showWindow([&](MainWindow &window) { window.watch(database); });
        };
    }
    return run(context);
}

} // namespace

int main(int argc, char **argv)
{
    QStringList arguments;
    for (const char *word : std::span(argv, argc))
        arguments << QString::fromLocal8Bit(word);
    const QString first = arguments.value(1);
    if (isStartedAsAskpass())
        return runAskpass(first);
    const bool looksLikeAPath = QFileInfo::exists(first) || first.contains(u'/')
                                || first.contains(u'.') || first.contains(u':');
    const std::vector<Command> commands = argc > 1 ? allCommands() : std::vector<Command>();
    if (argc > 1
        && (namesOf(commands).contains(first) || first.startsWith(u'-') || !looksLikeAPath))
        return runCommand(argc, argv, arguments, commands);

    const Application application(argv[0], namesADisplay() ? windowPlatform() : "offscreen");
    if (!hasDisplay() && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        return printError(
            {.cause = Tr::tr("There is no display for the window."),
             .fix = Tr::tr("Connect with ssh -X, or see ringside --help for the commands.")},
            WrongInput);
    return showWindow([&](MainWindow &window) { window.open(arguments.sliced(1)); });
}
