#include "cluster/hosts/host.h"

#include "base/files.h"

namespace ringside {
namespace {

class LocalHost : public Host
{
public:
    ProcessResult run(const Invocation &invocation, const ProcessOptions &options) const override
    {
        return runProcess(invocation, options);
    }
    QString home() const override { return QDir::homePath(); }
};

} // namespace

const Host &localHost()
{
    static const LocalHost host;
    return host;
}

QProcessEnvironment parseEnvironment(const QByteArray &listing)
{
    QProcessEnvironment environment;
    for (const QString &entry : QString::fromUtf8(listing).split(QChar::Null)) {
        if (const qsizetype sign = entry.indexOf(u'='); sign > 0)
            environment.insert(entry.first(sign), entry.sliced(sign + 1));
    }
    return environment;
}

QString whyItFailed(const ProcessResult &result)
{
    if (!result.startError.isEmpty())
        return result.startError;
    if (result.ending == ProcessResult::Ending::TimedOut)
        return Tr::tr("It did not answer in time.");
    if (result.ending == ProcessResult::Ending::Stopped)
        return Tr::tr("Cancelled.");
    const QStringList lines =
        decodeText(result.errors.right(2000)).split(u'\n', Qt::SkipEmptyParts);
    if (!lines.isEmpty())
        return lines.last(std::min<qsizetype>(3, lines.size())).join(u' ').simplified();
    return Tr::tr("It exited with status %1.").arg(result.exitCode.value_or(128 + result.signal));
}

} // namespace ringside
