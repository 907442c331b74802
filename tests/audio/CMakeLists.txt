hollowrun_tests(audio hollowrun_audio hollowrun_formats PkgConfig::SDL2)
