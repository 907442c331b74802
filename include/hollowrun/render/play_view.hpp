#pragma once

#include <filesystem>
#include <memory>

#include "hollowrun/render/text.hpp"
#include "hollowrun/replay/track.hpp"

namespace hollowrun::render {

class Art;
class MapLens;
class ReviewReel;

struct PlayOptions {
  int shake_percent = 100;
  bool flashes = true;
  int text_percent = 100;  // Sizes the HUD too.
  bool always_show_way = false;
  bool show_minds = false;      // The overlay of routes, senses and belief.
  bool show_hud = true;         // With the minimap.
  bool is_title_shown = false;  // A boss's banner waits for it to go.
  std::string_view islander{};  // The variant of the first captive, if it is someone known.
};

/// Shows a run from one seat. It follows the canvas through resizes and lost devices, and must
/// not outlive the canvas, the text, the art, the world or the run.
class PlayView {
 public:
  /// Throws InputError if art is missing.
  PlayView(Canvas& canvas, Text& text, Art& art, const std::filesystem::path& assets,
           const sim::World& world, const sim::Run& run, int seat = 0);
  ~PlayView();

  void set_options(const PlayOptions& options);

  /// Call after each step of the run but those of a hit-stop, and at the same rate after a win, so
  /// that the last motions play out. Draws nothing, and is cheap.
  void observe(const sim::Events& events);

  /// Fills the canvas with play as it was `blend` (0 to 1) of the way from the tick before the last
  /// one observed to the last. Pass 1 while paused or frozen.
  void draw(float blend);

  /// Draws again whoever is in this area of the frame last drawn, so that what has been put over it
  /// since hides nobody. The view does so itself for its own HUD.
  void uncover(Rect area);

  /// Where a place in the level was on the canvas in the last frame drawn.
  Point on_canvas(Vec place) const;

  /// From now on a ghost runs this track, which the view must not outlive. It is shown as it was
  /// `lead_ticks` later than the run's own tick.
  void show_ghost(const replay::Track& track, int lead_ticks = 0);

  /// Sends the firefly along the way to the next key or the exit, for some seconds.
  void show_way();

  /// Draws the map of all that has been explored, within `area`.
  void draw_map(PixelRect area, MapLens& lens);

  /// Draws the hunt review, with its legend and timeline, as it is `seconds` after its start.
  void draw_review(PixelRect area, const ReviewReel& reel, float seconds);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace hollowrun::render
