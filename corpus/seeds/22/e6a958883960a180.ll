; reaches b9b49e29 b9b49eed
source_filename = "guard.cpp"
target datalayout = "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32-a:0:32-S32"
target triple = "i686-pc-windows-msvc19.20.0"
define dso_local noundef i32 @"?measure@@YAHABUShape@@@Z"(ptr align 4 dereferenceable(4) noundef nonnull %shape) local_unnamed_addr #0 personality ptr bitcast (ptr @__CxxFrameHandler3 to ptr) {
entry:
  %0 = bitcast ptr %shape to ptr
  %vtable = load ptr, ptr %0, align 4, ptr %vtable, !tbaa !0
  %1 = load ptr, ptr %vtable, align 4
  %call = invoke x86_thiscallcc noundef i32 %1(ptr align 4 dereferenceable(4) noundef nonnull %"shape\) to label %invoke.cont unwind label %terminate
invoke.cont:
  ret i32 %call
terminate:
  %2 = cleanuppad within none []
  call void @__std_terminate() noreturn nounwind [ "funclet"(token %2) ]
  unreachable
}
declare dso_local i32 @__CxxFrameHandler3(...)
declare dso_local void @__std_terminate() local_unnamed_addr
attributes #0 = { mustprogress nounwind "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cx8,+x87" "tune-cpu"="generic" }
!llvm.module.flags = !{!1, !2}
!0 = !{!3, !3, i64 0}
!1 = !{i32 1, !"NumRegisterParameters", i32 0}
!2 = !{i32 1, !"wchar_size", i32 2}
!3 = !{!"vtable pointer", !4, i64 0}
!4 = !{!"Simple C++ TBAA"}
