#include <fmt/format.h>
#include <zlib.h>

#include "hollowrun/formats/save.hpp"

namespace hollowrun::formats {
namespace {

std::string seal_of(std::string_view body) {
  return fmt::format("hollowrun save {:08x}\n",
                     crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

}  // namespace

std::string seal_save(std::string_view body) { return seal_of(body).append(body); }

bool is_sealed(std::string_view text) {
  return text.starts_with(seal_of(text.substr(text.find('\n') + 1)));
}

}  // namespace hollowrun::formats
