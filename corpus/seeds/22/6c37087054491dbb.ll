; minimized, reaches 33086d5b
declare void @f0(ptr initializes((0, 4)), ptr initializes((0, 4), (8, 12)), ptr captures(ret: address), ptr captures(address), ptr writeonly, ptr captures(address_is_null), ptr writeonly, ptr captures(address_is_null), ptr readonly, ptr captures(read_provenance), ptr captures(provenance), ptr readnone, ptr dead_on_return, ptr initializes((0, 4), (8, 12)), ptr initializes((0, 4), (-8, -4)), ptr alignstack(8), ptr captures(address, provenance)) "key%n1" "key%n2" "key%n3" "key%n4" "key%n5" "key%n6" "key%n7" "key%n8" "key%n9" "key%n10" "key%n11"
declare hidden ptr @f12(target("spirv.Image", float, 1) noundef noundef, <1 x i32> range(i32 -1, 0) noundef) hot
!llvm.module.flags = !{!13}
define void @f14(i1 %arg15) #16 gc "statepoint-example" personality ptr @__gxx_personality_v0 {
entry:
  %tile17 = call x86_amx @llvm.x86.tilezero.internal(i16 2, i16 3)
  call void @llvm.x86.tilestored64.internal(i16 0, i16 ptrtoint (ptr @g18 to i16), ptr null, i64 3, x86_amx %tile17)
  %v19 = call ptr @llvm.experimental.gc.get.pointer.base.p0.p0(ptr null)
  %token20 = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 7, i32 16, ptr elementtype(void ()) @external22, i32 0, i32 3, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) null), "deopt"(i32 1) ]
  %v23 = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %token20, i32 0, i32 0)
  ret void
}
!13 = !{i32 1, !"Objective-C Garbage Collection", i8 2}
declare i32 @__gxx_personality_v0(...)
attributes #16 = { nounwind nosanitize_coverage }
declare x86_amx @llvm.x86.tilezero.internal(i16, i16)
declare void @llvm.x86.tilestored64.internal(i16, i16, ptr, i64, x86_amx)
@g18 = global i32 zeroinitializer
declare ptr @llvm.experimental.gc.get.pointer.base.p0.p0(ptr)
declare void @external22()
declare token @llvm.experimental.gc.statepoint.p0(i64, i32, ptr, i32, i32, ...)
declare ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token, i32, i32)
