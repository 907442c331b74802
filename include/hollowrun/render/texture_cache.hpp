#pragma once

#include <cstdint>
#include <unordered_map>

#include "hollowrun/render/canvas.hpp"

namespace hollowrun::render {

/// Textures made on first use, and again after a lost device. Past its budget it
/// forgets those unused for longest, so use a texture before asking for many more.
class TextureCache {
 public:
  explicit TextureCache(Canvas& canvas, int budget_screens_percent = 50)
      : canvas_(&canvas), budget_percent_(budget_screens_percent) {}

  /// `key` is a `hash_of` all that `make` depends on; `make()` returns a Texture.
  template <typename Make>
  const Texture& get(std::uint64_t key, Make make) {
    const Texture* known = find(key);
    return known != nullptr ? *known : keep(key, make());
  }

  Canvas& canvas() const { return *canvas_; }

 private:
  struct Entry {
    Texture texture;
    std::uint64_t last_use = 0;
  };

  const Texture* find(std::uint64_t key);
  const Texture& keep(std::uint64_t key, Texture texture);

  Canvas* canvas_;
  int budget_percent_;
  int epoch_ = 0;
  std::int64_t pixels_ = 0;
  std::uint64_t uses_ = 0;
  std::unordered_map<std::uint64_t, Entry> entries_;
};

}  // namespace hollowrun::render
