#include "cli/arguments.h"

#include "base/format.h"
#include "base/quantity.h"

namespace ringside {
namespace {

using Type = Option::Type;

std::optional<double> numberOf(const QString &text, Type type)
{
    if (type == Type::Seconds)
        return parseDuration(text);
    if (type == Type::Bytes)
        return parseSize(text);
    const std::optional<double> number = parseNumber(text);
    return number && *number == std::floor(*number) ? number : std::nullopt;
}

QString adviceFor(const Option &option)
{
    if (option.type == Type::Bytes)
        return Tr::tr("Give a size such as 65536, 64K or 2G.");
    if (option.type == Type::Count)
        return Tr::tr("Give a whole number from %1 to %2.")
            .arg(qint64(option.least))
            .arg(qint64(option.most));
    return option.least > 0 ? Tr::tr("Give a time above zero, such as 300, 45s, 10m or 2h.")
                            : Tr::tr("Give a time such as 0.5, 45s, 10m or 2h.");
}

} // namespace

Option countOption(const char *name, const QString &help, int least, int most)
{
    return {name, help, Option::Kind::Value, "N", Type::Count, double(least), double(most)};
}

Option bytesOption(const char *name, const QString &help)
{
    return {name, help, Option::Kind::Value, "BYTES", Type::Bytes, 0, 1e15};
}

Option secondsOption(const char *name, const QString &help, double least)
{
    return {name, help, Option::Kind::Value, "TIME", Type::Seconds, least};
}

Result<void> Arguments::check() const
{
    for (const Option &option : m_options) {
        if (option.type != Type::Count && option.type != Type::Bytes
            && option.type != Type::Seconds)
            continue;
        for (const QString &text : m_given.value(option.key())) {
            const std::optional<double> value = numberOf(text, option.type);
            if (!value || *value < option.least || *value > option.most)
                return fail({},
                            option.isPositional()
                                ? Tr::tr("%1 cannot be “%2”.").arg(option.key(), text)
                                : Tr::tr("--%1 cannot be “%2”.").arg(option.key(), text),
                            adviceFor(option));
        }
    }
    return {};
}

bool Arguments::hasAny(Type type) const
{
    return std::ranges::any_of(m_options, [&](const Option &option) {
        return option.type == type && m_given.contains(option.key());
    });
}

QStringList Arguments::all(const char *name) const
{
    const QString key = QString::fromLatin1(name);
    Q_ASSERT_X(std::ranges::count(m_options, key, &Option::key) > 0 || m_moreNames.contains(key),
               name, "is not declared");
    return m_given.value(key);
}

std::optional<double> Arguments::number(const char *name, Type type) const
{
    return numberOf(text(name), type);
}

int Arguments::count(const char *name, int otherwise) const
{
    return int(number(name, Type::Count).value_or(otherwise));
}

qint64 Arguments::bytes(const char *name, qint64 otherwise) const
{
    return qint64(number(name, Type::Bytes).value_or(double(otherwise)));
}

double Arguments::seconds(const char *name, double otherwise) const
{
    return number(name, Type::Seconds).value_or(otherwise);
}

Arguments Arguments::with(Given given, const QStringList &moreNames) const
{
    Arguments other(m_options, std::move(given));
    other.m_moreNames = m_moreNames + moreNames;
    return other;
}

} // namespace ringside
