#include <gmock/gmock.h>

#include <array>
#include <atomic>
#include <numeric>
#include <thread>

#include "hollowrun/core/grid.hpp"
#include "hollowrun/core/parallel.hpp"
#include "hollowrun/core/random.hpp"

namespace hollowrun {
namespace {

TEST(Units, TilesRoundDownOnBothSidesOfZero) {
  EXPECT_EQ(to_tile(kUnitsPerTile - 1), 0);
  EXPECT_EQ(to_tile(-1), -1);
  EXPECT_EQ(tile_of_feet(feet_in({3, 4})), (TilePos{3, 4}));
}

TEST(Units, SquareRootIsExactAroundLargeSquares) {
  constexpr std::int64_t kRoot = 2'000'000'011;
  EXPECT_EQ(square_root(kRoot * kRoot), kRoot);
  EXPECT_EQ(square_root(kRoot * kRoot - 1), kRoot - 1);
}

TEST(Geometry, BoxesThatOnlyTouchDoNotOverlap) {
  EXPECT_FALSE(box_of(TilePos{0, 0}).overlaps(box_of(TilePos{1, 0})));
  EXPECT_TRUE(box_of(TilePos{0, 0}).grown(1).overlaps(box_of(TilePos{1, 1})));
  EXPECT_EQ(tiles_under(box_of(TileRect{2, 3, 4, 5})), (TileRect{2, 3, 4, 5}));
}

TEST(Grid, FillsOnlyWhatIsInside) {
  Grid<int> grid(3, 2);
  grid.fill({2, -1, 5, 2}, 7);
  EXPECT_THAT(grid.values(), testing::ElementsAre(0, 0, 7, 0, 0, 0));
  EXPECT_EQ(grid.value_or({3, 0}, -1), -1);
}

TEST(Random, IsSplitMix64) { EXPECT_EQ(Random(0).next(), 0xe220a8397b1dcdafU); }

TEST(Random, StreamsDifferBySeedPurposeAndIndex) {
  const std::uint64_t first = Random("a", "maze").next();
  EXPECT_EQ(first, Random("a", "maze").next());
  EXPECT_NE(first, Random("b", "maze").next());
  EXPECT_NE(first, Random("a", "loops").next());
  EXPECT_NE(first, Random("a", "maze", 1).next());
  EXPECT_NE(first, Random("am", "aze").next());
}

TEST(Random, BetweenCoversItsRangeEvenly) {
  Random random(1);
  std::array<int, 5> counts{};
  for (int draw = 0; draw < 10'000; ++draw) ++counts.at(random.between(-2, 2) + 2);
  EXPECT_THAT(counts, testing::Each(testing::AllOf(testing::Gt(1850), testing::Lt(2150))));
}

TEST(Random, ShuffleKeepsEveryItem) {
  std::vector<int> ordered(20);
  std::iota(ordered.begin(), ordered.end(), 0);
  std::vector<int> mixed = ordered;
  Random(2).shuffle(mixed);
  EXPECT_NE(mixed, ordered);
  EXPECT_THAT(mixed, testing::UnorderedElementsAreArray(ordered));
}

TEST(Noise, IsSmoothAndBoundedAcrossZero) {
  for (int x = -200; x < 200; ++x) {
    const int value = smooth_noise(3, x, x / 3, 32);
    EXPECT_LE(magnitude(value), kNoiseAmplitude);
    EXPECT_LT(magnitude(value - smooth_noise(3, x + 1, x / 3, 32)), kNoiseAmplitude / 8);
  }
}

TEST(ParallelFor, DoesEachPieceOnceAndPassesOnAFailure) {
  for (const int threads : {0, 1, 3, 200}) {
    std::vector<int> done(100);
    parallel_for(100, threads, [&](int index) { ++done[index]; });
    EXPECT_EQ(done, std::vector<int>(100, 1)) << threads;
    const auto past_the_end = [&](int index) { done.at(index) = 0; };
    EXPECT_THROW(parallel_for(101, threads, past_the_end), std::out_of_range) << threads;
  }
}

TEST(ParallelFor, LoopsInsideALoopKeepToItsThreads) {
  const std::thread::id own = std::this_thread::get_id();
  std::atomic<int> done_here = 0;
  parallel_for(3, 1, [&](int /*outer*/) {
    parallel_for(50, 8, [&](int /*inner*/) {
      std::this_thread::yield();
      done_here += int{std::this_thread::get_id() == own};
    });
  });
  EXPECT_EQ(done_here, 150);

  std::vector<int> done(400);
  parallel_for(20, 4, [&](int outer) {
    parallel_for(20, 4, [&](int inner) { ++done[outer * 20 + inner]; });
  });
  EXPECT_EQ(done, std::vector<int>(400, 1));
}

}  // namespace
}  // namespace hollowrun
