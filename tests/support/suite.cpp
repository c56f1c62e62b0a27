#include "support/suite.h"

namespace ringside {
namespace {

QMap<QString, std::function<std::unique_ptr<QObject>()>> &suites()
{
    static QMap<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

} // namespace

bool registerSuite(const char *file, const std::function<std::unique_ptr<QObject>()> &make) noexcept
{
    suites().insert(QString(file).section('/', -1).section('.', 0, 0), make);
    return true;
}

int runSuite(QStringList arguments)
{
    if (!suites().contains(arguments.value(1))) {
        qWarning("Name one of: %s", qPrintable(suites().keys().join(' ')));
        return 2;
    }
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    const std::unique_ptr<QObject> suite = suites()[arguments.takeAt(1)]();
    return QTest::qExec(suite.get(), arguments);
}

} // namespace ringside
