; minimized, reaches 2f7b5b93
source_filename = "owner.m"
target datalayout = "e-m:o-i64:64-i128:128-n32:64-S128"
target triple = "arm64-apple-macosx12.0.0"
define void @watch(ptr noundef %object) local_unnamed_addr #0 personality ptr bitcast (ptr @__objc_personality_v0 to ptr) {
entry:
  %weak = alloca ptr, align 8
  %0 = tail call ptr @llvm.objc.retain(ptr %object) nounwind
  %1 = bitcast ptr %weak to ptr
  call void @llvm.lifetime.start.p0i8(i64 8, ptr nonnull %1) nounwind
  %2 = call ptr @llvm.objc.initWeak(ptr nonnull %weak, ptr %object) nounwind
  %3 = tail call ptr @llvm.objc.retain(ptr %2)
  invoke void @use(ptr noundef %object) to label %invoke.cont unwind label %lpad, !clang.arc.no_objc_arc_exceptions !0
invoke.cont:
  call void @llvm.objc.release(ptr %object) nounwind, !clang.imprecise_release !0
  call void @llvm.objc.destroyWeak(ptr nonnull %weak) nounwind
  call void @llvm.lifetime.end(i64 8, ptr nonnull %1) nounwind
  call void @llvm.objc.release(ptr %object) nounwind, !clang.imprecise_release !0
  ret void
lpad:
  %4 = landingpad { ptr, i32 } cleanup
  call void @llvm.objc.destroyWeak(ptr nonnull %weak) nounwind
  call void @llvm.lifetime.end(i64 8, ptr nonnull %1) nounwind
  resume { ptr, i32 } %4
}
declare i32 @__objc_personality_v0(...)
declare ptr @llvm.objc.retain(ptr) nounwind
declare void @llvm.lifetime.start.p0i8(i64 immarg, ptr nocapture) #1
declare ptr @llvm.objc.initWeak(ptr, ptr) nounwind
declare void @use(ptr noundef) local_unnamed_addr #2
declare void @llvm.objc.release(ptr) nounwind
declare void @llvm.objc.destroyWeak(ptr) nounwind
declare void @llvm.lifetime.end(i64 immarg, ptr nocapture) #1
attributes #0 = { ssp uwtable "frame-pointer"="non-leaf" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="apple-m1" "target-features"="+aes,+crc,+crypto,+dotprod,+fp-armv8,+fp16fml,+fullfp16,+lse,+neon,+ras,+rcpc,+rdm,+sha2,+v8.5a,+zcm,+zcz" }
attributes #1 = { memory(argmem: readwrite) mustprogress nofree nosync nounwind willreturn }
attributes #2 = { "frame-pointer"="non-leaf" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="apple-m1" "target-features"="+aes,+crc,+crypto,+dotprod,+fp-armv8,+fp16fml,+fullfp16,+lse,+neon,+ras,+rcpc,+rdm,+sha2,+v8.5a,+zcm,+zcz" }
!llvm.module.flags = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14}
!0 = !{}
!1 = !{i32 1, !"clang.arc.retainAutoreleasedReturnValueMarker", !"mov\09fp, fp\09\09// marker for objc_retainAutoreleaseReturnValue"}
!2 = !{i32 1, !"Objective-C Version", i32 2}
!3 = !{i32 1, !"Objective-C Image Info Version", i32 0}
!4 = !{i32 1, !"Objective-C Image Info Section", !"__DATA,__objc_imageinfo,regular,no_dead_strip"}
!5 = !{i32 1, !"Objective-C Garbage Collection", i8 0}
!6 = !{i32 1, !"Objective-C Class Properties", i32 64}
!7 = !{i32 1, !"wchar_size", i32 4}
!8 = !{i32 1, !"branch-target-enforcement", i32 0}
!9 = !{i32 1, !"sign-return-address", i32 0}
!10 = !{i32 1, !"sign-return-address-all", i32 0}
!11 = !{i32 1, !"sign-return-address-with-bkey", i32 0}
!12 = !{i32 7, !"PIC Level", i32 2}
!13 = !{i32 7, !"uwtable", i32 1}
!14 = !{i32 7, !"frame-pointer", i32 1}
