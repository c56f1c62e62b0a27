ringside_library(viewing WIDGETS
    PUBLIC ringside_kit)
