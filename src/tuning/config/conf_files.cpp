#include "tuning/config/conf_files.h"

#include "base/json.h"
#include "base/secrets.h"
#include "base/shell.h"

namespace ringside {
namespace {

Setting variablesOn(const ConfFiles &all, const QString &host)
{
    Setting variables;
    for (const ConfFile &file : all.files | std::views::reverse) {
        if (file.hosts.contains(host))
            variables.insert(file.variables);
    }
    return variables;
}

} // namespace

Setting ConfFile::parse(Library library, const QStringList &lines)
{
    Setting variables;
    for (const QString &line : lines) {
        QString name = line.section(u'=', 0, 0);
        QString value = line.section(u'=', 1).remove(u'\r');
        // NCCL trims nothing and takes the first definition. Open MPI trims, and takes the last.
        if (library == Library::OpenMpi) {
            name = "OMPI_MCA_"_L1 + name.trimmed();
            value = value.trimmed();
        }
        if (line.contains(u'=') && isVariableName(name) && !isSecret(name, value)
            && (library == Library::OpenMpi || !variables.contains(name)))
            variables.insert(name, withoutSecrets(value));
    }
    return variables;
}

QString ConfFiles::encoded() const
{
    QJsonArray list;
    for (const ConfFile &file : files)
        list.append(QJsonObject{{u"library"_s, libraryNames.name(file.library)},
                                {u"path"_s, file.path},
                                {u"hosts"_s, QJsonArray::fromStringList(file.hosts)},
                                {u"variables"_s, textsToJson(file.variables)}});
    return QString::fromUtf8(
        QJsonDocument({{u"hosts"_s, QJsonArray::fromStringList(hosts)}, {u"files"_s, list}})
            .toJson(QJsonDocument::Compact));
}

std::optional<ConfFiles> ConfFiles::decode(const QString &text)
{
    const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
    if (!json.isObject())
        return std::nullopt;
    ConfFiles all{json[u"hosts"].toVariant().toStringList()};
    for (const QJsonValue file : json[u"files"].toArray())
        all.files.push_back(
            {libraryNames.value(file[u"library"].toString()).value_or(Library::Nccl),
             file[u"path"].toString(), file[u"hosts"].toVariant().toStringList(),
             textsFromJson(file[u"variables"])});
    return all;
}

ConfFiles ConfFiles::readBy(Library library) const
{
    ConfFiles own = *this;
    // Open MPI's file applies together with that of NCCL or RCCL.
    std::erase_if(own.files, [&](const ConfFile &file) {
        return file.library != library && file.library != Library::OpenMpi;
    });
    return own;
}

Setting ConfFiles::common() const
{
    Setting shared = variablesOn(*this, hosts.value(0));
    for (const QString &host : hosts) {
        const Setting own = variablesOn(*this, host);
        shared.removeIf([&](Setting::iterator entry) {
            return !own.contains(entry.key()) || own[entry.key()] != *entry;
        });
    }
    return shared;
}

QStringList ConfFiles::uneven() const
{
    QStringList names;
    for (const ConfFile &file : files)
        names += file.variables.keys();
    names.removeDuplicates();
    names.removeIf([shared = common()](const QString &name) { return shared.contains(name); });
    return names;
}

QStringList ConfFiles::paths() const
{
    QStringList all;
    std::ranges::transform(files, std::back_inserter(all), &ConfFile::path);
    all.removeDuplicates();
    return all;
}

} // namespace ringside
