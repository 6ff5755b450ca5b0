; minimized, reaches b9b44beb
define %struct6 @f5() {
  indirectbr ptr @llvm.invariant.start.p0
