#include "play/wakes.hpp"

#include <array>

#include "hollowrun/physics/contact.hpp"
#include "hollowrun/sim/queries.hpp"
#include "play/sprays.hpp"

namespace hollowrun::render {
namespace {

constexpr int kStreakingPercent = 118;  // Of running speed.
constexpr int kRacingSlideSpeed = tiles_per_second(14);
constexpr int kChurningSpeed = tiles_per_second(3);
constexpr int kStreakStepDegrees = 15;
/// Streaks take these heights in turn, as shares of the body's.
constexpr std::array kStreakHeights{0.15F, 0.8F, 0.45F, 1.05F, 0.3F, 0.65F};

/// One actor, on one tick.
struct Wake {
  const physics::Body& body;
  const physics::Tuning& tuning;
  const physics::Terrain& terrain;
  Particles& particles;
  int clock;
  Point travel;  // Unlike its velocity, this follows a slope.
  Point feet = in_tiles(body.feet + Vec{0, physics::sole_gap(body, tuning, terrain)});
  Point velocity = in_tiles(body.velocity);

  /// `offset` is from the feet, for an actor who faces right.
  void every(int ticks, const Spray& spray, Point offset) const {
    if (clock % ticks == 0) particles.emit(spray, feet + Point{offset.x * body.facing, offset.y});
  }

  void scrape_ground() const {
    const bool races = magnitude(body.velocity.x) > kRacingSlideSpeed;
    const Point thrown{velocity.x * 0.25F, -std::abs(velocity.x) * 0.45F};
    const bool wades = terrain.tile(tile_of_feet(body.feet)) == level::Tile::water;
    if (wades || physics::on_ice(body.feet, terrain)) {
      return every(1,
                   {&kDrop, races ? 2 : 1, wades ? kSplash : kWhite, {0.03F, 0.04F}, thrown, 0.7F},
                   {0.5F, -0.1F});
    }
    every(races ? 1 : 2, {&kPuff, 1, kDust, {0.02F, 0.015F}, thrown * 0.25F, races ? 1 : 0.7F},
          {-0.4F, -0.08F});
    every(races ? 3 : 6, {&kChip, 1, kRubble, {0.03F, 0.03F}, thrown, 0.45F}, {0.5F, -0.1F});
  }

  void scrape_wall() const {
    every(4, {&kPuff, 1, kDust, {0.008F, 0.01F}, {0, -0.015F}, 0.45F}, {0.3F, -0.15F});
    every(11, {&kChip, 1, kRubble, {0.01F, 0.01F}, {-0.02F * body.facing, 0}, 0.45F},
          {0.3F, -0.7F});
  }

  void churn_water() const {
    const bool churns = !within(body.velocity, {}, kChurningSpeed);
    if (is_submerged(body, tuning, terrain)) {
      every(37, bubbles(2, 0.02F), {0.4F, -1});
      if (churns)
        every(4, bubbles(1, 0.03F, 0.7F),
              Point{0, -0.7F} - Point{velocity.x * body.facing, velocity.y} * 4);
    } else if (churns) {
      const float surface = tile_of_feet(body.feet).y + 0.1F - feet.y;
      every(4, {&kDrop, 1, kSplash, {0.02F, 0.02F}, {velocity.x * 0.5F, -0.09F}, 0.7F},
            {0.45F, surface});
      every(5, {&kPuff, 1, kSplash, {0.005F, 0}, {0, 0.005F}, 0.45F}, {-0.4F, surface});
    }
  }

  void streak() const {
    if (body.manoeuvre == physics::Manoeuvre::gliding) {
      const Spray wisp{
          &kStreak, 1, kWhite.faded(0.55F), {}, {}, 0.7F, degrees_of(velocity, kStreakStepDegrees)};
      if (!within(body.velocity, {}, tuning.run_speed / 2))
        every(5, wisp, {-1.1F, clock % 2 == 0 ? -1.85F : -2.25F});
    }
    if (magnitude(body.velocity.x) * 100 < physics::Tuning{}.run_speed * kStreakingPercent) return;
    const float height = in_tiles({0, height_of(body, tuning)}).y *
                         kStreakHeights[clock / 2 % kStreakHeights.size()];
    every(2, {&kStreak, 1, kWhite, {}, velocity * 0.3F, 1, degrees_of(travel, kStreakStepDegrees)},
          {-0.5F, -height});
  }

  void leave() const {
    if (body.stance == physics::Stance::swimming) return churn_water();
    if (body.manoeuvre == physics::Manoeuvre::clinging) scrape_wall();
    if (body.manoeuvre == physics::Manoeuvre::sliding && body.stance == physics::Stance::grounded)
      scrape_ground();
    streak();
  }
};

}  // namespace

void leave_wakes(const Scene& scene, Rect nearby, Particles& particles) {
  if (scene.state.outcome != sim::Outcome::playing) return;
  const physics::Terrain terrain = sim::terrain_of(scene.state, scene.world);
  const auto follow = [&](const sim::Actor& actor) {
    if (actor.is_finished() || !nearby.contains(in_tiles(actor.body.feet))) return;
    Wake{actor.body,           scene.world.tuning_of(actor.id),         terrain, particles,
         scene.recent.clock(), in_tiles(actor.body.feet - actor.was_at)}
        .leave();
  };
  for (const sim::Player& player : scene.state.players) follow(player);
  for (const sim::Enemy& enemy : scene.state.enemies) follow(enemy);
}

}  // namespace hollowrun::render
