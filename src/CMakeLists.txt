set(standard_headers <algorithm> <cmath> <functional> <map> <memory> <numeric> <optional> <random>
    <ranges> <set> <span> <vector> <tl/expected.hpp>)
set(core_headers <QCoreApplication> <QDateTime> <QDir> <QJsonArray> <QJsonDocument> <QJsonObject>
    <QLocale> <QRegularExpression> <QStringList> <QVariant>)
# A bare "text" does not compile, so each string is either marked for translation or as data.
set(strict_strings QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII)
ringside_precompiled(core HEADERS ${standard_headers} ${core_headers}
    LINK Qt6::Core tl::expected DEFINE ${strict_strings})
ringside_precompiled(widgets HEADERS ${standard_headers} ${core_headers} <QtWidgets>
    LINK Qt6::Widgets tl::expected DEFINE ${strict_strings})

add_subdirectory(base)
add_subdirectory(bench)
add_subdirectory(tuning/benchlog)
add_subdirectory(tuning/search)
add_subdirectory(tuning/config)
add_subdirectory(tuning/launch)
add_subdirectory(tuning/store)
add_subdirectory(tuning/analysis)
add_subdirectory(tuning/tables)
add_subdirectory(tuning/session)
add_subdirectory(tuning/remote)
add_subdirectory(tuning/import)
add_subdirectory(tuning/editing)
add_subdirectory(cli)
add_subdirectory(figures)
add_subdirectory(report)
add_subdirectory(gui/kit)
add_subdirectory(gui/start)
add_subdirectory(gui/results)
add_subdirectory(gui/configure)
add_subdirectory(gui/run)
add_subdirectory(gui/shell)
