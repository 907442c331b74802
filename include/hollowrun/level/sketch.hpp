#pragma once

#include <string_view>

#include "hollowrun/level/level.hpp"

namespace hollowrun::level {

/// Reads a level drawn in letters, a line a row. Indentation and blank lines are ignored, so use
/// '.' for air at the start of a row. Everything is under the sky.
///
///     # solid    I ice       = platform   - crumbling  ^ spikes   ! lava   ~ water
///     / \ steep slopes       1 2 gentle, going up      3 4 gentle, going down
///     T spring   M mushroom  | vine       : updraught  & bush
///     W deep water           J rope
///     S start    X exit      * gem        L lantern    + heart    o pebbles
///     r b y g keys           R B Y G doors (touching letters are one door)
///     h hound    p hopper    v bat        s slinger    u brute    t tracker
///     e sentry   c beetle    w warden
///     > < darts  V gas vent  i icicle     f fireball   C crusher
Level read_sketch(std::string_view drawing);

}  // namespace hollowrun::level
