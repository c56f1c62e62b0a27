#include "tuning/commands/summary.h"

#include "base/format.h"
#include "cli/terminal.h"
#include "tuning/analysis/answer_text.h"
#include "tuning/analysis/review_json.h"
#include "tuning/analysis/setting_list.h"
#include "tuning/analysis/setting_matrix.h"
#include "tuning/analysis/wording.h"

namespace ringside {
namespace {

const QString &indent()
{
    static const QString text = u"  "_s;
    return text;
}

void printHeading(const QString &text)
{
    printLine(u'\n' + inked(printable(text), Ink::Bold));
}

void printAnswer(const Review &review, const AnswerText &text)
{
    constexpr std::array inks = {Ink::Bold, Ink::Green, Ink::Yellow, Ink::Red};
    printLine({});
    if (!text.alarm.isEmpty())
        printLine(inked(printable(text.alarm), Ink::Red));
    printLine(inked(printable(text.headline), inks.at(std::size_t(text.mood))));
    printLine(indent() + printable(text.statement));
    for (const QString &line : text.warnings)
        printLine(indent() + inked(printable(line), Ink::Yellow));
    for (const QString &line : text.notes)
        printLine(indent() + printable(line));
    if (!hasAdviceToShow(review))
        return;
    const std::optional<Config> &config = review.history.config;
    printHeading(config && config->search.perSize ? Tr::tr("Recommended without a table")
                                                  : Tr::tr("Recommended"));
    for (const QString &line : recommendedLines(review))
        printLine(indent() + printable(line));
    for (const QString &line : text.exportNotes)
        printLine(indent() + inked(printable(line), Ink::Faint));
}

void printImportance(const Importance &importance)
{
    printHeading(Tr::tr("What matters"));
    QList<QStringList> rows;
    for (const Importance::Effect &effect : importance.effects | std::views::take(10))
        rows << QStringList{effect.knob, QString(qRound(20 * effect.share), u'█'),
                            formatShare(effect.share)};
    for (const Importance::Interaction &pair : importance.interactions)
        rows << QStringList{Tr::tr("together: %1").arg(pair.first), {}, formatShare(pair.share)}
             << QStringList{Tr::tr("     and: %1").arg(pair.second)};
    printTable(rows, 2, indent());
    if (const QString caveat = importanceCaveat(importance); !caveat.isEmpty())
        printLine(indent() + printable(caveat));
}

void printFailures(const Review &review)
{
    if (!review.failures.empty())
        printHeading(Tr::tr("What failed"));
    for (const FailureGroup &group : review.failures | std::views::take(10)) {
        printLine(indent() + printable(u"%1: %2"_s.arg(describeFailureTitle(group), group.reason)));
        if (!group.explanation.isEmpty())
            printLine(indent() + indent() + printable(group.explanation));
        if (!group.suspects.empty())
            printLine(indent() + indent() + printable(describeSuspects(group)));
    }
}

QList<QStringList> answersByWorkload(const SessionReviews &reviews)
{
    QList<QStringList> rows = {{Tr::tr("Workload"), Tr::tr("Runs"), Tr::tr("Answer")}};
    const SessionReviews ordered = inWorkloadOrder(reviews);
    const QStringList labels = workloadLabels(reviews);
    for (const ReviewPtr &review : ordered)
        rows << QStringList{labels[std::ranges::find(reviews, review) - reviews.begin()],
                            formatCount(review->answer.runs), briefAnswer(*review)};
    return rows;
}

void printMatrix(const SessionReviews &reviews)
{
    const SettingMatrix matrix = settingMatrix(reviews);
    printHeading(
        Tr::tr("%1 at %n workload(s), each ranked on its own", nullptr, std::ssize(reviews))
            .arg(Tr::tr("%n setting(s)", nullptr, matrix.settingCount)));
    // More columns than this fit no terminal, and are mostly empty.
    const bool isWide = reviews.size() > 8;
    QList<QStringList> rows = isWide ? answersByWorkload(reviews) : matrix.table();
    // Names can be long, so they come last, where they push no column aside.
    for (QStringList &row : rows)
        row.append(row.takeFirst());
    printTable(rows, int(rows.first().size()), indent());
    const QString key =
        Tr::tr("%1; * recommended").arg(metricTitle(reviews.back()->session().info.objective));
    for (const QString &line : (isWide ? QStringList() : QStringList{key}) + matrix.warnings)
        printLine(indent() + printable(line));
    printHeading(
        Tr::tr("At the largest workload: %1").arg(reviews.back()->history.workload.fullTitle()));
}

void printSettings(const ReviewPtr &review)
{
    const QList<QStringList> rows = SettingList::of(review).table(review->history);
    if (rows.size() <= 2)
        return;
    printHeading(Tr::tr("The best settings"));
    printTable(rows, int(rows.first().size()), indent());
}

void printParts(const SessionReviews &reviews)
{
    printHeading(Tr::tr("A study of %n part(s)", nullptr, std::ssize(reviews)));
    QList<QStringList> rows = {{Tr::tr("Workload"), Tr::tr("State"), Tr::tr("Runs"),
                                Tr::tr("Answer"), Tr::tr("Recommended")}};
    for (const ReviewPtr &review : inWorkloadOrder(reviews)) {
        const Answer &answer = review->answer;
        rows << QStringList{review->history.workload.title(), review->session().statusTitle(),
                            formatCount(answer.runs), briefAnswer(*review),
                            !answer.recommends() ? QString()
                                                 : describeSetting(answer.deployment.knobs)};
    }
    printTable(rows, 5, indent());
    printHeading(reviews.back()->history.workload.title());
}

void printSizes(const SessionReviews &reviews)
{
    for (const ReviewPtr &review : inWorkloadOrder(reviews)) {
        const WorkloadRuns &history = review->history;
        if (const std::optional<Confirmed> confirmed = confirmedBy(history)) {
            if (!review->answer.gain)
                continue;
            printHeading(
                Tr::tr("Measured with the table loaded: %1").arg(history.workload.title()));
            printTable(confirmed->table(), 3, indent());
        } else if (history.config && history.config->search.perSize) {
            SizePlan::of(review).map(printSizePlan);
        } else if (review == reviews.back() && !review->answer.bySize.empty()) {
            printHeading(Tr::tr("The recommended setting by size"));
            QList<QStringList> rows;
            for (const SizeChange &change : review->answer.bySize | std::views::take(100))
                rows << QStringList{change.place(), describeChange(change)};
            printTable(rows, 2, indent());
        }
    }
}

} // namespace

void printSizePlan(const SizePlan &plan)
{
    printHeading(Tr::tr("The table by size: %1").arg(plan.review->history.workload.title()));
    printTable(plan.rangeTable(), 2, indent());
    for (const QString &line :
         QStringList{plan.describeFloor(), plan.prediction(), plan.describeDips()} + plan.notes) {
        if (!line.isEmpty())
            printLine(indent() + printable(line));
    }
}

void printSummary(const SessionReviews &reviews)
{
    const Review &review = *reviews.back();
    const QString name = review.session().info.overrides.value(NameKey);
    const QString &path = review.session().path;
    printLine(inked(printable(name.isEmpty() ? path : u"%1 (%2)"_s.arg(name, path)), Ink::Bold));
    AnswerText text = describeAnswer(review.history, review.answer);
    // The table of all workloads already recommends settings, so the alarm must come before it.
    if (reviews.size() > 1 && !text.alarm.isEmpty())
        printLine(inked(printable(std::exchange(text.alarm, {})), Ink::Red));
    if (reviews.size() > 1)
        review.session().info.origin == Origin::Imported ? printMatrix(reviews)
                                                         : printParts(reviews);
    QList<QStringList> facts;
    for (const auto &[label, value] : describeSession(review))
        facts << QStringList{label, value};
    printTable(facts, 2, indent());
    printAnswer(review, text);
    if (review.session().info.origin == Origin::Imported)
        printSettings(reviews.back());
    if (review.answer.successes > 0 && review.answer.outcome != Outcome::Measured
        && !confirmedBy(review.history))
        printImportance(RunView::of(reviews.back()).importance());
    printSizes(reviews);
    printFailures(review);
}

void printSessionsJson(const std::vector<SessionReviews> &sessions, QJsonObject more)
{
    QJsonArray array;
    for (const SessionReviews &reviews : sessions)
        array.append(sessionJson(reviews));
    more.insert(u"sessions", array);
    printJson(more);
}

} // namespace ringside
