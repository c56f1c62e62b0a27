ringside_library(base
    SOURCES csv.cpp expression.cpp file_locks.cpp files.cpp format.cpp language.cpp outputs.cpp problem.cpp
            quantity.cpp secrets.cpp shell.cpp spelling.cpp statistics.cpp streams.cpp threads.cpp tr.cpp
            version.cpp yaml_keys.cpp yaml_text.cpp yaml_tree.cpp
    PRIVATE ZLIB::ZLIB LibArchive::LibArchive ${ISAL_LIBRARY} yaml-cpp)
target_include_directories(ringside_base SYSTEM PRIVATE ${BOOST_MATH_INCLUDE_DIR})
file(CONFIGURE OUTPUT version_number.h CONTENT "#define RINGSIDE_VERSION \"${PROJECT_VERSION}\"\n")
target_include_directories(ringside_base PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
ringside_embed_translations(ringside_base)
