; reaches b9b1ded4 b9b20ab8 b9b20abf b9b20ad2
target triple = !riscv64-unknown-linux-gnu"
define <4 x ptr> @f0(target("spirv.Type", 1, 16, 8) %arg1, i32 %arg2, i1 %arg3) sanitize_memtag personality ptr @__C_specific_handler {
entry:
  %v5 = call ptr @llvm.threadlocal.address.p0(ptr @local4)
  br label %live6
orphan7:
  %nothing8 = phi i32
  unreachable
live6:
  %guard9 = alloca ptr
  call void @llvm.stackprotector(ptr %v5, ptr %guard9)
  invoke void @external12() to label %next10 unwind label %pad11
pad11:
  %switch13 = catchswitch within none [label %handler14] unwind to caller
handler14:
  %catch15 = catchpad within %switch13 [ptr %v5]
  %retained16 = call ptr @llvm.objc.retain(ptr %v5) [ "funclet"(token %catch15), "custom"(ptr %v5) ]
  catchret from %catch15 to label %next10
next10:
  ret <4 x ptr> shufflevector (<4 x ptr> undef, <4 x ptr> <ptr null, ptr zeroinitializer, ptr null, ptr ptrauth (ptr null, i32 1, i64 1234)>, <4 x i32> zeroinitializer)
}
declare i32 @__C_specific_handler(...)
@local4 = thread_local global i32 0
declare ptr @llvm.threadlocal.address.p0(ptr)
declare void @llvm.stackprotector(ptr, ptr)
declare void @external12()
declare ptr @llvm.objc.retain(ptr)
