#include "hollowrun/level/moods.hpp"

#include <algorithm>

#include "hollowrun/level/clockwork.hpp"

namespace hollowrun::level {
namespace {

constexpr int kGustTicks = seconds(16);
constexpr int kLullTicks = seconds(1.5);  // In which it rises or drops.

constexpr std::array<MoodDesign, kMoodKinds> kMoodDesigns{{
    {"blackout",
     marked_in("mood", "Blackout"),
     marked("They see you only by lamplight, so they listen hard"),
     {.noise_percent = 200}},
    {"fog",
     marked_in("mood", "Fog"),
     marked("They see half as far, and so do you"),
     {.sight_percent = 55}},
    {"rain",
     marked_in("mood", "Downpour"),
     marked("Rain hides your steps and your trail, and drowns your whistle"),
     {.noise_percent = 25}},
    {"wind",
     marked_in("mood", "Gale"),
     marked("Every sound is blown downwind, and that is where they look"),
     {}},
    {"moon",
     marked_in("mood", "Hunter's moon"),
     marked("They shake off blows and search on and on, but drop treble gems"),
     {.search_percent = 200, .stun_percent = 50, .gems_percent = 300}},
    {"flood",
     marked_in("mood", "Flood"),
     marked("Every step splashes, but deep water hides you"),
     {}},
    {"frost",
     marked_in("mood", "Hard frost"),
     marked("Everyone skids, and sounds carry far"),
     {.noise_percent = 150}},
    {"tremors",
     marked_in("mood", "Tremors"),
     marked("When the ground shakes, cracked roofs fall and nobody hears a thing"),
     {}},
    {"slumber",
     marked_in("mood", "Sleeping pack"),
     marked("Any noise wakes them, and so does the last key"),
     {}},
    {"feud", marked_in("mood", "Feud"), marked("Two kinds are at war: lead one to the other"), {}},
}};

}  // namespace

const MoodDesign& design_of(Mood mood) { return kMoodDesigns.at(static_cast<std::size_t>(mood)); }

std::string_view name_of(Mood mood) { return design_of(mood).name; }

std::optional<Mood> mood_named(std::string_view name) {
  const auto* const design = std::ranges::find(kMoodDesigns, name, &MoodDesign::name);
  if (design == kMoodDesigns.end()) return std::nullopt;
  return static_cast<Mood>(design - kMoodDesigns.begin());
}

int scaled(int value, int MoodScales::*scale, Moods moods) {
  moods.for_each([&](Mood mood) {
    value = static_cast<int>(std::int64_t{value} * (design_of(mood).scales.*scale) / 100);
  });
  return value;
}

int wind_percent(Moods moods, int tick) {
  if (!moods.has(Mood::wind)) return 0;
  const int blown_ticks = tick + kLullTicks;  // A level starts in a full gust.
  const int moment = blown_ticks % kGustTicks;
  const int strength = 100 * std::min({moment, kGustTicks - moment, kLullTicks}) / kLullTicks;
  return blown_ticks / kGustTicks % 2 == 0 ? strength : -strength;
}

bool is_quake_due(int tick) { return tick % kCycleTicks >= kCycleTicks - kQuakeTicks; }

bool is_quaking(Moods moods, int tick) { return moods.has(Mood::tremors) && is_quake_due(tick); }

}  // namespace hollowrun::level
