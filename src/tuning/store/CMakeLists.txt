ringside_library(store
    SOURCES database.cpp flat_json.cpp legacy_reader.cpp live_state.cpp native_reader.cpp records.cpp
            replica.cpp results_file.cpp results_writer.cpp rulings.cpp session_builder.cpp session_lock.cpp
            session_secrets.cpp workload.cpp writer_claim.cpp
    PUBLIC ringside_config
    PRIVATE Qt6::Sql)
