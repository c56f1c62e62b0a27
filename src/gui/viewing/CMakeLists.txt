ringside_library(viewing WIDGETS
    SOURCES chart_pane.cpp chart_pane.h compared_viewer.cpp export_dialogs.cpp overview_panel.cpp viewer.cpp viewer.h
            viewer_page.cpp viewer_page.h workspace.cpp
    PUBLIC ringside_kit ringside_report)
