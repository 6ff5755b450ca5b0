// Prints the data layout that LLVM infers from each triple on stdin. `opt -S` cannot, for a target with no back end.

#include <iostream>

#include "llvm/TargetParser/Triple.h"

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  for (std::string triple; std::getline(std::cin, triple);)
    std::cout << llvm::Triple(triple).computeDataLayout() << '\n';
}
