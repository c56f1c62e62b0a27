# Makes an installed tree independent of the system's libraries. Run as a script, with PREFIX,
# QT_PLUGINS, WORK and LIST, a file that gets the path of everything that was taken in.
include(${CMAKE_CURRENT_LIST_DIR}/../cmake/Bundling.cmake)

set(folder ${PREFIX}/lib/ringside)
# ringside-bench stays as it is, since it must use the MPI that starts it.
foreach(name ringside ringside-agent ringside-loader)
    file(RENAME ${folder}/${name} ${WORK}/${name})
    list(APPEND programs ${WORK}/${name})
endforeach()
set(plugins platforms/libqxcb.so platforms/libqoffscreen.so sqldrivers/libqsqlite.so imageformats/libqsvg.so
    iconengines/libqsvgicon.so platforminputcontexts/libcomposeplatforminputcontextplugin.so)
list(TRANSFORM plugins PREPEND ${QT_PLUGINS}/)
file(GLOB modules ${folder}/libduckdb.so)
bundle_programs(${folder} PROGRAMS ${programs} PLUGINS ${plugins} MODULES ${modules})

# A login node may have no font at all.
file(GLOB fonts /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf /usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf
    /usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf)
file(COPY ${fonts} DESTINATION ${folder}/fonts)

list(JOIN bundled_libraries "\n" libraries)
list(JOIN fonts "\n" fonts)
file(WRITE ${LIST} "${libraries}\n${fonts}\n")
