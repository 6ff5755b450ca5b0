// Prints the data layout that `opt` infers from each triple on stdin. `opt -S` cannot, for a target with no back end.

#include <iostream>

#ifdef FROM_TRIPLE_ALONE
#include "llvm/TargetParser/Triple.h"

static void print(const std::string &triple) { std::cout << llvm::Triple(triple).computeDataLayout(); }
#else
#include "llvm-c/ErrorHandling.h"
#include "llvm-c/TargetMachine.h"

#include <csetjmp>

static std::jmp_buf refused;

static void print(const std::string &triple) {
  [[maybe_unused]] static bool ready = [] {
    LLVMInitializeAllTargetInfos(), LLVMInitializeAllTargets(), LLVMInitializeAllTargetMCs();
    // A back end refuses an object format that it cannot write with a fatal error.
    LLVMInstallFatalErrorHandler([](const char *) { std::longjmp(refused, 1); });
    return true;
  }();
  LLVMTargetRef target;
  if (setjmp(refused) || LLVMGetTargetFromTriple(triple.c_str(), &target, nullptr))
    return;
  auto machine = LLVMCreateTargetMachine(target, triple.c_str(), "", "", LLVMCodeGenLevelNone, LLVMRelocDefault,
                                         LLVMCodeModelDefault);
  std::cout << LLVMCopyStringRepOfTargetData(LLVMCreateTargetDataLayout(machine));
  LLVMDisposeTargetMachine(machine);
}
#endif

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  for (std::string triple; std::getline(std::cin, triple); std::cout << '\n')
    print(triple);
}
