#pragma once

#include <cstdint>

namespace hollowrun::audio {

/// A sound from the menus and screens, rather than from a place in a level.
enum class Cue : std::uint8_t {
  menu_move,
  menu_select,
  menu_back,
  menu_refuse,  // Also a purchase that cannot be made.
  menu_adjust,  // A slider or a switch; it lets the player judge a new volume.
  type,         // A letter in a text field.
  pause,
  resume,
  map_open,
  map_close,
  hint,       // The firefly sets off.
  tally,      // One step of a count on the results screen.
  record,     // A best time.
  medal_won,  // These three on the results screen.
  medal_missed,
  all_medals,
  medal_reached,  // These two in play.
  medal_lost,
  island_step,
  travel,
  enter_cave,
  enter_city,
  buy,
  heal,
  rumour,
  set_sail,
};

/// Music that belongs to no zone.
enum class Theme : std::uint8_t { title, island, city, warden, ending, flight, dusk };

/// Each from 0 (silent) to 100.
struct Volumes {
  int master = 100;
  int music = 100;
  int effects = 100;

  friend bool operator==(const Volumes&, const Volumes&) = default;
};

}  // namespace hollowrun::audio
