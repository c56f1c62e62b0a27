ringside_library(report WIDGETS
    SOURCES command_output.cpp html_report.cpp network_report.cpp pdf_report.cpp report.cpp trace_report.cpp
    PUBLIC ringside_figures ringside_io_charts ringside_network_charts ringside_cli)
