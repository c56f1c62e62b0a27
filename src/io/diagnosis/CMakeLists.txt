ringside_library(diagnosis
    PUBLIC ringside_layers)
qt_add_resources(ringside_diagnosis diagnosis_resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/rules.yaml ${PROJECT_SOURCE_DIR}/resources/dlio-knobs.yaml)
