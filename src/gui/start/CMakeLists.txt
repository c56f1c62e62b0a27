ringside_library(start WIDGETS
    SOURCES start_page.cpp start_page.h
    PUBLIC ringside_kit)
