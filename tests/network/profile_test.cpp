#include "base/random.h"
#include "network/profile_json.h"
#include "network/profile_reader.h"
#include "network/rank_list.h"
#include "network/routing_graph.h"
#include "support/ray_profile.h"
#include "support/sandbox.h"
#include "support/suite.h"

using namespace ringside;

class ProfileTest : public QObject
{
    Q_OBJECT

    static network::OverviewPtr open(const QString &path)
    {
        return network::openProfiles(path).value().front();
    }

    static QString titles(const network::Overview &overview)
    {
        QStringList all;
        std::ranges::transform(overview.findings, std::back_inserter(all),
                               &network::Finding::title);
        return all.join("; ");
    }

    static void unpackExample(const Sandbox &sandbox)
    {
        sandbox.writeBytes("example.tgz", sandbox.readBytes(network::ExampleProfile));
        VERIFY_STATUS(sandbox.shell("tar xf example.tgz"), 0);
    }

private slots:
    void eachFaultIsFoundAndNoOther_data()
    {
        QTest::addColumn<MadeUpProfile>("profile");
        QTest::addColumn<QString>("expected");
        QTest::addRow("healthy") << MadeUpProfile{} << "";
        QTest::addRow("host") << MadeUpProfile{.slowHost = 2} << "The host node2 is slow";
        QTest::addRow("link") << MadeUpProfile{.ranks = 24, .hasSlowLink = true}
                              << "The link between node0 and node1 is slow";
        QTest::addRow("tail") << MadeUpProfile{.hasLongTail = true}
                              << "Ray's average hides a long tail";
        QTest::addRow("straggler")
            << MadeUpProfile{.straggler = 5}
            << "Rank 5 on node1 holds the others up; The ranks are idle for 46.2 % of the time";
        QTest::addRow("ticks") << MadeUpProfile{.stays = 2, .hasCoarseTicks = true}
                               << "The mode ADD_VERTICES has coarse ticks";
        QTest::addRow("memory") << MadeUpProfile{.greedyRank = 9}
                                << "Rank 9 on node2 needs more memory than the others";
        QTest::addRow("killed")
            << MadeUpProfile{.isKilled = true}
            << "The run died, or is still running, in the step “Coverage distribution analysis”";
    }
    void eachFaultIsFoundAndNoOther()
    {
        QFETCH(MadeUpProfile, profile);
        const Sandbox sandbox;
        profile.write(sandbox.path());
        QTEST(titles(*open(sandbox.path())), "expected");
        QCOMPARE(open(sandbox.path())->profile->notices, QStringList());
    }

    void everyWayInGivesTheSameProfile()
    {
        const Sandbox sandbox;
        unpackExample(sandbox);
        const auto figures = [&](const QString &path) {
            QJsonObject json = network::profileJson(*open(sandbox.path(path)));
            json.remove("name");
            json.remove("path");
            return json;
        };
        const QJsonObject whole = figures("example.tgz");
        QCOMPARE(whole["raw_network"]["samples"].toInt(), 9 * 400);
        for (const char *path :
             {"ray-example", "ray-example/RayOutput", "ray-example/RayOutput/NetworkTest.txt"})
            QCOMPARE(figures(path), whole);
        VERIFY_STATUS(
            sandbox.shell("mkdir alone && gzip < ray-example/stdout.txt > alone/job.out.gz"), 0);
        const QJsonObject printed = figures("alone/job.out.gz");
        for (const char *key : {"memory", "profiler", "link_load", "ranks", "finished"})
            QCOMPARE(printed[key], whole[key]);
        VERIFY_CONTAINS(network::absences(*open(sandbox.path("alone"))->profile).join(' '),
                        "-write-scheduling-data");
    }

    void aCutFileNeverChangesAFigureInSilence()
    {
        const Sandbox sandbox;
        unpackExample(sandbox);
        const auto figures = [&] {
            return network::profileJson(*open(sandbox.path("ray-example")));
        };
        const QJsonObject whole = figures();
        const QStringList files =
            sandbox.shell("find ray-example/RayOutput -type f -not -name 'Ray*' | sort")
                .output.split('\n', Qt::SkipEmptyParts)
            << "ray-example/stdout.txt";
        Random random(8);
        for (int trial = 0; trial < 150; ++trial) {
            const QString &name = files[trial % files.size()];
            const QByteArray bytes = sandbox.readBytes(name);
            const auto end = qsizetype(1 + random.below(bytes.size() - 1));
            if (bytes[end - 1] == '\n') // A cut at a line's end would read as a shorter run.
                continue;
            sandbox.writeBytes(name, bytes.first(end));
            const QJsonObject cut = figures();
            QVERIFY2(cut == whole || cut["notices"] != whole["notices"],
                     qPrintable(QString("%1 at %2").arg(name).arg(end)));
            sandbox.writeBytes(name, bytes);
        }
    }

    void tornEventsAreMendedOrCounted()
    {
        const Sandbox sandbox;
        for (int seed = 0; seed < 60; ++seed) {
            Random random(seed);
            std::array<QByteArray, 4> streams;
            std::map<std::pair<int, int>, qint64> sent;
            for (int event = 0; event < 200; ++event) {
                const auto source = int(random.below(4));
                const auto destination = int(random.below(4));
                streams.at(source) +=
                    madeUpEvent(100 * event, true, source, destination, int(random.below(150)));
                ++sent[{source, destination}];
            }
            QByteArray merged;
            while (std::ranges::any_of(streams,
                                       [](const QByteArray &rest) { return !rest.isEmpty(); })) {
                QByteArray &stream = streams.at(random.below(4));
                const auto piece = qsizetype(500 + random.below(4000));
                merged += stream.left(piece);
                stream.remove(0, piece);
            }
            const network::ProfilePtr profile = open(sandbox.writeBytes("out", merged))->profile;
            const network::Traffic &sends = profile->printed.events.sends;
            QVERIFY2(sends.total <= 200 && sends.total >= 175,
                     qPrintable(QString::number(sends.total)));
            sends.visit([&](const network::Traffic::Key &key, qint64 count) {
                sent[{key.source, key.destination}] -= count;
            });
            const bool isExact = std::ranges::all_of(sent | std::views::values,
                                                     [](qint64 missing) { return missing == 0; });
            QVERIFY2(isExact || !profile->notices.isEmpty(), qPrintable(QString::number(seed)));
        }
    }

    void garbledFilesCrashNothing()
    {
        const Sandbox sandbox;
        unpackExample(sandbox);
        const QStringList files =
            sandbox.shell("find ray-example -type f | sort").output.split('\n', Qt::SkipEmptyParts);
        const QByteArrayList junk = {
            "\t", "\n", "99999999999999999999", "-1", "200000", QByteArray(1, 0), " ", "0"};
        Random random(2);
        for (int round = 0; round < 25; ++round) {
            for (const QString &name : files) {
                QByteArray bytes = sandbox.readBytes(name);
                bytes.replace(qsizetype(random.below(bytes.size())), qsizetype(random.below(4)),
                              junk[qsizetype(random.below(junk.size()))]);
                sandbox.writeBytes(name, bytes);
            }
            QVERIFY(!network::profileJson(*open(sandbox.path("ray-example")))["notices"]
                         .toArray()
                         .isEmpty());
        }
    }

    void whatIsNoProfileIsRefused()
    {
        const Sandbox sandbox;
        VERIFY_CONTAINS(network::openProfiles(sandbox.write("notes.txt", "Hello\n")).error().text(),
                        "notes.txt: There is no profile");
        QVERIFY(!network::looksLikeProfile(sandbox.path()));
        QCOMPARE(network::openProfiles(network::ExampleProfile, [](double) { return false; })
                     .error()
                     .cause,
                 "Cancelled.");
    }

    void graphsHaveTheFiguresThatRayPrints_data()
    {
        QTest::addColumn<int>("ranks");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("figures");
        QTest::addRow("complete") << 5 << "none" << "20 arcs, 1 hops, relays 0 0";
        QTest::addRow("debruijn") << 16 << "debruijn -routing-graph-degree 2"
                                  << "32 arcs, 4 hops, relays 440 40";
        QTest::addRow("kautz") << 12 << "kautz" << "36 arcs, 2 hops, relays 96 8";
        QTest::addRow("polytope") << 324 << "polytope -routing-graph-degree 34"
                                  << "11016 arcs, 2 hops, relays 93636 578";
        QTest::addRow("torus") << 324 << "torus -routing-graph-degree 4"
                               << "1296 arcs, 18 hops, relays 840132 4087";
        QTest::addRow("group") << 20 << "group" << "150 arcs, 3 hops, relays 432 168";
    }
    void graphsHaveTheFiguresThatRayPrints()
    {
        QFETCH(int, ranks);
        QFETCH(QString, options);
        const std::vector<network::RoutingGraph> all = network::RoutingGraph::allFor(ranks);
        const auto graph = std::ranges::find_if(
            all, [&](const auto &own) { return own.options().contains(options); });
        QVERIFY(graph != all.end());
        const network::GraphFigures figures = graph->figures().value();
        const std::vector<qint64> relays = graph->relaysAsRayCounts();
        QTEST(QString("%1 arcs, %2 hops, relays %3 %4")
                  .arg(figures.arcs)
                  .arg(figures.diameter())
                  .arg(std::reduce(relays.begin(), relays.end()))
                  .arg(std::ranges::max(relays)),
              "figures");
    }

    void everyRouteFollowsItsGraph()
    {
        for (int ranks = 2; ranks <= 48; ++ranks) {
            for (const network::RoutingGraph &graph : network::RoutingGraph::allFor(ranks)) {
                std::vector<qint64> pairs;
                for (int pair = 0; pair < ranks * ranks; ++pair) {
                    const std::vector<int> route = graph.route(pair / ranks, pair % ranks);
                    QVERIFY(route.front() == pair / ranks && route.back() == pair % ranks);
                    for (std::size_t hop = 1; hop < route.size(); ++hop)
                        QCOMPARE(std::ranges::count(graph.neighbours(route[hop - 1]), route[hop]),
                                 1);
                    pairs.resize(std::max(pairs.size(), route.size()));
                    ++pairs[route.size() - 1];
                }
                QCOMPARE(graph.figures().value().pairsByHops, pairs);
                if (!graph.balancesLoad())
                    QCOMPARE(graph.figures().value().relays, graph.relaysAsRayCounts());
            }
        }
    }

    void rankListsReadBack()
    {
        const Sandbox sandbox;
        MadeUpProfile{.samples = 1}.write(sandbox.path());
        const network::ProfilePtr profile = open(sandbox.path())->profile;
        QCOMPARE(network::rankList(*profile, network::parseRanks(*profile, "9,3 7-4, 10").value()),
                 "node1, 3, 9-10");
        VERIFY_CONTAINS(network::parseRanks(*profile, "16").error().text(), "The last one is 15");
        VERIFY_CONTAINS(network::parseRanks(*profile, "nodes3").error().text(), "node3");
    }
};

RINGSIDE_TEST(ProfileTest)
#include "profile_test.moc"
