hollowrun_module(formats
  PUBLIC hollowrun_campaign hollowrun_replay hollowrun_text
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus utf8cpp::utf8cpp
          ZLIB::ZLIB PkgConfig::zstd PkgConfig::tinyxml2)
target_compile_definitions(hollowrun_formats PRIVATE ZLIB_CONST)
