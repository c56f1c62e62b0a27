ringside_library(editing
    PUBLIC ringside_analysis
    PRIVATE yaml-cpp)
