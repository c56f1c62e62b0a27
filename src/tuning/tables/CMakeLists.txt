ringside_library(tables
    PUBLIC ringside_analysis)
