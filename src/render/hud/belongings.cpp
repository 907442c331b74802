#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <string>

#include "hollowrun/sim/queries.hpp"
#include "hud/hud.hpp"
#include "play/objectives.hpp"
#include "works/works.hpp"

namespace hollowrun::render {
namespace {

constexpr float kSwellSeconds = 0.24F;
constexpr float kBelongingsHeightTiles = 3.3F;
constexpr int kMostHudIcons = 10;  // More are shown as a number.
constexpr Point kChestPlace{0.87F, 1.68F};
constexpr int kMostFlyingGems = 10;
constexpr float kGemFlightSeconds = 0.55F;
constexpr float kGemFlightGapSeconds = 0.06F;
constexpr Colour kAtRiskColour = rgb(0xffa3e0);
constexpr Colour kCharmColour = rgb(0xffd23d);

/// Lays icons and numbers out from the left, in HUD tiles.
class HudRow {
 public:
  HudRow(const Scene& scene, float middle) : scene_(scene), at_{0.45F, middle} {}

  void icon(std::string_view figure, const Posture& posture, float width, float size = 1,
            Colour tint = kWhite) {
    const float unit = scene_.hud_px();
    scene_.art.draw(figure, posture, (at_ + Point{width / 2, 0}) * unit, unit * size, tint);
    at_.x += width;
  }

  /// An icon that the next is drawn over.
  void backing(std::string_view figure, float width, float size, Colour tint) {
    icon(figure, {}, width, size, tint);
    at_.x -= width;
  }

  float end() const { return at_.x; }
  void skip(float width) { at_.x += width; }

  void number(int value, Colour colour = kWhite) {
    const float unit = scene_.hud_px();
    const std::string digits = std::to_string(value);
    const TextStyle style{round_to_int(unit * 0.55F), colour};
    const Point size = scene_.text.measure(digits, style);
    scene_.text.draw(digits, at_ * unit + Point{unit * 0.08F, -size.y * 0.46F}, style);
    // By digits and not by width, so that what follows stays put as the number changes.
    at_.x += 0.36F * static_cast<float>(digits.size()) + 0.4F;
  }

 private:
  const Scene& scene_;
  Point at_;
};

/// An icon swells for a moment when it changes, in a few steps so that few sizes are rasterised.
float swell(float seconds_since) {
  if (seconds_since >= kSwellSeconds) return 1;
  return 1.45F - 0.15F * std::floor(3 * seconds_since / kSwellSeconds);
}

void draw_charms(const Scene& scene, HudRow& row) {
  const float size = swell(
      std::min(scene.recent.since(EventKind::took_prize), scene.recent.since(EventKind::bought)));
  for (const level::Prize& prize : level::prizes()) {
    if (prize.is_relic() || !scene.player.has_charm(prize.charm)) continue;
    row.backing("things/socket", 0.95F, 1.15F * size, kCharmColour);
    row.icon(prize.figure, {}, 0.95F, 0.75F * size);
  }
}

/// Each row gives its width.
float draw_hearts(const Scene& scene) {
  const sim::Player& player = scene.player;
  const int empty = scene.art.variant_named("things/heart", "empty");
  const float lost =
      std::min(scene.recent.since(EventKind::hurt), scene.recent.since(EventKind::fell_in_pit));
  HudRow row(scene, 0.8F);
  const bool many = player.gear.heart_capacity > kMostHudIcons;
  for (int heart = 0; heart < (many ? 1 : player.gear.heart_capacity); ++heart) {
    Posture posture{"still"};
    float size = 1;
    if (heart >= player.hearts) posture.variant = empty;
    if (heart == player.hearts) size = swell(lost);
    if (heart == player.hearts - 1) size = swell(scene.recent.since(EventKind::took_heart));
    if (heart == 0 && player.hearts == 1) posture = scene.looping("things/heart", "idle");
    row.icon("things/heart", posture, 0.84F, size);
  }
  if (many) row.number(player.hearts);
  if (player.gear.feathers > 0) row.icon("things/feather", {}, 0.84F);
  if (player.gear.feathers > 1) row.number(player.gear.feathers);
  draw_charms(scene, row);
  return row.end();
}

/// Gems that have just been banked fly from the player to the chest. Gives how many have yet to
/// get there.
int draw_banking(const Scene& scene) {
  const auto banking = scene.recent.latest(EventKind::banked_gems);
  if (!banking) return 0;
  const int flying = std::min(banking->event.amount, kMostFlyingGems);
  const Point from = scene.view.to_screen(in_tiles(banking->event.at));
  int on_the_way = 0;
  for (int gem = 0; gem < flying; ++gem) {
    const float share = (banking->seconds - gem * kGemFlightGapSeconds) / kGemFlightSeconds;
    on_the_way += int{share < 1};
    if (share <= 0 || share >= 1) continue;
    const Point bend = from + Point{(gem % 3 - 1) * 3.0F, -5} * scene.view.scale();
    const Point at =
        mix(mix(from, bend, share), mix(bend, kChestPlace * scene.hud_px(), share), share);
    scene.art.draw("things/gem", {}, at, scene.hud_px() * 1.1F);
  }
  return banking->event.amount * on_the_way / std::max(flying, 1);
}

/// Those that are safe, in a chest, and then those that a bite would spill.
void draw_gem_counts(const Scene& scene, HudRow& row) {
  const sim::Player& player = scene.player;
  const int on_the_way = draw_banking(scene);
  const float filling = scene.recent.since(EventKind::banked_gems) - kGemFlightSeconds;
  row.icon("things/chest", {}, 0.84F, filling < 0 ? 1 : swell(filling / 2));
  row.number(std::max(0, player.banked_gems - on_the_way));
  const int at_risk = player.gems - player.banked_gems;
  const float spilled = scene.recent.since(EventKind::spilled_gems);
  row.icon("things/gem", {}, 0.7F,
           1.1F * swell(std::min(spilled, scene.recent.since(EventKind::took_gem))));
  row.number(at_risk, spilled < 1 ? rgb(0xff6b7a) : kAtRiskColour);
}

float draw_supplies(const Scene& scene) {
  const sim::Player& player = scene.player;
  HudRow row(scene, kChestPlace.y);
  draw_gem_counts(scene, row);
  const int empty = scene.art.variant_named("things/pebble", "empty");
  const bool many = player.gear.pouch_capacity > kMostHudIcons;
  for (int pebble = 0; pebble < (many ? 1 : player.gear.pouch_capacity); ++pebble) {
    const bool newest = pebble == player.pebbles - 1;
    row.icon("things/pebble", {.variant = pebble < player.pebbles ? 0 : empty}, 0.5F,
             1.1F * (newest ? swell(scene.recent.since(EventKind::took_pebble)) : 1));
  }
  if (many) row.number(player.pebbles);
  if (const auto held = sim::thing_held(scene.state, player)) {
    row.backing("things/socket", 1.3F, 1.55F, kWhite);
    row.icon(figure_of(scene.level().things[*held].kind), {}, 1.3F,
             0.8F * swell(scene.recent.since(EventKind::took_thing)));
  }
  if (player.gear.decoys == 0) return row.end();
  row.skip(0.35F);
  row.icon("things/decoy", {}, 0.6F, 0.85F);
  row.number(player.gear.decoys);
  return row.end();
}

/// Keys still to find are empty sockets, each with a hint of its shape; one swells when its door is
/// tried.
float draw_key_ring(const Scene& scene) {
  const level::Level& level = scene.level();
  level::KeySet wanted = 0;
  for (const level::Key& key : level.keys) wanted |= level::key_bit(key.colour);
  HudRow row(scene, 2.62F);
  // Objectives are met from the last colour down.
  std::array<int, level::kKeyColours> colours{};
  std::iota(colours.begin(), colours.end(), 0);
  std::ranges::sort(colours, {}, [&](int colour) {
    return level.is_objective(colour) ? 2 * level::kKeyColours - colour : colour;
  });
  for (const int colour : colours) {
    if ((wanted & level::key_bit(colour)) == 0) continue;
    const bool held = (scene.state.keys & level::key_bit(colour)) != 0;
    const float tried = scene.recent.since(EventKind::rattled_door, [&](const sim::Event& event) {
      return level.doors.at(event.amount).colour == colour;
    });
    const float since = std::min(tried, scene.recent.since_with(EventKind::took_key, colour));
    if (!held) row.backing("things/socket", 0.78F, swell(since), scene.key_colour(colour));
    if (level.is_objective(colour)) {
      const Icon icon = icon_of(scene, colour);
      row.icon(icon.figure, icon.posture, 0.78F, (held ? 0.95F : 0.68F) * swell(since),
               held ? kWhite : kWhite.faded(0.8F));
      continue;
    }
    row.icon("things/key", {.clip = held ? "still" : "emblem", .variant = colour}, 0.78F,
             (held ? 0.95F : 0.55F) * swell(since), held ? kWhite : kWhite.faded(0.8F));
  }
  return row.end();
}

}  // namespace

Rect draw_belongings(const Scene& scene) {
  const float width = std::max({draw_hearts(scene), draw_supplies(scene), draw_key_ring(scene)});
  return {0, 0, width * scene.hud_px(), kBelongingsHeightTiles * scene.hud_px()};
}

}  // namespace hollowrun::render
