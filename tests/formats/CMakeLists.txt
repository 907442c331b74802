hollowrun_tests(formats hollowrun_formats fmt::fmt nlohmann_json::nlohmann_json ZLIB::ZLIB PkgConfig::zstd)
target_include_directories(formats_tests PRIVATE ${PROJECT_SOURCE_DIR}/src/formats)
