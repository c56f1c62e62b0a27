#include "support/suite.h"

int main(int argc, char **argv)
{
    // The user's own settings and data stay untouched.
    const QTemporaryDir home;
    for (const char *name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, QFile::encodeName(home.path()));
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("RINGSIDE_PROGRAMS", RINGSIDE_PROGRAMS);
    const QApplication application(argc, argv);
    QCoreApplication::setOrganizationName("ringside");
    QCoreApplication::setApplicationName("ringside");
    return ringside::runSuite(QCoreApplication::arguments());
}
