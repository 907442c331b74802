#include "hollowrun/render/texture_cache.hpp"

namespace hollowrun::render {
namespace {

/// Never evicted, however large: callers may still hold them.
constexpr std::size_t kNewestKept = 16;

}  // namespace

const Texture* TextureCache::find(std::uint64_t key) {
  if (epoch_ != canvas_->epoch()) {
    epoch_ = canvas_->epoch();
    entries_.clear();
    pixels_ = 0;
  }
  const auto found = entries_.find(key);
  if (found == entries_.end()) return nullptr;
  found->second.last_use = ++uses_;
  return &found->second.texture;
}

const Texture& TextureCache::keep(std::uint64_t key, Texture texture) {
  const auto budget = std::int64_t{canvas_->width()} * canvas_->height() * budget_percent_ / 100;
  pixels_ += texture.width * texture.height;
  while (pixels_ > budget && entries_.size() > kNewestKept) {
    const auto oldest = std::min_element(
        entries_.begin(), entries_.end(),
        [](const auto& a, const auto& b) { return a.second.last_use < b.second.last_use; });
    pixels_ -= oldest->second.texture.width * oldest->second.texture.height;
    entries_.erase(oldest);
  }
  return entries_.emplace(key, Entry{std::move(texture), ++uses_}).first->second.texture;
}

}  // namespace hollowrun::render
