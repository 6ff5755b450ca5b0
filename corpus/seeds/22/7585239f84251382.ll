; minimized, reaches 33089e09
define range(i1 -1, 0) i1 @f0(ptr %0) unnamed_addr sanitize_thread {
  %2 = call <5 x i32> @llvm.masked.load.v5i32.p0(ptr %0, i32 4, <5 x i1> zeroinitializer, <5 x i32> zeroinitializer)
  %3 = load ptr, ptr %0, !dereferenceable_or_null !0
  call void @external5(float -2.5)
  ret i1 false
}
declare <5 x i32> @llvm.masked.load.v5i32.p0(ptr, i32, <5 x i1>, <5 x i32>)
!0 = !{i64 8, null}
declare target( i8, 2) @external5(i1)
