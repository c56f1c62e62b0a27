ringside_library(advice
    PUBLIC ringside_io_commands ringside_tuning_commands)
