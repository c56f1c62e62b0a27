ringside_library(run WIDGETS
    SOURCES checkup_view.cpp host_box.cpp launch_form.cpp launch_form.h prompt_server.cpp remote_picker.cpp
            run_page.cpp run_page.h session_monitor.cpp session_monitor.h tracker.cpp tracker.h
    PUBLIC ringside_kit ringside_remote ringside_editing)
