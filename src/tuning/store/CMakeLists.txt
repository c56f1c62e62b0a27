ringside_library(store
    SOURCES database.cpp flat_json.cpp legacy_reader.cpp live_state.cpp replica.cpp
            native_reader.cpp records.cpp results_file.cpp
            results_writer.cpp session_builder.cpp session_lock.cpp workload.cpp
    PUBLIC ringside_config
    PRIVATE Qt6::Sql)
