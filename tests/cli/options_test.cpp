#include "apps/commands.h"
#include "cli/command_line.h"
#include "support/made_up_trace.h"
#include "support/sandbox.h"
#include "support/suite.h"

using namespace ringside;

class OptionsTest : public QObject
{
    Q_OBJECT

private slots:
    void aTimeIsATimeAndNoSize()
    {
        const Sandbox sandbox;
        MadeUpTrace trace;
        for (qint64 second = 0; second < 150; ++second)
            trace.add("POSIX", "read", second * 1'000'000, 1000);
        sandbox.writeBytes("t.pfw", trace.text);
        const auto periods = [&](const QString &flags) {
            return sandbox.ringside("io t.pfw --json --rows " + flags)
                .json()
                .value("views")["time_range"]["rows"]
                .toArray()
                .size();
        };
        QCOMPARE(periods("--granularity 1m"), 3);
        QCOMPARE(periods("--granularity 30s --until 59s"), 2);
        QCOMPARE(periods("--granularity 0.5 --since 2m"), 30);
    }

    void everyNumberIsCheckedBeforeItsCommandRuns()
    {
        const Sandbox sandbox;
        int checked = 0;
        for (const Command &command : allCommands()) {
            const QString input =
                std::ranges::any_of(command.options, &Option::isPositional) ? "x " : "";
            for (const Option &option : command.options) {
                using enum Option::Type;
                if (option.type != Count && option.type != Bytes && option.type != Seconds)
                    continue;
                for (const char *value : {"-1", "1e30", option.type == Bytes ? "1h" : "1G"}) {
                    const QString given = option.isPositional()
                                              ? QString("-- ") + value
                                              : input + QString("%1=%2").arg(option.name, value);
                    const Finished finished = sandbox.ringside(command.name + (' ' + given));
                    VERIFY_STATUS(finished, 2);
                    VERIFY_CONTAINS(finished.errors, option.key() + " cannot be");
                }
                ++checked;
            }
        }
        QCOMPARE_GE(checked, 15);
        VERIFY_CONTAINS(sandbox.ringside("io x analyzer.time_granularity=soon").errors,
                        "granularity cannot be");
    }

    void theFlagsThemselvesSayWhatNeedsWidgets()
    {
        const std::vector<Command> commands = allCommands();
        const auto draws = [&](const QString &line) {
            return namesOption(commands, line.split(' '), Option::Type::Drawing);
        };
        QVERIFY(draws("ringside io t --report=r.html")
                && draws("ringside table t --plot-file t.svg"));
        QVERIFY(!draws("ringside io t --plot-dir here") && !draws("ringside trace -- a --plot"));
        QVERIFY(mayOpenWindow(commands, {"ringside", "demo"}));
        QVERIFY(!mayOpenWindow(commands, {"ringside", "demo", "--io"}));
        QVERIFY(!mayOpenWindow(commands, {"ringside", "tune"}));
        VERIFY_CONTAINS(Sandbox()
                            .shell("ringside-agent io " RINGSIDE_SOURCE
                                   "/resources/loader-example.pfw.gz --plot all")
                            .errors,
                        "draws nothing");
    }

    void anIncludeAgainstTheLayersIsFound()
    {
        for (const auto &[file, header] :
             QList<std::pair<QString, QString>>{{"cli/a.cpp", "tuning/config/config.h"},
                                                {"io/commands/a.h", "advice/b.h"},
                                                {"network/a.cpp", "io/b.h"},
                                                {"store/a.cpp", "cluster/launch.h"},
                                                {"io/charts/a.cpp", "render/theme.h"},
                                                {"health/a.cpp", "tuning/b.h"}}) {
            const Sandbox sandbox;
            sandbox.write(file, "#include \"base/files.h\"\n");
            VERIFY_STATUS(sandbox.run({RINGSIDE_SOURCE "/.ci/layers", "."}), 0);
            sandbox.write(file, "#include \"" + header + "\"\n");
            const Finished finished = sandbox.run({RINGSIDE_SOURCE "/.ci/layers", "."});
            VERIFY_STATUS(finished, 1);
            VERIFY_CONTAINS(finished.output, file + ":1:");
        }
    }
};

RINGSIDE_TEST(OptionsTest)
#include "options_test.moc"
