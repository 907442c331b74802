#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "json.hpp"

namespace hollowrun::formats {

/// Tiled keeps a tile's flips in the top bits of its number.
inline constexpr std::uint32_t kFlippedAcross = 1U << 31;
inline constexpr std::uint32_t kFlippedUpright = 1U << 30;
inline constexpr std::uint32_t kFlippedDiagonally = 1U << 29;
inline constexpr std::uint32_t kTileNumberMask = (1U << 28) - 1;

inline constexpr std::size_t kMostProperties = 256;

/// How a tile's picture lies, once it has been flipped and turned.
struct Orientation {
  bool on_its_side = false;
  // Of one that is not on its side.
  bool upside_down = false;
  bool mirrored = false;

  bool is_upright() const { return !on_its_side && !upside_down; }
};
Orientation orientation_of(std::uint32_t gid, int quarter_turns = 0);

/// An object's or a tile's type, folded. Tiled 1.9 alone calls it `class`.
std::string type_or_class(const Json& thing);

/// A map's tilesets. One in another file is read only if a tile of it is asked about, so a missing
/// tileset of decorations does no harm.
class Tilesets {
 public:
  struct Tile {
    std::string type;
    std::map<std::string, std::string, std::less<>> properties;  // By folded name.
  };
  struct Tileset {
    std::map<int, Tile> tiles;
    std::string object_alignment;
  };

  /// `folder` is the map's, if it is a file.
  Tilesets(const Json& list, std::optional<std::filesystem::path> folder);

  /// A blank one if it is in no tileset. It lasts as long as this object.
  const Tile& tile(std::uint32_t gid);
  /// Which point of a tile object its position names, as in "bottomleft".
  std::string alignment_of(std::uint32_t gid);

 private:
  struct Entry {
    Json json;
    std::optional<Tileset> read;
  };

  std::pair<const Tileset*, int> find(std::uint32_t gid);
  Tileset read_external(const Json& source) const;

  std::map<int, Entry> by_first_gid_;
  std::optional<std::filesystem::path> folder_;
};

}  // namespace hollowrun::formats
