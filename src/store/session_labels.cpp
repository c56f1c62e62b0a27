#include "store/session_labels.h"

#include "store/results_writer.h"
#include "store/session_lock.h"

namespace ringside {

Result<void> storeLabels(const QString &path, std::span<const SessionInfo> parts,
                         const Overrides &labels)
{
    if (parts.front().origin == Origin::Legacy)
        return fail(path,
                    Tr::tr("This is a database of the legacy tool, which Ringside never changes."),
                    Tr::tr("Rename its folder instead."));
    return SessionLock::take(path).and_then([&](const std::unique_ptr<SessionLock> &) {
        int waits = 0;
        return ResultsWriter(path, [&] { return ++waits < 10; }).commit([&](ResultsWriter &writer) {
            for (const SessionInfo &part : parts) {
                writer.changeOverrides(part.id, labels);
                if (part.overrides.contains(SeriesKey))
                    writer.labelLastMeasurement(part.id, labels);
            }
        });
    });
}

} // namespace ringside
