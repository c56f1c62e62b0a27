ringside_library(network_page WIDGETS
    SOURCES network_page.cpp profile_viewer.cpp
    PUBLIC ringside_viewing)
