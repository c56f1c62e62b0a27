ringside_library(tuning_charts
    PUBLIC ringside_tables ringside_history ringside_figures)
