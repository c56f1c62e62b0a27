ringside_library(training
    PUBLIC ringside_steps ringside_store)
qt_add_resources(ringside_training training_example PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/slow-loader-example.tar.gz)
ringside_folders(charts commands pages)
