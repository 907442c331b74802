#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "hollowrun/core/geometry.hpp"

namespace hollowrun {

/// Some of a grid's tiles, in two bits a tile: a bit vector with rank. The ranks can index a dense
/// array of what those tiles hold.
class TileSet {
 public:
  TileSet() = default;
  TileSet(int width, int height)
      : width_(width), height_(height), words_(width * height / kWordBits + 1) {}

  TileRect bounds() const { return {0, 0, width_, height_}; }
  /// Tiles are numbered row by row, members or not.
  int number_of(TilePos at) const { return at.y * width_ + at.x; }
  TilePos tile_numbered(int number) const { return {number % width_, number / width_}; }

  bool contains(TilePos at) const {
    return static_cast<unsigned>(at.x) < static_cast<unsigned>(width_) &&
           static_cast<unsigned>(at.y) < static_cast<unsigned>(height_) &&
           (words_[word_of(at)].bits & bit_of(at)) != 0;
  }
  void insert(TilePos at) { words_[word_of(at)].bits |= bit_of(at); }

  /// Call it after the last `insert`, and before `rank`. Returns the number of members.
  int count_ranks() {
    int members = 0;
    for (Word& word : words_) {
      word.members_before = members;
      members += std::popcount(word.bits);
    }
    return members;
  }
  /// How many members have a lower number than this tile.
  int rank(TilePos at) const {
    const Word& word = words_[word_of(at)];
    return word.members_before + std::popcount(word.bits & (bit_of(at) - 1));
  }

 private:
  static constexpr unsigned kWordBits = 32;

  struct Word {
    std::uint32_t bits = 0;
    int members_before = 0;
  };

  unsigned word_of(TilePos at) const { return static_cast<unsigned>(number_of(at)) / kWordBits; }
  std::uint32_t bit_of(TilePos at) const {
    return 1U << static_cast<unsigned>(number_of(at)) % kWordBits;
  }

  int width_ = 0;
  int height_ = 0;
  std::vector<Word> words_;
};

}  // namespace hollowrun
