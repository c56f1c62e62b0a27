ringside_library(editing
    SOURCES assistance.cpp estimate.cpp launch_line.cpp session_config.cpp starter.cpp text_file.cpp
            yaml_editor.cpp yaml_spans.cpp
    PUBLIC ringside_analysis ringside_launch
    PRIVATE yaml-cpp)
