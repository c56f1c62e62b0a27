# For scripts that pack programs with their loader and all their libraries, so that they run on any
# Linux of this CPU type.

# bundle_programs(FOLDER PROGRAMS ... PLUGINS ... MODULES ...): "ringside-agent" becomes a script
# of that name and the program "agent". Sets `bundled_libraries`.
function(bundle_programs folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PROGRAMS;PLUGINS;MODULES")
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${arg_PROGRAMS} MODULES ${arg_PLUGINS} ${arg_MODULES}
        RESOLVED_DEPENDENCIES_VAR libraries CONFLICTING_DEPENDENCIES_PREFIX twice)
    # Debian has the same file under /lib and /usr/lib.
    foreach(name ${twice_FILENAMES})
        list(GET twice_${name} 0 library)
        list(APPEND libraries ${library})
    endforeach()
    set(bundled_libraries ${libraries} PARENT_SCOPE)

    foreach(plugin ${arg_PLUGINS})
        cmake_path(GET plugin PARENT_PATH kind)
        cmake_path(GET kind FILENAME kind)
        file(COPY ${plugin} DESTINATION ${folder}/${kind})
    endforeach()
    foreach(library ${libraries})
        cmake_path(GET library FILENAME name)
        file(COPY_FILE ${library} ${folder}/${name})
        if(name MATCHES "^ld(-linux|64)")
            set(loader ${name})
        endif()
    endforeach()
    # Not the plugins of a Qt that the host may have.
    file(WRITE ${folder}/qt.conf "[Paths]\nPlugins=.\n")

    foreach(program ${arg_PROGRAMS})
        cmake_path(GET program FILENAME name)
        string(REGEX REPLACE "^ringside-" "" inner ${name})
        string(REGEX REPLACE "^ringside$" "window" inner ${inner})
        file(COPY_FILE ${program} ${folder}/${inner})
        # By flags, not by variables, which would reach the user's mpirun.
        file(WRITE ${folder}/${name} "#!/bin/sh
here=$(dirname \"$(readlink -f \"$0\")\")
exec \"$here/${loader}\" --inhibit-cache --library-path \"$here\" --argv0 ${name} \"$here/${inner}\" \"$@\"
")
        file(CHMOD ${folder}/${name} ${folder}/${loader}
            FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
    endforeach()
endfunction()
