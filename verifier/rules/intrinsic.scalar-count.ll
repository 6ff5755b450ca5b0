define void @f() {
  %n = call i32 @llvm.experimental.get.vector.length(<2 x i64> zeroinitializer, i32 4, i1 false) ; error: intrinsic.scalar-count, fix: <2 x i64> => i64
  ret void
}
