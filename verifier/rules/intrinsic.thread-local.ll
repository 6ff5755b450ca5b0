@shared = global i8 0
@own = thread_local global i8 0
define void @f(ptr %p) {
  call ptr @llvm.threadlocal.address(ptr %p) ; error: intrinsic.thread-local, fix: %p => @own
  call ptr @llvm.threadlocal.address(ptr @shared) ; error: intrinsic.thread-local, fix: @shared => @own
  ret void
}
