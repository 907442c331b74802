#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <string>

#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/level_map.hpp"
#include "hollowrun/level/sketch.hpp"
#include "support/process.hpp"

namespace hollowrun {

/// Runs shell commands in a scratch folder, in which `hollowrun` is the program under test.
class Program : public testing::Test {
 protected:
  struct Result {
    int status = -1;
    std::string output;
    std::string errors;

    nlohmann::json last_line() const {
      return nlohmann::json::parse(output.substr(output.rfind('\n', output.size() - 2) + 1));
    }
  };

  Result run(const std::string& command) const {
    const std::string setting = R"(cd "$1"; program=$2; hollowrun() { "$program" "$@"; }; )";
    support::Process shell({"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u",
                            "SDL_VIDEODRIVER", "XDG_DATA_HOME=" + folder.path().string(), "sh",
                            "-c", setting + command, "sh", folder.path().string(),
                            HOLLOWRUN_PROGRAM});
    const int status = shell.status().value_or(-1);
    return {status, shell.output(), shell.errors()};
  }

  /// The last line that a command prints, which must succeed.
  nlohmann::json result_of(const std::string& command) const {
    const Result result = run(command);
    EXPECT_EQ(result.status, 0) << command << ": " << result.errors;
    return result.last_line();
  }

  void expect_refusal(const std::string& command, const std::string& words) const {
    const Result result = run(command);
    EXPECT_EQ(result.status, 2) << command;
    EXPECT_EQ(result.output, "") << command;
    EXPECT_THAT(result.errors, testing::HasSubstr(words)) << command;
    EXPECT_EQ(std::ranges::count(result.errors, '\n'), 1) << result.errors;
  }

  void write(std::string_view name, std::string_view bytes) const {
    formats::write_file(folder / name, bytes);
  }
  std::string read(std::string_view name) const {
    return formats::read_file(folder / name, 64 * formats::kMebibyte);
  }
  void write_map(std::string_view name, std::string_view sketch) const {
    write(name, formats::write_level(level::read_sketch(sketch)));
  }

  /// A PNG file's width and height.
  TilePos picture_size(std::string_view name) const {
    const std::string png = read(name);
    EXPECT_TRUE(png.starts_with("\x89PNG")) << name;
    const auto number_at = [&](int at) {
      return (png.at(at) & 0xff) << 8 | (png.at(at + 1) & 0xff);
    };
    return {number_at(18), number_at(22)};
  }

  support::ScratchFolder folder;
};

}  // namespace hollowrun
