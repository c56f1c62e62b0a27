ringside_library(cli
    PUBLIC ringside_cluster ringside_figures
    PRIVATE CLI11::CLI11)
