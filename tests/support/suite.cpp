#include "support/suite.h"

#ifdef __SANITIZE_THREAD__
#include <dlfcn.h>
#include <sched.h>

#include <cstdarg>

/// QProcess lets its child share our memory, after which the thread sanitizer stops watching. So
/// this replaces clone() with one that shares none.
extern "C" int clone(int (*start)(void *), void *stack, int flags, void *argument, ...) noexcept
{
    std::va_list more;
    va_start(more, argument);
    int *descriptor = va_arg(more, int *);
    va_end(more);
    const auto next = reinterpret_cast<decltype(&clone)>(dlsym(RTLD_NEXT, "clone"));
    return next(start, stack, flags & ~CLONE_VM, argument, descriptor, nullptr, nullptr);
}
#endif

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
