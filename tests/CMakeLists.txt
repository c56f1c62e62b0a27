set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
set(places RINGSIDE_PROGRAMS="${PROJECT_BINARY_DIR}/bin" RINGSIDE_SOURCE="${PROJECT_SOURCE_DIR}"
    RINGSIDE_TEST_PROGRAMS="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
ringside_precompiled(test HEADERS <algorithm> <map> <random> <ranges> <set> <tl/expected.hpp> <QtCore> <QTest>
    LINK Qt6::Test tl::expected DEFINE ${places})
ringside_precompiled(widget_test HEADERS <algorithm> <map> <random> <ranges> <set> <tl/expected.hpp> <QtWidgets> <QTest>
    LINK Qt6::Test Qt6::Widgets tl::expected DEFINE ${places})

add_library(ringside_test_support STATIC support/fixtures.cpp support/sandbox.cpp support/simulation.cpp
    support/made_up_job.cpp support/ray_profile.cpp support/size_simulation.cpp
    support/slurm_cluster.cpp support/ssh_server.cpp support/suite.cpp)
target_link_libraries(ringside_test_support PUBLIC ringside_remote ringside_import ringside_editing ringside_diagnosis
    ringside_network Qt6::Sql)
target_include_directories(ringside_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
ringside_target(ringside_test_support test)

add_library(ringside_fuzz_targets STATIC fuzz/targets.cpp)
target_link_libraries(ringside_fuzz_targets PUBLIC ringside_remote ringside_import ringside_editing ringside_diagnosis
    ringside_advice ringside_live ringside_network ringside_health_charts ringside_io_charts ringside_training_charts ringside_tuner)
target_include_directories(ringside_fuzz_targets PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
ringside_target(ringside_fuzz_targets test)
add_library(ringside_fuzz_entry OBJECT fuzz/fuzzer.cpp)
target_link_libraries(ringside_fuzz_entry PUBLIC ringside_fuzz_targets)
ringside_target(ringside_fuzz_entry test)
if(RINGSIDE_SANITIZERS MATCHES fuzzer)
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE ringside_fuzz_entry)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()

foreach(kind corrupting slowing spying)
    add_library(${kind}-mpi MODULE support/${kind}_mpi.cpp)
    target_link_libraries(${kind}-mpi PRIVATE MPI::MPI_CXX)
    ringside_warnings(${kind}-mpi)
    ringside_lint_batch(${kind}-mpi)
endforeach()

add_executable(stand-in-nccl support/stand_in_nccl.cpp)
target_include_directories(stand-in-nccl PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(stand-in-nccl PRIVATE MPI::MPI_CXX ${CMAKE_DL_LIBS})
ringside_warnings(stand-in-nccl)
ringside_lint_batch(stand-in-nccl)

add_library(lockless-disk MODULE support/lockless_disk.cpp)
ringside_warnings(lockless-disk)
ringside_lint_batch(lockless-disk)

# ringside_tests(PROGRAM PRECOMPILED MAIN file FILES ... LINK ...): a ctest entry for each file.
function(ringside_tests program precompiled)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "MAIN" "FILES;LINK")
    add_executable(${program} ${arg_MAIN} ${arg_FILES})
    set_target_properties(${program} PROPERTIES AUTOMOC ON)
    target_link_libraries(${program} PRIVATE ringside_test_support ${arg_LINK})
    ringside_target(${program} ${precompiled})
    foreach(file ${arg_FILES})
        cmake_path(GET file STEM name)
        add_test(NAME ${name} COMMAND ${program} ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 600 LABELS ${program})
    endforeach()
endfunction()

ringside_tests(unit-tests test MAIN support/main.cpp LINK ringside_fuzz_targets ringside_advice ringside_network_charts FILES
    base/expression_test.cpp base/secrets_test.cpp base/text_test.cpp fuzz/fuzz_test.cpp io/diagnosis_test.cpp
    explain/ceiling_test.cpp explain/hangs_test.cpp explain/node_verdict_test.cpp explain/rules_test.cpp
    explain/scan_plan_test.cpp
    io/darshan_test.cpp io/recorder_test.cpp io/layers_test.cpp io/trace_test.cpp network/host_verdict_test.cpp network/profile_test.cpp
    tuning/analysis/analysis_test.cpp benchlog/bench_log_test.cpp tuning/config/config_test.cpp
    benchlog/log_forms_test.cpp benchlog/step_log_test.cpp tuning/editing/yaml_editor_test.cpp
    tuning/import/csv_test.cpp tuning/import/factors_test.cpp tuning/import/import_test.cpp
    tuning/import/variables_test.cpp tuning/import/workloads_test.cpp
    tuning/search/gain_test.cpp tuning/search/model_test.cpp
    tuning/search/planner_test.cpp tuning/search/sampler_test.cpp tuning/search/size_table_test.cpp
    tuning/search/reliability_test.cpp tuning/config/meaning_test.cpp store/store_test.cpp
    training/steps_test.cpp tuning/history/level_shifts_test.cpp tuner/tuner_plugin_test.cpp)
ringside_tests(program-tests test MAIN support/main.cpp LINK ringside_commands FILES
    cli/acceptance_test.cpp tuning/history/history_test.cpp
    bench/bench_test.cpp cli/commands_test.cpp cli/manual_test.cpp cli/real_files_test.cpp cli/release_test.cpp
    health/explain_test.cpp health/scan_test.cpp health/shaped_scan_test.cpp tuning/session/start_check_test.cpp
    training/training_test.cpp cli/options_test.cpp cli/safety_test.cpp tuning/session/verdict_test.cpp
    tuning/config/checks_test.cpp tuning/editing/starter_test.cpp
    io/chain_test.cpp io/hints_test.cpp network/latency_test.cpp cluster/launchers_test.cpp tuning/session/kill_test.cpp
    tuning/session/real_job_test.cpp cluster/batch_test.cpp cluster/process_test.cpp cluster/slurm_test.cpp tuning/remote/doctor_test.cpp
    tuning/remote/places_test.cpp tuning/remote/ssh_test.cpp tuning/session/resume_test.cpp tuning/session/sizes_test.cpp
    tuning/session/shared_launch_test.cpp tuning/session/tune_test.cpp tuning/tables/open_mpi_test.cpp tuning/tables/tuner_file_test.cpp)
ringside_tests(window-tests widget_test MAIN support/widget_main.cpp LINK ringside_wings FILES
    gui/configure_page_test.cpp gui/health_page_test.cpp gui/io_page_test.cpp gui/journeys_test.cpp
    gui/history_page_test.cpp gui/network_page_test.cpp gui/training_page_test.cpp
    gui/results_page_test.cpp gui/run_page_test.cpp gui/shell_test.cpp gui/size_table_page_test.cpp render/report_test.cpp)
add_dependencies(unit-tests nccl-tuner-ringside)
foreach(program program-tests window-tests)
    add_dependencies(${program} ringside corrupting-mpi slowing-mpi spying-mpi lockless-disk stand-in-nccl)
endforeach()
# These start MPI ranks, which need the cores to themselves.
set_tests_properties(bench_test latency_test launchers_test open_mpi_test places_test shaped_scan_test shell_test PROPERTIES RUN_SERIAL ON)

foreach(kind explain plugin scan search slurm table)
    add_executable(${kind}-benchmark benchmarks/${kind}_benchmark.cpp)
    target_link_libraries(${kind}-benchmark PRIVATE ringside_test_support)
    ringside_target(${kind}-benchmark test)
endforeach()

target_link_libraries(plugin-benchmark PRIVATE ringside_tuner)
add_dependencies(plugin-benchmark ringside stand-in-nccl)

foreach(kind history io network speed training)
    add_executable(${kind}-benchmark benchmarks/${kind}_benchmark.cpp)
    target_link_libraries(${kind}-benchmark PRIVATE ringside_test_support ringside_wings)
    ringside_target(${kind}-benchmark widget_test)
endforeach()

target_link_libraries(training-benchmark PRIVATE simdjson::simdjson)

add_executable(manual-pictures manual_pictures.cpp)
target_link_libraries(manual-pictures PRIVATE ringside_test_support ringside_wings)
ringside_target(manual-pictures widget_test)
add_custom_target(pictures COMMAND manual-pictures ${PROJECT_SOURCE_DIR}/docs/images DEPENDS ringside
    COMMENT "Taking the manual's pictures")
