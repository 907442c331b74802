// Draws a figure's clips as strips of frames, to judge a rig by.

#include <fmt/format.h>

#include <span>

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/render/art.hpp"
#include "hollowrun/render/text.hpp"
#include "support/source_tree.hpp"

namespace hollowrun::render {
namespace {

constexpr float kStripTilePx = 56;
constexpr int kStripFrames = 8;
constexpr Colour kStripPaper = rgb(0x9ccbd6);

void draw_strips(const std::string& file, std::string_view figure, std::span<char*> clips) {
  Canvas probe(1, 1);
  const float height = Art(probe, support::assets_dir()).build_of(figure).height_tiles;
  const Point cell = Point{std::max(2.0F, height * 1.2F), height + 0.75F} * kStripTilePx;
  Canvas canvas(round_to_int(cell.x * kStripFrames), round_to_int(cell.y * clips.size()));
  Art art(canvas, support::assets_dir());
  Text text(canvas, support::font_file());
  canvas.clear(kStripPaper);
  float top = 0;
  for (const std::string_view clip : clips) {
    const float ground = top + cell.y - kStripTilePx / 8;
    canvas.fill({0, round_to_int(ground), canvas.width(), 2}, kInk.faded(0.3F));
    text.draw(clip, {4, top + 2}, {.size_px = 13});
    for (int frame = 0; frame < kStripFrames; ++frame) {
      const float share = (frame + 0.5F) / kStripFrames;
      art.draw(figure, {clip, share}, {share * canvas.width(), ground}, kStripTilePx);
    }
    top += cell.y;
  }
  formats::write_file(formats::path_of(file), canvas.snapshot().png());
}

}  // namespace
}  // namespace hollowrun::render

int main(int count, char** words) {
  if (count < 4) {
    fmt::print(stderr, "Usage: measure_figure OUT.png FIGURE CLIP...\n");
    return 2;
  }
  try {
    hollowrun::render::draw_strips(words[1], words[2], std::span(words, count).subspan(3));
  } catch (const hollowrun::InputError& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
  }
}
