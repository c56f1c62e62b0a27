set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmarks)

add_executable(search-benchmark search_benchmark.cpp)
target_link_libraries(search-benchmark PRIVATE ringside_simulation)
ringside_target(search-benchmark core)
