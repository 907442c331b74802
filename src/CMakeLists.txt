# Makes the library `hollowrun_NAME` from every source in the calling folder but main.cpp.
function(hollowrun_module name)
  cmake_parse_arguments(ARG "" "" "PUBLIC;PRIVATE" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(hollowrun_${name} STATIC ${sources})
  target_include_directories(hollowrun_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include
                                               PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(hollowrun_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
endfunction()

foreach(module IN LISTS HOLLOWRUN_MODULES)
  add_subdirectory(${module})
endforeach()
