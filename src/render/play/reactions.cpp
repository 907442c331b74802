#include "play/reactions.hpp"

namespace hollowrun::render {
namespace {

constexpr Speck kPuff{"puff", 22, -0.0008F, 0.88F};
constexpr Speck kSpark{"spark", 26, 0.0006F, 0.89F};
constexpr Speck kDrop{"drop", 24, 0.011F, 0.98F};
constexpr Speck kChip{"chip", 34, 0.011F, 0.98F};
constexpr Speck kHalo{"halo", 16};
constexpr Speck kBurst{"burst", 7, 0, 0, true};

constexpr Colour kDust = rgb(0xf2e8d8, 221);
constexpr Colour kSparkGold = rgb(0xffe680);
constexpr Colour kRose = rgb(0xffa3e0);
constexpr Colour kHeartRed = rgb(0xff6b7a);
constexpr Colour kRubble = rgb(0xc9a578);
constexpr Colour kSplash = rgb(0xc4ecff);
constexpr Colour kLeaf = rgb(0x82d166);
constexpr int kDustyLandingSpeed = tiles_per_second(7);
constexpr int kHeavyLandingSpeed = tiles_per_second(20);

constexpr Spray dust(int count, float speed, float size = 1) {
  return {&kPuff, count, kDust, {speed, 0.008F}, {0, -0.014F}, size};
}
constexpr Spray cloud(int count, float speed) {
  return {&kPuff, count, kDust, {speed, speed}, {0, -0.04F}, 1.6F};
}
constexpr Spray sparks(int count, Colour colour, float speed = 0.12F) {
  return {&kSpark, count, colour, {speed, speed}, {0, -0.02F}};
}
constexpr Spray chips(int count, Colour colour, float size = 1) {
  return {&kChip, count, colour, {0.07F, 0.06F}, {0, -0.11F}, size};
}
constexpr Spray drops(int count, Colour colour) {
  return {&kDrop, count, colour, {0.06F, 0.04F}, {0, -0.13F}};
}
constexpr Spray halo(Colour colour, float size = 1) { return {&kHalo, 1, colour, {}, {}, size}; }
constexpr Spray burst(float size = 1) { return {&kBurst, 1, kWhite, {}, {}, size}; }

Reaction landing(int speed) {
  if (speed < kDustyLandingSpeed) return {};
  return {{speed < kHeavyLandingSpeed ? dust(4, 0.07F, 0.7F) : dust(7, 0.12F)}};
}

}  // namespace

Reaction reaction_to(const sim::Event& event, Colour key_colour) {
  switch (event.kind) {
    case EventKind::footstep: return {{dust(1, 0.01F, 0.7F)}};
    case EventKind::jumped: return {{dust(3, 0.045F, 0.7F)}};
    case EventKind::landed: return landing(event.amount);
    case EventKind::bounced: return {{halo(kWhite), sparks(4, kWhite)}};
    case EventKind::splashed: return {{drops(7, kSplash)}};
    case EventKind::hurt: return {{burst(), sparks(7, kHeartRed, 0.18F)}, 0.85F, 6};
    case EventKind::fell_in_pit: return {{cloud(7, 0.08F)}, 0.7F};
    case EventKind::died: return {{halo(kHeartRed, 1.6F), sparks(10, kHeartRed, 0.24F)}, 1, 10};
    case EventKind::revived: return {{halo(kSparkGold, 1.6F), sparks(10, kSparkGold, 0.18F)}};
    case EventKind::won:
      return {{halo(kSparkGold, 1.6F), sparks(14, kSparkGold, 0.32F), sparks(10, kRose, 0.2F)}};
    case EventKind::hid: return {{chips(4, kLeaf, 0.7F)}};
    case EventKind::took_gem: return {{sparks(4, kWhite, 0.13F), halo(kRose, 0.7F)}};
    case EventKind::took_key:
      return {{halo(key_colour, 1.6F), sparks(10, key_colour, 0.24F), sparks(6, kWhite)}, 0, 5};
    case EventKind::took_heart: return {{sparks(6, kHeartRed), halo(kHeartRed)}};
    case EventKind::took_pebble: return {{sparks(3, kWhite, 0.07F)}};
    case EventKind::lit_lantern: return {{halo(kSparkGold, 1.6F), sparks(9, kSparkGold, 0.18F)}};
    case EventKind::opened_door:
      return {{halo(key_colour, 1.6F), sparks(14, key_colour, 0.3F), chips(5, kRubble, 0.7F)},
              0.65F,
              7};
    case EventKind::rattled_door: return {{}, 0.3F};
    case EventKind::set_decoy: return {{dust(4, 0.07F)}};
    case EventKind::attacked: return {{dust(4, 0.08F)}};
    case EventKind::stomped: return {{burst(), sparks(5, kSparkGold, 0.16F)}, 0.45F, 4};
    case EventKind::stunned: return {{sparks(4, kSparkGold)}};
    case EventKind::crashed: return {{burst(1.6F), chips(7, kRubble), cloud(4, 0.1F)}, 0.9F, 4};
    case EventKind::wounded:
      return {{burst(1.6F), chips(12, rgb(0xa9aec9), 1.6F), sparks(10, kSparkGold, 0.3F)}, 1, 12};
    case EventKind::finished: return {{cloud(8, 0.11F), sparks(6, kSparkGold, 0.2F)}, 0.4F};
    case EventKind::stone_hit: return {{dust(3, 0.05F, 0.7F), sparks(2, kWhite, 0.08F)}};
    case EventKind::ledge_cracked: return {{chips(2, kRubble, 0.7F)}};
    case EventKind::ledge_crumbled:
      return {{Spray{&kChip, 4, kRubble, {0.03F, 0.02F}, {}, 1.6F}, dust(3, 0.04F)}};
    case EventKind::exit_unsealed:
      return {{halo(kSparkGold, 1.6F), sparks(14, kSparkGold, 0.3F)}, 0.6F};
    default: return {};
  }
}

Spray debris_of(level::TrapKind kind) {
  switch (kind) {
    case level::TrapKind::dart: return chips(2, kRubble, 0.7F);
    case level::TrapKind::gas: return {&kPuff, 5, rgb(0xc98cff, 190), {0.03F, 0.13F}, {}, 1.6F};
    case level::TrapKind::icicle: return chips(6, kSplash, 0.7F);
    case level::TrapKind::fireball: return drops(6, rgb(0xffa62e));
    case level::TrapKind::crusher: break;
  }
  return dust(6, 0.13F);
}

}  // namespace hollowrun::render
