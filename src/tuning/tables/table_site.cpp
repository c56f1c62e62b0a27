#include "tuning/tables/table_site.h"

#include "explain/start_check.h"
#include "tuning/analysis/deployment.h"
#include "tuning/config/stepping.h"
#include "tuning/tables/tuner_file.h"

namespace ringside {

TableSite TableSite::of(const WorkloadRuns &history, const Curves &curves,
                        const TableFormat *format)
{
    const SessionInfo &info = history.session.info;
    if (format == &openMpiFormat()) {
        static const QRegularExpression withoutHan(uR"(Open MPI v?[1-4]\.)"_s);
        return {.losesDefaults =
                    history.workload.nodes > 1 && !history.sample.library.contains(withoutHan)};
    }
    Setting usual;
    for (const auto &[name, value] : Deployment::of(history, {}).variables) {
        if (value)
            usual.insert(name, *value);
    }
    const auto check = explain::StartCheck::decode(info.overrides.value(StartCheckKey));
    TableSite site{
        std::max(
            {check.channels, TunerChoice::of(usual).floor,
             Stepping::decode(info.overrides.value(SteppingKey)).value_or(Stepping()).channels}),
        check.tuner.isEmpty() ? usual.value(u"NCCL_TUNER_PLUGIN"_s) : check.tuner};
    if (site.tuner == u"none")
        site.tuner.clear();
    for (const auto &[id, rows] : curves) {
        const bool isOwnCount =
            TunerChoice::of(history.session.setting(*history.session.find(id))).floor == 0;
        for (const Row &row : rows)
            site.channels = std::max(site.channels, isOwnCount ? row.channels.value_or(0) : 0);
    }
    // The export removes the knobs that the table holds, and with them their fixed values.
    site.losesDefaults =
        format
        && (!site.tuner.isEmpty() || std::ranges::any_of(info.knobs, [&](const QString &knob) {
               return format->replaces(knob) && usual.contains(knob);
           }));
    return site;
}

} // namespace ringside
