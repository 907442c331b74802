#include <gmock/gmock.h>

#include "hollowrun/proof/proof.hpp"
#include "support/playground.hpp"
#include "support/secrets.hpp"

namespace hollowrun::proof {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;

std::vector<Problem> problems_of(const level::Level& level) {
  return proof::prove(level, support::bestiary()).problems;
}

auto is_a(Problem::Kind kind) { return Field(&Problem::kind, kind); }

TEST(SecretsInTheProof, EachWayInPasses) {
  for (level::Level level : {support::behind_false_wall(), support::behind_cracked_wall(),
                             support::past_a_dive(), support::past_a_glide()}) {
    SCOPED_TRACE(name_of(level.secrets[0].kind));
    EXPECT_THAT(problems_of(level), IsEmpty());
    level.maze = level::Maze(1, 1);
    EXPECT_THAT(problems_of(level), IsEmpty());
  }
}

TEST(SecretsInTheProof, APrizeThatNeedsAMoveWhichIsNotGrantedIsAFault) {
  level::Level level = support::past_a_glide();
  level.moves = {};
  EXPECT_THAT(problems_of(level), ElementsAre(is_a(Problem::Kind::secret_unreachable)));
}

TEST(SecretsInTheProof, ACrackedWallNeedsSomethingThatIsSeenToBreakIt) {
  for (const int maze_cells : {0, 1}) {
    level::Level level = support::behind_cracked_wall();
    level.maze = level::Maze(maze_cells, maze_cells);
    level.contraptions[0].facing = -1;
    EXPECT_THAT(problems_of(level), ElementsAre(is_a(Problem::Kind::secret_unreachable)));
  }
}

TEST(SecretsInTheProof, BehindACrackedWallAPrizeMustStillBeInReach) {
  level::Level level = support::behind_cracked_wall();
  level.tiles.fill({19, 2, 1, 3}, level::Tile::solid);
  EXPECT_THAT(problems_of(level), ElementsAre(is_a(Problem::Kind::secret_unreachable)));
}

TEST(SecretsInTheProof, APrizeBeyondTheExitIsAFault) {
  level::Level level = support::behind_false_wall();
  level.exit = {14, 1, 1, 4};
  EXPECT_THAT(problems_of(level), ElementsAre(is_a(Problem::Kind::secret_unreachable)));
}

TEST(SecretsInTheProof, AShortcutMayNeitherBeNeededNorSkipADoor) {
  level::Level level = level::read_sketch(R"(
      ################
      #......R.......#
      #......R.......#
      #....####......#
      #..............#
      #rS...........X#
      ################)");
  level.secrets = {{level::SecretKind::false_wall, {5, 4, 4, 2}, nullptr, {7, 5}}};
  EXPECT_THAT(problems_of(level), ElementsAre(is_a(Problem::Kind::key_not_needed)));
  level.doors.clear();
  level.keys.clear();
  EXPECT_THAT(problems_of(level), IsEmpty());
  level.tiles.fill({7, 1, 1, 2}, level::Tile::solid);
  EXPECT_THAT(problems_of(level), ElementsAre(is_a(Problem::Kind::secret_needed)));
}

TEST(SecretsInTheProof, NobodyMayBeStrandedInOne) {
  level::Level level = support::past_a_glide();
  level.tiles.fill({20, 9, 3, 9}, level::Tile::air);
  level.secrets[0].area.height += 9;
  EXPECT_THAT(problems_of(level), Contains(is_a(Problem::Kind::stranded)));
}

}  // namespace
}  // namespace hollowrun::proof
