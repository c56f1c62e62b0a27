ringside_library(health
    PUBLIC ringside_explain ringside_store ringside_cluster ringside_figures)
qt_add_resources(ringside_health health_resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/made-up-job.log.gz)
ringside_folders(charts commands pages)
