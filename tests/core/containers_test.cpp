#include <gtest/gtest.h>

#include <set>

#include "hollowrun/core/bucket_queue.hpp"
#include "hollowrun/core/random.hpp"
#include "hollowrun/core/sparse_rows.hpp"
#include "hollowrun/core/tile_set.hpp"

namespace hollowrun {
namespace {

TEST(SparseRows, KeepsEachRowInTheOrderGiven) {
  using Item = std::pair<int, char>;
  const SparseRows<Item> rows(4, {{2, 'c'}, {0, 'z'}, {2, 'a'}}, &Item::first);
  EXPECT_EQ(rows.items(), (std::vector<Item>{{0, 'z'}, {2, 'c'}, {2, 'a'}}));
  EXPECT_EQ(rows.row_count(), 4);
  EXPECT_EQ(rows[2].front().second, 'c');
  EXPECT_TRUE(rows[1].empty() && rows[3].empty());
  EXPECT_EQ(rows.rows(1, 3).size(), 2U);
}

TEST(TileSet, RanksItsMembersRowByRow) {
  TileSet set(37, 5);
  const auto belongs = [](TilePos at) { return hash_of(1, at.x, at.y) % 3 == 0; };
  for_each_tile(set.bounds(), [&](TilePos at) {
    if (belongs(at)) set.insert(at);
  });
  const int count = set.count_ranks();
  int before = 0;
  for_each_tile(set.bounds().grown(1), [&](TilePos at) {
    EXPECT_EQ(set.contains(at), set.bounds().contains(at) && belongs(at));
    if (!set.contains(at)) return;
    EXPECT_EQ(set.rank(at), before++);
  });
  EXPECT_EQ(count, before);
}

TEST(BucketQueue, GivesTheLowestFirstAndTiesInTheirOrder) {
  Random random(5);
  BucketQueue<int> queue;
  std::set<std::pair<int, int>> waiting;
  int lowest = 0;
  for (int item = 0; item < 2000; ++item) {
    const int priority = lowest + random.below(1 + item / 10);
    queue.push(priority, item);
    waiting.emplace(priority, item);
    while (!queue.empty() && random.percent(45)) {
      lowest = waiting.begin()->first;
      ASSERT_EQ(queue.pop(), waiting.begin()->second);
      waiting.erase(waiting.begin());
    }
  }
}

}  // namespace
}  // namespace hollowrun
