hollowrun_tests(formats hollowrun_formats fmt::fmt nlohmann_json::nlohmann_json ZLIB::ZLIB PkgConfig::zstd)
