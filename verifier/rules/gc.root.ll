define void @f(ptr %p) gc "shadow-stack" {
  %root = alloca ptr
  %number = alloca i64
  call void @llvm.gcroot(ptr %p, ptr null) ; error: gc.root, fix: %p => %root
  call void @llvm.gcroot(ptr %root, ptr %p) ; error: gc.root, fix: %p => null
  call void @llvm.gcroot(ptr %number, ptr null) ; error: gc.root, fix: null => @f
  ret void
}
