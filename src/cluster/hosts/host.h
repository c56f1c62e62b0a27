#pragma once

#include "cluster/process/process.h"

namespace ringside {

/// A host is a machine that runs programs. Several threads may use it at once.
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

/// Reads the variables that `env -0` printed.
QProcessEnvironment parseEnvironment(const QByteArray &listing);
/// Says why a program did not succeed. It uses the last lines of the program's errors, if there are
/// any.
QString whyItFailed(const ProcessResult &result);

} // namespace ringside
