%handle = type opaque
define void @f(ptr %p) {
  getelementptr %handle, ptr %p ; error: gep.source, mend: %handle => i8
  getelementptr { <vscale x 1 x i8> }, ptr %p, i32 1 ; error: gep.source, mend: vscale x =>
  ret void
}
