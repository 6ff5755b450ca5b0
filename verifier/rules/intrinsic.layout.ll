define void @f() {
  call ptr addrspace(1) @llvm.thread.pointer() ; error: intrinsic.layout, fix: addrspace(1) =>
  call i32 @llvm.get.dynamic.area.offset() ; error: intrinsic.layout, fix: i32 => i64
  ret void
}
