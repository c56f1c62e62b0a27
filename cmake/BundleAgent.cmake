# Packs ringside-agent with its loader and all its libraries, so that it runs on any Linux of this
# CPU type. Run as a script, with AGENT, SQL_DRIVER, FOLDER and ARCHIVE.

file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${AGENT} MODULES ${SQL_DRIVER}
    RESOLVED_DEPENDENCIES_VAR libraries CONFLICTING_DEPENDENCIES_PREFIX twice)
# Debian has the same file under /lib and /usr/lib.
foreach(name ${twice_FILENAMES})
    list(GET twice_${name} 0 library)
    list(APPEND libraries ${library})
endforeach()

file(REMOVE_RECURSE ${FOLDER})
file(COPY ${SQL_DRIVER} DESTINATION ${FOLDER}/sqldrivers)
foreach(library ${libraries})
    cmake_path(GET library FILENAME name)
    file(COPY_FILE ${library} ${FOLDER}/${name})
    if(name MATCHES "^ld(-linux|64)")
        set(loader ${name})
    endif()
endforeach()
file(COPY_FILE ${AGENT} ${FOLDER}/agent)
# Not the plugins of a Qt that the host may have.
file(WRITE ${FOLDER}/qt.conf "[Paths]\nPlugins=.\n")
# By flags, not by variables, which would reach the user's mpirun.
file(WRITE ${FOLDER}/ringside-agent "#!/bin/sh
here=$(dirname \"$0\")
exec \"$here/${loader}\" --inhibit-cache --library-path \"$here\" \"$here/agent\" \"$@\"
")
file(CHMOD ${FOLDER}/ringside-agent ${FOLDER}/${loader} FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)

# The same agent gives the same archive, so a host is not sent it twice.
execute_process(COMMAND tar --sort=name --mtime=@1000000000 --owner=0 --group=0 -cf - .
    COMMAND gzip -n -3
    WORKING_DIRECTORY ${FOLDER} OUTPUT_FILE ${ARCHIVE}.new COMMAND_ERROR_IS_FATAL ANY)
file(SHA256 ${ARCHIVE}.new hash)
file(WRITE ${ARCHIVE}.sha256 "${hash}\n")
file(RENAME ${ARCHIVE}.new ${ARCHIVE})
