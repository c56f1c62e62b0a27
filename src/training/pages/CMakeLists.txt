ringside_library(training_pages WIDGETS
    PUBLIC ringside_viewing ringside_training_charts)
