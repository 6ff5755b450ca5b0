define void @dynamic(i32 %count) {
  %fixed = alloca i8
  %sized = alloca i8, i32 %count
  call void (...) @llvm.localescape(ptr %sized) ; error: intrinsic.localescape, fix: %sized => %fixed
  ret void
}
define void @twice() {
  call void (...) @llvm.localescape()
  call void (...) @llvm.localescape() ; error: intrinsic.localescape, fix: call void (...) @llvm.localescape() =>
  br label %late
late:
  call void (...) @llvm.localescape() ; error: intrinsic.localescape, fix: call void (...) @llvm.localescape() =>
  ret void
}
