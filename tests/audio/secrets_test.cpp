#include <gmock/gmock.h>

#include "audio/shipped.hpp"
#include "hollowrun/audio/listener.hpp"
#include "support/playground.hpp"
#include "support/secrets.hpp"

namespace hollowrun::audio {
namespace {

TEST(SecretsHeard, EachHasItsOwnTellUntilItIsFound) {
  for (const level::Level& level : {support::behind_false_wall(), support::behind_cracked_wall(),
                                    support::past_a_dive(), support::past_a_glide()}) {
    const Recipe* tell = shipped().variant(name_of(level.secrets[0].kind), "tell");
    ASSERT_NE(tell, nullptr);
    support::Playground game(level);
    Listener listener(shipped());
    const auto times_heard = [&] {
      std::ptrdiff_t count = 0;
      for (int tick = 0; tick < seconds(4); ++tick) {
        game.hold("");
        count += std::ranges::count(listener.hear(game.state, game.world, {}), tell, &Shot::recipe);
      }
      return count;
    };
    EXPECT_GT(times_heard(), 0) << name_of(level.secrets[0].kind);
    game.state.secrets[0] = sim::Discovery::found;
    EXPECT_EQ(times_heard(), 0);
  }
}

}  // namespace
}  // namespace hollowrun::audio
