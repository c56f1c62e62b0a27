ringside_library(trace
    PUBLIC ringside_base
    PRIVATE simdjson::simdjson ZLIB::ZLIB BZip2::BZip2)
ringside_hot_sources(chrome_framer.cpp columns.cpp json_records.cpp ordering.cpp)
