#include <sstream>

#include "program.hpp"
#include "support/source_tree.hpp"

namespace hollowrun {
namespace {

// Release 0.3.0 exported these maps and traced these scripts, which go half way to the exit and
// then press at random. A line of a trace is a tick, x and y. They are never to be made again or
// edited.
TEST_F(Program, AMapThatGrantsNoMovesPlaysItsOldScriptsAsBefore) {
  for (const std::string name : {"forest", "snow"}) {
    for (const char* extension : {".tmj", ".txt", ".trace"}) {
      copy_file(support::source_dir() / "tests/cli/release-0.3" / (name + extension),
                folder / (name + extension));
    }
    std::istringstream output(
        run("a=" + name + "; hollowrun replay $a.tmj $a.txt --headless --no-enemies --trace")
            .output);
    std::vector<nlohmann::json> ticks;
    for (std::string line; getline(output, line);) ticks.push_back(nlohmann::json::parse(line));

    std::istringstream trace(read(name + ".trace"));
    int tick = 0;
    for (double x = 0, y = 0; trace >> tick >> x >> y;) {
      const nlohmann::json& player = ticks.at(tick - 1)["player"];
      ASSERT_EQ(player["x"], x) << name << " at tick " << tick;
      ASSERT_EQ(player["y"], y) << name << " at tick " << tick;
    }
    EXPECT_GT(tick, 3000);
  }
}

}  // namespace
}  // namespace hollowrun
