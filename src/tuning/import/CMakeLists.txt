ringside_library(import
    PUBLIC ringside_analysis)
