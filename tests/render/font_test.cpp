#include <gtest/gtest.h>

#include <filesystem>

#include "support/source_tree.hpp"
#include "text/bold_font.hpp"

namespace hollowrun::render {
namespace {

std::string style_opened(const std::filesystem::path& file) {
  return TTF_FontFaceStyleName(BoldFont(file.string(), 20).get());
}

TEST(BoldFont, TheGamesFontIsBold) { EXPECT_EQ(style_opened(support::font_file()), "Bold"); }

TEST(BoldFont, AVariableFontThatOpensAsRegularGivesItsBold) {
  const std::filesystem::path inter = "/usr/share/fonts/truetype/inter-vf/Inter.var.ttf";
  if (!exists(inter)) GTEST_SKIP() << "needs Debian's fonts-inter-variable";
  EXPECT_EQ(style_opened(inter), "Bold");
}

}  // namespace
}  // namespace hollowrun::render
