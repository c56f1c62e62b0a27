#pragma once

#include "cluster/process/process.h"

namespace ringside {

/// A machine that runs programs. Several threads may use it at once.
class Host
{
public:
    Host() = default;
    Host(const Host &) = delete;
    Host &operator=(const Host &) = delete;
    virtual ~Host() = default;

    virtual ProcessResult run(const Invocation &invocation,
                              const ProcessOptions &options) const = 0;
    virtual QString home() const = 0;
};

const Host &localHost();

/// The variables of `env -0`.
QProcessEnvironment parseEnvironment(const QByteArray &listing);
/// Why a program did not succeed, in its own last words where it had any.
QString whyItFailed(const ProcessResult &result);

} // namespace ringside
