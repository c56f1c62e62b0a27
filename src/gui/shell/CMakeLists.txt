ringside_library(shell WIDGETS
    SOURCES help.cpp job_indicator.cpp main_window.cpp main_window.h path_kinds.cpp
    PUBLIC ringside_start ringside_results ringside_configure ringside_run ringside_network_page ringside_io_page)

add_executable(ringside main.cpp)
target_link_libraries(ringside PRIVATE ringside_shell)
ringside_target(ringside widgets)
add_dependencies(ringside agent-archive ringside-bench ringside-loader)
