// The people before the sensor and the faults that befall it, read from the test's scene file.
#pragma once
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <fstream>
#include <vector>

#include "board.h"

constexpr int BODY_COUNT = 6, JOINT_COUNT = 25;
constexpr double FRAME_MS = 1000.0 / 30;

struct Point2 {
  float x, y;
};
struct Point3 {
  float x, y, z;
};
struct Vector4 {
  float x, y, z, w;
};
struct Joint {
  int32_t type;
  Point3 position;
  int32_t state;
};

struct Span {
  double from, to;
  bool holds(double ms) const { return ms >= from && ms < to; }
};

struct Pose {
  double t;
  Vector4 floor;
  std::array<Joint, JOINT_COUNT> joints;
};

struct Person {
  Span span;
  int slot;
  uint64_t id;
  double loopMs;
  std::vector<Pose> poses;
};
struct Fault {
  std::string kind;
  Span span;
};

// By slot; an id of 0 is an empty slot.
struct Sighting {
  uint64_t id;
  Pose pose;
};
using Crowd = std::array<Sighting, BODY_COUNT>;

class Scene {
 public:
  void refresh() {
    double wanted = board().revision;
    if (revision == wanted) return;
    load();
    revision = wanted;
    if (board().shownRevision == wanted) return;
    board().sceneStartMs = std::floor(nowMs() / FRAME_MS) * FRAME_MS;
    board().shownRevision = wanted;
  }

  bool has(const char* kind) {
    refresh();
    double ms = nowMs() - board().sceneStartMs;
    return std::any_of(faults.begin(), faults.end(), [&](const Fault& fault) {
      return fault.kind == kind && fault.span.holds(ms);
    });
  }

  Crowd crowdAt(double clockMs) const {
    // Clips are timed to the millisecond, so a pose up to 1 ms ahead belongs to this frame.
    double ms = clockMs - board().sceneStartMs + 1;
    Crowd crowd{};
    for (const Person& person : people) {
      if (!person.span.holds(ms)) continue;
      double t = ms - person.span.from;
      if (person.loopMs > 0) t = std::fmod(t, person.loopMs);
      auto later = [](double t, const Pose& pose) { return t < pose.t; };
      const Pose& pose =
          *(std::upper_bound(person.poses.begin(), person.poses.end(), t, later) - 1);
      auto seen = [](const Joint& joint) { return joint.state != 0; };
      if (std::any_of(pose.joints.begin(), pose.joints.end(), seen))
        crowd[person.slot] = {person.id, pose};
    }
    return crowd;
  }

 private:
  double revision = -1;
  std::vector<Person> people;
  std::vector<Fault> faults;

  void load() {
    people.clear();
    faults.clear();
    std::ifstream in(besideLibrary(".scene"));
    for (std::string word; in >> word;) {
      if (word == "fault") {
        Fault& fault = faults.emplace_back();
        in >> fault.kind >> fault.span.from >> fault.span.to;
      } else if (word == "person") {
        Person& person = people.emplace_back();
        in >> person.span.from >> person.span.to >> person.slot >> person.id >> person.loopMs;
      } else {
        readPose(in, people.back().poses.emplace_back());
      }
    }
  }

  static void readPose(std::istream& in, Pose& pose) {
    in >> pose.t >> pose.floor.x >> pose.floor.y >> pose.floor.z >> pose.floor.w;
    for (int type = 0; type < JOINT_COUNT; type++) {
      Joint& joint = pose.joints[type];
      joint.type = type;
      in >> joint.position.x >> joint.position.y >> joint.position.z >> joint.state;
    }
  }
};

inline Scene scene;
