ringside_library(advice
    PUBLIC ringside_health_charts ringside_io_commands ringside_tuning_commands)
