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

if(MPI_FOUND)
    add_subdirectory(bench)
endif()
ringside_folders(loader tuner base benchlog explain trace steps store cluster figures render cli gui tuning network io health training advice apps)
