ringside_library(cli
    SOURCES analyze.cpp check.cpp command_line.cpp compare.cpp demo.cpp export.cpp import.cpp init.cpp parse.cpp
            progress_line.cpp selection.cpp summary.cpp terminal.cpp tune.cpp
    PUBLIC ringside_session ringside_import ringside_editing
    PRIVATE CLI11::CLI11)

add_executable(ringside-agent agent_main.cpp)
target_link_libraries(ringside-agent PRIVATE ringside_cli)
ringside_target(ringside-agent core)
