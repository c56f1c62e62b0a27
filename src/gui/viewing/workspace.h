#pragma once

#include "figures/renderer.h"

#include <QJsonObject>
#include <QMap>

namespace ringside {

/// What the user changed about exported figures.
struct FigureSettings {
    struct Labels {
        QString title;
        QString x;
        QString y;
    };

    FigureSize size = FigureSize::Report;
    QString format = u"pdf"_s;
    QMap<QString, Labels> labels; ///< By the chart's name. Empty ones are left as they are.
    QStringList omittedSections;
};

struct SessionKey {
    QString path; ///< Absolute.
    qint64 id = 0;

    bool operator==(const SessionKey &) const = default;
};

/// All that the Results, Network and I/O pages show; see docs/results.md.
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

    /// A profile or a trace.
    struct Document {
        QString page;
        QString path;
        QString name; ///< A path can hold several.
        QJsonObject state;
        bool isCurrent = false;
        bool isCompared = false;
    };
    std::vector<Document> documents;
    QJsonObject comparisons; ///< The state of each page's comparison, if it shows one.
    QString page;            ///< The one that was in view. Empty for Results.
};

inline constexpr QLatin1StringView WorkspaceSuffix("ringside");

Result<void> saveWorkspace(const Workspace &workspace, const QString &path);
Result<Workspace> loadWorkspace(const QString &path);

} // namespace ringside
