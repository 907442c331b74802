#pragma once

#include <filesystem>
#include <map>
#include <tuple>
#include <vector>

#include "hollowrun/render/svg.hpp"
#include "island/scatter.hpp"
#include "island/ways.hpp"

namespace hollowrun::render {

/// The folder of the map's drawings, as UTF-8.
std::string island_art_folder(const std::filesystem::path& assets);

/// A map's picture at one scale, painted patch by patch; the patches join without seams. It must
/// not outlive the survey.
class Atlas {
 public:
  Atlas(const Survey& survey, const std::filesystem::path& assets, float tile_px);

  float tile_px() const { return tile_px_; }
  /// How much larger than life things stand on it.
  float fixture_size() const { return fixture_size_; }
  Patch paint(PixelRect area);

 private:
  const Sprite& sprite_of(const Fixture& fixture);
  void paint_fixtures(Patch& patch);

  const Survey* survey_;
  std::string folder_;
  float tile_px_;
  float fixture_size_;
  Ways ways_;
  std::vector<Fixture> fixtures_;
  std::map<std::tuple<std::string_view, Coat, float>, Sprite> sprites_;
};

}  // namespace hollowrun::render
