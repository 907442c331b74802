#pragma once

#include <span>

#include "hollowrun/audio/cue.hpp"
#include "hollowrun/core/message.hpp"
#include "hollowrun/render/city_view.hpp"

// The story's scenes, which are played in a city's street.
namespace hollowrun::app {

/// What a beat arranges. The street comes to it as the campaign has left it, with nobody out.
struct Staging {
  render::CityScene& scene;
  int lot = 0;  // That the scene is played before.
  float middle_tiles = 0;
  float seconds = 0;          // Into the beat.
  std::string_view returner;  // The look of whoever has come home.
};

struct Beat {
  enum class Voice : std::uint8_t { narrator, elder, warden, returner };

  Voice voice = Voice::narrator;
  /// It may use {island} and {name}. With none, the returner gives their greeting.
  Message words;
  void (*stage)(const Staging&) = nullptr;
  audio::Theme theme = audio::Theme::city;
  bool is_joyful = false;  // The player cheers.
};

std::span<const Beat> script_of(campaign::Episode episode);

}  // namespace hollowrun::app
