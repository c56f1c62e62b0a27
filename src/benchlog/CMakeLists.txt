ringside_library(benchlog
    PUBLIC ringside_base)
