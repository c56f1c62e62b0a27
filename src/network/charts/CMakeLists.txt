ringside_library(network_charts
    PUBLIC ringside_network ringside_figures)
