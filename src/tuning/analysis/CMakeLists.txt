ringside_library(analysis
    PUBLIC ringside_config)
