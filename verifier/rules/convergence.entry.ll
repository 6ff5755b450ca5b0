define void @plain() {
  call token @llvm.experimental.convergence.entry() ; error: convergence.entry, fix: .entry => .anchor
  ret void
}
define void @late() convergent {
  br label %next
next:
  call token @llvm.experimental.convergence.entry() ; error: convergence.entry, fix: .entry => .anchor
  ret void
}
