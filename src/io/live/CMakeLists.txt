ringside_library(live
    SOURCES folder_tail.cpp window_cutter.cpp zmq_channel.cpp
    PUBLIC ringside_trace
    PRIVATE cppzmq)
