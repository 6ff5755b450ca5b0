define void @f(ptr %p) {
  call void @llvm.experimental.memset.pattern(ptr %p, target("unknown") poison, i64 1, i1 false) ; error: intrinsic.memset-pattern, fix: target("unknown") => i32
  ret void
}
