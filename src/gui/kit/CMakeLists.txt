ringside_library(kit WIDGETS
    SOURCES banner.cpp banner.h card_list.cpp controls.cpp job.cpp job.h kept_edit.cpp look.cpp page.h text_table.cpp
            yaml_highlighter.cpp
    PUBLIC ringside_figures
    PRIVATE Qt6::Svg)
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(ringside_kit icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
