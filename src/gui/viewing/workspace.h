#pragma once

#include "figures/renderer.h"

#include <QJsonObject>
#include <QMap>

namespace ringside {

/// Holds what the user changed about exported figures.
struct FigureSettings {
    struct Labels {
        QString title;
        QString x;
        QString y;
    };

    FigureSize size = FigureSize::Report;
    QString format = u"pdf"_s;
    /// They are keyed by the chart's name. An empty label keeps the chart's own.
    QMap<QString, Labels> labels;
    QStringList omittedSections;
};

struct SessionKey {
    QString path; ///< The path is absolute.
    qint64 id = 0;

    bool operator==(const SessionKey &) const = default;
};

/// Holds all that the Results, Network and I/O pages show; see docs/results.md.
struct Workspace {
    struct Entry {
        SessionKey key;
        QJsonObject view;
        bool compared = false;
    };

    std::vector<Entry> entries;
    int current = 0;
    int baseline = 0;
    bool showsComparison = false;
    QString comparisonChart;
    FigureSettings figures;

    /// A document is an open profile or trace.
    struct Document {
        QString page;
        QString path;
        QString name; ///< The name tells apart several documents at one path.
        QJsonObject state;
        bool isCurrent = false;
        bool isCompared = false;
    };
    std::vector<Document> documents;
    QJsonObject comparisons; ///< This holds the state of each page's comparison, if it shows one.
    QString page;            ///< This names the page that was in view. It is empty for Results.
};

inline constexpr QLatin1StringView WorkspaceSuffix("ringside");

Result<void> saveWorkspace(const Workspace &workspace, const QString &path);
Result<Workspace> loadWorkspace(const QString &path);

} // namespace ringside
