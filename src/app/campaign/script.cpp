#include "campaign/script.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "campaign/street.hpp"

namespace hollowrun::app {
namespace {

using audio::Theme;
using render::Frontage;
using Voice = Beat::Voice;

// Places are in tiles from the middle of the scene.
constexpr float kWingsTiles = 15;
constexpr float kWardenMarkTiles = 5.5F;
constexpr float kWardenStrideTilesPerSecond = 4;
constexpr float kMoleTilesPerSecond = 3;
constexpr float kSnuffingSeconds = 2.6F;
constexpr float kDawnSeconds = 2.5F;
constexpr float kEveningNight = 0.6F;

struct Part {
  std::string_view look;
  float mark_tiles = 0;
};
constexpr Part kElderPart{"elder", -0.9F};
constexpr std::array<Part, 7> kCrowd{{{"smith", -7.2F},
                                      {"gardener", -5.4F},
                                      {"child", 0.7F},
                                      {"ferrier", 1.9F},
                                      {"teacher", 3.3F},
                                      {"farmer", -8.8F},
                                      {"mapmaker", -4.2F}}};

float share_of_time(float seconds, float from, float length) {
  return std::clamp((seconds - from) / length, 0.0F, 1.0F);
}

render::Extra& cast(const Staging& at, Part part, std::string_view clip, int facing) {
  at.scene.extras.push_back({part.look, at.middle_tiles + part.mark_tiles, clip, facing});
  if (part.look == "child") at.scene.extras.back().size = kChildSize;
  return at.scene.extras.back();
}

/// From the part's mark to `to_tiles`, where it does `then`.
render::Extra& march(const Staging& at, Part part, float to_tiles, float speed,
                     std::string_view then) {
  const float way = to_tiles - part.mark_tiles;
  const float share = share_of_time(at.seconds, 0, std::abs(way) / speed);
  return cast(at, {part.look, part.mark_tiles + way * share}, share < 1 ? "walk" : then,
              way < 0 ? -1 : 1);
}

void march_warden(const Staging& at, float from_tiles, float to_tiles, std::string_view then) {
  render::Extra& figure = march(at, {"", from_tiles}, to_tiles, kWardenStrideTilesPerSecond, then);
  figure.figure = "hunters/warden";
  figure.size = 1.35F;
}

void light_all(const Staging& at, Frontage frontage, float night) {
  std::ranges::fill(at.scene.frontages, frontage);
  at.scene.are_lamps_lit = at.scene.has_bunting = frontage == Frontage::lit;
  at.scene.night = night;
}

void gather(const Staging& at, std::string_view clip) {
  for (const Part part : kCrowd)
    cast(at, part, clip, clip == "cower" || part.mark_tiles < -2 ? 1 : -1);
  cast(at, kElderPart, clip == "cheer" ? "talk" : clip, clip == "cower" ? 1 : -1);
}

void stage_feast(const Staging& at) {
  light_all(at, Frontage::lit, kEveningNight);
  gather(at, "cheer");
}

void stage_snuffing(const Staging& at) {
  const float share = share_of_time(at.seconds, 0, kSnuffingSeconds);
  light_all(at, share < 1 ? Frontage::lit : Frontage::dark,
            kEveningNight + (1 - kEveningNight) * share);
  // The dark comes down the street with it.
  const int first_dark = std::max(0, at.lot + 3 - static_cast<int>(share * 3));
  for (int lot = first_dark; lot < std::ssize(at.scene.frontages); ++lot)
    at.scene.frontages[lot] = Frontage::dark;
  march_warden(at, kWingsTiles, kWardenMarkTiles, "peer");
  gather(at, at.seconds < 0.8F ? "idle" : "cower");
}

void stage_taking(const Staging& at) {
  light_all(at, Frontage::dark, 1);
  march_warden(at, kWardenMarkTiles, 2 * kWingsTiles, "idle");
  for (const Part part : kCrowd)
    march(at, part, 2 * kWingsTiles, kWardenStrideTilesPerSecond, "idle");
  cast(at, kElderPart, "pine", 1);
}

void stage_last_flame(const Staging& at) {
  light_all(at, Frontage::dark, 1);
  cast(at, kElderPart, "talk", -1);
}

void stage_return(const Staging& at) {
  at.scene.night = 1;
  march_warden(at, kWingsTiles, kWardenMarkTiles - 1, "idle");
  cast(at, kElderPart, "cower", 1);
}

void stage_stare(const Staging& at) {
  at.scene.night = 1;
  march_warden(at, kWardenMarkTiles - 1, kWardenMarkTiles - 2, "peer");
  cast(at, kElderPart, "idle", 1);
}

void stage_parting(const Staging& at) {
  at.scene.night = 1;
  march_warden(at, kWardenMarkTiles - 2, 2 * kWingsTiles, "idle");
  cast(at, kElderPart, "talk", -1);
}

void stage_procession(const Staging& at) {
  light_all(at, Frontage::lit, 1);
  for (const Part part : kCrowd)
    march(at, {part.look, part.mark_tiles + kWingsTiles}, part.mark_tiles,
          kWardenStrideTilesPerSecond, "cheer");
  cast(at, kElderPart, "idle", 1);
}

void stage_kindling(const Staging& at) {
  light_all(at, Frontage::lit, 1);
  march_warden(at, kWingsTiles, kWardenMarkTiles, "idle");
  if (render::Extra& figure = at.scene.extras.back(); figure.clip == "idle")
    figure.holds = "wares/lamp";
  gather(at, "idle");
}

void stage_dawn(const Staging& at) {
  light_all(at, Frontage::lit, 1 - share_of_time(at.seconds, 0, kDawnSeconds));
  march_warden(at, kWardenMarkTiles, kWardenMarkTiles + 1, "idle");
  at.scene.extras.back().holds = "wares/lamp";
  gather(at, "cheer");
}

void stage_walk_home(const Staging& at) {
  at.scene.frontages[at.lot] = Frontage::shut;
  march(at, {at.returner, -9}, -0.4F, kMoleTilesPerSecond, "cheer");
  cast(at, {"child", 1}, at.seconds < 1.6F ? "pine" : "cheer", -1);
}

void stage_reopening(const Staging& at) {
  at.scene.frontages[at.lot] = Frontage::lit;
  cast(at, {at.returner, -0.4F}, "talk", -1);
  cast(at, {"child", 1}, "cheer", -1);
}

constexpr auto kOpening = std::to_array<Beat>({
    {Voice::narrator, marked("Every evening, Wick lit the lamps of {island}."), stage_feast,
     Theme::city, true},
    {Voice::narrator, marked("Then the Warden came up from below, and put out every light."),
     stage_snuffing, Theme::warden},
    {Voice::narrator, marked("It took the people down into its hollows."), stage_taking,
     Theme::dusk},
    {Voice::elder,
     marked("It missed one flame, Wick: the one on your hat. Go and bring them home."),
     stage_last_flame, Theme::dusk},
});

constexpr auto kTurn = std::to_array<Beat>({
    {Voice::narrator,
     marked("That night the Warden came back. It only stood, and looked at the light."),
     stage_return, Theme::dusk},
    {Voice::warden, marked("I kept a lamp once, under the mountain. It went out, and nobody came."),
     stage_stare, Theme::dusk},
    {Voice::elder,
     marked("So it's cold, the poor brute. It will fight all the harder, Wick. Keep your flame "
            "close."),
     stage_parting, Theme::dusk},
});

constexpr auto kFinale = std::to_array<Beat>({
    {Voice::narrator, marked("Wick came up out of the mountain, and nobody was left behind."),
     stage_procession, Theme::dusk},
    {Voice::narrator,
     marked("The Warden came last, beaten and cold.\nWick lit its old lamp: a flame is no smaller "
            "for being shared."),
     stage_kindling, Theme::dusk},
    {Voice::narrator, marked("And then the sun rose on {island}."), stage_dawn, Theme::ending,
     true},
});

constexpr auto kHomecoming = std::to_array<Beat>({
    {Voice::narrator, marked("Wick walked {name} home."), stage_walk_home, Theme::dusk},
    {Voice::returner, {}, stage_reopening, Theme::city, true},
});

}  // namespace

std::span<const Beat> script_of(campaign::Episode episode) {
  switch (episode) {
    case campaign::Episode::opening: return kOpening;
    case campaign::Episode::turn: return kTurn;
    case campaign::Episode::ending: return kFinale;
    default: return kHomecoming;
  }
}

}  // namespace hollowrun::app
