#include "hollowrun/render/canvas.hpp"

#include <SDL_render.h>

#include "basics/pixel_rows.hpp"

namespace hollowrun::render {
namespace {

/// Drawing waits on memory more than on arithmetic, and short rows outrun the processor's guesses.
constexpr int kRowsFetchedAhead = 6;
constexpr int kLargestTexturePx = 2048;  // A side. Some devices take no more.
constexpr int kSettlingFrames = 12;
constexpr int kMostLagPercent = 15;

SDL_BlendMode sdl_blend_mode(Blend blend) {
  switch (blend) {
    case Blend::copy: return SDL_BLENDMODE_NONE;
    case Blend::brighten: return SDL_BLENDMODE_MUL;
    default: return SDL_BLENDMODE_BLEND;
  }
}

void send(const Image& image, SDL_Texture& texture) {
  SDL_UpdateTexture(&texture, nullptr, image.straight_argb().data(), image.width() * 4);
}

SdlHandle<SDL_Texture> device_texture(SDL_Renderer* renderer, const Image& image) {
  auto texture = own(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                       image.width(), image.height()),
                     "make a texture");
  send(image, *texture);
  SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
  return texture;
}

PixelRect drawable_part(const SDL_Surface& frame, SDL_Renderer* renderer) {
  const PixelRect whole{0, 0, frame.w, frame.h};
  if (SDL_RenderIsClipEnabled(renderer) == SDL_FALSE) return whole;
  SDL_Rect clip{};
  SDL_RenderGetClipRect(renderer, &clip);
  return overlap_of(whole, {clip.x, clip.y, clip.w, clip.h});
}

}  // namespace

Canvas::Canvas(SDL_Renderer& renderer) : renderer_(&renderer) {
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(renderer_, &info);
  software_ = (info.flags & SDL_RENDERER_SOFTWARE) != 0;
  SDL_GetRendererOutputSize(renderer_, &width_, &height_);
  settled_size_ = {width_, height_};
}

Canvas::Canvas(int width, int height)
    : own_surface_(own(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888),
                       "make a picture of that size")),
      own_renderer_(own(SDL_CreateSoftwareRenderer(own_surface_.get()), "draw in memory")),
      renderer_(own_renderer_.get()),
      width_(width),
      height_(height),
      settled_size_{width, height} {}

void Canvas::begin_frame() {
  const TilePos before{width_, height_};
  SDL_GetRendererOutputSize(renderer_, &width_, &height_);
  const TilePos size{width_, height_};
  const TilePos lag = size - settled_size_;
  const bool lags_far = magnitude(lag.x) * 100 > size.x * kMostLagPercent ||
                        magnitude(lag.y) * 100 > size.y * kMostLagPercent;
  unsettled_frames_ = size != before ? kSettlingFrames : std::max(0, unsettled_frames_ - 1);
  if (lags_far || unsettled_frames_ == 0) settled_size_ = size;
}

Texture Canvas::upload(Image image, Point pivot) {
  if (image.pixels().empty()) image = Image(1, 1);
  Texture texture{image.width(), image.height(), pivot, epoch_};
  if (software_) {
    texture.in_memory = std::move(image);
  } else if (std::max(texture.width, texture.height) <= kLargestTexturePx) {
    texture.on_device = device_texture(renderer_, image);
  } else {
    for (int y = 0; y < texture.height; y += kLargestTexturePx) {
      for (int x = 0; x < texture.width; x += kLargestTexturePx) {
        const PixelRect area =
            overlap_of(image.bounds(), {x, y, kLargestTexturePx, kLargestTexturePx});
        texture.pieces.push_back(upload(image.cropped(area), corner_of({-x, -y})));
      }
    }
  }
  return texture;
}

void Canvas::update(Texture& texture, const Image& image) {
  if (texture.epoch != epoch_ || texture.width != image.width() ||
      texture.height != image.height() || !texture.pieces.empty()) {
    texture = upload(image, texture.pivot);
    return;
  }
  if (software_) texture.in_memory = image;
  if (texture.on_device) send(image, *texture.on_device);
}

Texture Canvas::upload(std::span<const std::uint32_t> argb, int width, Point pivot) {
  Image image(width, static_cast<int>(argb.size()) / width);
  std::transform(argb.begin(), argb.begin() + width * image.height(), image.row(0), pixel_of_argb);
  return upload(std::move(image), pivot);
}

SDL_Texture* Canvas::on_device(const Texture& texture, Blend blend, Colour tint) const {
  if (!texture.on_device) texture.on_device = device_texture(renderer_, texture.in_memory);
  SDL_Texture* handle = texture.on_device.get();
  SDL_SetTextureBlendMode(handle, sdl_blend_mode(blend));
  SDL_SetTextureColorMod(handle, tint.r, tint.g, tint.b);
  // SDL multiplies by (colour + 1 - alpha).
  SDL_SetTextureAlphaMod(handle, blend == Blend::brighten ? 0 : tint.a);
  return handle;
}

SDL_Surface* Canvas::frame_in_memory() const {
  if (!software_) return nullptr;
  SDL_Window* window = SDL_RenderGetWindow(renderer_);
  SDL_Surface* frame = window != nullptr ? SDL_GetWindowSurface(window) : own_surface_.get();
  if (frame == nullptr) return nullptr;
  const Uint32 format = frame->format->format;
  return format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888 ? frame : nullptr;
}

template <typename DrawRow>
void Canvas::draw_rows(SDL_Surface& frame, PixelRect area, DrawRow draw_row) const {
  SDL_RenderFlush(renderer_);
  const PixelRect shown = overlap_of(area, drawable_part(frame, renderer_));
  if (shown.width == 0) return;
  const int stride = frame.pitch / 4;
  for (int y = shown.y; y < shown.bottom(); ++y) {
    Pixel* row = static_cast<Pixel*>(frame.pixels) + y * stride;
    if (y + kRowsFetchedAhead < frame.h)
      fetch_row(row + kRowsFetchedAhead * stride + shown.x, shown.width);
    draw_row(row + shown.x, TilePos{shown.x - area.x, y - area.y}, shown.width);
  }
}

void Canvas::clear(Colour colour) {
  SDL_SetRenderDrawColor(renderer_, colour.r, colour.g, colour.b, colour.a);
  SDL_RenderClear(renderer_);
}

void Canvas::fill(PixelRect area, Colour colour) {
  if (area.width <= 0 || area.height <= 0 || colour.a == 0) return;
  if (SDL_Surface* frame = colour.a < 255 ? frame_in_memory() : nullptr) {
    return draw_rows(*frame, area, [top = pixel_of(colour)](Pixel* row, TilePos, int count) {
      blend_row(row, top, count);
    });
  }
  SDL_SetRenderDrawBlendMode(renderer_, colour.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
  SDL_SetRenderDrawColor(renderer_, colour.r, colour.g, colour.b, colour.a);
  const SDL_Rect rect{area.x, area.y, area.width, area.height};
  SDL_RenderFillRect(renderer_, &rect);
}

void Canvas::draw(const Texture& texture, Point at, Blend blend) {
  draw(texture, at, Pose{.blend = blend});
}

void Canvas::draw(const Texture& texture, Point at, const Pose& pose) {
  if (pose.scale == Point{1, 1} && pose.degrees == 0) {
    const Point corner = at - texture.pivot;
    return draw_unscaled(texture, {0, 0, texture.width, texture.height},
                         {round_to_int(corner.x), round_to_int(corner.y)}, pose.blend, pose.tint);
  }
  if (texture.pieces.empty()) return draw_posed(texture, texture.pivot, at, pose);
  for (const Texture& piece : texture.pieces)
    draw_posed(piece, texture.pivot + piece.pivot, at, pose);
}

void Canvas::draw_posed(const Texture& texture, Point about, Point at, const Pose& pose) {
  const bool mirrored = pose.scale.x < 0;
  const float across = std::abs(pose.scale.x);
  const float pivot_x = mirrored ? texture.width - about.x : about.x;
  const SDL_FPoint pivot{pivot_x * across, about.y * pose.scale.y};
  const SDL_FRect area{std::round(at.x - pivot.x), std::round(at.y - pivot.y),
                       std::round(texture.width * across),
                       std::round(texture.height * pose.scale.y)};
  if (area.w < 1 || area.h < 1) return;
  SDL_RenderCopyExF(renderer_, on_device(texture, pose.blend, pose.tint), nullptr, &area,
                    pose.degrees, &pivot, mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

void Canvas::draw_part(const Texture& texture, PixelRect part, int x, int y, Blend blend) {
  draw_unscaled(texture, part, {x, y}, blend, kWhite);
}

void Canvas::draw_enlarged(const Texture& texture, PixelRect area) {
  if (SDL_Surface* frame = frame_in_memory()) {
    SDL_RenderFlush(renderer_);
    return blend_enlarged(texture.in_memory, area, *frame, drawable_part(*frame, renderer_));
  }
  const Point scale{static_cast<float>(area.width) / static_cast<float>(texture.width),
                    static_cast<float>(area.height) / static_cast<float>(texture.height)};
  draw(texture, corner_of({area.x, area.y}), Pose{.scale = scale});
}

void Canvas::draw(std::span<const Blit> blits) {
  if (SDL_Surface* frame = frame_in_memory()) {
    SDL_RenderFlush(renderer_);
    return draw_in_bands(blits, *frame, drawable_part(*frame, renderer_));
  }
  for (const Blit& blit : blits) {
    draw_unscaled(*blit.texture, blit.part, blit.corner, blit.blend, kWhite);
  }
}

void Canvas::draw_unscaled(const Texture& texture, PixelRect part, TilePos corner, Blend blend,
                           Colour tint) {
  for (const Texture& piece : texture.pieces) {
    const TilePos shift = tile_at(piece.pivot);
    draw_unscaled(piece, {part.x + shift.x, part.y + shift.y, part.width, part.height}, corner,
                  blend, tint);
  }
  if (!texture.pieces.empty()) return;
  const PixelRect held = overlap_of(part, {0, 0, texture.width, texture.height});
  if (held.width == 0 || held.height == 0) return;
  const PixelRect area{corner.x + held.x - part.x, corner.y + held.y - part.y, held.width,
                       held.height};
  SDL_Surface* frame = frame_in_memory();
  if (frame == nullptr) {
    const SDL_Rect from{held.x, held.y, held.width, held.height};
    const SDL_Rect to{area.x, area.y, area.width, area.height};
    SDL_RenderCopy(renderer_, on_device(texture, blend, tint), &from, &to);
    return;
  }
  const auto draw_with = [&](auto combine) {
    draw_rows(*frame, area, [&](Pixel* row, TilePos at, int count) {
      const Pixel* top = texture.in_memory.row(held.y + at.y) + held.x + at.x;
      if (held.y + at.y + kRowsFetchedAhead < texture.height)
        fetch_row(top + kRowsFetchedAhead * texture.width, count);
      combine(row, top, count);
    });
  };
  if (blend == Blend::brighten) {
    draw_with([&](Pixel* row, const Pixel* top, int count) {
      brighten_row(row, top, count, tint.argb());
    });
  } else if (tint != kWhite) {
    draw_with([by = pixel_of(tint)](Pixel* row, const Pixel* top, int count) {
      blend_row(row, top, count, by);
    });
  } else if (blend == Blend::alpha) {
    draw_with([](Pixel* row, const Pixel* top, int count) { blend_row(row, top, count); });
  } else {
    draw_with([](Pixel* row, const Pixel* top, int count) { std::copy_n(top, count, row); });
  }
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
