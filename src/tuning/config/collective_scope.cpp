#include "tuning/config/collective_scope.h"

#include "base/tr.h"

#include <QVersionNumber>

namespace ringside {
namespace {

constexpr QLatin1StringView Algorithm("NCCL_ALGO");

/// Returns NCCL's function names for these collectives. Those without one are made of sends and
/// receives, which neither variable affects.
QStringList functionsOf(const QStringList &collectives)
{
    static const QStringList known = {u"broadcast"_s, u"reduce"_s, u"allgather"_s,
                                      u"reducescatter"_s, u"allreduce"_s};
    QStringList functions;
    for (QString name : collectives) {
        if (known.contains(name.remove(u'_')))
            functions << name;
    }
    return functions;
}

/// Returns the list in a value that applies to one function: the last that names it, or else the
/// one without a name.
QString listFor(const QString &value, const QString &function)
{
    QString list;
    for (const QString &entry : value.split(u';', Qt::SkipEmptyParts)) {
        if (!entry.contains(u':')
            || entry.section(u':', 0, 0).compare(function, Qt::CaseInsensitive) == 0)
            list = entry.section(u':', -1);
    }
    return list;
}

/// Returns the words that a list allows, even if it is written as an exclusion with "^".
QStringList allowedBy(const QString &variable, const QString &list)
{
    if (!list.startsWith(u'^'))
        return list.split(u',', Qt::SkipEmptyParts);
    QStringList words =
        (variable == Algorithm ? u"Tree Ring CollNetDirect CollNetChain NVLS NVLSTree PAT"_s
                               : u"LL LL128 Simple"_s)
            .split(u' ');
    words.removeIf([excluded = list.sliced(1).split(u',')](const QString &word) {
        return excluded.contains(word, Qt::CaseInsensitive);
    });
    return words;
}

/// Returns the collectives that these algorithms can run. A program that worked with them can have
/// called no other. The result is empty with Ring, which runs them all.
QStringList collectivesServedBy(const QStringList &algorithms)
{
    const auto has = [&](const QStringList &words) {
        return std::ranges::any_of(words, [&](const QString &word) {
            return algorithms.contains(word, Qt::CaseInsensitive);
        });
    };
    QStringList collectives;
    if (has({u"Tree"_s, u"CollNetChain"_s, u"NVLSTree"_s, u"CollNetDirect"_s, u"NVLS"_s}))
        collectives << u"all_reduce"_s;
    if (has({u"CollNetDirect"_s, u"NVLS"_s, u"PAT"_s}))
        collectives << u"all_gather"_s << u"reduce_scatter"_s;
    return has({u"Ring"_s}) ? QStringList() : collectives;
}

/// Confines a value for a library before 2.24. There, one list applies to all collectives, and a
/// collective that can use nothing in the list falls back to Ring.
std::optional<QString> globalForm(const QString &variable, const QString &value,
                                  const QStringList &functions)
{
    // Every collective has every protocol, so no list of protocols leaves the others alone.
    if (variable != Algorithm || functions.isEmpty())
        return std::nullopt;
    static const QStringList onlyForAllReduce = {u"Tree"_s, u"CollNetChain"_s, u"NVLSTree"_s};
    QStringList words = allowedBy(variable, value);
    const bool hasRing = words.contains(u"Ring", Qt::CaseInsensitive);
    if (functions.contains(u"allreduce")) {
        const bool leavesOthersOnRing =
            hasRing || std::ranges::all_of(words, [](const QString &word) {
                return onlyForAllReduce.contains(word, Qt::CaseInsensitive);
            });
        return leavesOthersOnRing ? std::optional(value) : std::nullopt;
    }
    if (!hasRing)
        return std::nullopt;
    // All-reduce keeps its own algorithms, which the measured collectives cannot use.
    for (const QString &word : onlyForAllReduce) {
        if (!words.contains(word, Qt::CaseInsensitive))
            words << word;
    }
    return words.join(u',');
}

} // namespace

CollectiveScope::Syntax CollectiveScope::syntaxOf(const QString &library)
{
    static const QRegularExpression named(uR"(\b[NR]CCL (\d+\.\d+))"_s);
    const QVersionNumber version = QVersionNumber::fromString(named.match(library).captured(1));
    if (version.majorVersion() < 2)
        return Syntax::Unknown;
    return version >= QVersionNumber(2, 24) ? Syntax::PerFunction : Syntax::Global;
}

bool CollectiveScope::concerns(const QString &variable)
{
    return variable == Algorithm || variable == u"NCCL_PROTO";
}

std::optional<QString> CollectiveScope::confine(const QString &variable, const QString &value,
                                                const QString &base) const
{
    if (forcesAll || !concerns(variable) || value.isEmpty())
        return value;
    QStringList measured = collectives;
    if (measured.isEmpty() && variable == Algorithm && syntax != Syntax::Global
        && !value.contains(u':'))
        measured = collectivesServedBy(allowedBy(variable, value));
    if (measured.isEmpty())
        return value;
    const QStringList functions = functionsOf(measured);
    if (syntax == Syntax::Global)
        return globalForm(variable, value, functions);

    QStringList entries;
    for (const QString &function : functions) {
        QString list = listFor(value, function);
        const QStringList words = allowedBy(variable, list);
        if (words.isEmpty())
            continue;
        // An old library splits at commas, and skips "allreduce:Tree" as an unknown word. So
        // "allreduce:Tree,Tree" picks the same algorithm in every version.
        if (syntax == Syntax::Unknown)
            list = words.first() + u',' + words.join(u',');
        entries << function + u':' + list;
    }
    if (entries.isEmpty())
        return std::nullopt;
    QStringList kept = base.split(u';', Qt::SkipEmptyParts);
    kept.removeIf([&](const QString &entry) {
        return entry.contains(u':')
               && functions.contains(entry.section(u':', 0, 0), Qt::CaseInsensitive);
    });
    return (kept + entries).join(u';');
}

} // namespace ringside
