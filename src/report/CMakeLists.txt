ringside_library(report WIDGETS
    SOURCES command_output.cpp html_report.cpp pdf_report.cpp report.cpp
    PUBLIC ringside_figures ringside_cli)
