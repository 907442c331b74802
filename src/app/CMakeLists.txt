hollowrun_module(app
  PUBLIC hollowrun_formats hollowrun_bots hollowrun_render hollowrun_audio hollowrun_input
         PkgConfig::SDL2 fmt::fmt
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json PkgConfig::SDL2_image)

# On Windows it includes <windows.h>, whose macros would break the files joined after it.
set_source_files_properties(window/gpu.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

include(GNUInstallDirs)
file(RELATIVE_PATH bin_to_data ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/hollowrun)
target_compile_definitions(hollowrun_app PRIVATE HOLLOWRUN_VERSION="${PROJECT_VERSION}"
                                                 HOLLOWRUN_BIN_TO_DATA="${bin_to_data}")

add_executable(hollowrun main.cpp)
target_link_libraries(hollowrun PRIVATE hollowrun_app)

# Links, so that an edited asset shows at the next start without a build.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/data)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/data/assets SYMBOLIC)
file(CREATE_LINK ${HOLLOWRUN_FONT} ${PROJECT_BINARY_DIR}/data/Comfortaa-Bold.ttf SYMBOLIC)
