ringside_library(health_commands
    PUBLIC ringside_cli ringside_health_charts)
