#include "store/json_members.h"
#include "store/reader.h"
#include "store/session_builder.h"

namespace ringside {
namespace {

Workload workloadIn(const QVariant &json)
{
    return Workload::fromJson(QJsonDocument::fromJson(json.toByteArray()).object());
}

/// Adds what the first release did not record of an imported run, from its details and its rows.
void describeFirstReleaseRun(Database &database, NewRun &run)
{
    const LogRun table{.collective = run.workload.collective,
                       .device = run.details.device,
                       .rows = nativeReader().rows(database, run.run.id, std::nullopt)};
    const Workload seen = Workload::of(table);
    run.workload.device = seen.device;
    run.workload.reduction = seen.reduction;
    run.workload.sizeCount = seen.sizeCount;
    if (run.run.state == RunState::Ok && seen.dataType.contains(u'+'))
        run.workload.dataType = seen.dataType;
    run.isSettingKnown =
        !run.setting.isEmpty() || !run.details.command.isEmpty() || table.rows.empty();
}

/// The first release pooled runs on other GPUs, and took a log without variables for the defaults.
void regroupFirstRelease(Database &database, Session &session)
{
    SessionBuilder builder(session);
    std::map<int, int> moved;
    for (Run &run : session.runs) {
        const NewRun stored = storedImport(database, run.id);
        run.phase = stored.isSettingKnown ? run.phase : Phase::Unknown;
        if (run.state != RunState::Ok && run.state != RunState::WrongResults)
            continue;
        const int before = run.workload;
        builder.setWorkload(run, stored.workload);
        moved.try_emplace(before, run.workload);
    }
    // A run that broke off shows only a part of its workload, and stays with the others.
    for (Run &run : session.runs) {
        if (run.state != RunState::Ok && run.state != RunState::WrongResults
            && moved.contains(run.workload))
            run.workload = moved[run.workload];
    }
}

} // namespace

NewRun storedImport(Database &database, qint64 runId)
{
    NewRun run{.run = {.id = runId}};
    QSqlQuery &row = database.run(
        u"SELECT state, metrics, workload, command, environment, library, device, source FROM runs"
        " JOIN run_details ON run_id = id WHERE id = ?"_s,
        {runId});
    if (!database.next(row))
        return run;
    const auto text = [&](int column) { return row.value(column).toString(); };
    run.run.state = runStateNames.value(text(0)).value_or(RunState::Failed);
    visitJsonMembers(text(1), [&](QStringView name, QStringView value) {
        run.metrics.insert(name.toString(), value.toDouble());
    });
    run.workload = workloadIn(row.value(2));
    visitJsonMembers(text(4), [&](QStringView name, QStringView value) {
        run.setting.insert(name.toString(), value.toString());
    });
    run.details = {.command = text(3), .library = text(5), .device = text(6), .source = text(7)};
    row.finish();
    if (database.hasTable(u"imported_runs"_s)) {
        QSqlQuery &own = database.run(
            u"SELECT workload, setting_known FROM imported_runs WHERE run_id = ?"_s, {runId});
        if (database.next(own)) {
            run.workload = workloadIn(own.value(0));
            run.isSettingKnown = own.value(1).toBool();
            own.finish();
            return run;
        }
    }
    describeFirstReleaseRun(database, run);
    return run;
}

void describeImportedRuns(Database &database, Session &session)
{
    SessionBuilder builder(session);
    QSqlQuery &row = database.run(
        u"SELECT id, source, hosts FROM runs JOIN run_details ON run_id = id WHERE session_id = ? ORDER BY id"_s,
        {session.info.id});
    while (database.next(row)) {
        const auto run =
            std::ranges::lower_bound(session.runs, row.value(0).toLongLong(), {}, &Run::id);
        if (run != session.runs.end()) {
            run->source = builder.shared(row.value(1).toString());
            run->hosts = builder.shared(row.value(2).toString());
        }
    }
    if (!database.hasTable(u"imported_runs"_s))
        regroupFirstRelease(database, session);
}

} // namespace ringside
