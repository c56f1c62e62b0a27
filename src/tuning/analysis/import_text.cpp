#include "tuning/analysis/import_text.h"

#include "base/format.h"
#include "base/shell.h"
#include "tuning/analysis/wording.h"

namespace ringside {
namespace {

QString describeRun(const WorkloadRuns &history, const Run &run)
{
    return u"%1 (%2)"_s.arg(formatValue(run.value, history.unit()), run.source.section(u'/', -2));
}

/// Says how far apart the runs of unknown setting lie, since they may be of different set-ups.
QString describeSpread(const WorkloadRuns &history)
{
    std::vector<const Run *> runs;
    for (const Run &run : history.session.runs) {
        if (run.phase == Phase::Unknown && run.canBeRanked())
            runs.push_back(&run);
    }
    if (runs.size() < 2)
        return {};
    const auto [least, most] = std::ranges::minmax(runs, {}, &Run::value);
    return Tr::tr("The %n run(s) of unknown setting scored from %1 to %2.", nullptr,
                  std::ssize(runs))
        .arg(describeRun(history, *least), describeRun(history, *most));
}

} // namespace

void describeMeasured(const WorkloadRuns &history, const Answer &answer, AnswerText &text)
{
    text.headline = formatValue(answer.value, history.unit());
    const Run &best = *history.session.find(answer.bestRunId.value_or(0));
    if (answer.doubt == Doubt::OneRank) {
        text.headline = Tr::tr("One rank");
        text.statement = Tr::tr("One rank sends nothing, so it has no bus bandwidth to tune. "
                                "Nothing is recommended.");
    } else if (answer.doubt == Doubt::NoSearch) {
        text.statement = answer.evidence.size() == 1
                             ? Tr::tr("Measured once, without a search.")
                             : Tr::tr("The median of %n run(s), without a search.", nullptr,
                                      std::ssize(answer.evidence));
        if (std::ssize(answer.evidence) < answer.successes)
            text.statement += u' '
                              + Tr::tr("That is the last good measurement. For all of them: %1")
                                    .arg("ringside history "_L1 + shellQuote(history.session.path));
        if (answer.curve)
            text.notes << answer.curve->sentence();
    } else if (answer.doubt == Doubt::OneSetting) {
        text.statement = Tr::tr("Only one setting was run at this workload, so there is nothing "
                                "to compare and nothing to recommend.");
        text.notes << Tr::tr("It is %1.").arg(describeSetting(history.session.setting(best)));
    } else {
        text.statement =
            answer.doubt == Doubt::UnknownSetting
                ? Tr::tr("The setting is unknown: nothing tells which variables were set. Nothing "
                         "is recommended.")
                : Tr::tr("No known setting is shown to beat the runs whose setting is unknown, so "
                         "nothing is recommended.");
        text.notes << describeSpread(history);
        if (answer.successes > std::ssize(answer.evidence))
            text.notes << Tr::tr("The figures above are those of %1.")
                              .arg(best.phase == Phase::Unknown
                                       ? best.source.section(u'/', -2)
                                       : describeSetting(history.session.setting(best)));
        text.notes << Tr::tr(
            "Put a dump of env beside each log, or make factors of the files’ names.");
        text.notes.removeAll(QString());
    }
}

int testedPlacesOf(const Session &session)
{
    QSet<QString> places;
    for (const Run &run : session.runs) {
        if (!run.hosts.isEmpty() && run.hosts.count(u',') <= 1)
            places << run.hosts;
    }
    // Where few runs share their nodes, the nodes are what was varied.
    return places.size() >= 3 && 8 * places.size() >= std::ssize(session.runs) ? int(places.size())
                                                                               : 0;
}

void addImportNotes(const WorkloadRuns &history, const Answer &answer, AnswerText &text)
{
    if (const int places = testedPlacesOf(history.session); places > 0 && !answer.gain)
        text.notes.prepend(
            Tr::tr("The runs are on %1 different nodes or pairs. To find a bad one: %2")
                .arg(formatCount(places), "ringside scan "_L1 + shellQuote(history.session.path)));
    if (answer.curve) {
        if (answer.gain) {
            text.notes.prepend(answer.curve->sentence(answer.baselineCurve));
        } else {
            text.headline = answer.curve->headline();
            text.statement = answer.curve->sentence() + u' ' + text.statement;
        }
    }
    qsizetype unknown = 0;
    qsizetype wrong = 0;
    for (const Run &run : history.session.runs) {
        unknown += run.phase == Phase::Unknown ? 1 : 0;
        wrong += run.phase == Phase::Unknown && run.hasWrongResults() ? 1 : 0;
    }
    if (wrong > 0)
        text.alarm = (text.alarm + u' '
                      + Tr::tr("%n run(s) of unknown setting gave wrong results.", nullptr, wrong))
                         .trimmed();
    if (unknown == 0 || !answer.recommends())
        return;
    text.warnings << (history.unknown == WorkloadRuns::Unknown::Baseline && answer.baseline
                          ? Tr::tr(
                                "The baseline is %n run(s) whose setting is unknown. They may not "
                                "have had the defaults.",
                                nullptr, unknown)
                          : Tr::tr("The setting of %n run(s) is unknown, so they are not compared.",
                                   nullptr, unknown));
}

} // namespace ringside
