ringside_library(commands SOURCES commands.cpp
    PUBLIC ringside_advice ringside_health_commands ringside_io_commands ringside_network_commands
        ringside_training_commands ringside_tuning_commands)
ringside_library(wings WIDGETS SOURCES wings.cpp
    PUBLIC ringside_shell ringside_advice ringside_health_pages ringside_io_pages ringside_network_pages
        ringside_training_pages ringside_tuning_pages)

add_executable(ringside-agent agent_main.cpp)
target_link_libraries(ringside-agent PRIVATE ringside_commands)
ringside_target(ringside-agent core)
add_dependencies(ringside-agent nccl-tuner-ringside)

set(archive ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/ringside-agent.tar.gz)
set(script ${PROJECT_SOURCE_DIR}/cmake/BundleAgent.cmake)
add_custom_command(OUTPUT ${archive}
    COMMAND ${CMAKE_COMMAND} -DAGENT=$<TARGET_FILE:ringside-agent> -DSQL_DRIVER=${RINGSIDE_SQL_DRIVER}
            -DTUNER=$<TARGET_FILE:nccl-tuner-ringside> -DTUNER_SOURCE=${PROJECT_SOURCE_DIR}/src/tuner/ringside-tuner.c
            -DFOLDER=${PROJECT_BINARY_DIR}/agent-bundle -DARCHIVE=${archive} -P ${script}
    DEPENDS ringside-agent nccl-tuner-ringside ${script} ${PROJECT_SOURCE_DIR}/cmake/Bundling.cmake
    COMMENT "Packing the agent for other hosts")
add_custom_target(agent-archive DEPENDS ${archive})

add_executable(ringside main.cpp)
target_link_libraries(ringside PRIVATE ringside_commands ringside_wings)
ringside_target(ringside widgets)
add_dependencies(ringside agent-archive descriptions ringside-loader)
if(MPI_FOUND)
    add_dependencies(ringside ringside-bench)
endif()
