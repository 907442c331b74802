hollowrun_module(input PUBLIC hollowrun_formats PkgConfig::SDL2)
