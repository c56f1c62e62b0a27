ringside_library(launch
    SOURCES allocation.cpp host.cpp invocation.cpp keeper.cpp launchers.cpp process.cpp scheduler.cpp
    PUBLIC ringside_config)
