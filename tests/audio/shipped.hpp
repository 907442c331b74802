#pragma once

#include "hollowrun/audio/library.hpp"
#include "support/source_tree.hpp"

namespace hollowrun::audio {

/// The game's own scores and recipes.
inline const Library& shipped() {
  static const Library library(support::assets_dir());
  return library;
}

}  // namespace hollowrun::audio
