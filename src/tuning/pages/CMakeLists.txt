ringside_library(tuning_pages WIDGETS
    PUBLIC ringside_viewing ringside_host_widgets ringside_tuning_charts ringside_remote ringside_import ringside_editing
    PRIVATE Qt6::Charts)
set_target_properties(ringside_tuning_pages PROPERTIES AUTOUIC ON AUTOUIC_SEARCH_PATHS ${PROJECT_SOURCE_DIR}/forms)
qt_add_resources(ringside_tuning_pages results_example PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/results-example.db)
