ringside_library(results WIDGETS
    SOURCES answer_card.cpp answer_card.h compare_pane.cpp compare_pane.h
            filter_bar.cpp filter_bar.h inspector.cpp inspector.h open_files.cpp open_files.h
            results_page.cpp results_page.h run_model.cpp run_table.cpp run_table.h session_list.cpp
            session_list.h session_pane.cpp session_pane.h table_dialog.cpp
    PUBLIC ringside_viewing ringside_remote)
