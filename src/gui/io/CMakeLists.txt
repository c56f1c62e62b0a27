ringside_library(io_page WIDGETS
    SOURCES event_pane.cpp io_page.cpp io_page.h rule_editor.cpp trace_bar.cpp trace_state.cpp trace_viewer.cpp
    PUBLIC ringside_viewing)
qt_add_resources(ringside_io_page io_example PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/loader-example.pfw.gz)
