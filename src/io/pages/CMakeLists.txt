ringside_library(io_pages WIDGETS
    PUBLIC ringside_viewing ringside_io_charts ringside_live)
qt_add_resources(ringside_io_pages io_example PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/loader-example.pfw.gz)
