ringside_library(figures
    PUBLIC ringside_base)
