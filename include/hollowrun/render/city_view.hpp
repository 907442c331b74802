#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "hollowrun/campaign/stroll.hpp"
#include "hollowrun/render/point.hpp"

namespace hollowrun::render {

class Art;
class Canvas;
class Widgets;

inline constexpr std::string_view kMoleFigure = "people/mole";
inline constexpr float kMoleSize = 1.3F;

/// Someone in the street.
struct Extra {
  std::string_view look;  // A variant of the figure.
  float x_tiles = 0;
  std::string_view clip = "idle";
  int facing = 1;
  std::string_view figure = kMoleFigure;
  float size = kMoleSize;
  std::string_view holds{};  // A figure, that it holds up.
};

enum class Frontage : std::uint8_t { dark, lit, shut };

/// One moment in a city.
struct CityScene {
  double seconds = 0;
  float night = 0;                  // From 0, by day, to 1.
  std::vector<Frontage> frontages;  // One for each lot.
  bool are_lamps_lit = false;
  bool has_bunting = false;
  bool is_bell_ringing = false;
  std::vector<Extra> extras;
  /// What the view is of, if not the player.
  std::optional<float> focus_x_tiles;
};

/// Draws a stroll. It must not outlive the canvas, the art or the stroll.
class CityView {
 public:
  CityView(Canvas& canvas, Art& art, const std::filesystem::path& assets,
           const campaign::Stroll& stroll);
  ~CityView();

  /// Call after each step of the stroll.
  void observe(physics::Buttons held, bool cheers = false);
  void draw(const CityScene& scene, float blend);
  /// In the frame last drawn: the point so far above the street.
  Point over_street(float x_tiles, float height_tiles) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// A balloon whose tail points down at `tip`. It rises into place as `arrival` goes from 0 to 1.
void draw_speech(Widgets& widgets, Point tip, std::string_view speaker, std::string_view words,
                 float arrival);

}  // namespace hollowrun::render
