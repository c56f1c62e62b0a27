#include "base/csv.h"
#include "base/spelling.h"
#include "cli/selection.h"
#include "cli/terminal.h"
#include "tuning/analysis/exports.h"
#include "tuning/analysis/review_json.h"
#include "tuning/analysis/wording.h"

namespace ringside {
namespace {

Result<QString> csvOf(const Arguments &arguments, const SessionReviews &reviews)
{
    QList<QStringList> table;
    for (const ReviewPtr &review : reviews) {
        const Result<RunView> view = selectedRuns(arguments, review);
        if (!view)
            return fail(view.error());
        table += runTable(*view).sliced(table.isEmpty() ? 0 : 1);
    }
    return csvText(table);
}

int runExport(const Arguments &arguments, const Graphics & /*graphics*/)
{
    const QStringList formats = {u"env"_s, u"nccl.conf"_s, u"csv"_s};
    const QString format = arguments.has("format") ? arguments.text("format") : formats.first();
    if (!formats.contains(format))
        return complain({.cause = Tr::tr("There is no format named “%1”.").arg(format),
                         .fix = suggestWord(format, formats)},
                        WrongInput);
    const auto sessions = selectedSessions(arguments);
    if (!sessions)
        return complain(sessions.error(), WrongInput);

    const Review &review = *sessions->back().back();
    if (format != u"csv" && review.answer.outcome == Outcome::NoResult)
        return complain({review.session().path, 0, Tr::tr("There is nothing to recommend."),
                         describeAnswer(review.study, review.answer).statement},
                        WorkFailed);
    const Result<QString> text =
        format == u"csv"
            ? csvOf(arguments, sessions->back())
            : (format == u"env" ? envExport : ncclConfExport)(review.study, review.answer);
    if (!text)
        return complain(text.error(), WrongInput);
    if (arguments.has("json"))
        printJson({{u"format"_s, format},
                   {u"text"_s, *text},
                   {u"parameters"_s, settingJson(review.answer.recommended)}});
    else
        print(*text);
    return Done;
}

} // namespace

Command exportCommand()
{
    Command command{"export", Tr::tr("Print what to deploy, or all runs as CSV"),
                    u"ringside export results.db --format nccl.conf > ~/.nccl.conf"_s,
                    selectionOptions(), runExport};
    command.options.insert(
        command.options.end(),
        {{"--format", Tr::tr("env (default), nccl.conf or csv"), Option::Kind::Value, "FORMAT"},
         jsonOption()});
    return command;
}

} // namespace ringside
