hollowrun_module(audio
  PUBLIC hollowrun_sim
  PRIVATE hollowrun_formats fmt::fmt PkgConfig::SDL2 PkgConfig::SDL2_mixer)
