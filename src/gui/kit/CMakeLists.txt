ringside_library(kit WIDGETS
    PUBLIC ringside_render
    PRIVATE Qt6::Concurrent Qt6::Svg)
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(ringside_kit icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
