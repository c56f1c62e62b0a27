ringside_library(start WIDGETS
    PUBLIC ringside_kit)
