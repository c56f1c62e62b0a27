#include "trace/duckdb.h"

#include "base/files.h"

#include <QLibrary>
#include <QScopeGuard>

#include <mutex>

namespace ringside::io {
namespace {

// These declare the little that we use of DuckDB's C interface, which has been the same since 0.4.
using Handle = void *;
struct DuckResult {
    std::array<void *, 6> inside{};
};
struct DuckText {
    quint32 length;
    std::array<char, 4> start; ///< A text of up to twelve bytes continues in place of the pointer.
    const char *pointer;
};

QLibrary &duckLibrary()
{
    static QLibrary library;
    static std::once_flag once;
    std::call_once(once, [] {
        const QString chosen = qEnvironmentVariable("RINGSIDE_DUCKDB");
        const QStringList usual = {
            companionPath(u"libduckdb.so"_s), companionPath(u"../lib/libduckdb.so"_s),
            qEnvironmentVariable("CONDA_PREFIX") + "/lib/libduckdb.so"_L1, u"duckdb"_s};
        for (const QString &path : chosen.isEmpty() ? usual : QStringList{chosen}) {
            library.setFileName(path);
            if (library.load() && library.resolve("duckdb_result_get_chunk"))
                return;
            library.unload();
        }
    });
    return library;
}

template<typename Returned, typename... Arguments>
Returned callDuck(const char *name, Arguments... arguments)
{
    return reinterpret_cast<Returned (*)(Arguments...)>(duckLibrary().resolve(name))(arguments...);
}

} // namespace

Result<void> findDuckDb()
{
    if (duckLibrary().isLoaded())
        return {};
    return fail({}, Tr::tr("Parquet files need DuckDB's library, which was not found."),
                Tr::tr("Install conda-forge's libduckdb-devel, and name its libduckdb.so in "
                       "RINGSIDE_DUCKDB."));
}

QString sqlText(QString text)
{
    return u'\'' + text.replace(u'\'', "''"_L1) + u'\'';
}

QString sqlName(QString name)
{
    return u'"' + name.replace(u'"', "\"\""_L1) + u'"';
}

std::string_view DuckRows::text(std::size_t column, std::size_t row) const
{
    const DuckText &own = static_cast<const DuckText *>(columns[column])[row];
    return {own.length <= 12 ? reinterpret_cast<const char *>(&own) + sizeof own.length
                             : own.pointer,
            own.length};
}

Result<void> queryDuckDb(const QString &sql, const std::function<void(const DuckRows &)> &visit)
{
    if (const Result<void> found = findDuckDb(); !found)
        return found;
    Handle config = nullptr;
    Handle database = nullptr;
    Handle connection = nullptr;
    DuckResult result;
    const auto tidy = qScopeGuard([&] {
        callDuck<void>("duckdb_destroy_result", &result);
        callDuck<void>("duckdb_disconnect", &connection);
        callDuck<void>("duckdb_close", &database);
        callDuck<void>("duckdb_destroy_config", &config);
    });
    callDuck<int>("duckdb_create_config", &config);
    // DuckDB must never go to the network for an extension.
    for (const auto &[name, value] : {std::pair("autoinstall_known_extensions", "false"),
                                      {"autoload_known_extensions", "false"},
                                      {"threads", "1"}})
        callDuck<int>("duckdb_set_config", config, name, value);
    if (callDuck<int>("duckdb_open_ext", nullptr, &database, config, nullptr) != 0
        || callDuck<int>("duckdb_connect", database, &connection) != 0)
        return fail({}, Tr::tr("DuckDB could not start."));
    if (callDuck<int>("duckdb_query", connection, sql.toUtf8().constData(), &result) != 0)
        return fail({}, QString::fromUtf8(callDuck<const char *>("duckdb_result_error", &result))
                            .section(u'\n', 0, 0));
    const auto columns = callDuck<quint64>("duckdb_column_count", &result);
    for (quint64 index = 0,
                 chunks = visit ? callDuck<quint64>("duckdb_result_chunk_count", result) : 0;
         index < chunks; ++index) {
        auto *chunk = callDuck<Handle>("duckdb_result_get_chunk", result, index);
        DuckRows rows{callDuck<quint64>("duckdb_data_chunk_get_size", chunk)};
        for (quint64 column = 0; column < columns; ++column)
            rows.columns.push_back(
                callDuck<Handle>("duckdb_vector_get_data",
                                 callDuck<Handle>("duckdb_data_chunk_get_vector", chunk, column)));
        visit(rows);
        callDuck<void>("duckdb_destroy_data_chunk", &chunk);
    }
    return {};
}

} // namespace ringside::io
