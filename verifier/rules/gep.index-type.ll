define void @f(ptr %p, i32 %i, float %x) {
  getelementptr i8, ptr %p, float %x ; error: gep.index-type, fix: float %x => i32 %i
  ret void
}
