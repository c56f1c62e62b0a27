ringside_library(cli
    SOURCES analyze.cpp check.cpp command_line.cpp compare.cpp confirm.cpp consent.cpp demo.cpp describe.cpp diagnose.cpp doctor.cpp
            export.cpp import.cpp init.cpp io.cpp io_cluster.cpp io_demo.cpp io_live.cpp io_request.cpp network.cpp parse.cpp plan.cpp
            progress_line.cpp selection.cpp serve.cpp stage_link.cpp stop_signal.cpp summary.cpp table.cpp terminal.cpp
            trace.cpp tune.cpp workload.cpp
    PUBLIC ringside_remote ringside_import ringside_advice ringside_live ringside_network
    PRIVATE CLI11::CLI11)

add_executable(ringside-agent agent_main.cpp)
target_link_libraries(ringside-agent PRIVATE ringside_cli)
ringside_target(ringside-agent core)

set(archive ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/ringside-agent.tar.gz)
set(script ${PROJECT_SOURCE_DIR}/cmake/BundleAgent.cmake)
add_custom_command(OUTPUT ${archive}
    COMMAND ${CMAKE_COMMAND} -DAGENT=$<TARGET_FILE:ringside-agent> -DSQL_DRIVER=${RINGSIDE_SQL_DRIVER}
            -DFOLDER=${PROJECT_BINARY_DIR}/agent-bundle -DARCHIVE=${archive} -P ${script}
    DEPENDS ringside-agent ${script} ${PROJECT_SOURCE_DIR}/cmake/Bundling.cmake
    COMMENT "Packing the agent for other hosts")
add_custom_target(agent-archive DEPENDS ${archive})
