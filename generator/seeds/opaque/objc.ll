source_filename = "owner.m"
target datalayout = "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "arm64-apple-macosx12.0.0"

define ptr @keep(ptr noundef writeonly captures(none) initializes((0, 8)) %slot) local_unnamed_addr #0 {
entry:
  %call1 = tail call ptr @make() [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ], !clang.arc.no_objc_arc_exceptions !15
  tail call void (...) @llvm.objc.clang.arc.noop.use(ptr %call1) #3
  %0 = tail call ptr @llvm.objc.retainAutorelease(ptr %call1) #3
  store ptr %call1, ptr %slot, align 8, !tbaa !16
  %1 = tail call ptr @llvm.objc.autoreleaseReturnValue(ptr %call1) #3
  ret ptr %call1
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare ptr @make() local_unnamed_addr #2

declare ptr @llvm.objc.retainAutoreleasedReturnValue(ptr) #3

declare void @llvm.objc.clang.arc.noop.use(...) #4

declare ptr @llvm.objc.retainAutorelease(ptr returned) #3

declare ptr @llvm.objc.retain(ptr returned) #3

declare void @llvm.objc.release(ptr) #3

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare ptr @llvm.objc.autoreleaseReturnValue(ptr returned) #3

define void @watch(ptr noundef %object) local_unnamed_addr #0 personality ptr @__objc_personality_v0 {
entry:
  %weak = alloca ptr, align 8
  %0 = tail call ptr @llvm.objc.retain(ptr %object) #3
  call void @llvm.lifetime.start.p0(ptr nonnull %weak) #3
  %1 = call ptr @llvm.objc.initWeak(ptr nonnull %weak, ptr %object) #3
  %2 = tail call ptr @llvm.objc.retain(ptr %1)
  invoke void @use(ptr noundef %object)
          to label %invoke.cont unwind label %lpad, !clang.arc.no_objc_arc_exceptions !15

invoke.cont:                                      ; preds = %entry
  call void @llvm.objc.release(ptr %object) #3, !clang.imprecise_release !15
  call void @llvm.objc.destroyWeak(ptr nonnull %weak) #3
  call void @llvm.lifetime.end.p0(ptr nonnull %weak) #3
  call void @llvm.objc.release(ptr %object) #3, !clang.imprecise_release !15
  ret void

lpad:                                             ; preds = %entry
  %3 = landingpad { ptr, i32 }
          cleanup
  call void @llvm.objc.destroyWeak(ptr nonnull %weak) #3
  call void @llvm.lifetime.end.p0(ptr nonnull %weak) #3
  resume { ptr, i32 } %3
}

declare ptr @llvm.objc.initWeak(ptr, ptr) #3

declare void @use(ptr noundef) local_unnamed_addr #2

declare i32 @__objc_personality_v0(...)

declare void @llvm.objc.destroyWeak(ptr) #3

define void @pooled() local_unnamed_addr #0 {
entry:
  %0 = tail call ptr @llvm.objc.autoreleasePoolPush() #3
  %call1 = tail call ptr @make() [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ], !clang.arc.no_objc_arc_exceptions !15
  tail call void (...) @llvm.objc.clang.arc.noop.use(ptr %call1) #3
  tail call void @use(ptr noundef %call1), !clang.arc.no_objc_arc_exceptions !15
  tail call void @llvm.objc.release(ptr %call1) #3, !clang.imprecise_release !15
  tail call void @llvm.objc.autoreleasePoolPop(ptr %0) #3
  ret void
}

declare ptr @llvm.objc.autoreleasePoolPush() #3

declare void @llvm.objc.autoreleasePoolPop(ptr) #3

attributes #0 = { ssp uwtable(sync) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="apple-m1" "target-features"="+aes,+altnzcv,+ccdp,+ccidx,+ccpp,+complxnum,+crc,+dit,+dotprod,+flagm,+fp-armv8,+fp16fml,+fptoint,+fullfp16,+jsconv,+lse,+neon,+pauth,+perfmon,+predres,+ras,+rcpc,+rdm,+sb,+sha2,+sha3,+specrestrict,+ssbs,+v8.1a,+v8.2a,+v8.3a,+v8.4a,+v8a" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="apple-m1" "target-features"="+aes,+altnzcv,+ccdp,+ccidx,+ccpp,+complxnum,+crc,+dit,+dotprod,+flagm,+fp-armv8,+fp16fml,+fptoint,+fullfp16,+jsconv,+lse,+neon,+pauth,+perfmon,+predres,+ras,+rcpc,+rdm,+sb,+sha2,+sha3,+specrestrict,+ssbs,+v8.1a,+v8.2a,+v8.3a,+v8.4a,+v8a" }
attributes #3 = { nounwind }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1, !2, !3, !4, !5, !6, !7, !8, !9, !10}
!llvm.errno.tbaa = !{!11}

!0 = !{i32 1, !"clang.arc.retainAutoreleasedReturnValueMarker", !"mov\09fp, fp\09\09// marker for objc_retainAutoreleaseReturnValue"}
!1 = !{i32 1, !"Objective-C Version", i32 2}
!2 = !{i32 1, !"Objective-C Image Info Version", i32 0}
!3 = !{i32 1, !"Objective-C Image Info Section", !"__DATA,__objc_imageinfo,regular,no_dead_strip"}
!4 = !{i32 1, !"Objective-C Garbage Collection", i8 0}
!5 = !{i32 1, !"Objective-C Class Properties", i32 64}
!6 = !{i32 1, !"Objective-C Enforce ClassRO Pointer Signing", i8 0}
!7 = !{i32 1, !"wchar_size", i32 4}
!8 = !{i32 8, !"PIC Level", i32 2}
!9 = !{i32 7, !"uwtable", i32 1}
!10 = !{i32 7, !"frame-pointer", i32 4}
!11 = !{!12, !12, i64 0}
!12 = !{!"int", !13, i64 0}
!13 = !{!"omnipotent char", !14, i64 0}
!14 = !{!"Simple C/C++ TBAA"}
!15 = !{}
!16 = !{!13, !13, i64 0}
