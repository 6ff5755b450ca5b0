declare i64 @llvm.sqrt.i64(i64) ; error: intrinsic.signature, fix: call i64 @llvm.sqrt.i64(i64 0) =>
declare void @llvm.assume(i8) ; error: intrinsic.signature, fix: call void @llvm.assume(i8 1) =>
declare void @llvm.trap(...) ; error: intrinsic.signature, fix: call void (...) @llvm.trap() =>
declare void @llvm.localescape() ; error: intrinsic.signature, fix: call void @llvm.localescape() =>
define void @f() {
  call i64 @llvm.sqrt.i64(i64 0)
  call void @llvm.assume(i8 1)
  call void (...) @llvm.trap()
  call void @llvm.localescape()
  ret void
}
