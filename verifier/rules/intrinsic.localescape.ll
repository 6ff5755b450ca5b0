define void @dynamic(i32 %count) {
  %fixed = alloca i8
  %sized = alloca i8, i32 %count
  call void (...) @llvm.localescape(ptr %sized) ; error: intrinsic.localescape, mend: %sized => %fixed
  ret void
}
define void @twice() {
  call void (...) @llvm.localescape()
  call void (...) @llvm.localescape() ; error: intrinsic.localescape, mend: call void (...) @llvm.localescape() =>
  br label %late
late:
  call void (...) @llvm.localescape() ; error: intrinsic.localescape, mend: call void (...) @llvm.localescape() =>
  ret void
}
