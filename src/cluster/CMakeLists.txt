ringside_library(cluster
    PUBLIC ringside_benchlog)
qt_add_resources(ringside_cluster latency_source PREFIX / BASE ../bench
    FILES ../bench/latency.h)
