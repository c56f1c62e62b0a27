#include "network/commands/commands.h"
#include "cli/command.h"
#include "cli/figure_request.h"
#include "cli/terminal.h"
#include "network/charts/network_report.h"
#include "network/profile_json.h"
#include "network/rank_list.h"
#include "network/routing_graph.h"

namespace ringside {
namespace {

void printSection(const QString &heading, const QStringList &lines)
{
    if (!lines.isEmpty())
        printLine(u'\n' + inked(heading, Ink::Bold));
    for (const QString &line : lines)
        printLine("  "_L1 + printable(line));
}

void printOverview(const network::Overview &overview)
{
    printLine(inked(printable(overview.profile->name), Ink::Bold));
    QList<QStringList> facts;
    for (const auto &[label, value] : overview.facts)
        facts << QStringList{label, value};
    printTable(facts, 2, u"  "_s);
    QStringList findings;
    for (const network::Finding &finding : overview.findings)
        findings << finding.title << "  "_L1 + finding.evidence;
    printSection(overview.verdict(),
                 findings.isEmpty()
                     ? QStringList{Tr::tr("Nothing stands out in the parts that are here.")}
                     : findings);
    printSection(Tr::tr("Not read"), overview.profile->notices);
    printSection(Tr::tr("Not in this profile"), network::absences(*overview.profile));
}

/// Returns the JSON of several profiles, keyed by their names. The keys of a profile's routing
/// graph are repeated at its top level, for folders that hold nothing but a graph.
QJsonObject severalJson(const std::vector<network::OverviewPtr> &runs)
{
    QJsonObject all;
    for (const network::OverviewPtr &run : runs) {
        QJsonObject own = network::profileJson(*run);
        const QJsonObject routing = own[u"routing"].toObject();
        for (auto member = routing.begin(); member != routing.end(); ++member)
            own.insert(member.key(), member.value());
        QString name = run->profile->name;
        while (all.contains(name))
            name += u'+';
        all.insert(name, own);
    }
    return all;
}

void drawProfiles(FigureRequest &output, const Arguments &arguments, const network::Runs &runs)
{
    if (runs.size() > 1) {
        output.sideBySide(network::comparisonTable(runs), network::comparedProfileCharts(), runs);
        return;
    }
    const Result<network::Ranks> selection =
        network::parseRanks(*runs.front()->profile, arguments.text("select"));
    if (!selection)
        return output.reject(selection.error());
    network::View view{runs.front(), *selection, arguments.text("tag")};
    view.measure = network::modeMeasureNames
                       .value(output.listed("measure", network::modeMeasureNames.all()).value(0))
                       .value_or(view.measure);
    if (arguments.has("route")) {
        const QRegularExpressionMatch ends =
            QRegularExpression(uR"(^(\d{1,9}), *(\d{1,9})$)"_s).match(arguments.text("route"));
        if (!ends.hasMatch())
            return output.reject({.cause = Tr::tr("--route takes two ranks."),
                                  .fix = Tr::tr("Write it like 0,17.")});
        view.route = {ends.captured(1).toInt(), ends.captured(2).toInt()};
    }
    output.charts(network::profileCharts(), view, {});
    output.reports(profileSections(),
                   [&](const QStringList &sections) { return profileReport(view, sections); });
}

int runNetwork(const Arguments &arguments, const Context &context)
{
    std::vector<network::OverviewPtr> runs;
    for (const QString &path : arguments.all("PATH")) {
        const Result<std::vector<network::OverviewPtr>> found = network::openProfiles(path);
        if (!found)
            return printError(found.error(), WrongInput);
        runs.insert(runs.end(), found->begin(), found->end());
    }
    FigureRequest output(arguments, context);
    if (output.isWanted())
        drawProfiles(output, arguments, runs);
    if (const int status = output.finish(); status != Done)
        return status;
    const QStringList &files = output.files();
    if (arguments.has("json")) {
        printJson(runs.size() == 1 ? network::profileJson(*runs.front()) : severalJson(runs));
        return Done;
    }
    if (runs.size() >= 2 && runs.size() <= 3) {
        const QList<QStringList> table = network::comparisonTable(runs);
        printTable(table, int(table.first().size()));
    }
    for (const network::OverviewPtr &run : runs) {
        print(runs.size() > 1 ? u"\n"_s : QString());
        printOverview(*run);
    }
    printWritten(files);
    return Done;
}

int runRouting(const Arguments &arguments, const Context & /*context*/)
{
    const int ranks = arguments.count("RANKS", 0);
    const Result<std::vector<network::Alternative>> alternatives = network::alternativesFor(ranks);
    if (!alternatives)
        return printError(alternatives.error(), WrongInput);
    if (!arguments.has("json")) {
        const QList<QStringList> table = network::whatIfTable(*alternatives);
        printTable(table, int(table.first().size()));
        return Done;
    }
    QJsonArray graphs;
    for (const auto &[graph, figures] : *alternatives) {
        QJsonArray pairs;
        std::ranges::copy(figures.pairsByHops, std::back_inserter(pairs));
        // Counting as Ray does walks every pair, which on a large torus takes long.
        const bool isQuick = ranks <= network::MostRanksInMatrix || !graph.balancesLoad();
        graphs.append(QJsonObject{
            {u"type"_s, network::graphTypeNames.name(graph.type())},
            {u"base"_s, graph.base()},
            {u"digits"_s, graph.length()},
            {u"options"_s, graph.options()},
            {u"arcs"_s, figures.arcs},
            {u"out_degree_min_max"_s, QJsonArray{figures.leastDegree, figures.mostDegree}},
            {u"diameter"_s, figures.diameter()},
            {u"mean_hops"_s, figures.meanHops()},
            {u"pairs_by_hops"_s, pairs},
            {u"relay_total"_s,
             std::accumulate(figures.relays.begin(), figures.relays.end(), qint64(0))},
            {u"relay_max"_s, isQuick
                                 ? std::ranges::max(graph.balancesLoad() ? graph.relaysAsRayCounts()
                                                                         : figures.relays)
                                 : QJsonValue()}});
    }
    printJson({{u"graphs"_s, graphs}});
    return Done;
}

Command networkCommand()
{
    using enum Option::Kind;
    Command command{
        "network",
        Tr::tr("Analyse a profile of Ray or a latency test, or compare several"),
        u"ringside network RayOutput --report profile.html"_s,
        {{"PATH", Tr::tr("An output folder, its parent, a tar archive or a saved stdout"), Values},
         {"--select",
          Tr::tr("Ranks, ranges and hosts to single out in charts, such as 3,8-15,node7"), Value,
          "LIST"},
         {"--tag", Tr::tr("The one tag of the message matrix"), Value, "NAME"},
         {"--measure",
          Tr::tr("What charts of modes show: time, ticks, granularity, sent or received"), Value,
          "NAME"},
         {"--route", Tr::tr("The two ranks whose route the graph shows"), Value, "FROM,TO"},
         jsonOption()},
        runNetwork};
    std::ranges::copy(figureOptions(), std::back_inserter(command.options));
    return command;
}

Command routingCommand()
{
    return {"routing",
            Tr::tr("List the routing graphs that Ray can use on a number of ranks"),
            u"ringside routing 512"_s,
            {countOption("RANKS", Tr::tr("The number of ranks")), jsonOption()},
            runRouting};
}

} // namespace

std::vector<Command> networkCommands()
{
    return {networkCommand(), routingCommand()};
}

} // namespace ringside
