ringside_library(live
    PUBLIC ringside_trace
    PRIVATE cppzmq)
