#include "cluster/process/invocation.h"

#include "base/secrets.h"
#include "base/shell.h"
#include "base/tr.h"

namespace ringside {
namespace {

QStringList envWords(const Variables &changes)
{
    QStringList removals;
    QStringList assignments;
    for (const auto &[name, value] : changes) {
        if (value)
            assignments << name + u'=' + *value;
        else
            removals << u"-u"_s << name;
    }
    return changes.empty() ? QStringList() : QStringList{u"env"_s} + removals + assignments;
}

} // namespace

QStringList withEnvironment(const Variables &changes, const QStringList &command)
{
    // env would take a program with "=" in its path for one more assignment.
    const bool needsHelper = !changes.empty() && command.first().contains(u'=');
    return envWords(changes) + (needsHelper ? QStringList{u"nice"_s, u"-n0"_s} : QStringList())
           + command;
}

QStringList withLimits(const QStringList &limits, const QStringList &command)
{
    return limits.isEmpty() ? command
                            : QStringList{u"prlimit"_s} + limits + QStringList{u"--"_s} + command;
}

QString Invocation::pasteable() const
{
    // A placeholder is always inside single quotes. The shell fills it in from its own variable.
    static const QRegularExpression placeholder(secretPlaceholder(uR"((\w+))"_s));
    return shellJoin(withEnvironment(environment, words)).replace(placeholder, uR"('"$\1"')"_s);
}

QProcessEnvironment Invocation::environmentFrom(QProcessEnvironment inherited) const
{
    for (const QString &name : withheld)
        inherited.remove(name);
    for (const auto &[name, value] : environment) {
        if (value)
            inherited.insert(name, *value);
        else
            inherited.remove(name);
    }
    return inherited;
}

} // namespace ringside
