ringside_library(cluster
    PUBLIC ringside_benchlog)
qt_add_resources(ringside_cluster latency_source PREFIX / BASE ../bench
    FILES ../bench/latency.h)
qt_add_resources(ringside_cluster batch_systems PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/batch-systems.yaml)
