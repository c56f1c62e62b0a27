# What every Ringside target shares: warnings, precompiled headers and a lint batch.

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without the sloppiness, ccache caches nothing that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
        ${CCACHE_PROGRAM})
endif()

function(ringside_warnings target)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor
        -Woverloaded-virtual -Wimplicit-fallthrough
        -Wno-missing-field-initializers # designated initializers leave members out on purpose
        $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage> # in a unity build, g++ takes a source for a header
        $<$<BOOL:${RINGSIDE_WARNINGS_AS_ERRORS}>:-Werror>)
    # -O3 doubles the time to compile Qt code and gains nothing in it.
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O2>)
endfunction()

# For the few files that every event of a trace passes through.
function(ringside_hot_sources)
    set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
endfunction()

# clang-tidy spends most of its time in Qt's headers, so .ci/lint reads each target as one file.
function(ringside_lint_batch target)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    list(TRANSFORM sources REPLACE "(.+)" "#include \"${CMAKE_CURRENT_SOURCE_DIR}/\\1\" // NOLINT\n")
    # The arguments after the target are its precompiled headers, which its sources rely on.
    set(headers ${ARGN})
    list(TRANSFORM headers REPLACE "(.+)" "#include \\1\n")
    string(JOIN "" batch ${headers} ${sources})
    file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/lint/${target}.cpp CONTENT "${batch}")
    set(folders "$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>")
    set(definitions "$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>")
    file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/lint/${target}.flags CONTENT
"-std=c++20
-fPIC
-I${PROJECT_SOURCE_DIR}/src
-I${PROJECT_SOURCE_DIR}/tests
-isystem${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/include
-isystem$<JOIN:$<FILTER:${folders};/usr/local/include,EXCLUDE,^(/usr/include|${PROJECT_SOURCE_DIR}/(src|tests))$>,\n-isystem>
-D$<JOIN:${definitions};NDEBUG,\n-D>
")
endfunction()

function(ringside_options target)
    ringside_warnings(${target})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    if(RINGSIDE_SANITIZERS)
        target_compile_options(${target} PRIVATE -fsanitize=${RINGSIDE_SANITIZERS}
            -fno-sanitize-recover=all -fno-omit-frame-pointer
            -Wno-maybe-uninitialized) # g++ raises it wrongly in instrumented library code
        target_link_options(${target} PUBLIC -fsanitize=${RINGSIDE_SANITIZERS})
    endif()
endfunction()

# ringside_precompiled(NAME HEADERS ... LINK ... DEFINE ...): headers that many targets reuse.
function(ringside_precompiled name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LINK;DEFINE")
    file(CONFIGURE OUTPUT ${name}_pch.cpp CONTENT "")
    add_library(${name}_pch OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}_pch.cpp)
    ringside_options(${name}_pch)
    target_link_libraries(${name}_pch PUBLIC ${arg_LINK})
    target_compile_definitions(${name}_pch PRIVATE ${arg_DEFINE})
    set_target_properties(${name}_pch PROPERTIES RINGSIDE_DEFINE "${arg_DEFINE}" RINGSIDE_LINK "${arg_LINK}"
        RINGSIDE_HEADERS "${arg_HEADERS}")
    target_precompile_headers(${name}_pch PRIVATE ${arg_HEADERS})
endfunction()

function(ringside_target target precompiled)
    ringside_options(${target})
    get_target_property(definitions ${precompiled}_pch RINGSIDE_DEFINE)
    get_target_property(libraries ${precompiled}_pch RINGSIDE_LINK)
    target_compile_definitions(${target} PRIVATE ${definitions})
    target_link_libraries(${target} PUBLIC ${libraries})
    # Most of a file's compile time goes into templates of Qt that its neighbours need too.
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${RINGSIDE_UNITY_BUILD} UNITY_BUILD_BATCH_SIZE 8)
    target_precompile_headers(${target} REUSE_FROM ${precompiled}_pch)
    get_target_property(headers ${precompiled}_pch RINGSIDE_HEADERS)
    ringside_lint_batch(${target} ${headers})
endfunction()

function(ringside_folders)
    foreach(folder ${ARGN})
        add_subdirectory(${folder})
    endforeach()
endfunction()

# ringside_library(NAME [WIDGETS] [SOURCES ...] PUBLIC ... PRIVATE ...): one folder of src/. Without SOURCES it takes
# the folder's files, and those of the subfolders that have no CMakeLists.txt of their own.
function(ringside_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WIDGETS" "" "SOURCES;PUBLIC;PRIVATE")
    if(NOT arg_SOURCES)
        file(GLOB_RECURSE arg_SOURCES CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.h)
        file(GLOB others RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
        foreach(other ${others})
            cmake_path(GET other PARENT_PATH folder)
            list(FILTER arg_SOURCES EXCLUDE REGEX "^${folder}/")
        endforeach()
    endif()
    add_library(ringside_${name} STATIC ${arg_SOURCES})
    target_link_libraries(ringside_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    if(arg_WIDGETS)
        set_target_properties(ringside_${name} PROPERTIES AUTOMOC ON)
        ringside_target(ringside_${name} widgets)
    else()
        ringside_target(ringside_${name} core)
    endif()
endfunction()
