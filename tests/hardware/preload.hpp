#pragma once

#include <dlfcn.h>

#include "hardware/panel.hpp"

/// The library function that one of ours stands in front of.
#define REAL(function) reinterpret_cast<decltype(&(function))>(dlsym(RTLD_NEXT, #function))

namespace hollowrun::hardware {

Panel& panel();

/// The fake clock's time.
std::int64_t nanoseconds_slept();

void spoil_textures();

/// Pixels to a point, in the game's window.
int density();

}  // namespace hollowrun::hardware
