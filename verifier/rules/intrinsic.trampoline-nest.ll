define void @f(ptr %room, ptr %frame) {
  call void @llvm.init.trampoline(ptr %room, ptr @inner, ptr %frame) ; error: intrinsic.trampoline-nest, fix: @inner(ptr) => @inner(ptr nest)
  ret void
}

declare void @inner(ptr)
