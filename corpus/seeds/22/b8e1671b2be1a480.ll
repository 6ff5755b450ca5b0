; minimized, reaches 3307bbd0
source_filename = "guard.cpp"
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"
%struct.Guard = type { i8 }
attributes #2 = { nounwind "frame-pointer"="non-leaf" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+neon,+v8a" }
define dso_local void @_Z4passv() local_unnamed_addr #0 personality ptr bitcast (ptr @__gxx_personality_v0 to ptr) {
entry:
  %agg.tmp = alloca %struct.Guard, align 1
  call void @_ZN5GuardC1Ev(ptr align 1 dereferenceable(1) noundef nonnull %agg.tmp)
  invoke void @_Z7consume5Guard(ptr noundef nonnull %agg.tmp) to label %invoke.cont unwind label %lpad
invoke.cont:
  call void @_ZN5GuardD1Ev(ptr align 1 dereferenceable(1) noundef nonnull %agg.tmp) nounwind
  ret void
lpad:
  %0 = landingpad { ptr, i32 } cleanup
  call void @_ZN5GuardD1Ev(ptr align 1 dereferenceable(1) noundef nonnull %agg.tmp) nounwind
  resume { ptr, i32 } %0
}
declare i32 @__gxx_personality_v0(...)
declare void @_ZN5GuardC1Ev(ptr align 1 dereferenceable(1) noundef nonnull) unnamed_addr #1
declare void @_Z7consume5Guard(ptr noundef) local_unnamed_addr #1
declare void @_ZN5GuardD1Ev(ptr align 1 dereferenceable(1) noundef nonnull) unnamed_addr #2
attributes #0 = { mustprogress uwtable "frame-pointer"="non-leaf" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+neon,+v8a" }
attributes #1 = { "frame-pointer"="non-leaf" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+neon,+v8a" }
!llvm.module.flags = !{!0, !1, !2, !3, !4, !5, !6, !7, !8}
!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"branch-target-enforcement", i32 0}
!2 = !{i32 1, !"sign-return-address", i32 0}
!3 = !{i32 1, !"sign-return-address-all", i32 0}
!4 = !{i32 1, !"sign-return-address-with-bkey", i32 0}
!5 = !{i32 7, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 1}
!8 = !{i32 7, !"frame-pointer", i32 1}
