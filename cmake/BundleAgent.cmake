# Packs ringside-agent for other hosts. Run as a script, with AGENT, SQL_DRIVER, TUNER, TUNER_SOURCE, FOLDER and ARCHIVE.
include(${CMAKE_CURRENT_LIST_DIR}/Bundling.cmake)

file(REMOVE_RECURSE ${FOLDER})
bundle_programs(${FOLDER} PROGRAMS ${AGENT} PLUGINS ${SQL_DRIVER})
file(COPY ${TUNER} ${TUNER_SOURCE} DESTINATION ${FOLDER})

# The same agent gives the same archive, so a host is not sent it twice.
execute_process(COMMAND tar --sort=name --mtime=@1000000000 --owner=0 --group=0 -cf - .
    COMMAND gzip -n -3
    WORKING_DIRECTORY ${FOLDER} OUTPUT_FILE ${ARCHIVE}.new COMMAND_ERROR_IS_FATAL ANY)
file(SHA256 ${ARCHIVE}.new hash)
file(WRITE ${ARCHIVE}.sha256 "${hash}\n")
file(RENAME ${ARCHIVE}.new ${ARCHIVE})
