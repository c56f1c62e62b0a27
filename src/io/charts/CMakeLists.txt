ringside_library(io_charts
    PUBLIC ringside_diagnosis ringside_figures)
