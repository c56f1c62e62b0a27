ringside_library(network
    PUBLIC ringside_explain)
qt_add_resources(ringside_network network_resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/ray-tags.txt ${PROJECT_SOURCE_DIR}/resources/ray-example.tar.gz)
ringside_folders(charts commands pages)
