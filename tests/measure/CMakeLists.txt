# Each NAME.cpp is the program measure_NAME; the target `measures` builds them all.
add_custom_target(measures)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM stem)
  add_executable(measure_${stem} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(measure_${stem} PRIVATE every_module test_support)
  add_dependencies(measures measure_${stem})
endforeach()
