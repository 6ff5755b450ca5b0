%handle = type opaque
define void @f(ptr %p) {
  getelementptr %handle, ptr %p ; error: gep.source, fix: %handle => i8
  getelementptr { <vscale x 1 x i8> }, ptr %p, i32 1 ; error: gep.source, fix: vscale x =>
  ret void
}
