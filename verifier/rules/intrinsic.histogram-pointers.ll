define void @f(<2 x i1> %m) {
  call void @llvm.experimental.vector.histogram.add(<2 x i64> zeroinitializer, i32 1, <2 x i1> %m) ; error: intrinsic.histogram-pointers, fix: <2 x i64> => <2 x ptr>
  ret void
}
