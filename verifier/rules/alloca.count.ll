define void @f(i32 %i, float %x) {
  alloca i8, float %x ; error: alloca.count, fix: float %x => i32 %i
  ret void
}
