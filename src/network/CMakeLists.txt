ringside_library(network
    SOURCES file_source.cpp findings.cpp latency.cpp mode_times.cpp output_files.cpp profile.cpp profile_json.cpp
            profile_reader.cpp rank_list.cpp routing_graph.cpp stdout_reader.cpp stdout_records.cpp summary.cpp
    PUBLIC ringside_base)
qt_add_resources(ringside_network network_resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/ray-tags.txt ${PROJECT_SOURCE_DIR}/resources/ray-example.tar.gz)
