#include "fuzz/targets.h"

/// libFuzzer calls this with each input. $RINGSIDE_FUZZ names the target.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    static const ringside::FuzzTarget target =
        ringside::fuzzTargets().value(qEnvironmentVariable("RINGSIDE_FUZZ"));
    if (!target)
        qFatal("Set RINGSIDE_FUZZ to one of: %s",
               qPrintable(ringside::fuzzTargets().keys().join(' ')));
    target(QByteArray(static_cast<const char *>(static_cast<const void *>(data)), qsizetype(size)));
    return 0;
}
