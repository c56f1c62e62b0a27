ringside_library(training_charts
    PUBLIC ringside_training ringside_figures)
