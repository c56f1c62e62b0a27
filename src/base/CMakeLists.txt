ringside_library(base
    PRIVATE LibArchive::LibArchive ${ISAL_LIBRARY} yaml-cpp)
target_include_directories(ringside_base SYSTEM PRIVATE ${BOOST_MATH_INCLUDE_DIR})
file(CONFIGURE OUTPUT version_number.h CONTENT "#define RINGSIDE_VERSION \"${PROJECT_VERSION}\"\n")
target_include_directories(ringside_base PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
ringside_embed_translations(ringside_base)
