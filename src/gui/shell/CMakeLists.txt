ringside_library(shell WIDGETS
    SOURCES examples.cpp help.cpp job_indicator.cpp main_window.cpp main_window.h manual_window.cpp path_kinds.cpp
    PUBLIC ringside_start ringside_results ringside_configure ringside_run ringside_network_page ringside_io_page)
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(ringside_shell manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${PROJECT_SOURCE_DIR}/README.md ${manual})
qt_add_resources(ringside_shell results_example PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/results-example.db)

add_executable(ringside main.cpp)
target_link_libraries(ringside PRIVATE ringside_shell)
ringside_target(ringside widgets)
add_dependencies(ringside agent-archive descriptions ringside-loader)
if(MPI_FOUND)
    add_dependencies(ringside ringside-bench)
endif()
