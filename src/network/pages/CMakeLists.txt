ringside_library(network_pages WIDGETS
    PUBLIC ringside_viewing ringside_network_charts)
