#include "basics/mood_looks.hpp"

namespace hollowrun::render {
namespace {

/// In the order of level::Mood.
constexpr std::array<MoodLook, level::kMoodKinds> kMoodLooks{{
    {rgb(0x0a1038, 170)},
    {rgb(0xb4bfcc, 130)},
    {rgb(0x3c4a5e, 178),
     rgb(0x24344e, 44),
     {{{460, rgb(0xd4e8ff, 170), {1.1F, 0.055F}, {-5, 27}, 0, 0},
       {170, rgb(0xc4dcff, 170), {0.4F, 0.07F}, {0, 15}}}}},
    {rgb(0x6c7484, 96),
     kClear,
     {{{56, rgb(0xffffff, 170), {3.6F, 0.08F}, {30, 0}, 0.25F},
       {90, rgb(0xe09430), {0.38F, 0.19F}, {15, 1.2F}, 0.8F}}}},
    {rgb(0x0a1048, 196),
     rgb(0x1c2c8c, 62),
     {{{60, rgb(0xdfe8ff, 210), {0.09F, 0.09F}, {0.1F, -0.35F}, 0.6F}}}},
    {rgb(0x4a7482, 120), rgb(0x126078, 46), {{{70, rgb(0xc4f0ff, 190), {0.3F, 0.08F}, {0, 11}}}}},
    {rgb(0xdcecff, 140),
     rgb(0x6ca8f0, 40),
     {{{170, rgb(0xffffff, 220), {0.13F, 0.13F}, {-0.6F, 2}, 0.5F, 60},
       {170, rgb(0xffffff, 150), {0.08F, 0.08F}, {-0.3F, 1.2F}, 0.3F, 60}}}},
    {rgb(0xb8884c, 128),
     rgb(0x8a5a28, 30),
     {{{150, rgb(0xdcc098, 210), {0.13F, 0.1F}, {0, 3}, 0.1F}}}},
    {rgb(0x4a2a80, 160),
     rgb(0x3a2070, 48),
     {{{50, rgb(0xffe9a0, 220), {0.13F, 0.13F}, {0.15F, -0.2F}, 0.9F}}}},
    {rgb(0xd0602c, 118),
     rgb(0x6a1c10, 24),
     {{{56, rgb(0xffa050, 220), {0.16F, 0.08F}, {0.8F, -1.6F}, 0.5F}}}},
}};

/// The night of the beacons ends in a dawn, so its sky must pass for either.
constexpr MoodLook kTwilight{rgb(0x40245c, 190)};

}  // namespace

const MoodLook& look_of(level::Mood mood) { return kMoodLooks.at(static_cast<std::size_t>(mood)); }

std::vector<Colour> washes_of(const level::Level& level, Colour MoodLook::*wash) {
  std::vector<Colour> washes;
  level.moods.for_each([&](level::Mood mood) { washes.push_back(look_of(mood).*wash); });
  if (level.goal == level::Goal::beacons) washes.push_back(kTwilight.*wash);
  return washes;
}

}  // namespace hollowrun::render
