// What the test and the library share: files named after the library's own, so that each copy of
// the library is a separate sensor, in this process or another.
#pragma once
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <chrono>
#include <cstdlib>
#include <string>

// In the order of BOARD in tests/support/simulated_kinect.ts.
struct Board {
  double clockMs;        // Negative for real time.
  double revision;       // Raised by the test with each new scene.
  double shownRevision;  // The scene that has begun...
  double sceneStartMs;   // ...and when.
  double references;     // Handed out and not yet released.
  double misuses;        // Calls that the real SDK would punish.
  double opens;
  double failedCalls;  // Failures injected so far.
  double hanging;      // 1 while a call is kept from returning.
};

inline std::string besideLibrary(const char* suffix) {
  Dl_info library;
  dladdr(reinterpret_cast<void*>(&besideLibrary), &library);
  return std::string(library.dli_fname) + suffix;
}

inline volatile Board& board() {
  static void* memory = [] {
    int file = open(besideLibrary(".board").c_str(), O_RDWR);
    void* mapped = mmap(nullptr, sizeof(Board), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (mapped == MAP_FAILED) std::abort();
    close(file);
    return mapped;
  }();
  return *static_cast<volatile Board*>(memory);
}

inline double nowMs() {
  if (board().clockMs >= 0) return board().clockMs;
  auto sinceEpoch = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration<double, std::milli>(sinceEpoch).count();
}
