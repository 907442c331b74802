hollowrun_module(formats
  PUBLIC hollowrun_physics
         $<TARGET_NAME_IF_EXISTS:hollowrun_ai>
         $<TARGET_NAME_IF_EXISTS:hollowrun_sim>
         $<TARGET_NAME_IF_EXISTS:hollowrun_gen>
         $<TARGET_NAME_IF_EXISTS:hollowrun_island>
         $<TARGET_NAME_IF_EXISTS:hollowrun_campaign>
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus
          ZLIB::ZLIB PkgConfig::zstd PkgConfig::tinyxml2)
target_compile_definitions(hollowrun_formats PRIVATE ZLIB_CONST)
