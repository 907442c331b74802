#include "play/pack.hpp"

#include "hollowrun/sim/queries.hpp"
#include "hollowrun/text/translate.hpp"

namespace hollowrun::render {
namespace {

constexpr float kMindRangeTiles = 30;  // Beyond the screen: a route may cross it from far off.
constexpr float kTallestBeliefTiles = 1.3F;
constexpr Colour kBeliefColour = rgb(0xff4fd8, 190);

void draw_belief(const Scene& scene, const std::vector<ai::Guess>& belief) {
  const float scale = scene.view.scale();
  for (const ai::Guess& guess : belief) {
    if (!scene.shows(in_tiles(guess.feet))) continue;
    const Point foot = scene.view.to_screen(in_tiles(guess.feet));
    const int height = 2 + round_to_int(scale * kTallestBeliefTiles * guess.percent / 100);
    scene.canvas.fill({round_to_int(foot.x - scale * 0.2F), round_to_int(foot.y) - height,
                       round_to_int(scale * 0.4F), height},
                      kBeliefColour);
  }
}

void draw_route(const Scene& scene, const std::vector<Vec>& route, Colour colour) {
  std::vector<Point> line;
  line.reserve(route.size());
  for (const Vec feet : route)
    line.push_back(scene.view.to_screen(in_tiles(feet) - Point{0, 0.4F}));
  const float scale = scene.view.scale();
  scene.dots(line, scale * 0.35F, scale * 0.16F, colour, static_cast<float>(scene.seconds() * 2));
}

std::string label_of(ai::Mode mode) {
  switch (mode) {
    case ai::Mode::patrol: return tr_in("hunter's mode", "patrol");
    case ai::Mode::investigate: return tr_in("hunter's mode", "investigate");
    case ai::Mode::chase: return tr_in("hunter's mode", "chase");
    case ai::Mode::search: return tr_in("hunter's mode", "search");
    case ai::Mode::go_home: break;
  }
  return tr_in("hunter's mode", "return");
}

void draw_mind(const Scene& scene, int index) {
  const sim::Enemy& enemy = scene.state.enemies[index];
  const ai::Kind& kind = scene.world.kind_of(index);
  const Colour colour = scene.mode_colour(enemy.brain.mode);
  const ai::Thoughts thoughts = sim::thoughts_of(scene.state, scene.world, index);
  draw_belief(scene, thoughts.belief);
  draw_route(scene, thoughts.route, colour);
  // A right guess would only cover the player.
  if (thoughts.quarry && !within(*thoughts.quarry, scene.player.body.feet, tiles(0.6))) {
    draw_phantom(scene, scene.view.to_screen(in_tiles(*thoughts.quarry)), scene.view.scale());
  }
  if (!scene.shows(in_tiles(enemy.body.feet))) return;
  // TRANSLATORS: A hunter, what it is doing, how many tiles it sees, and how well it hears.
  const std::string label =
      tr("{}: {}\nsees {}, hears {}%", text::asset_title("hunter", kind.title),
         label_of(enemy.brain.mode), to_tile(kind.sight_range), kind.hearing_percent);
  TextStyle style{round_to_int(scene.hud_px() * 0.35F), mix(colour, kWhite, 0.6F), Align::centre};
  style.most_lines = 2;
  scene.text.draw(label, scene.view.to_screen(in_tiles(enemy.body.feet) + Point{0, 0.25F}), style);
}

}  // namespace

void draw_phantom(const Scene& scene, Point feet, float tile_px) {
  scene.art.draw("player", {.variant = scene.art.variant_named("player", "phantom")}, feet, tile_px,
                 kWhite.faded(0.7F));
}

void draw_minds(const Scene& scene) {
  for (int index = 0; index < std::ssize(scene.state.enemies); ++index) {
    const sim::Enemy& enemy = scene.state.enemies[index];
    if (enemy.action != sim::Action::finished &&
        scene.world.kind_of(index).roaming != ai::Roaming::paces &&
        scene.shows(in_tiles(enemy.body.feet), kMindRangeTiles)) {
      draw_mind(scene, index);
    }
  }
}

}  // namespace hollowrun::render
