ringside_library(trace
    SOURCES chrome_framer.cpp collection.cpp columns.cpp darshan.cpp darshan_log.cpp duckdb.cpp feed.cpp finishing.cpp
            json_records.cpp ordering.cpp part_file.cpp recorder.cpp trace.cpp trace_reader.cpp
    PUBLIC ringside_base
    PRIVATE simdjson::simdjson ZLIB::ZLIB BZip2::BZip2)
ringside_hot_sources(columns.cpp json_records.cpp ordering.cpp)
