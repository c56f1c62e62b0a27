ringside_library(remote
    PUBLIC ringside_session)
