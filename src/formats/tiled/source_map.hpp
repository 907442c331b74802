#pragma once

#include <filesystem>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "hollowrun/core/grid.hpp"
#include "json.hpp"
#include "tiled/tilesets.hpp"

// A map as any Tiled from 1.8 on saves it. Nothing here knows what a level is.
namespace hollowrun::formats {

inline constexpr int kWidestMapTiles = 2500;
inline constexpr std::size_t kMostMapObjects = 100'000;

/// The value of a map's or an object's custom property, whatever the case of its name.
Json property_of(const Json& owner, std::string_view name);

/// A tile layer's `count` numbers, from an array or from base 64: plain, zlib, gzip or Zstandard.
std::vector<std::uint32_t> read_layer_data(const Json& layer, std::size_t count);

/// A layer, wherever it lies among groups.
struct SourceLayer {
  Json json;
  std::string name;  // Folded.
  std::string type;
  // Its own offset and its groups', in pixels.
  double offset_x = 0;
  double offset_y = 0;
};

class SourceMap {
 public:
  /// `folder` is the map's, if it is a file.
  SourceMap(std::string_view text, std::string_view name,
            std::optional<std::filesystem::path> folder);

  TileRect bounds() const { return bounds_; }
  double tile_width_pixels() const { return tile_width_pixels_; }
  double tile_height_pixels() const { return tile_height_pixels_; }
  Json property(std::string_view name) const { return property_of(root_, name); }
  Tilesets& tilesets() { return tilesets_; }

  /// Each tile's number and flips, if there is a tile layer of this name.
  std::optional<std::vector<std::uint32_t>> tile_layer(std::string_view name) const;
  /// The layers of this name and Tiled type.
  std::vector<SourceLayer> layers(std::string_view name, std::string_view type) const;

  /// A layer named "objects wet" is the variant "wet" of the layer "objects". They are sorted.
  std::vector<std::string> variants_of(std::initializer_list<std::string_view> names) const;
  /// From now on its object layers are read after the plain ones, and its tiles laid over theirs.
  void choose_variant(std::string variant) { variant_ = std::move(variant); }

  /// Refuses the map unless there may be one more of `what` than `count`.
  void need_room(std::size_t count, std::size_t most, std::string_view what) const;
  /// Throws InputError: "NAME: `complaint`".
  [[noreturn]] void refuse(std::string_view complaint) const;

 private:
  void add_layers(const SourceLayer& group);
  std::vector<std::uint32_t> tiles_of(const SourceLayer& layer) const;

  std::string name_;
  std::string variant_;
  Json root_;
  Tilesets tilesets_;
  TileRect bounds_;
  double tile_width_pixels_ = 0;
  double tile_height_pixels_ = 0;
  std::vector<SourceLayer> layers_;
};

}  // namespace hollowrun::formats
