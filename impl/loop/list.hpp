// An intrusive list whose members may come and go while it is being walked.
#pragma once

#include <cassert>

namespace refloop::detail {

class Link {
 public:
  Link() = default;
  Link(const Link&) = delete;
  Link& operator=(const Link&) = delete;

  bool linked() const { return next != this; }
  void unlink() {
    previous->next = next;
    next->previous = previous;
    previous = next = this;
  }
  void link_before(Link& place) {
    assert(!linked());
    previous = place.previous;
    next = &place;
    previous->next = place.previous = this;
  }
  // With both links as the heads of lists, moves every member of `from` to the end of this one.
  void splice_back(Link& from) {
    if (!from.linked()) return;
    from.next->previous = previous;
    from.previous->next = this;
    previous->next = from.next;
    previous = from.previous;
    from.previous = from.next = &from;
  }

  Link* previous = this;
  Link* next = this;
};

// T derives from Link, and unlinks itself before it is destroyed.
template <class T>
class List {
 public:
  bool empty() const { return !head_.linked(); }
  void push_front(T& member) { member.link_before(*head_.next); }
  void push_back(T& member) { member.link_before(head_); }

  // Removes and visits each present member. One that is added meanwhile waits for the next walk.
  template <class Visit>
  void drain(Visit visit) {
    if (empty()) return;
    unvisited_.splice_back(head_);
    while (unvisited_.linked()) {
      Link* member = unvisited_.next;
      member->unlink();
      visit(static_cast<T&>(*member));
    }
  }

  // The same, but each member rejoins the list just before its visit.
  template <class Visit>
  void for_each(Visit visit) {
    drain([&](T& member) {
      push_back(member);
      visit(member);
    });
  }

 private:
  Link head_;
  Link unvisited_;
};

}  // namespace refloop::detail
