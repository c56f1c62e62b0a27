#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace ringside {

/// Registers the suite of a file. It always returns true, so that it can initialise a constant.
bool registerSuite(const char *file,
                   const std::function<std::unique_ptr<QObject>()> &make) noexcept;

/// Runs the suite of the file that the first argument names. The other arguments go to QtTest.
int runSuite(QStringList arguments);

} // namespace ringside

#define RINGSIDE_TEST(Class)                                                                       \
    const bool registered##Class =                                                                 \
        ringside::registerSuite(__FILE__, [] { return std::make_unique<Class>(); });

/// Skips a test that needs something which `./quickstart test` does not install. CI installs
/// everything, so there the test fails instead.
#define REQUIRE_OR_SKIP(condition, what)                                                           \
    do {                                                                                           \
        if (!(condition) && qEnvironmentVariableIsEmpty("RINGSIDE_TEST_EVERYTHING"))               \
            QSKIP("This needs " what ".");                                                         \
        QVERIFY2(condition, "This needs " what ".");                                               \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                                \
    QVERIFY2(QString(text).contains(part), qPrintable(QString(text).left(3000)))
#define VERIFY_OK(result)                                                                          \
    do {                                                                                           \
        const auto &verified = (result);                                                           \
        QVERIFY2(verified.has_value(),                                                             \
                 qPrintable(verified ? QString() : verified.error().text()));                      \
    } while (false)
