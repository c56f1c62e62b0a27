#include "cli/summary.h"

#include "base/format.h"
#include "cli/terminal.h"
#include "tuning/analysis/review_json.h"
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

void printAnswer(const Review &review)
{
    const Answer &answer = review.answer;
    const AnswerText text = describeAnswer(review.study, answer);
    const bool isBad = answer.outcome == Outcome::NoResult;
    printLine(u'\n'
              + inked(printable(text.headline), answer.outcome == Outcome::Gain
                                                    ? Ink::Green
                                                    : (isBad ? Ink::Red : Ink::Bold)));
    for (const QString &line : QStringList{text.statement} + text.notes)
        printLine(indent() + printable(line));
    if (isBad)
        return;
    printHeading(Tr::tr("Recommended"));
    for (const QString &knob : review.session().info.knobs) {
        if (answer.recommended.contains(knob))
            printLine(indent() + printable(knob + u'=' + answer.recommended[knob]));
    }
    if (answer.recommended.isEmpty())
        printLine(indent() + Tr::tr("The defaults: set no knob."));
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
        if (!group.suspects.empty())
            printLine(indent() + indent() + printable(describeSuspects(group)));
    }
}

void printMatrix(const SessionReviews &reviews)
{
    const SettingMatrix matrix = settingMatrix(reviews);
    printHeading(
        Tr::tr("%1 at %n workload(s), each ranked on its own", nullptr, std::ssize(reviews))
            .arg(Tr::tr("%n setting(s)", nullptr, matrix.settingCount)));
    QList<QStringList> rows = matrix.table();
    // Names can be long, so they come last, where they push no column aside.
    for (QStringList &row : rows)
        row.append(row.takeFirst());
    printTable(rows, int(rows.first().size()), indent());
    for (const QString &line : QStringList{Tr::tr("* recommended")} + matrix.warnings)
        printLine(indent() + printable(line));
    printHeading(Tr::tr("At the largest workload: %1").arg(reviews.back()->study.workload.title()));
}

} // namespace

void printSummary(const SessionReviews &reviews)
{
    const Review &review = *reviews.back();
    printLine(inked(printable(review.session().path), Ink::Bold));
    if (reviews.size() > 1)
        printMatrix(reviews);
    QList<QStringList> facts;
    for (const auto &[label, value] : describeSession(review))
        facts << QStringList{label, value};
    printTable(facts, 2, indent());
    printAnswer(review);
    if (review.answer.successes > 0)
        printImportance(RunView::of(reviews.back()).importance());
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
