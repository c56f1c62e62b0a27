ringside_library(session
    PUBLIC ringside_tables)
qt_add_resources(ringside_session session_resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/demo.yaml)
