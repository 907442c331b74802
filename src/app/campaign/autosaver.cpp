#include "campaign/autosaver.hpp"

#include <exception>
#include <utility>

namespace hollowrun::app {

Autosaver::Autosaver(formats::SaveSlot slot) : slot_(std::move(slot)), thread_([this] { run(); }) {}

Autosaver::~Autosaver() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_all();
  thread_.join();
}

void Autosaver::save(campaign::Campaign campaign) {
  const std::lock_guard lock(mutex_);
  waiting_ = std::move(campaign);
  changed_.notify_all();
}

void Autosaver::wait() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return !waiting_ && !writing_; });
}

std::string Autosaver::fault() const {
  const std::lock_guard lock(mutex_);
  return fault_;
}

void Autosaver::run() {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [this] { return waiting_ || stopping_; });
    if (!waiting_) return;
    const campaign::Campaign campaign = *std::exchange(waiting_, std::nullopt);
    writing_ = true;
    lock.unlock();
    std::string fault;
    try {
      slot_.save(campaign);
    } catch (const std::exception& error) {
      fault = error.what();
    }
    lock.lock();
    fault_ = std::move(fault);
    writing_ = false;
    changed_.notify_all();
  }
}

}  // namespace hollowrun::app
