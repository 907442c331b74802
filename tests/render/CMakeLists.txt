hollowrun_tests(render hollowrun_render hollowrun_formats hollowrun_proof PkgConfig::SDL2_ttf)
target_include_directories(render_tests PRIVATE ${PROJECT_SOURCE_DIR}/src/render)
