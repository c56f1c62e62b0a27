#include "gui/viewing/workspace.h"

#include "base/files.h"
#include "base/json.h"
#include "base/outputs.h"

namespace ringside {
namespace {

constexpr int WorkspaceVersion = 1;
constexpr qint64 MaxWorkspaceBytes = 16 << 20;

QStringList stringsIn(const QJsonValue &array)
{
    return array.toVariant().toStringList();
}

QJsonObject entryJson(const Workspace::Entry &entry, const QDir &folder)
{
    QJsonObject json = entry.view;
    // Both paths are stored, so that the workspace survives moving the whole folder, and moving its
    // file alone.
    json.insert(u"file", folder.relativeFilePath(entry.key.path));
    json.insert(u"absolute_file", entry.key.path);
    json.insert(u"session", entry.key.id);
    json.insert(u"compared", entry.compared);
    return json;
}

QString pathFrom(const QJsonValue &json, const QDir &folder)
{
    const QString relative = QDir::cleanPath(folder.filePath(json[u"file"].toString()));
    const QString absolute = json[u"absolute_file"].toString();
    return QFile::exists(relative) || !QFile::exists(absolute) ? relative : absolute;
}

Workspace::Entry entryFrom(const QJsonValue &json, const QDir &folder)
{
    return {{pathFrom(json, folder), json[u"session"].toInteger()},
            json.toObject(),
            json[u"compared"].toBool()};
}

} // namespace

Result<void> saveWorkspace(const Workspace &workspace, const QString &path)
{
    const QDir folder(QFileInfo(path).absoluteDir().canonicalPath());
    QJsonArray documents;
    for (const Workspace::Document &document : workspace.documents) {
        documents.append(QJsonObject{{u"page"_s, document.page},
                                     {u"file"_s, folder.relativeFilePath(document.path)},
                                     {u"absolute_file"_s, document.path},
                                     {u"name"_s, document.name},
                                     {u"view"_s, document.state},
                                     {u"current"_s, document.isCurrent},
                                     {u"compared"_s, document.isCompared}});
    }
    QJsonArray entries;
    for (const Workspace::Entry &entry : workspace.entries)
        entries.append(entryJson(entry, folder));
    QJsonObject labels;
    for (const auto &[chart, own] : workspace.figures.labels.asKeyValueRange())
        labels.insert(chart,
                      QJsonObject{{u"title"_s, own.title}, {u"x"_s, own.x}, {u"y"_s, own.y}});
    const QJsonObject figures{
        {u"size"_s, figureSizeNames.name(workspace.figures.size)},
        {u"format"_s, workspace.figures.format},
        {u"labels"_s, labels},
        {u"omitted_sections"_s, QJsonArray::fromStringList(workspace.figures.omittedSections)}};
    const QJsonObject comparison{{u"shown"_s, workspace.showsComparison},
                                 {u"baseline"_s, workspace.baseline},
                                 {u"chart"_s, workspace.comparisonChart}};
    return writeOutput(path,
                       QJsonDocument({{u"ringside_workspace"_s, WorkspaceVersion},
                                      {u"sessions"_s, entries},
                                      {u"current"_s, workspace.current},
                                      {u"comparison"_s, comparison},
                                      {u"figures"_s, figures},
                                      {u"documents"_s, documents},
                                      {u"page_comparisons"_s, workspace.comparisons},
                                      {u"page"_s, workspace.page}})
                           .toJson(),
                       OutputKind::json("ringside_workspace"));
}

Result<Workspace> loadWorkspace(const QString &path)
{
    const Result<QString> text = readText(path, MaxWorkspaceBytes);
    if (!text)
        return fail(text.error());
    const QByteArray bytes = text->toUtf8();
    QJsonParseError error;
    const QJsonDocument json = QJsonDocument::fromJson(bytes, &error);
    if (json.isNull()) {
        return fail({path, bytes.left(error.offset).count('\n') + 1,
                     Tr::tr("The workspace is damaged: %1.").arg(error.errorString()),
                     Tr::tr("Mend that line, or open the results files themselves.")});
    }
    const int version = json[u"ringside_workspace"].toInt();
    if (version < 1)
        return fail(path, Tr::tr("This is not a workspace."),
                    Tr::tr("Choose a file that Save Workspace wrote."));
    if (version > WorkspaceVersion)
        return fail(path, Tr::tr("The workspace is from a newer Ringside."),
                    Tr::tr("Update Ringside."));

    const QJsonValue comparison = json[u"comparison"];
    const QJsonValue figures = json[u"figures"];
    Workspace workspace{.current = json[u"current"].toInt(),
                        .baseline = comparison[u"baseline"].toInt(),
                        .showsComparison = comparison[u"shown"].toBool(),
                        .comparisonChart = comparison[u"chart"].toString(),
                        .figures = {.size = figureSizeNames.value(figures[u"size"].toString())
                                                .value_or(FigureSize::Report),
                                    .format = figures[u"format"].toString(u"pdf"_s),
                                    .omittedSections = stringsIn(figures[u"omitted_sections"])},
                        .comparisons = json[u"page_comparisons"].toObject(),
                        .page = json[u"page"].toString()};
    const QDir folder(QFileInfo(path).absoluteDir().canonicalPath());
    for (const QJsonValue own : json[u"documents"].toArray()) {
        workspace.documents.push_back({own[u"page"].toString(), pathFrom(own, folder),
                                       own[u"name"].toString(), own[u"view"].toObject(),
                                       own[u"current"].toBool(), own[u"compared"].toBool()});
    }
    for (const QJsonValue entry : json[u"sessions"].toArray())
        workspace.entries.push_back(entryFrom(entry, folder));
    for (const QString &chart : figures[u"labels"].toObject().keys()) {
        const QJsonValue own = figures[u"labels"][chart];
        workspace.figures.labels.insert(
            chart, {own[u"title"].toString(), own[u"x"].toString(), own[u"y"].toString()});
    }
    return workspace;
}

} // namespace ringside
