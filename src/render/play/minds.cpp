#include "play/minds.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>
#include <vector>

#include "hollowrun/physics/contact.hpp"
#include "hollowrun/sim/queries.hpp"
#include "play/collar.hpp"
#include "play/gait.hpp"

namespace hollowrun::render {
namespace {

constexpr float kMindRangeTiles = 30;  // Beyond the screen: a route may cross it from far off.
constexpr Point kBubbleFromMark{1.05F, -1.7F};
constexpr float kBubbleSize = 1.25F;
constexpr int kPhantomSettles = tiles(1.5);
constexpr float kPrintGapTiles = 0.75F;
constexpr float kPrintLiftTiles = 0.36F;
constexpr float kPrintStaggerTiles = 0.11F;
constexpr int kPrintStepDegrees = 30;
constexpr float kPrintsPerRipple = 7;
constexpr int kLeapPoints = 6;
constexpr int kWispSpacingTiles = 2;
constexpr int kFaintestWispPercent = 8;
constexpr Colour kWispGlow = rgb(0x9ff5e4, 150);

// In the order of ai::Errand::Aim, and of ai::Lead::Source.
constexpr auto kErrandPictures =
    std::to_array<std::string_view>({"fright", "food", "friend", "lever", "fight", "footprint"});
constexpr auto kLeadPictures =
    std::to_array<std::string_view>({"someone", "someone", "noise", "footprint"});

/// The strongest suspicion of any hunter in each patch of the level.
using Suspicions = std::map<std::pair<int, int>, ai::Guess>;

void add_suspicions(const Scene& scene, const std::vector<ai::Guess>& belief, Suspicions& all) {
  for (const ai::Guess& guess : belief) {
    if (guess.percent < kFaintestWispPercent || !scene.shows(in_tiles(guess.feet))) continue;
    const TilePos tile = tile_of(guess.feet);
    ai::Guess& patch =
        all.try_emplace({tile.x / kWispSpacingTiles, tile.y / kWispSpacingTiles}, guess)
            .first->second;
    patch.percent = std::max(patch.percent, guess.percent);
  }
}

void draw_wisp(const Scene& scene, const ai::Guess& guess) {
  const Point feet = in_tiles(guess.feet);
  const float offset = 0.37F * (feet.x + feet.y);
  const Point at =
      feet + Point{0.12F * scene.wave(0.3F, offset), 0.14F * scene.wave(0.5F, offset) - 1.05F};
  const float strength = guess.percent / 100.0F;
  const float size = 0.8F + 0.25F * std::round(2 * strength);
  scene.glow(at, size, kWispGlow);
  scene.put("effects/wisp", scene.looping("effects/wisp", "idle", offset), at,
            kWhite.faded(0.65F + 0.35F * strength), size);
}

/// A walker's leaps and drops bow round the ledge, instead of cutting through it.
std::vector<Point> way_on_canvas(const Scene& scene, std::span<const Vec> route, bool flies) {
  std::vector<Point> way;
  for (std::size_t index = 0; index < route.size(); ++index) {
    const Point to = in_tiles(route[index]);
    const Point from = in_tiles(route[index == 0 ? 0 : index - 1]);
    if (!flies && std::abs(to.y - from.y) > 1) {
      const Point bend{to.y < from.y ? from.x : to.x, std::min(from.y, to.y) - 1};
      for (int point = 1; point < kLeapPoints; ++point) {
        const float share = static_cast<float>(point) / kLeapPoints;
        way.push_back(
            scene.view.to_screen(mix(mix(from, bend, share), mix(bend, to, share), share)));
      }
    }
    way.push_back(scene.view.to_screen(to));
  }
  return way;
}

/// All of the floor that a guard keeps, with an arrow where it turns at each end.
void draw_beat(const Scene& scene, const ai::Brain& brain, const ai::Kind& kind, Colour colour) {
  std::array ends{brain.home, brain.home + Vec{to_units(brain.patrol_tiles), 0}};
  if (!brain.outbound) std::swap(ends[0], ends[1]);
  draw_trail_of(scene, kind, way_on_canvas(scene, ends, true), scene.view.scale(), colour);
  for (const int end : {0, 1}) {
    const int outward = ends[end].x > ends[1 - end].x ? 1 : -1;
    scene.put("effects/trail",
              {.facing = outward, .variant = scene.art.variant_named("effects/trail", "turn")},
              in_tiles(ends[end]) + Point{0.5F * outward, -0.45F}, colour);
  }
}

/// A noise is placed where it was made, which may be well above the ground.
Vec on_ground(const Scene& scene, Vec at) {
  at.y = physics::ground_between(at.x, at.x + 1, at.y, at.y + kPhantomSettles, at.y,
                                 sim::terrain_of(scene.state, scene.world))
             .value_or(at.y);
  return at;
}

void draw_way(const Scene& scene, const sim::Enemy& enemy, std::span<const Vec> route) {
  const ai::Kind& kind = scene.world.kind_of(enemy.id.index);
  const ai::Brain& brain = enemy.brain;
  const Colour colour = scene.mode_colour(brain.mode);
  if (brain.mode == ai::Mode::patrol && brain.patrol_tiles != 0 && !brain.errand) {
    draw_beat(scene, brain, kind, colour);
  } else {
    draw_trail_of(scene, kind, way_on_canvas(scene, route, kind.tuning.flies), scene.view.scale(),
                  colour);
  }
}

}  // namespace

std::string_view picture_of(const ai::Lesson& lesson) {
  if (lesson.topic == ai::Lesson::Topic::trick) return name_of(lesson.trick);
  return lesson.topic == ai::Lesson::Topic::bushes ? "bushes" : "stomps";
}

std::string_view picture_of(const sim::Enemy& enemy, bool carries_key) {
  const ai::Brain& brain = enemy.brain;
  if (enemy.action == sim::Action::asleep) return "dream";
  if (enemy.action == sim::Action::feeding) return "food";
  if (brain.errand) return kErrandPictures.at(static_cast<std::size_t>(brain.errand->aim));
  if (is_at_bush(brain)) return "bushes";
  switch (brain.mode) {
    case ai::Mode::chase: return "quarry";
    case ai::Mode::investigate:
      return kLeadPictures.at(static_cast<std::size_t>(brain.lead.source));
    case ai::Mode::search: return brain.on_trail ? "footprint" : "someone";
    case ai::Mode::go_home: return "home";
    case ai::Mode::patrol: break;
  }
  if (brain.suspicion > 0) return "someone";
  return carries_key ? "key" : "rounds";
}

void draw_thought(const Scene& scene, const sim::Enemy& enemy, Point mark) {
  if (enemy.action == sim::Action::stunned) return;
  Posture posture = scene.looping(kThoughtFigure, "think", 0.4F * enemy.id.index);
  posture.variant = scene.art.variant_named(
      kThoughtFigure, picture_of(enemy, key_carried_by(scene.state, enemy).has_value()));
  scene.put(kThoughtFigure, posture, mark + kBubbleFromMark, kWhite, kBubbleSize);
}

void draw_phantom(const Scene& scene, Point feet, float tile_px) {
  scene.art.draw("effects/phantom", scene.looping("effects/phantom", "idle"), feet, tile_px);
}

void draw_trail_of(const Scene& scene, const ai::Kind& kind, std::span<const Point> way,
                   float tile_px, Colour colour) {
  const Rect screen = rect_of({0, 0, scene.canvas.width(), scene.canvas.height()}).grown(tile_px);
  const int variant = scene.art.variant_named("effects/trail", kind.tuning.flies ? "wings" : "paw");
  const float gap = std::max(1.0F, kPrintGapTiles * tile_px);
  float next = gap / 2;
  int print = 0;
  for (auto index = std::ssize(way) - 1; index > 0; --index) {
    const Point step = way[index] - way[index - 1];
    const float span = length(step);
    while (next < span) {
      const float stagger = ++print % 2 == 0 ? kPrintStaggerTiles : -kPrintStaggerTiles;
      const Point at =
          way[index] - step * (next / span) +
          (Point{-step.y, step.x} * (stagger / span) - Point{0, kPrintLiftTiles}) * tile_px;
      next += gap;
      if (!screen.contains(at)) continue;
      // A ripple runs along them, the way that it goes.
      const float opacity = 0.78F + 0.22F * scene.wave(1.2F, print / kPrintsPerRipple);
      scene.art.draw("effects/trail",
                     {.variant = variant, .lean_degrees = degrees_of(step, kPrintStepDegrees)}, at,
                     tile_px, colour.faded(opacity));
    }
    next -= span;
  }
}

void draw_minds(const Scene& scene) {
  Suspicions suspicions;
  std::vector<Vec> quarries;
  for (const sim::Enemy& enemy : scene.state.enemies) {
    const int index = enemy.id.index;
    if (enemy.is_finished() || enemy.action == sim::Action::asleep ||
        !has_a_mind(scene.world.kind_of(index)) ||
        !scene.shows(in_tiles(enemy.body.feet), kMindRangeTiles)) {
      continue;
    }
    const ai::Thoughts thoughts = sim::thoughts_of(scene.state, scene.world, index);
    draw_way(scene, enemy, thoughts.route);
    add_suspicions(scene, thoughts.belief, suspicions);
    if (thoughts.quarry) quarries.push_back(on_ground(scene, *thoughts.quarry));
  }
  for (const auto& [patch, guess] : suspicions) draw_wisp(scene, guess);
  for (const Vec quarry : quarries) {
    // A right guess would only cover the player.
    if (!within(quarry, scene.player.body.feet, tiles(1)))
      draw_phantom(scene, scene.view.to_screen(in_tiles(quarry)), scene.view.scale());
  }
}

}  // namespace hollowrun::render
