ringside_library(config
    PUBLIC ringside_search ringside_cluster ringside_explain ringside_store)
qt_add_resources(ringside_config config_resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/knobs.yaml ${PROJECT_SOURCE_DIR}/resources/other-variables.txt
        ${PROJECT_SOURCE_DIR}/resources/trainers.yaml)
qt_add_resources(ringside_config torch_benchmark PREFIX / BASE ../../bench FILES ../../bench/torch_perf.py)
