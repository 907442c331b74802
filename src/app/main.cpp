// On Windows this wraps main, so that its arguments are UTF-8.
#include <SDL_main.h>

#include "hollowrun/app/launch.hpp"

int main(int argc, char* argv[]) { return hollowrun::app::run_command_line(argc, argv); }
