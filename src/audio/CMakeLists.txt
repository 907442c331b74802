hollowrun_module(audio
  PUBLIC hollowrun_physics $<TARGET_NAME_IF_EXISTS:hollowrun_sim>
  PRIVATE hollowrun_formats fmt::fmt PkgConfig::SDL2 PkgConfig::SDL2_mixer Threads::Threads)
