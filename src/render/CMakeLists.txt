hollowrun_module(render
                 PUBLIC hollowrun_level PkgConfig::SDL2
                 PRIVATE PkgConfig::SDL2_image PkgConfig::SDL2_ttf fmt::fmt hollowrun_formats
                         tomlplusplus::tomlplusplus)
