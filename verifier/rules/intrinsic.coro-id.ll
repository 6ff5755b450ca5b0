@changing = global [1 x ptr] [ptr @f]
@number = constant i32 1
@parts = constant [1 x ptr] [ptr @f]
define void @f() {
  call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr @changing) ; error: intrinsic.coro-id, fix: @changing => @parts
  call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr @number) ; error: intrinsic.coro-id, fix: @number => @parts
  ret void
}
