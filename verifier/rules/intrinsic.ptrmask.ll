define void @f(ptr %p, i64 %l, <4 x ptr> %ps) {
  call i64 @llvm.ptrmask(i64 %l, i64 -8) ; error: intrinsic.ptrmask, fix: i64 @llvm.ptrmask(i64 %l => ptr @llvm.ptrmask(ptr %p
  call ptr @llvm.ptrmask(ptr %p, i32 -8) ; error: intrinsic.ptrmask, fix: i32 => i64
  call <4 x ptr> @llvm.ptrmask(<4 x ptr> %ps, i64 poison) ; error: intrinsic.ptrmask, fix: i64 => <4 x i64>
  call <4 x ptr> @llvm.ptrmask(<4 x ptr> %ps, <2 x i64> poison) ; error: intrinsic.ptrmask, fix: <2 => <4
  ret void
}
