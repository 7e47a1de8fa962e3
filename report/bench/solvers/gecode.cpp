// Gecode as a peer, charged for posting the model and for search. task.py gives the protocol.
// Usage: gecode value|bounds|domain, the strength of all-different; or gecode --version.
#include <gecode/int.hh>
#include <gecode/minimodel.hh>
#include <gecode/search.hh>

#include <ctime>
#include <iostream>
#include <memory>
#include <string>
#include <vector>

namespace {

double cpu_seconds() {
  timespec now;
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return now.tv_sec + 1e-9 * now.tv_nsec;
}

struct Sign {
  int lesser, greater;
};

struct Clues {
  int size = 0;
  std::vector<int> givens;
  std::vector<Sign> signs;
};

std::istream &operator>>(std::istream &input, Clues &clues) {
  size_t signs = 0;
  if (!(input >> clues.size)) return input;
  clues.givens.resize(clues.size * clues.size);
  for (int &given : clues.givens) input >> given;
  input >> signs;
  clues.signs.resize(signs);
  for (Sign &sign : clues.signs) input >> sign.lesser >> sign.greater;
  return input;
}

class Futoshiki : public Gecode::Space {
public:
  Gecode::IntVarArray cells;

  Futoshiki(const Clues &clues, Gecode::IntPropLevel strength) : cells(*this, clues.givens.size()) {
    for (int i = 0; i < cells.size(); i++) {
      int given = clues.givens[i];
      cells[i] = Gecode::IntVar(*this, given ? given : 1, given ? given : clues.size);
    }
    for (Sign sign : clues.signs)
      Gecode::rel(*this, cells[sign.lesser], Gecode::IRT_LE, cells[sign.greater]);
    Gecode::Matrix<Gecode::IntVarArray> square(cells, clues.size, clues.size);
    for (int line = 0; line < clues.size; line++) {
      Gecode::distinct(*this, square.row(line), strength);
      Gecode::distinct(*this, square.col(line), strength);
    }
    // Decayed failure count over domain size: Gecode's dom/wdeg.
    Gecode::branch(*this, cells, Gecode::INT_VAR_AFC_SIZE_MAX(0.99), Gecode::INT_VAL_MIN());
  }

  Futoshiki(Futoshiki &original) : Space(original) { cells.update(*this, original.cells); }
  Space *copy() override { return new Futoshiki(*this); }
};

class Deadline : public Gecode::Search::Stop {
public:
  explicit Deadline(double when) : when(when) {}

  // The CPU clock is a system call, too dear for every node.
  bool stop(const Gecode::Search::Statistics &, const Gecode::Search::Options &) override {
    return ++calls % 64 == 0 && cpu_seconds() > when;
  }

private:
  double when;
  unsigned calls = 0;
};

// The cells of each solution, end to end.
std::vector<int> solve(const Clues &clues, Gecode::IntPropLevel strength, int wanted,
                       double until) {
  Deadline deadline(until);
  Gecode::Search::Options options;
  options.stop = &deadline;
  Futoshiki root(clues, strength);
  Gecode::DFS<Futoshiki> engine(&root, options);
  std::vector<int> values;
  values.reserve(wanted * clues.givens.size());
  for (int found = 0; found < wanted; found++) {
    std::unique_ptr<Futoshiki> solution(engine.next());
    if (!solution) break;
    for (const Gecode::IntVar &cell : solution->cells) values.push_back(cell.val());
  }
  return values;
}

} // namespace

int main(int argc, char **argv) {
  std::string mode = argc > 1 ? argv[1] : "--version";
  if (mode == "--version") {
    std::cout << GECODE_VERSION << '\n';
    return 0;
  }
  auto strength = mode == "domain"   ? Gecode::IPL_DOM
                  : mode == "bounds" ? Gecode::IPL_BND
                                     : Gecode::IPL_VAL;
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int wanted;
  double allowed;
  std::cin >> wanted >> allowed;
  for (Clues clues; std::cin >> clues;) {
    double began = cpu_seconds();
    std::vector<int> values = solve(clues, strength, wanted, began + allowed);
    double spent = cpu_seconds() - began;
    if (spent >= allowed) break;
    allowed -= spent;
    std::cout << spent;
    for (int value : values) std::cout << ' ' << value;
    std::cout << '\n';
  }
}
