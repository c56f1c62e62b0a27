ringside_library(import
    SOURCES csv_runs.cpp importer.cpp log_runs.cpp logged_variables.cpp
    PUBLIC ringside_analysis)
