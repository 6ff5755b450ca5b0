define void @f(ptr %p) gc "shadow-stack" {
  %root = alloca ptr
  %number = alloca i64
  call void @llvm.gcroot(ptr %p, ptr null) ; error: gc.root, mend: %p => %root
  call void @llvm.gcroot(ptr %root, ptr %p) ; error: gc.root, mend: %p => null
  call void @llvm.gcroot(ptr %number, ptr null) ; error: gc.root, mend: null => @f
  ret void
}
