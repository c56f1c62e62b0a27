ringside_library(history
    PUBLIC ringside_analysis ringside_figures)
