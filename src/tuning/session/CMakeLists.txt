ringside_library(session
    SOURCES advice_files.cpp benchmark_run.cpp budget.cpp bulletin.cpp conf_probe.cpp crew.cpp demo.cpp dry_run.cpp ledger.cpp
            library_version.cpp likeness.cpp session_process.cpp session_setup.cpp study_run.cpp trust.cpp tuner.cpp warm_start.cpp
    PUBLIC ringside_tables ringside_launch)
qt_add_resources(ringside_session session_resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/demo.yaml)
