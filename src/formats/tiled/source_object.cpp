#include "tiled/source_object.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "hollowrun/formats/text.hpp"

namespace hollowrun::formats {
namespace {

constexpr double kFarthestTiles = 2 * kWidestMapTiles;
/// A tilt as slight as this is a slip of the mouse.
constexpr double kSlipDegrees = 5;

int tile_holding(double place) { return static_cast<int>(std::floor(place)); }

/// The first tile and the number of tiles.
std::pair<int, int> snapped_span(double from, double to) {
  const int first = tile_holding(from + 0.5);
  const int end = tile_holding(to + 0.5);
  if (end > first) return {first, end - first};
  return {tile_holding((from + to) / 2), 1};
}

}  // namespace

SourceObject::SourceObject(SourceMap& map, const SourceLayer& layer, Json json)
    : map_(&map), layer_(&layer), json_(std::move(json)), type_(type_or_class(json_)) {
  if (json_["template"].exists()) {
    refuse(
        "comes from a template, which is not supported; in Tiled, right-click it, choose "
        "Detach and save again");
  }
  if (const Json gid = json_["gid"]; gid.exists()) {
    gid_ = static_cast<std::uint32_t>(std::clamp<double>(gid.number(), 0, UINT32_MAX));
    if (type_.empty()) type_ = map.tilesets().tile(gid_).type;
  }
}

std::string SourceObject::name() const { return folded(json_["name"].text_or("")); }

SourceObject::Extent SourceObject::pixels_about_origin() const {
  if (json_["polygon"].exists() || json_["polyline"].exists()) {
    refuse("is a polygon or a line, which is not supported; in Tiled, draw it as a rectangle");
  }
  const double width = json_["width"].number_or(0);
  const double height = json_["height"].number_or(0);
  if (width < 0 || height < 0) refuse("has a negative size");
  if (gid_ == 0) return {0, 0, width, height};

  const std::string origin = map_->tilesets().alignment_of(gid_);
  const auto share = [](bool at_start, bool at_end) { return at_start ? 0 : (at_end ? 1 : 0.5); };
  const double left = -width * share(origin.ends_with("left"), origin.ends_with("right"));
  const double top = -height * share(origin.starts_with("top"), origin.starts_with("bottom"));
  return {left, top, left + width, top + height};
}

int SourceObject::quarter_turns() const {
  const double degrees = std::fmod(json_["rotation"].number_or(0), 360) + 360;
  const long quarters = std::lround(degrees / 90);
  if (std::abs(degrees - 90.0 * quarters) > kSlipDegrees) {
    refuse("is tilted, which is not supported; in Tiled, set its Rotation to 0");
  }
  return static_cast<int>(quarters % 4);
}

Orientation SourceObject::orientation() const {
  return gid_ == 0 ? Orientation{} : orientation_of(gid_, quarter_turns());
}

SourceObject::Extent SourceObject::extent() const {
  Extent box = pixels_about_origin();
  for (int turns = quarter_turns(); turns > 0; --turns) {
    box = {-box.bottom, box.left, -box.top, box.right};
  }

  const double x = json_["x"].number() + layer_->offset_x;
  const double y = json_["y"].number() + layer_->offset_y;
  box = {(x + box.left) / map_->tile_width_pixels(), (y + box.top) / map_->tile_height_pixels(),
         (x + box.right) / map_->tile_width_pixels(),
         (y + box.bottom) / map_->tile_height_pixels()};
  for (const double edge : {box.left, box.top, box.right, box.bottom}) {
    if (!(std::abs(edge) <= kFarthestTiles)) refuse("reaches far outside the map");
  }
  return box;
}

TilePos SourceObject::tile() const {
  const Extent box = extent();
  const TilePos at{tile_holding((box.left + box.right) / 2),
                   tile_holding(box.bottom - std::min(box.bottom - box.top, 1.0) / 2)};
  if (!map_->bounds().contains(at)) refuse(fmt::format("is outside the map, at {},{}", at.x, at.y));
  return at;
}

bool SourceObject::is_between_rows() const {
  const Extent box = extent();
  return box.top == box.bottom && box.top == std::floor(box.top);
}

TileRect SourceObject::free_area() const {
  const Extent box = extent();
  const auto [x, width] = snapped_span(box.left, box.right);
  const auto [y, height] = snapped_span(box.top, box.bottom);
  return {x, y, width, height};
}

TileRect SourceObject::area() const {
  const TileRect free = free_area();
  const TilePos corner{std::max(free.x, 0), std::max(free.y, 0)};
  const TileRect inside{corner.x, corner.y, std::min(free.right(), map_->bounds().width) - corner.x,
                        std::min(free.bottom(), map_->bounds().height) - corner.y};
  if (inside.width <= 0 || inside.height <= 0) {
    refuse(fmt::format("is outside the map, at {},{}", free.x, free.y));
  }
  return inside;
}

bool SourceObject::sets(std::string_view property) const {
  return property_of(json_, property).exists();
}

std::string SourceObject::text(std::string_view property) const {
  if (const Json own = property_of(json_, property); own.exists()) return folded(own.spelling());
  const auto& inherited = map_->tilesets().tile(gid_).properties;
  const auto found = inherited.find(property);
  return found == inherited.end() ? "" : folded(found->second);
}

int SourceObject::integer_or(std::string_view property, int fallback, int least, int most) const {
  std::string given = text(property);
  if (given.empty()) return fallback;
  if (given.ends_with(".0")) given.resize(given.size() - 2);
  const std::optional<int> number = whole_number(given);
  if (!number || *number < least || *number > most) {
    refuse(fmt::format("has the {} {}; it must be a whole number from {} to {}", property,
                       excerpt(given), least, most));
  }
  return *number;
}

bool SourceObject::flag(std::string_view property) const {
  const std::string given = text(property);
  if (given == "true" || given == "yes" || given == "1") return true;
  if (given.empty() || given == "false" || given == "no" || given == "0") return false;
  refuse(fmt::format("has {} set to {}; it must be true or false", property, excerpt(given)));
}

std::string SourceObject::label() const {
  const std::string id = json_["id"].exists() ? std::to_string(json_["id"].integer()) + " " : "";
  return fmt::format("object {}({})", id, type_.empty() ? "no type" : excerpt(type_));
}

void SourceObject::refuse(std::string_view complaint) const {
  map_->refuse(fmt::format("{} {}", label(), complaint));
}

void for_each_object(SourceMap& map, std::string_view layer_name,
                     const std::function<void(const SourceObject&)>& visit) {
  std::size_t count = 0;
  for (const SourceLayer& layer : map.layers(layer_name, "objectgroup")) {
    const std::vector<Json> objects = layer.json["objects"].items();
    count += objects.size();
    if (count > kMostMapObjects) {
      map.refuse(fmt::format("past the limit of {} objects", kMostMapObjects));
    }
    for (const Json& json : objects) visit(SourceObject(map, layer, json));
  }
}

}  // namespace hollowrun::formats
