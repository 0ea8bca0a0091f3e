// Reference counting and injected failures, common to every simulated object.
#pragma once
#include "interfaces.h"

template <class Interface>
class Counted : public Interface {
 public:
  Counted() { Counted::AddRef(); }
  // After the interface's slots, so it moves none of them.
  virtual ~Counted() = default;

  UINT AddRef() override {
    board().references = board().references + 1;
    return ++count;
  }

  UINT Release() override {
    board().references = board().references - 1;
    UINT left = --count;
    if (left == 0) delete this;
    return left;
  }

 private:
  UINT count = 0;
};

// True while the scene has a fault named after the method.
inline bool fails(const char* method) {
  if (!scene.has(method)) return false;
  board().failedCalls = board().failedCalls + 1;
  return true;
}

#define MAY_FAIL \
  if (fails(__func__)) return E_FAIL

template <class Out, class Value>
HRESULT answer(Out* out, Value value) {
  *out = value;
  return S_OK;
}
