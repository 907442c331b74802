#include "program.hpp"
#include "support/source_tree.hpp"

namespace hollowrun {
namespace {

/// The scripts in third_party, on stand-ins for other systems.
using SetUpScripts = Program;

TEST_F(SetUpScripts, TheFontIsFoundWhereverAndHoweverSystemsKeepIt) {
  write("find.cmake", "include(\"" + (support::source_dir() / "third_party/font.cmake").string() +
                          "\")\nmessage(\"${HOLLOWRUN_FONT}\")");
  for (const std::string font :
       {"home/.local/share/fonts/aajohan-comfortaa-fonts/Comfortaa-Bold.otf",
        "home/Library/Fonts/Comfortaa[wght].ttf", "home/.fonts/Comfortaa-VariableFont_wght.ttf",
        "fonts/from a zip/static/Comfortaa-Bold.ttf"}) {
    create_directories((folder / font).parent_path());
    write(font, "");
    EXPECT_EQ(run("HOME=$1/home '" HOLLOWRUN_CMAKE "' -P find.cmake").errors,
              (folder / font).string() + "\n");
    remove(folder / font);
  }
}

TEST_F(SetUpScripts, HomebrewInstallsOnlyWhatIsMissingEvenUnderAnAlias) {
  write("brew", R"sh(#!/bin/sh
case "$*" in
  "list -1") echo sdl2-compat ;;
  "list fmt") exit 1 ;;
  install*) echo "$@" ;;
esac)sh");
  const std::string install = (support::source_dir() / "third_party/install").string();
  EXPECT_EQ(run("chmod +x brew; ln -s $(command -v bash) $(command -v grep) .; PATH=$1 '" +
                install + "' build")
                .output,
            "install fmt\n");
}

}  // namespace
}  // namespace hollowrun
