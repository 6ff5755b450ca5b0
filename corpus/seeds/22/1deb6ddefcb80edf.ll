; minimized, reaches 602d4e73 602d4eb9 602d4ec5 602d4f0e 602d4f13
define void @f0() {
  call token @llvm.experimental.convergence.loop() [ "custom"(ptr dso_local_equivalent @exiternal1) ]
  ret void
}
