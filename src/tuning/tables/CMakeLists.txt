ringside_library(tables
    SOURCES open_mpi_format.cpp size_plan.cpp table_export.cpp tuner_file.cpp tuner_format.cpp
    PUBLIC ringside_analysis)
