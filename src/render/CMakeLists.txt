hollowrun_module(render
                 PUBLIC hollowrun_sim hollowrun_campaign PkgConfig::SDL2
                 PRIVATE PkgConfig::SDL2_image PkgConfig::SDL2_ttf fmt::fmt hollowrun_formats hollowrun_gen
                         hollowrun_proof
                         tomlplusplus::tomlplusplus)
