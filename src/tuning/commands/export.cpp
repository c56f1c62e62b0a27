#include "base/csv.h"
#include "base/spelling.h"
#include "cli/terminal.h"
#include "tuning/analysis/answer_text.h"
#include "tuning/analysis/exports.h"
#include "tuning/analysis/review_json.h"
#include "tuning/analysis/wording.h"
#include "tuning/commands/selection.h"
#include "tuning/tables/table_export.h"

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

int exportSizeTable(const Arguments &arguments, const SessionReviews &reviews,
                    const TableFormat &format)
{
    const Result<Setting> assumed = assumedVariables(arguments);
    const auto plans =
        assumed.and_then([&](const Setting &own) { return sizePlansOf(reviews, &format, own); });
    if (!plans)
        return printError(plans.error(), assumed ? WorkFailed : WrongInput);
    if (const Result<void> allowed = checkTables(*plans); !allowed)
        return printError(allowed.error(), WorkFailed);
    const QString path = arguments.has("output") ? arguments.text("output") : format.fileName;
    const Result<QStringList> files =
        arguments.has("output") ? saveTable(*plans, path) : QStringList();
    if (!files)
        return printError(files.error(), WorkFailed);
    const TableExport made = exportTable(*plans, QFileInfo(path).absoluteFilePath());
    if (arguments.has("json")) {
        printJson({{u"format"_s, format.name},
                   {u"text"_s, made.text},
                   {u"script"_s, made.script()},
                   {u"notes"_s, QJsonArray::fromStringList(made.notes)},
                   {u"files"_s, QJsonArray::fromStringList(*files)}});
        return Done;
    }
    files->isEmpty() ? print(made.text) : printWritten(*files);
    if (files->isEmpty() && !format.companions.isEmpty())
        printLine(Tr::tr("With --output, the plugin is written beside the table."), stderr);
    for (const QString &line : made.notes + QStringList{Tr::tr("To switch it on:")}
                                   + made.script().trimmed().split(u'\n'))
        printLine(printable(line), stderr);
    return Done;
}

int runExport(const Arguments &arguments, const Context & /*context*/)
{
    QStringList formats = {u"env"_s, u"nccl.conf"_s, u"csv"_s};
    for (const TableFormat *table : tableFormats())
        formats << table->name;
    const QString format = arguments.has("format") ? arguments.text("format") : formats.first();
    if (!formats.contains(format))
        return printError({.cause = Tr::tr("There is no format named “%1”.").arg(format),
                           .fix = suggestWord(format, formats)},
                          WrongInput);
    const auto sessions = selectedSessions(arguments);
    if (!sessions)
        return printError(sessions.error(), WrongInput);

    for (const TableFormat *table : tableFormats()) {
        if (table->name == format)
            return exportSizeTable(arguments, sessions->back(), *table);
    }
    if (arguments.has("output"))
        return printError(
            {.cause = Tr::tr("--output is for the tables, which come with a second file."),
             .fix = Tr::tr("Redirect this format with >.")},
            WrongInput);

    const Review &review = *sessions->back().back();
    if (format != u"csv" && !review.answer.recommends())
        return printError({review.session().path, 0, Tr::tr("There is nothing to recommend."),
                           describeAnswer(review.history, review.answer).paragraph()},
                          WorkFailed);
    const Result<QString> text =
        format == u"csv"
            ? csvOf(arguments, sessions->back())
            : (format == u"env" ? envExport : ncclConfExport)(review.history, review.answer);
    if (!text)
        return printError(text.error(), WrongInput);
    if (arguments.has("json"))
        printJson({{u"format"_s, format},
                   {u"text"_s, *text},
                   {u"parameters"_s, settingJson(review.answer.deployment.knobs)}});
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
        {{"--format", Tr::tr("env (default), nccl.conf, csv, or a table by size: tuner or openmpi"),
          Option::Kind::Value, "FORMAT"},
         {"--output", Tr::tr("Write a table to this file, and its variables to FILE.env"),
          Option::Kind::Value, "FILE", Option::Type::OutputFile},
         assumeOption(),
         jsonOption()});
    return command;
}

} // namespace ringside
