define void @parent() {
  %slot = alloca i8
  call void (...) @llvm.localescape(ptr %slot)
  ret void
}
define void @f(ptr %p, ptr %q) {
  call ptr @llvm.localrecover(ptr %q, ptr %p, i32 0) ; error: intrinsic.localrecover, fix: %q => @parent
  call ptr @llvm.localrecover(ptr @parent, ptr %p, i32 1) ; error: intrinsic.localrecover, fix: i32 1 => i32 0
  ret void
}
