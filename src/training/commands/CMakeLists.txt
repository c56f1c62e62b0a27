ringside_library(training_commands
    PUBLIC ringside_cli ringside_training_charts)
