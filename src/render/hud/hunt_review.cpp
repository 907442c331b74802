#include "hud/hud.hpp"

#include <fmt/format.h>

#include "hud/legend.hpp"
#include "play/camera.hpp"
#include "play/minds.hpp"

namespace hollowrun::render {
namespace {

using Sample = sim::HuntSample;

constexpr float kReviewMapScale = 0.4F;  // At most, of a tile's size on screen.
constexpr float kSmallestReviewMapScale = 0.14F;
constexpr float kReviewFigureScale = 0.6F;
constexpr float kLongestStepTilesPerTick = 0.5F;  // Any more, and it was a pit or a death.
constexpr int kFreshTrailTicks = seconds(8);
constexpr Colour kCalmColour = rgb(0x5fe0c8);

Colour alarm_colour(const Scene& scene, sim::Alarm alarm) {
  if (alarm == sim::Alarm::calm) return kCalmColour;
  return scene.mode_colour(alarm == sim::Alarm::chase ? ai::Mode::chase : ai::Mode::search);
}

bool walked(const Sample& from, const Sample& to) {
  return length(in_tiles(to.feet - from.feet)) <= kLongestStepTilesPerTick * (to.tick - from.tick);
}

/// Shows the whole run if that is legible, and otherwise follows the player.
AutomapWindow review_window(const Scene& scene, const ReviewReel& reel, Point player,
                            PixelRect sheet) {
  const TilePos first = tile_of(in_units(player));
  TileRect run{first.x, first.y};
  for (const Sample& sample : reel.samples()) run = stretched_to(run, tile_of(sample.feet));
  const AutomapWindow whole =
      window_fitting(overlap_of(run.grown(10), scene.level().tiles.bounds()), sheet,
                     scene.view.scale() * kReviewMapScale);
  const float legible = std::max(1.0F, std::floor(scene.view.scale() * kSmallestReviewMapScale));
  if (whole.scale >= legible) return whole;
  const float scale = legible + 1;
  const Point span{sheet.width / scale, sheet.height / scale};
  return window_round(centre_within(rect_of(scene.level().tiles.bounds().grown(2)), player, span),
                      sheet, scale);
}

void draw_trail(const Scene& scene, std::span<const Sample> past, const AutomapWindow& window) {
  const float dot_px = scene.view.scale() * 0.125F;
  const auto place = [&](const Sample& at) {
    return window.to_screen(in_tiles(at.feet) - Point{0, 0.7F});
  };
  const auto is_old = [&](std::size_t index) {
    return past.back().tick - past[index].tick > kFreshTrailTicks;
  };
  std::vector<Point> line;
  for (std::size_t index = 0; index < past.size(); ++index) {
    line.push_back(place(past[index]));
    const bool goes_on = index + 1 < past.size() && walked(past[index], past[index + 1]);
    if (goes_on && past[index + 1].alarm == past[index].alarm && is_old(index + 1) == is_old(index))
      continue;
    if (goes_on) line.push_back(place(past[index + 1]));
    scene.dots(line, dot_px * 1.4F, dot_px,
               alarm_colour(scene, past[index].alarm).faded(is_old(index) ? 0.6F : 1));
    line.clear();
  }
  for (std::size_t index = 1; index < past.size(); ++index) {
    if (past[index].damage == past[index - 1].damage) continue;
    scene.art.draw("things/heart", {}, place(past[index - 1]), scene.view.scale() * 0.45F);
  }
}

void draw_hunters(const Scene& scene, const Sample& now, const Sample& next, float share,
                  const AutomapWindow& window) {
  const float size = std::round(scene.view.scale() * kReviewFigureScale);
  for (const Sample::Hunter& hunter : now.hunters) {
    const auto later = std::find_if(next.hunters.begin(), next.hunters.end(),
                                    [&](const auto& other) { return other.index == hunter.index; });
    const Point feet = window.to_screen(
        mix(in_tiles(hunter.feet),
            in_tiles(later == next.hunters.end() ? hunter.feet : later->feet), share));
    const ai::Kind& kind = scene.world.kind_of(hunter.index);
    if (hunter.quarry) {
      const Point guess = window.to_screen(in_tiles(*hunter.quarry));
      draw_trail_of(scene, kind, std::array{feet, guess}, size, scene.mode_colour(hunter.mode));
      draw_phantom(scene, guess, size);
    }
    const std::string figure = figure_of(kind);
    scene.art.draw(figure, {.facing = hunter.facing}, feet, size);
    if (hunter.mode == ai::Mode::patrol) continue;
    scene.art.draw("effects/mark", {.variant = static_cast<int>(hunter.mode)},
                   feet - Point{0, size * (scene.art.build_of(figure).height_tiles + 0.1F)}, size);
  }
}

/// A bar of the whole run, coloured by how hard the player was hunted.
void draw_timeline(const Scene& scene, const ReviewReel& reel, float seconds, PixelRect strip) {
  const std::span samples = reel.samples();
  const int unit = round_to_int(scene.hud_px());
  const PixelRect bar{strip.x + unit * 2, strip.y + strip.height / 2, strip.width - unit * 3,
                      unit / 4};
  const int played = round_to_int(bar.width * std::clamp(seconds / reel.seconds(), 0.0F, 1.0F));
  for (int x = 0; x < bar.width; ++x) {
    const Sample& sample = samples[floor_to_int(reel.position_at(reel.seconds() * x / bar.width))];
    const Colour colour = alarm_colour(scene, sample.alarm);
    scene.canvas.fill({bar.x + x, bar.y, 1, bar.height},
                      x < played ? colour : mix(colour, kUnchartedColour, 0.6F));
  }
  const float middle = rect_of(bar).centre().y;
  scene.art.draw("things/map_player", {}, {static_cast<float>(bar.x + played), middle},
                 unit * 0.65F);
  const int clock = samples[floor_to_int(reel.position_at(seconds))].tick / kTicksPerSecond;
  scene.text.draw(fmt::format("{}:{:02}", clock / 60, clock % 60),
                  {strip.x + unit * 0.45F, middle - unit * 0.23F}, {round_to_int(unit * 0.42F)});
}

void draw_review_legend(const Scene& scene, PixelRect strip) {
  const auto dot = [&](Message label, sim::Alarm alarm) {
    return LegendEntry{label, "effects/dot", {}, 3, 0, alarm_colour(scene, alarm)};
  };
  const std::array entries{dot(marked_in("legend", "Unnoticed"), sim::Alarm::calm),
                           dot(marked_in("legend", "Sought"), sim::Alarm::search),
                           dot(marked_in("legend", "Chased"), sim::Alarm::chase),
                           LegendEntry{marked_in("legend", "Hit"), "things/heart"},
                           LegendEntry{marked_in("legend", "Where a hunter thought you were"),
                                       "effects/phantom",
                                       {},
                                       0.7F,
                                       0.85F}};
  draw_legend(scene, entries, strip);
}

}  // namespace

void draw_hunt_review(const Scene& scene, const ReviewReel& reel, Automap& automap, PixelRect area,
                      float seconds) {
  const std::span samples = reel.samples();
  const float position = reel.position_at(seconds);
  const std::size_t index = floor_to_int(position);
  const float share = position - std::floor(position);
  const Sample& now = samples[index];
  const Sample& next = samples[std::min(index + 1, samples.size() - 1)];
  const Point player = mix(in_tiles(now.feet), in_tiles(next.feet), walked(now, next) ? share : 0);

  const int strip = std::min(round_to_int(scene.hud_px() * 0.9F), area.height / 6);
  const PixelRect sheet{area.x, area.y, area.width, area.height - 2 * strip};
  const AutomapWindow window = review_window(scene, reel, player, sheet);
  automap.draw(scene, nullptr, window);
  draw_automap_marks(scene, {nullptr, now.keys, now.open_doors}, window,
                     std::round(scene.view.scale() * 0.5F));
  {
    const DrawingLimit limit(scene.canvas, sheet);
    draw_trail(scene, samples.first(index + 1), window);
    draw_hunters(scene, now, next, share, window);
    scene.art.draw("player", {.facing = now.facing}, window.to_screen(player),
                   std::round(scene.view.scale() * kReviewFigureScale));
  }
  scene.canvas.fill({area.x, sheet.bottom(), area.width, 2 * strip}, kUnchartedColour);
  draw_timeline(scene, reel, seconds, {area.x, sheet.bottom(), area.width, strip});
  draw_review_legend(scene, {area.x, sheet.bottom() + strip, area.width, strip});
}

}  // namespace hollowrun::render
