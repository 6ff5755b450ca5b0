; minimized, reaches 33089852
source_filename = "guard.cpp"
target datalayout = "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32-a:0:32-S32"
target triple = "i686-pc-windows-msvc19.20.0"
%struct.Guard = type { i8 }
define dso_local void @"?pass@@YAXXZ"() local_unnamed_addr #0 {
entry:
  %argmem = alloca inalloca <{ %struct.Guard, [3 x i8] }>, align 4
  %0 = getelementptr inbounds <{ %struct.Guard, [3 x i8] }>, ptr %argmem, i32 0, i32 0
  %call = call x86_thiscallcc noundef ptr @"??0Guard@@QAE@XZ"(ptr align 1 dereferenceable(1) noundef nonnull %0)
  call void @"?consume@@YAXUGuard@@@Z"(ptr inalloca(<{ %struct.Guard, [3 x i8] }}>) nonnull %argmem)
  ret void
}
declare dso_local x86_thiscallcc noundef ptr @"??0Guard@@QAE@XZ"(ptr align 1 dereferenceable(1) noundef nonnull returned) unnamed_addr #1
declare dso_local void @"?consume@@YAXUGuard@@@Z"(ptr inalloca(<{ %struct.Guard, [3 x i8] }>)) local_unnamed_addr #1
attributes #0 = { mustprogress "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cx8,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cx8,+x87" "tune-cpu"="generic" }
!llvm.module.flags = !{!0, !1}
!0 = !{i32 1, !"NumRegisterParameters", i32 0}
!1 = !{i32 1, !"wchar_size", i32 2}
