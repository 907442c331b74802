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
///     W deep water           J rope     % cracked wall
///     S start    X exit      * gem        L lantern    + heart    o pebbles
///     r b y g keys           R B Y G doors (touching letters are one door)
///     h hound    p hopper    v bat        s slinger    u brute    t tracker
///     e sentry   c beetle    w warden   k stalker    a owl
///     > < darts  V gas vent  i icicle     f fireball   C crusher
///     O rock     _ trapdoor  H gate       " rope bridge   , drawbridge   Q boulder, rolling right
///     l lamp     A bell      @ pod        F lever    n plate    P post   Z switch
///     5 pot      6 puffball  7 bait       8 snare    9 torch
///
/// Touching letters of a trapdoor, gate or bridge are one. Those, and every control, are all named
/// kSketchName.
Level read_sketch(std::string_view drawing);

inline constexpr std::string_view kSketchName = "a";

}  // namespace hollowrun::level
