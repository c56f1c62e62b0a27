ringside_library(steps
    PUBLIC ringside_trace ringside_explain)
ringside_hot_sources(intervals.cpp rank_events.cpp)
