ringside_library(report WIDGETS
    SOURCES command_output.cpp html_report.cpp network_report.cpp pdf_report.cpp report.cpp
    PUBLIC ringside_figures ringside_network_charts ringside_cli)
