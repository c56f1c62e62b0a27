#include "tuning/commands/selection.h"

#include "tuning/analysis/setting_matrix.h"
#include "tuning/tables/table_format.h"

namespace ringside {

Option configOption()
{
    return {"--config", Tr::tr("The config (default: config.yaml)"), Option::Kind::Value, "FILE"};
}

QString configPathFrom(const Arguments &arguments)
{
    return arguments.has("config") ? arguments.text("config") : u"config.yaml"_s;
}

std::vector<Option> selectionOptions()
{
    using enum Option::Kind;
    return {{"DATABASE", Tr::tr("A results file of Ringside or the legacy tool, or its folder"),
             Value, "", Option::Type::ResultsFile},
            {"--session", Tr::tr("Which session, where the file has several"), Value, "ID"},
            {"--workload",
             Tr::tr("Which workload of an import, such as \"8 nodes\" (default: the largest)"),
             Value, "NAME"},
            {"--filter", Tr::tr("Which runs to draw or list, such as 'NCCL_ALGO == \"Ring\"'"),
             Value, "CONDITION"},
            sshConfigOption()};
}

Result<std::vector<SessionReviews>> selectedSessions(const Arguments &arguments)
{
    const QString path = arguments.text("DATABASE");
    Result<std::vector<SessionReviews>> sessions = reviewFile(path);
    if (sessions && arguments.has("session")) {
        QStringList ids;
        for (const SessionReviews &reviews : *sessions)
            ids << QString::number(sessionIdOf(reviews));
        const qsizetype index = ids.indexOf(arguments.text("session"));
        if (index < 0)
            return fail(path, Tr::tr("There is no session %1.").arg(arguments.text("session")),
                        Tr::tr("Use one of: %1.").arg(ids.join(", "_L1)));
        sessions = std::vector<SessionReviews>{sessions->at(index)};
    }
    if (sessions && arguments.has("workload")) {
        const QStringList labels = workloadLabels(sessions->back());
        const qsizetype index = labels.indexOf(arguments.text("workload"));
        if (index < 0)
            return fail(path, Tr::tr("There is no workload “%1”.").arg(arguments.text("workload")),
                        Tr::tr("Use one of: “%1”.").arg(labels.join(u"”, “")));
        sessions = std::vector<SessionReviews>{{sessions->back().at(index)}};
    }
    return sessions;
}

Result<RunView> selectedRuns(const Arguments &arguments, const ReviewPtr &review)
{
    return RunView::of(review).filtered(arguments.text("filter"));
}

std::vector<Option> labelOptions()
{
    return {{"--name", Tr::tr("What to call the session in lists and reports"), Option::Kind::Value,
             "TEXT"},
            {"--note", Tr::tr("A note to keep with the session"), Option::Kind::Value, "TEXT"}};
}

Overrides labelsFrom(const Arguments &arguments)
{
    Overrides labels;
    if (const QStringList name = arguments.given().value(u"name"_s); !name.isEmpty())
        labels.insert(NameKey, name.last().simplified());
    if (const QStringList note = arguments.given().value(u"note"_s); !note.isEmpty())
        labels.insert(NoteKey, note.last().trimmed());
    return labels;
}

Option assumeOption()
{
    return {"--assume",
            Tr::tr("For a table: the algorithm, protocol or channels that the runs do not show"),
            Option::Kind::Values, "NAME=VALUE"};
}

Result<Setting> assumedVariables(const Arguments &arguments)
{
    Setting assumed;
    for (const QString &entry : arguments.all("assume")) {
        const QString name = entry.section(u'=', 0, 0);
        if (!tunerFormat().replaces(name) || !entry.contains(u'='))
            return fail(
                {}, Tr::tr("--%1 cannot be “%2”.").arg(u"assume"_s, entry),
                Tr::tr("Give NCCL_ALGO, NCCL_PROTO or NCCL_MIN_NCHANNELS, with = and a value."));
        assumed.insert(name, entry.section(u'=', 1));
    }
    return assumed;
}

} // namespace ringside
