define void @f(<4 x ptr> %ps) {
  getelementptr i8, <4 x ptr> %ps, <2 x i32> zeroinitializer ; error: gep.lanes, fix: <2 => <4
  ret void
}
