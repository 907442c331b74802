#include "hollowrun/render/canvas.hpp"

#include <SDL_render.h>

namespace hollowrun::render {
namespace {

SDL_BlendMode sdl_blend_mode(Blend blend) {
  switch (blend) {
    case Blend::copy: return SDL_BLENDMODE_NONE;
    case Blend::add: return SDL_BLENDMODE_ADD;
    case Blend::multiply: return SDL_BLENDMODE_MUL;
    default: return SDL_BLENDMODE_BLEND;
  }
}

SDL_Texture* prepared(const Texture& texture, Blend blend, Colour tint) {
  SDL_Texture* handle = texture.handle.get();
  SDL_SetTextureBlendMode(handle, sdl_blend_mode(blend));
  SDL_SetTextureColorMod(handle, tint.r, tint.g, tint.b);
  SDL_SetTextureAlphaMod(handle, tint.a);
  return handle;
}

}  // namespace

Canvas::Canvas(SDL_Renderer& renderer) : renderer_(&renderer) {
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(renderer_, &info);
  software_ = (info.flags & SDL_RENDERER_SOFTWARE) != 0;
  SDL_GetRendererOutputSize(renderer_, &width_, &height_);
}

Canvas::Canvas(int width, int height)
    : own_surface_(own(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888),
                       "make a picture of that size")),
      own_renderer_(own(SDL_CreateSoftwareRenderer(own_surface_.get()), "draw in memory")),
      renderer_(own_renderer_.get()),
      width_(width),
      height_(height) {}

void Canvas::begin_frame() {
  int width = 0;
  int height = 0;
  SDL_GetRendererOutputSize(renderer_, &width, &height);
  if (width != width_ || height != height_) drop_textures();
  width_ = width;
  height_ = height;
}

Texture Canvas::upload(const Image& image, Point pivot) {
  if (image.pixels().empty()) return upload(Image(1, 1), pivot);
  return upload(image.straight_argb(), image.width(), pivot);
}

Texture Canvas::upload(std::span<const std::uint32_t> argb, int width, Point pivot) {
  const int height = static_cast<int>(argb.size()) / width;
  auto handle = own(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                      width, height),
                    "make a texture");
  SDL_UpdateTexture(handle.get(), nullptr, argb.data(), width * 4);
  SDL_SetTextureScaleMode(handle.get(), SDL_ScaleModeLinear);
  return {std::move(handle), width, height, pivot};
}

void Canvas::clear(Colour colour) {
  SDL_SetRenderDrawColor(renderer_, colour.r, colour.g, colour.b, colour.a);
  SDL_RenderClear(renderer_);
}

void Canvas::fill(PixelRect area, Colour colour) {
  if (area.width <= 0 || area.height <= 0 || colour.a == 0) return;
  SDL_SetRenderDrawBlendMode(renderer_, colour.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
  SDL_SetRenderDrawColor(renderer_, colour.r, colour.g, colour.b, colour.a);
  const SDL_Rect rect{area.x, area.y, area.width, area.height};
  SDL_RenderFillRect(renderer_, &rect);
}

void Canvas::draw(const Texture& texture, Point at, Blend blend) {
  const Point corner = at - texture.pivot;
  draw_part(texture, {0, 0, texture.width, texture.height}, round_to_int(corner.x),
            round_to_int(corner.y), blend);
}

void Canvas::draw(const Texture& texture, Point at, const Pose& pose) {
  const bool mirrored = pose.scale.x < 0;
  const float across = std::abs(pose.scale.x);
  const float pivot_x = mirrored ? texture.width - texture.pivot.x : texture.pivot.x;
  const SDL_FPoint pivot{pivot_x * across, texture.pivot.y * pose.scale.y};
  const SDL_FRect area{std::round(at.x - pivot.x), std::round(at.y - pivot.y),
                       std::round(texture.width * across),
                       std::round(texture.height * pose.scale.y)};
  if (area.w < 1 || area.h < 1) return;
  SDL_RenderCopyExF(renderer_, prepared(texture, pose.blend, pose.tint), nullptr, &area,
                    pose.degrees, &pivot, mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

void Canvas::draw_part(const Texture& texture, PixelRect part, int x, int y, Blend blend) {
  if (part.width <= 0 || part.height <= 0) return;
  const SDL_Rect from{part.x, part.y, part.width, part.height};
  const SDL_Rect to{x, y, part.width, part.height};
  SDL_RenderCopy(renderer_, prepared(texture, blend, kWhite), &from, &to);
}

Image Canvas::snapshot() const {
  Image image(width_, height_);
  if (SDL_RenderReadPixels(renderer_, nullptr, SDL_PIXELFORMAT_ARGB8888, image.row(0),
                           width_ * 4) != 0) {
    throw_sdl_error("read the frame");
  }
  // A window's alpha channel may hold anything.
  std::for_each_n(image.row(0), image.pixels().size(), [](Pixel& pixel) { pixel |= 0xff000000U; });
  return image;
}

}  // namespace hollowrun::render
