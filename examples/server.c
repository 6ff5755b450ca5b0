// The verifier of LLVM's C interface as a subject of llvet.
//
//   cc server.c $(llvm-config-22 --cflags --ldflags --libs) -o server
//   llvet fuzz --subject-server ./server
#include <llvm-c/Analysis.h>
#include <llvm-c/Core.h>
#include <llvm-c/IRReader.h>
#include <llvm-c/Support.h>
#include <stdio.h>
#include <string.h>

// Prints the answer for one file, on one line. Put your own verifier here.
static void judge(const char *path) {
  LLVMContextRef context = LLVMContextCreate();
  LLVMMemoryBufferRef buffer;
  LLVMModuleRef module;
  char *message = NULL;
  if (LLVMCreateMemoryBufferWithContentsOfFile(path, &buffer, &message) ||
      LLVMParseIRInContext(context, buffer, &module, &message) ||
      LLVMVerifyModule(module, LLVMReturnStatusAction, &message))
    printf("invalid %.*s\n", (int)strcspn(message, "\n"), message);
  else
    puts("valid");
  LLVMDisposeMessage(message);
  LLVMContextDispose(context);
}

int main(void) {
  // Otherwise the reader drops bad debug info, where it is to be refused.
  LLVMParseCommandLineOptions(2, (const char *[]){"server", "-disable-auto-upgrade-debug-info"}, NULL);
  char path[4096];
  while (fgets(path, sizeof path, stdin)) {
    path[strcspn(path, "\n")] = '\0';
    judge(path);
    // llvet waits for each answer, so it must not stay in a buffer.
    fflush(stdout);
  }
}
