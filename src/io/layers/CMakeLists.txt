ringside_library(layers
    PUBLIC ringside_steps
    PRIVATE Qt6::Sql)
file(GLOB presets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/presets/*.yaml)
qt_add_resources(ringside_layers presets PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${presets})
ringside_hot_sources(exact.cpp layering.cpp usage.cpp view.cpp)
