ringside_library(network_commands
    PUBLIC ringside_cli ringside_network_charts)
