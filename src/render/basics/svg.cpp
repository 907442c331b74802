#include "hollowrun/render/svg.hpp"

#include <SDL_image.h>
#include <fmt/format.h>
#include <tinyxml2.h>
#include <numbers>
#include <span>

#include <algorithm>
#include <sstream>

#include "hollowrun/core/geometry.hpp"
#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/render/sdl_handle.hpp"

namespace hollowrun::render {
namespace {

constexpr std::size_t kLargestSvgBytes = 4 * formats::kMebibyte;

std::string svg_colour(Colour colour) { return fmt::format("#{:06x}", colour.argb() & 0xffffffU); }

std::string recoloured(const std::string& text, std::span<const Recolour> recolours) {
  std::string result = text;
  for (const Recolour& recolour : recolours) {
    const std::string from = svg_colour(recolour.from);
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + 1)) {
      result.replace(at, from.size(), svg_colour(recolour.to));
    }
  }
  return result;
}

Rect view_box_in(const std::string& text, std::string_view path) {
  tinyxml2::XMLDocument document;
  document.Parse(text.c_str());
  if (document.Error()) {
    throw InputError(fmt::format("{}:{}: the drawing is not well-formed XML ({}).", path,
                                 document.ErrorLineNum(), document.ErrorName()));
  }
  const tinyxml2::XMLElement* root = document.RootElement();
  const char* given = root != nullptr ? root->Attribute("viewBox") : nullptr;
  std::string spelling = given != nullptr ? given : "";
  std::ranges::replace(spelling, ',', ' ');
  std::istringstream numbers(spelling);
  Rect box;
  if (!(numbers >> box.x >> box.y >> box.width >> box.height) || box.width <= 0 ||
      box.height <= 0) {
    throw InputError(fmt::format(R"({} needs a viewBox="left top width height".)", path));
  }
  return box;
}

}  // namespace

Svg::Svg(std::string path)
    : path_(std::move(path)), text_(formats::read_file(formats::path_of(path_), kLargestSvgBytes)) {
  const Rect box = view_box_in(text_, path_);
  bounds_ = {box.x / kSvgUnitsPerTile, box.y / kSvgUnitsPerTile, box.width / kSvgUnitsPerTile,
             box.height / kSvgUnitsPerTile};
}

Svg Svg::edited(std::string text) const {
  Svg other = *this;
  other.text_ = std::move(text);
  return other;
}

Sprite Sprite::rimmed(int width_px, Colour colour) const {
  Image rim(image.width() + 2 * width_px, image.height() + 2 * width_px);
  const int slant_px = round_to_int(width_px / std::numbers::sqrt2_v<float>);
  for_each_tile({-1, -1, 3, 3}, [&](TilePos way) {
    const int step_px = way.x != 0 && way.y != 0 ? slant_px : width_px;
    rim.draw(image, width_px + way.x * step_px, width_px + way.y * step_px);
  });
  for (int y = 0; y < rim.height(); ++y) {
    for (Pixel& pixel : std::span(rim.row(y), rim.width()))
      pixel = scaled(pixel_of(colour), pixel >> 24);
  }
  rim.draw(image, width_px, width_px);
  return {std::move(rim), pivot + Point{1, 1} * static_cast<float>(width_px)};
}

Sprite Sprite::trimmed() const {
  TilePos least{image.width(), image.height()};
  TilePos most{-1, -1};
  for_each_tile(image.bounds(), [&](TilePos at) {
    if (image.row(at.y)[at.x] == 0) return;
    least = {std::min(least.x, at.x), std::min(least.y, at.y)};
    most = {std::max(most.x, at.x), at.y};
  });
  if (most.x < 0) return {Image(1, 1), {}};
  const TilePos size = most - least + TilePos{1, 1};
  return {image.cropped({least.x, least.y, size.x, size.y}),
          {pivot.x - least.x, pivot.y - least.y}};
}

Sprite Svg::rasterise(float pixels_per_tile, std::span<const Recolour> recolours) const {
  const std::string text = recoloured(text_, recolours);
  const int width = std::max(1, round_to_int(bounds_.width * pixels_per_tile));
  SDL_RWops* source = SDL_RWFromConstMem(text.data(), static_cast<int>(text.size()));
  SDL_Surface* drawn = IMG_LoadSizedSVG_RW(source, width, 0);
  SDL_RWclose(source);
  const auto surface = own(drawn, ("draw " + path_).c_str());
  const float scale = static_cast<float>(width) / bounds_.width;
  return {Image(*surface), {-bounds_.x * scale, -bounds_.y * scale}};
}

}  // namespace hollowrun::render
