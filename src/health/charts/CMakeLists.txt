ringside_library(health_charts
    PUBLIC ringside_health ringside_figures)
