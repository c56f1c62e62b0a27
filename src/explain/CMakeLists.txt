ringside_library(explain
    PUBLIC ringside_benchlog)
qt_add_resources(ringside_explain explain_resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/log-rules.yaml ${PROJECT_SOURCE_DIR}/resources/hardware.yaml)
