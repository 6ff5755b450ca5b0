; minimized, reaches 3307a89f
source_filename = "guard.cpp"
target datalayout = "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32"
target triple = "i686-pc-windows-msvc19.33.0"
%0.7 = type { i8 }
define dso_local void @"?pass@@YAXXZ"() local_unnamed_addr #0 {
  %1 = alloca inalloca <{ %0.7, [3 x i8] }>, align 4
  %2 = call x86_thiscallcc noundef ptr @"??0Guard@@QAE@XZ"(ptr align 1 dereferenceable(1) noundef nonnull %1)
  call void @"?consume@@YAXUGuard@@@Z"(ptr inalloca(<{ %0.7, [3 x i8] }>) nonnull %1), !llvm.loop !6
  ret void
}
declare dso_local x86_thiscallcc noundef ptr @"??0Guard@@QAE@XZ"(ptr align 1 dereferenceable(1) noundef nonnull returned) unnamed_addr #1
declare dso_local void @"?consume@@YAXUGuard@@@Z"(ptr inalloca(<{ %0.7, [3 x i8] }>)) local_unnamed_addr #1
attributes #0 = { mustprogress "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!1, !2, !3, !4}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !4, isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !{i32 1, !"NumRegisterParameters", i32 0}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 1, !"wchar_size", i32 2}
!4 = !{i32 1, !"MaxTLSAlign", i32 65536}
!5 = !DIFile(filename: "guard.cpp", directory: "/src")
!6 = !{ptr @"?pass@@YAXXZ", null}
