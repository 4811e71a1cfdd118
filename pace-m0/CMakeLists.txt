# add_subdirectory(pace-m0), and link pace::pace or pace::pace25519. The processor's flags are those
# of your project. The source bundle builds as it is; a checkout needs Python for its generators.
cmake_minimum_required(VERSION 3.16)
project(pace LANGUAGES C ASM)
include(GNUInstallDirs)

set(PACE_SWITCHES "" CACHE STRING "A list such as PACE_WITH_P256=0: see src/eid/config.h")
set(generated "${PROJECT_BINARY_DIR}/generated")

# Adds the files that a generator writes to the list `sources`.
function(pace_generate module directory)
  find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
  execute_process(COMMAND "${Python3_EXECUTABLE}" -B -m ${module} "${directory}"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" RESULT_VARIABLE failure)
  if(failure)
    message(FATAL_ERROR "python3 -m ${module} failed: ${failure}")
  endif()
  string(REPLACE "." "/" folder ${module})
  file(GLOB inputs CONFIGURE_DEPENDS "${folder}/*.py" "${folder}/m4/*.*" include/*.h)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${inputs})
  file(STRINGS "${directory}/files.txt" names)
  list(TRANSFORM names PREPEND "${directory}/")
  set(sources ${sources} ${names} PARENT_SCOPE)
endfunction()

function(pace_library name pattern generator directory)
  file(GLOB sources CONFIGURE_DEPENDS "${pattern}")
  if(EXISTS "${PROJECT_SOURCE_DIR}/generator")
    pace_generate(${generator} "${directory}")
  endif()
  add_library(${name} STATIC ${sources})
  add_library(pace::${name} ALIAS ${name})
  set_target_properties(${name} PROPERTIES C_STANDARD 99)
  target_compile_definitions(${name} PRIVATE ${PACE_SWITCHES})
  target_include_directories(${name} PRIVATE src "${generated}"
    PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
  # Whatever the build type: the kernels need r7, and the stack that a step wipes is that of -Os.
  target_compile_options(${name} PRIVATE -Os -fomit-frame-pointer -fno-strict-aliasing
    -ffreestanding -ffunction-sections -fdata-sections -fno-jump-tables
    $<$<C_COMPILER_ID:GNU>:-fno-tree-loop-distribute-patterns>)
  # A project that sets only CMAKE_C_FLAGS would assemble for another processor, and get no kernels.
  separate_arguments(c_flags NATIVE_COMMAND "${CMAKE_C_FLAGS}")
  target_compile_options(${name} PRIVATE "$<$<COMPILE_LANGUAGE:ASM>:${c_flags}>")
  install(TARGETS ${name} EXPORT pace)
endfunction()

pace_library(pace "src/*/*.[cS]" generator "${generated}")
pace_library(pace25519 "curve25519/src/*.[cS]" curve25519.generator "${generated}/curve25519")
target_link_libraries(pace25519 PUBLIC pace)

install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT pace NAMESPACE pace:: FILE pace-config.cmake
  DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/pace")
