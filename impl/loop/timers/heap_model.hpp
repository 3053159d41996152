// A plain binary min-heap of timers: the model that the wheel is tested against, and the textbook
// baseline of the benchmarks. It depends on nothing else here.
#pragma once

#include <cstddef>
#include <cstdint>
#include <tuple>
#include <vector>

namespace refloop::detail {

class TimerHeap {
 public:
  struct Node {
    bool scheduled() const { return place != nowhere; }

    uint64_t deadline_ms = 0;
    uint64_t sequence = 0;
    size_t place = nowhere;
  };

  bool empty() const { return nodes_.empty(); }
  // The earliest deadline, and of those the first to be inserted.
  Node& top() const { return *nodes_.front(); }

  void insert(Node& node, uint64_t deadline_ms) {
    node.deadline_ms = deadline_ms;
    node.sequence = next_sequence_++;
    nodes_.push_back(&node);
    settle(node, nodes_.size() - 1);
  }

  void remove(Node& node) {
    Node& last = *nodes_.back();
    nodes_.pop_back();
    if (&last != &node) settle(last, node.place);
    node.place = nowhere;
  }

 private:
  static constexpr size_t nowhere = SIZE_MAX;

  static bool precedes(const Node& a, const Node& b) {
    return std::tie(a.deadline_ms, a.sequence) < std::tie(b.deadline_ms, b.sequence);
  }

  void put(Node& node, size_t place) {
    nodes_[place] = &node;
    node.place = place;
  }

  // Moves the hole up or down to where `node` belongs.
  void settle(Node& node, size_t hole) {
    for (; hole > 0 && precedes(node, *nodes_[(hole - 1) / 2]); hole = (hole - 1) / 2) {
      put(*nodes_[(hole - 1) / 2], hole);
    }
    for (size_t child = 2 * hole + 1; child < nodes_.size(); hole = child, child = 2 * hole + 1) {
      if (child + 1 < nodes_.size() && precedes(*nodes_[child + 1], *nodes_[child])) ++child;
      if (!precedes(*nodes_[child], node)) break;
      put(*nodes_[child], hole);
    }
    put(node, hole);
  }

  std::vector<Node*> nodes_;
  uint64_t next_sequence_ = 0;
};

}  // namespace refloop::detail
