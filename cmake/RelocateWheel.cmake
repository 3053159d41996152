# Runs after the wheel's files are installed, to make them independent of where they were built.

# A wheel cannot hold links, so each library keeps only the name that it is loaded by.
file(GLOB libraries ${CMAKE_INSTALL_PREFIX}/lib/*.so*)
foreach(library IN LISTS libraries)
  if(IS_SYMLINK ${library})
    file(REAL_PATH ${library} real)
    file(RENAME ${real} ${library})
  endif()
endforeach()

# INSTALL_RPATH would leave the entry that a conda compiler adds for its own environment.
function(search_from pattern path)
  file(GLOB files ${CMAKE_INSTALL_PREFIX}/${pattern})
  foreach(file IN LISTS files)
    file(RPATH_SET FILE ${file} NEW_RPATH ${path})
  endforeach()
endfunction()
search_from(bin/* "$ORIGIN/../lib")
search_from(lib/loopcheck/* "$ORIGIN/..")
search_from(lib/librefloop-uv* "$ORIGIN")
search_from(lib/*.node "$ORIGIN")
