ringside_library(store
    PUBLIC ringside_benchlog
    PRIVATE Qt6::Sql simdjson::simdjson)
