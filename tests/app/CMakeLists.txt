hollowrun_tests(app hollowrun_app)
target_include_directories(app_tests PRIVATE ${PROJECT_SOURCE_DIR}/src/app)
