hollowrun_module(render
  PUBLIC hollowrun_campaign hollowrun_replay hollowrun_text PkgConfig::SDL2
  PRIVATE hollowrun_formats hollowrun_proof fmt::fmt PkgConfig::SDL2_image PkgConfig::SDL2_ttf
          PkgConfig::tinyxml2)
