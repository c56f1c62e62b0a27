add_executable(ringside-bench main.cpp)
target_link_libraries(ringside-bench PRIVATE MPI::MPI_CXX ${CMAKE_DL_LIBS})
ringside_warnings(ringside-bench)
ringside_lint_batch(ringside-bench)

# Under the names of nccl-tests, in a folder of their own so that they never hide the real ones.
set(links ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/cpu-tests)
file(MAKE_DIRECTORY ${links})
foreach(collective all_reduce all_gather reduce_scatter broadcast reduce alltoall)
    file(CREATE_LINK ../ringside-bench ${links}/${collective}_perf SYMBOLIC)
endforeach()
