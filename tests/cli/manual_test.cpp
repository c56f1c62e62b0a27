#include "advice/pass_marks.h"
#include "apps/commands.h"
#include "explain/line_rules.h"
#include "io/diagnosis/knobs.h"
#include "io/diagnosis/rules.h"
#include "io/layers/preset.h"
#include "network/profile_reader.h"
#include "support/fixtures.h"
#include "support/made_up_job.h"
#include "support/made_up_training.h"
#include "support/scripted_nccl.h"
#include "support/ssh_server.h"
#include "support/suite.h"

using namespace ringside;

class ManualTest : public QObject
{
    Q_OBJECT

    /// This sandbox has the files that the examples name.
    ScriptedNccl m_files{"max_runs: 14, score: per_size"};
    QMap<QString, QString> m_pages;

    void addBlocks(const QString &language)
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("text");
        const QRegularExpression block("```" + language + " ?(\\w*)\n(.*?)```",
                                       QRegularExpression::DotMatchesEverythingOption);
        for (const auto &[page, text] : m_pages.asKeyValueRange()) {
            for (const QRegularExpressionMatch &found : block.globalMatch(text))
                QTest::newRow(qPrintable(QString("%1:%2").arg(page).arg(
                    text.first(found.capturedStart()).count('\n') + 1)))
                    << found.captured(1) << found.captured(2);
        }
    }

    /// Checks only the flags of a command that needs real ranks or waits for a peer. doctor_test
    /// and chain_test run such commands.
    static void checkFlagsOnly(const QString &line)
    {
        const QString help = Sandbox().ringside(line.section(' ', 1, 1) + " --help").output;
        for (const QRegularExpressionMatch &flag :
             QRegularExpression("--[a-z-]+").globalMatch(line))
            VERIFY_CONTAINS(help, flag.captured() + ' ');
    }

    static void runLine(const Sandbox &sandbox, const QString &line)
    {
        const QString word = line.section(' ', 1, 1);
        if (line.contains(QRegularExpression("--(listen|connect|slurm-tasks)| doctor ")))
            return checkFlagsOnly(line);
        const auto isNamed = [&](const Command &command) { return word == command.name; };
        if (line.startsWith("ringside ")
            && std::ranges::none_of(allCommands(), isNamed)) // This line would open the window.
            QVERIFY2(QFile::exists(sandbox.path(word)), qPrintable(line));
        else if (word == "init"
                 && !line.contains("--output")) // Its config needs GPUs, so it is only checked.
            VERIFY_STATUS(
                sandbox.shell(
                    line + " --output new.yaml && ringside check --config new.yaml && rm new.yaml"),
                0);
        else if (line.startsWith("ringside "))
            VERIFY_STATUS(sandbox.shell(line), 0);
    }

private slots:
    void initTestCase()
    {
        m_pages.insert("README.md", m_files.read(RINGSIDE_SOURCE "/README.md"));
        for (const QString &name : QDir(RINGSIDE_SOURCE "/docs").entryList({"*.md"}))
            m_pages.insert("docs/" + name, m_files.read(RINGSIDE_SOURCE "/docs/" + name));
        m_files.writeBytes("direct.tar.gz", m_files.readBytes(network::ExampleProfile));
        for (const char *name : {"job.log", "slow.log", "fast.log"})
            m_files.write(name, MadeUpJob().text());
        MadeUpTraining().write(m_files, "profiles");
        MadeUpTraining{.transfer = 900}.write(m_files, "last-week-profiles");
        m_files.write("marks.yaml", "marks: [{min_busbw: 10}]");
        m_files.write("logs/a.log", MadeUpLog().text());
        writeLegacyDatabase(
            m_files.path("legacy.db"),
            {{R"({"NCCL_IB_TC": 1, "NCCL_ALGO": "Ring"})", 40, 0, MadeUpLog().text()}});
        VERIFY_STATUS(m_files.shell(R"(set -e
            ringside tune; mv optimization_runs/run_* optimization_runs/run_20260114_093000
            for name in results last-week tonight; do cp optimization_runs/*/results.db $name.db; done
            cp direct.tar.gz routed.tar.gz; tar xzf direct.tar.gz --strip-components=1; mv stdout.txt latency.txt
            ringside trace --keep first -- ringside-loader; mv first/* traces)"),
                      0);
    }

    void commandsRun_data() { addBlocks("sh"); }
    void commandsRun()
    {
        QFETCH(QString, text);
        Sandbox sandbox;
        VERIFY_STATUS(sandbox.shell("cp -r " + m_files.path("*") + " ."), 0);
        std::optional<SshServer> server;
        if (text.contains("--host login1")) {
            REQUIRE_OR_SKIP(SshServer::isAvailable(), "sshd");
            text.replace(" --host login1", server.emplace().flags());
        }
        for (const QString &line :
             text.remove(QRegularExpression(" +#.*")).split(QRegularExpression("\n| && ")))
            runLine(sandbox, line);
    }

    void filesAreAccepted_data() { addBlocks("yaml"); }
    void filesAreAccepted()
    {
        QFETCH(QString, kind);
        QFETCH(QString, text);
        if (text.startsWith("   ")) // A block inside a list is indented.
            text.remove(QRegularExpression("^   ", QRegularExpression::MultilineOption));
        const QString path = m_files.write("example.yaml", text);
        if (kind == "preset") {
            VERIFY_OK(io::presetFor({}, path));
        } else if (kind == "rules") {
            VERIFY_OK(io::parseRules(text, path));
        } else if (kind == "log_rules") {
            VERIFY_OK(explain::LineRules::parse(text, path));
        } else if (kind == "marks") {
            VERIFY_OK(PassMarks::read(path));
        } else if (kind == "knobs") {
            VERIFY_OK(io::readKnobs(path));
        } else if (kind == "catalogue") {
            QVERIFY(Catalogue::load({path}).problems.empty());
        } else {
            for (const QString section : {"test_config: {test_name: all_reduce_perf}\n",
                                          "optimize_params: {NCCL_ALGO: {values: [Ring, Tree]}}\n"})
                text.prepend(text.contains(section.section(':', 0, 0)) ? QString() : section);
            VERIFY_OK(parseConfig(text, path).result());
        }
    }

    void linksLeadSomewhereAndEveryPageIsListed()
    {
        for (const auto &[page, text] : m_pages.asKeyValueRange()) {
            QVERIFY2(page == "README.md" || m_pages["README.md"].contains("](" + page + ") |"),
                     qPrintable(page));
            for (const QRegularExpressionMatch &link :
                 QRegularExpression(R"(\]\(([\w./-]*)#?([\w-]*)\))").globalMatch(text)) {
                const QString target = link.captured(1).isEmpty()
                                           ? page
                                           : QDir::cleanPath(page + "/../" + link.captured(1));
                const QString headings = m_pages.value(target)
                                             .toLower()
                                             .remove(QRegularExpression("[^\\w\n #-]"))
                                             .replace(' ', '-');
                QVERIFY2(QFile::exists(RINGSIDE_SOURCE "/" + target)
                             && (link.captured(2).isEmpty()
                                 || headings.contains("#-" + link.captured(2) + '\n')),
                         qPrintable(page + link.captured()));
            }
        }
    }

    void shellsCompleteCommandsAndFlags()
    {
        QCOMPARE(m_files
                     .run({"bash", "-c",
                           "source <(ringside describe bash); COMP_WORDS=(ringside tune --dry); "
                           "COMP_CWORD=2; _ringside; echo $COMPREPLY"})
                     .all(),
                 "--dry-run\n");
        VERIFY_CONTAINS(m_files.ringside("describe man").output, "\\fB\\-\\-dry\\-run\\fR");
        REQUIRE_OR_SKIP(isInstalled("fish") && isInstalled("zsh"), "fish and zsh");
        VERIFY_CONTAINS(
            m_files
                .run({"fish", "-N", "-c",
                      "ringside describe fish | source; complete -C 'ringside tune --dry'"})
                .all(),
            "--dry-run\t");
        VERIFY_STATUS(m_files.shell("ringside describe zsh | zsh -n"), 0);
    }
};

RINGSIDE_TEST(ManualTest)
#include "manual_test.moc"
