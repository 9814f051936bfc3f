# Where wasm/tools/toolchain.ts keeps the environment, so that plain CMake finds its headers too.
file(SHA256 ${PROJECT_SOURCE_DIR}/environment.yml environment_hash)
string(SUBSTRING ${environment_hash} 0 12 environment_hash)
set(cache_home "$ENV{XDG_CACHE_HOME}")
if(NOT cache_home)
  set(cache_home "$ENV{HOME}/.cache")
endif()
set(toolchain_headers ${cache_home}/graphveil/toolchain-${environment_hash}/include)

# Gives `target` a header-only library, found by one of its headers.
function(use_headers target library header)
  find_path(${library}_HEADERS ${header}
    HINTS $ENV{CONDA_PREFIX}/include ${toolchain_headers}
    PATH_SUFFIXES eigen3 NO_CMAKE_FIND_ROOT_PATH)
  if(NOT ${library}_HEADERS)
    message(FATAL_ERROR "${library} is missing: install its headers, or run `npm run build` once.")
  endif()
  target_include_directories(${target} SYSTEM PRIVATE ${${library}_HEADERS})
endfunction()

# Adds the sources of `target` to the `tidy` target. A file is checked again when it recompiles.
function(check_with_tidy target)
  if(NOT PROJECT_IS_TOP_LEVEL OR NOT CMAKE_GENERATOR STREQUAL Ninja)
    return()
  endif()
  if(EMSCRIPTEN)
    set(flags --extra-arg=--target=wasm32-unknown-emscripten
      --extra-arg=--sysroot=${EMSCRIPTEN_SYSROOT} --extra-arg=-isystem${EMSCRIPTEN_SYSROOT}/include/compat)
  endif()
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE name)
    set(object ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/${name}.o)
    add_custom_command(OUTPUT ${object}.tidy
      COMMAND clang-tidy --quiet --extra-arg=-fno-caret-diagnostics -p ${PROJECT_BINARY_DIR} ${flags} ${source}
      COMMAND ${CMAKE_COMMAND} -E touch ${object}.tidy
      DEPENDS ${object} ${PROJECT_SOURCE_DIR}/.clang-tidy
      COMMENT "clang-tidy ${name}")
    list(APPEND stamps ${object}.tidy)
  endforeach()
  add_custom_target(tidy_${target} DEPENDS ${stamps})
  if(NOT TARGET tidy)
    add_custom_target(tidy)
  endif()
  add_dependencies(tidy tidy_${target})
endfunction()
