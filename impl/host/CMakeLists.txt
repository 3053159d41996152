find_path(QUICKJS_INCLUDE_DIR quickjs.h PATH_SUFFIXES quickjs)
find_library(QUICKJS_LIBRARY quickjs PATH_SUFFIXES quickjs)
if(NOT QUICKJS_INCLUDE_DIR OR NOT QUICKJS_LIBRARY)
  loopcheck_leave_out(loopjs QuickJS)
  return()
endif()

find_package(OpenSSL 3 QUIET COMPONENTS Crypto)
find_package(ZLIB QUIET)
find_path(BEAST_INCLUDE_DIR boost/beast/http/basic_parser.hpp)
find_package(nlohmann_json 3.11 QUIET)
if(NOT BEAST_INCLUDE_DIR OR NOT OpenSSL_FOUND OR NOT ZLIB_FOUND OR NOT nlohmann_json_FOUND)
  loopcheck_leave_out(loopjs "one of Boost.Beast, nlohmann_json, OpenSSL 3 and zlib")
  return()
endif()

# The parsers of npm/package-lock.json. A build that has no registry can be given them instead.
set(LOOPJS_NODE_MODULES "" CACHE PATH "A node_modules folder with the packages of impl/host/npm")
find_program(NPM_PROGRAM npm)
if(NOT LOOPJS_NODE_MODULES AND NOT NPM_PROGRAM)
  loopcheck_leave_out(loopjs "npm (or LOOPJS_NODE_MODULES)")
  return()
endif()
set(packages ${CMAKE_CURRENT_BINARY_DIR}/npm/node_modules)
if(LOOPJS_NODE_MODULES)
  set(packages ${LOOPJS_NODE_MODULES})
endif()
set(parsers ${packages}/acorn/dist/acorn.js ${packages}/cjs-module-lexer/lexer.js)
if(NOT LOOPJS_NODE_MODULES)
  configure_file(npm/package.json npm/package.json COPYONLY)
  configure_file(npm/package-lock.json npm/package-lock.json COPYONLY)
  add_custom_command(
    OUTPUT ${parsers}
    COMMAND ${NPM_PROGRAM} ci --prefer-offline --ignore-scripts --no-audit --no-fund
      --no-update-notifier --loglevel=error
    WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/npm
    DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/npm/package-lock.json
    COMMENT "Installing the parsers of impl/host/npm"
    VERBATIM)
endif()
if(SKBUILD)
  install(FILES ${packages}/acorn/LICENSE DESTINATION licenses/acorn)
  install(FILES ${packages}/cjs-module-lexer/LICENSE DESTINATION licenses/cjs-module-lexer)
endif()

add_library(quickjs INTERFACE)
target_include_directories(quickjs SYSTEM INTERFACE ${QUICKJS_INCLUDE_DIR})
target_link_libraries(quickjs INTERFACE ${QUICKJS_LIBRARY} m Threads::Threads)

# Every file under js/ becomes bytecode in the program, so that start-up parses nothing.
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS js/*.js)
add_executable(loopjs_embed tools/embed.cpp)
target_link_libraries(loopjs_embed PRIVATE quickjs)
add_custom_command(
  OUTPUT builtin_scripts.cpp
  COMMAND loopjs_embed builtin_scripts.cpp ${CMAKE_CURRENT_SOURCE_DIR}/js ${scripts}
  DEPENDS loopjs_embed ${scripts}
  COMMENT "Compiling the built-in modules to bytecode"
  VERBATIM)
add_custom_command(
  OUTPUT package_scripts.cpp
  COMMAND loopjs_embed package_scripts.cpp ${packages} ${parsers}
  DEPENDS loopjs_embed ${parsers}
  COMMENT "Compiling the parsers to bytecode"
  VERBATIM)

# Every bindings/NAME.cpp is binding('NAME').
file(GLOB bindings CONFIGURE_DEPENDS bindings/*.cpp)
foreach(source IN LISTS bindings)
  cmake_path(GET source STEM name)
  string(APPEND binding_declarations "void bind_${name}(Exports& exports);\n")
  string(APPEND binding_entries "    {\"${name}\", bind_${name}},\n")
endforeach()
configure_file(tools/builtin_bindings.cpp.in builtin_bindings.cpp @ONLY)

# All of loopjs but main().
file(GLOB sources CONFIGURE_DEPENDS core/*.cpp engine/*.cpp io/*.cpp)
add_library(loopjs_host STATIC
  ${sources} ${bindings} builtin_scripts.cpp package_scripts.cpp builtin_bindings.cpp)
target_include_directories(loopjs_host PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
set_source_files_properties(builtin_scripts.cpp package_scripts.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON)
# For the table of error codes alone: the host links no loop.
set_source_files_properties(io/system_errors.cpp PROPERTIES
  INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}/impl/loop/include)
target_compile_definitions(loopjs_host PRIVATE LOOPJS_VERSION="${PROJECT_VERSION}")
target_link_libraries(loopjs_host PRIVATE
  loopcheck_node loopcheck_loader nlohmann_json::nlohmann_json quickjs ZLIB::ZLIB)
# OpenSSL is not linked: the crypto binding loads it on first use.
target_include_directories(loopjs_host SYSTEM PRIVATE ${BEAST_INCLUDE_DIR} ${OPENSSL_INCLUDE_DIR})
target_link_libraries(loopjs_host PRIVATE ${CMAKE_DL_LIBS})
if(APPLE)
  target_compile_definitions(loopjs_host PRIVATE
    st_atim=st_atimespec st_mtim=st_mtimespec st_ctim=st_ctimespec)
endif()
set_source_files_properties(bindings/crypto.cpp PROPERTIES
  COMPILE_DEFINITIONS LOOPJS_LIBCRYPTO="${OPENSSL_CRYPTO_LIBRARY}")

loopcheck_program(loopjs main.cpp)
target_link_libraries(loopjs PRIVATE loopjs_host)
