#pragma once

#include <filesystem>
#include <future>
#include <map>
#include <span>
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
  /// Many are shared among the cores.
  std::vector<Patch> paint(std::span<const PixelRect> areas) const;

 private:
  using Look = std::tuple<std::string_view, Coat, float>;

  Patch paint(PixelRect area) const;
  void paint_fixtures(Patch& patch) const;

  const Survey* survey_;
  float tile_px_;
  float fixture_size_;
  Ways ways_;
  std::vector<Fixture> fixtures_;
  std::map<Look, std::shared_future<Sprite>> sprites_;  // Each is made when first asked for.
};

}  // namespace hollowrun::render
