#include "hollowrun/formats/recorded_run.hpp"
#include "program.hpp"

namespace hollowrun {
namespace {

using nlohmann::json;

class RecordedRuns : public Program {
 protected:
  RecordedRuns() {
    write_map("yard.tmj", R"(
      ...........R.............
      ...........R.............
      ...........R.............
      .S...r.....R.......h....X)");
    write("go.txt", "400 right\n");
    recorded = result_of("hollowrun replay yard.tmj go.txt --headless --record yard.run");
  }

  json recorded;
};

TEST_F(RecordedRuns, OneHoldsItsLevelAndReplaysToTheSameEndTickForTick) {
  ASSERT_GT(recorded["damage"], 0);
  const std::string trace = run("hollowrun replay yard.tmj go.txt --headless --trace").output;
  const Result again =
      run("rm yard.tmj go.txt; mv yard.run 'Zoë 1.RUN'; hollowrun replay 'Zoë 1.RUN' --headless "
          "--trace");
  recorded["exact"] = true;
  EXPECT_EQ(again.last_line(), recorded);
  EXPECT_THAT(again.output, testing::StartsWith(trace.substr(0, trace.rfind("{\"outcome\""))));
}

TEST_F(RecordedRuns, ReplayTakesItsUsualOptions) {
  result_of(
      "hollowrun replay yard.run --headless --shot end.png --shot-size 400x300 --record copy.run");
  EXPECT_EQ(picture_size("end.png"), (TilePos{400, 300}));
  EXPECT_EQ(read("copy.run"), read("yard.run"));
  const json alone =
      result_of("hollowrun replay yard.run --headless --no-enemies --record alone.run");
  EXPECT_EQ(alone["damage"], 0);
  EXPECT_EQ(result_of("hollowrun replay alone.run --headless"), alone);
}

TEST_F(RecordedRuns, OneFromOtherRulesPlaysByItsPosesAndSaysSo) {
  formats::RecordedRun old = formats::parse_run(read("yard.run"), "yard.run");
  for (sim::Input& input : old.recording.inputs) input = {};
  write("old.run", formats::write_run(old.level, old.recording));
  const Result result = run("hollowrun replay old.run --headless --trace --shot end.png");
  recorded["exact"] = false;
  EXPECT_EQ(result.last_line(), recorded);
  EXPECT_THAT(result.errors, testing::HasSubstr("other rules"));
  EXPECT_THAT(result.output, testing::HasSubstr(R"("player": {"x": 20.)"));
}

TEST_F(RecordedRuns, MistakesAreRefusedAndLoseNothing) {
  const std::string bytes = read("yard.run");
  write("cut.run", bytes.substr(0, bytes.size() / 2));
  write("long.txt", "648001\n");
  write_map("empty.tmj", "....\nS..X");
  expect_refusal("hollowrun replay cut.run --headless", "cut.run is damaged or cut short");
  expect_refusal("hollowrun play cut.run", "cut.run is damaged or cut short");
  expect_refusal("cp yard.tmj map.run; hollowrun play map.run", "map.run is not a recorded run");
  expect_refusal("hollowrun replay yard.tmj --headless", "needs a script");
  expect_refusal("hollowrun replay yard.run go.txt --headless", "takes no script");
  expect_refusal("hollowrun replay yard.tmj go.txt --headless --record go.tmj", "must end in .run");
  expect_refusal("hollowrun replay yard.run --headless --record yard.run", "yard.run");
  EXPECT_THAT(run("hollowrun replay empty.tmj long.txt --headless --record yard.run").errors,
              testing::HasSubstr("limit of 648000 steps"));
  EXPECT_EQ(read("yard.run"), bytes);
}

}  // namespace
}  // namespace hollowrun
