ringside_library(session
    SOURCES benchmark_run.cpp budget.cpp bulletin.cpp crew.cpp demo.cpp dry_run.cpp ledger.cpp
            session_process.cpp session_setup.cpp study_run.cpp tuner.cpp warm_start.cpp
    PUBLIC ringside_tables ringside_launch)
qt_add_resources(ringside_session session_resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/demo.yaml)
