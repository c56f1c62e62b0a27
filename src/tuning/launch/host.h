#pragma once

#include "tuning/launch/launchers.h"
#include "tuning/launch/process.h"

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

/// A host made ready for one config: in its working folder, after its set-up lines.
struct Workplace {
    const Host *host = &localHost();
    QString name;
    QString folder;
    LaunchSite site;
    QProcessEnvironment environment; ///< What a run inherits.
    Variables changes;               ///< What the set-up lines did to it.
    /// Programs get these values in place of their placeholders, and their output loses them again.
    Secrets secrets;

    /// `usualFolder` serves where it exists and the config names no other.
    static Result<Workplace> prepare(const Host &host, const Config &config,
                                     const QString &usualFolder,
                                     const std::function<bool()> &shouldStop);

    ProcessResult run(Invocation invocation, ProcessOptions options) const;
    /// What a short command prints, if it succeeds.
    Result<QString> ask(const QStringList &words) const;
};

/// The variables of `env -0`.
QProcessEnvironment parseEnvironment(const QByteArray &listing);
/// Why a program did not succeed, in its own last words where it had any.
QString whyItFailed(const ProcessResult &result);

} // namespace ringside
