ringside_library(launch
    SOURCES invocation.cpp keeper.cpp launchers.cpp process.cpp
    PUBLIC ringside_config)
