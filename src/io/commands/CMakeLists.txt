ringside_library(io_commands
    PUBLIC ringside_cli ringside_io_charts ringside_live)
