#include "play/reactions.hpp"

#include "play/sprays.hpp"

namespace hollowrun::render {
namespace {

constexpr int kDustyLandingSpeed = tiles_per_second(7);
constexpr int kHeavyLandingSpeed = tiles_per_second(20);

Reaction landing(int speed) {
  if (speed < kDustyLandingSpeed) return {};
  return {{speed < kHeavyLandingSpeed ? dust(4, 0.07F, 0.7F) : dust(7, 0.12F)}};
}

Reaction splash(int speed) {
  if (speed < kDustyLandingSpeed) return {{drops(4, kSplash)}};
  const bool heavy = speed >= kHeavyLandingSpeed;
  return {{Spray{&kCrown, 1, kSplash, {}, {}, heavy ? 1.6F : 1},
           Spray{&kDrop, heavy ? 16 : 10, kSplash, {0.09F, 0.06F}, {0, -0.19F}},
           Spray{&kBubble, 9, kSplash, {0.07F, 0.08F}, {0, 0.2F}}}};
}

Reaction finish(sim::Downfall downfall) {
  if (!is_by_terrain(downfall)) return {{cloud(8, 0.11F), sparks(6, kSparkGold, 0.2F)}, 0.4F};
  return {{cloud(10, 0.2F), burst(1.6F), halo(kSparkGold, 1.6F), sparks(14, kSparkGold, 0.34F)},
          0.9F};
}

/// The fire stops at about the blast's radius.
constexpr Reaction kExplosion{
    {Spray{&kSoot, 12, rgb(0x4a3f55, 220), {0.32F, 0.32F}, {}, 3.4F},
     Spray{&kFire, 18, rgb(0xf0502e), {0.42F, 0.42F}, {}, 3.4F},
     Spray{&kFire, 12, rgb(0xffa62e), {0.27F, 0.27F}, {}, 3.4F},
     Spray{&kFireCore, 7, rgb(0xfff3a0), {0.13F, 0.13F}, {}, 3.4F}, burst(2.4F)},
    1};

}  // namespace

Reaction reaction_to(const sim::Event& event, Colour key_colour, bool in_deep_water) {
  switch (event.kind) {
    case EventKind::slid: return {{Spray{&kPuff, 5, kDust, {0.04F, 0.025F}, {-0.07F, -0.04F}}}};
    case EventKind::launched: return {{dust(5, 0.08F), sparks(4, kWhite)}};
    case EventKind::kicked:
      return {{Spray{&kPuff, 6, kDust, {0.015F, 0.13F}, {0.035F, 0}},
               Spray{&kChip, 2, kRubble, {0.02F, 0.03F}, {0.04F, -0.03F}, 0.45F},
               Spray{&kSpark, 3, kWhite, {0.04F, 0.1F}, {0.09F, -0.04F}}},
              0,
              {-0.3F, -0.3F}};
    case EventKind::opened_scarf: return {{Spray{&kSnap, 1, kWhite}}, 0, {0.5F, -2}};
    case EventKind::plunged: return splash(event.amount);
    case EventKind::stroked: return {{bubbles(6, 0.07F)}, 0, {0, -0.7F}};
    case EventKind::gasped: return {{bubbles(9, 0.12F, 1.6F)}, 0.3F, {0.3F, -0.9F}};
    case EventKind::tripped:
      return {{burst(0.7F), dust(6, 0.12F), sparks(4, kSparkGold)}, 0.4F, {0, -0.3F}};
    case EventKind::failed_trial: return {{cloud(6, 0.08F), sparks(5, kSparkGold)}, 0.3F};
    case EventKind::footstep: return {{dust(1, 0.01F, 0.7F)}};
    case EventKind::jumped:
      return in_deep_water ? Reaction{{drops(9, kSplash)}, 0, {0, -0.7F}}
                           : Reaction{{dust(3, 0.045F, 0.7F)}};
    case EventKind::landed: return landing(event.amount);
    case EventKind::bounced: return {{halo(kWhite), sparks(4, kWhite)}};
    case EventKind::splashed: return {{drops(7, kSplash)}};
    case EventKind::hurt: return {{burst(), sparks(7, kHeartRed, 0.18F)}, 0.85F};
    case EventKind::fell_in_pit: return {{cloud(7, 0.08F)}, 0.7F};
    case EventKind::died: return {{halo(kHeartRed, 1.6F), sparks(10, kHeartRed, 0.24F)}, 1};
    case EventKind::revived: return {{halo(kSparkGold, 1.6F), sparks(10, kSparkGold, 0.18F)}};
    case EventKind::won:
      return {{halo(kSparkGold, 1.6F), sparks(14, kSparkGold, 0.32F), sparks(10, kRose, 0.2F)}};
    case EventKind::hid: return {{chips(4, kLeaf, 0.7F)}};
    case EventKind::took_gem: return {{sparks(4, kWhite, 0.13F), halo(kRose, 0.7F)}};
    case EventKind::took_key:
      return {{halo(key_colour, 1.6F), sparks(10, key_colour, 0.24F), sparks(6, kWhite)}};
    case EventKind::found_secret:
      return {{halo(kSparkGold, 1.6F), sparks(16, kSparkGold, 0.3F), cloud(5, 0.1F)}, 0.3F};
    case EventKind::bought:
    case EventKind::took_prize:
      return {{halo(kWhite, 1.6F), sparks(12, kSparkGold, 0.24F), sparks(6, kWhite)}};
    case EventKind::took_heart: return {{sparks(6, kHeartRed), halo(kHeartRed)}};
    case EventKind::took_pebble: return {{sparks(3, kWhite, 0.07F)}};
    case EventKind::lit_lantern: return {{halo(kSparkGold, 1.6F), sparks(9, kSparkGold, 0.18F)}};
    case EventKind::opened_door:
      return {{halo(key_colour, 1.6F), sparks(14, key_colour, 0.3F), chips(5, kRubble, 0.7F)},
              0.65F};
    case EventKind::rattled_door: return {{}, 0.3F};
    case EventKind::set_decoy: return {{dust(4, 0.07F)}};
    case EventKind::attacked: return {{dust(4, 0.08F)}};
    case EventKind::stomped: return {{burst(), sparks(5, kSparkGold, 0.16F)}, 0.45F};
    case EventKind::stunned: return {{sparks(4, kSparkGold)}};
    case EventKind::crashed: return {{burst(1.6F), chips(7, kRubble), cloud(4, 0.1F)}, 0.9F};
    case EventKind::wounded:
      return {{burst(1.6F), chips(12, rgb(0xa9aec9), 1.6F), sparks(10, kSparkGold, 0.3F)}, 1};
    case EventKind::burrowed: return {{cloud(12, 0.14F), chips(12, kRubble, 1.6F)}, 0.7F};
    case EventKind::finished: return finish(static_cast<sim::Downfall>(event.amount));
    case EventKind::exploded: return kExplosion;
    case EventKind::shattered:
      return {{dust(10, 0.26F, 2.4F), slabs(8),
               Spray{&kChip, 9, kStoneChip, {0.2F, 0.08F}, {0, -0.2F}}},
              0.9F,
              {0, -0.2F}};
    case EventKind::snared: return {{burst(0.7F), sparks(6, kWhite, 0.16F)}, 0.4F};
    case EventKind::took_thing: return {{sparks(3, kWhite, 0.07F)}};
    case EventKind::dropped_key:
    case EventKind::key_returned: return {{halo(key_colour), sparks(6, key_colour, 0.16F)}};
    case EventKind::banked_gems: return {{halo(kRose, 1.6F), sparks(10, kRose, 0.22F)}};
    case EventKind::spilled_gems: return {{sparks(6, kRose, 0.2F)}};
    case EventKind::dug: return {{dust(5, 0.07F), chips(4, kRubble, 0.7F)}};
    case EventKind::swept_away: return {{drops(16, kSplash), halo(kSplash, 1.6F)}, 1};
    case EventKind::tolled: return {{}, 0.8F};
    case EventKind::stone_hit: return {{dust(3, 0.05F, 0.7F), sparks(2, kWhite, 0.08F)}};
    case EventKind::ledge_cracked: return {{chips(2, kRubble, 0.7F)}};
    case EventKind::ledge_crumbled:
      return {{Spray{&kChip, 4, kRubble, {0.03F, 0.02F}, {}, 1.6F}, dust(3, 0.04F)}};
    case EventKind::exit_unsealed:
      return {{halo(kSparkGold, 1.6F), sparks(14, kSparkGold, 0.3F)}, 0.6F};
    default: return {};
  }
}

}  // namespace hollowrun::render
