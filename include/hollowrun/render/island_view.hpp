#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>

#include "hollowrun/campaign/walk.hpp"
#include "hollowrun/render/point.hpp"

namespace hollowrun::render {

class Art;
class Canvas;
class Text;

/// One moment on the island, and how it is framed. Lengths are in tiles.
struct IslandScene {
  enum class Framing : std::uint8_t {
    walking,  // The player in the middle.
    close,    // The player near, to the right of a menu.
    whole,    // All of the island, to the right of a menu.
  };

  Framing framing = Framing::walking;
  double seconds = 0;
  Point feet;
  int facing = 1;
  std::string_view clip = "idle";
  /// The place that a pointer bobs over.
  std::optional<campaign::Place> pointed_at;
  /// The way there, shown as a trail and an arrow.
  const campaign::Directions* directions = nullptr;
  /// Once set, the player is aboard, and the boat this far out from its mooring.
  std::optional<float> sailed;
  bool fireworks = false;
};

/// Draws a campaign's island. It must not outlive the canvas, the text or the art.
class IslandView {
 public:
  IslandView(Canvas& canvas, Text& text, Art& art, const std::filesystem::path& assets,
             std::shared_ptr<const island::Map> island);
  ~IslandView();

  void draw(const campaign::Campaign& campaign, const IslandScene& scene);
  /// A place's name in white in the upper left, with a goal under it; hearts and gems.
  void draw_hud(const campaign::Campaign& campaign, std::string_view place, std::string_view goal,
                int text_percent);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace hollowrun::render
