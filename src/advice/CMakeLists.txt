ringside_library(advice
    SOURCES tuning_config.cpp
    PUBLIC ringside_diagnosis ringside_editing
    PRIVATE ringside_session)
