source_filename = "owner.m"
target datalayout = "e-m:o-i64:64-i128:128-n32:64-S128"
target triple = "arm64-apple-macosx12.0.0"

define i8* @keep(i8** nocapture noundef writeonly %slot) local_unnamed_addr #0 {
entry:
  %call1 = call i8* @make() [ "clang.arc.attachedcall"(i8* (i8*)* @llvm.objc.retainAutoreleasedReturnValue) ], !clang.arc.no_objc_arc_exceptions !14
  call void (...) @llvm.objc.clang.arc.noop.use(i8* %call1) #3
  %0 = call i8* @llvm.objc.retainAutorelease(i8* %call1) #3
  store i8* %call1, i8** %slot, align 8, !tbaa !15
  %1 = tail call i8* @llvm.objc.autoreleaseReturnValue(i8* %call1) #3
  ret i8* %call1
}

declare void @llvm.lifetime.start.p0i8(i64 immarg, i8* nocapture) #1

declare i8* @make() local_unnamed_addr #2

declare i8* @llvm.objc.retainAutoreleasedReturnValue(i8*) #3

declare void @llvm.objc.clang.arc.noop.use(...) #4

declare i8* @llvm.objc.retainAutorelease(i8*) #3

declare i8* @llvm.objc.retain(i8*) #3

declare void @llvm.objc.release(i8*) #3

declare void @llvm.lifetime.end.p0i8(i64 immarg, i8* nocapture) #1

declare i8* @llvm.objc.autoreleaseReturnValue(i8*) #3

define void @watch(i8* noundef %object) local_unnamed_addr #0 personality i8* bitcast (i32 (...)* @__objc_personality_v0 to i8*) {
entry:
  %weak = alloca i8*, align 8
  %0 = tail call i8* @llvm.objc.retain(i8* %object) #3
  %1 = bitcast i8** %weak to i8*
  call void @llvm.lifetime.start.p0i8(i64 8, i8* nonnull %1) #3
  %2 = call i8* @llvm.objc.initWeak(i8** nonnull %weak, i8* %object) #3
  %3 = tail call i8* @llvm.objc.retain(i8* %2)
  invoke void @use(i8* noundef %object)
          to label %invoke.cont unwind label %lpad, !clang.arc.no_objc_arc_exceptions !14

invoke.cont:                                      ; preds = %entry
  call void @llvm.objc.release(i8* %object) #3, !clang.imprecise_release !14
  call void @llvm.objc.destroyWeak(i8** nonnull %weak) #3
  call void @llvm.lifetime.end.p0i8(i64 8, i8* nonnull %1) #3
  call void @llvm.objc.release(i8* %object) #3, !clang.imprecise_release !14
  ret void

lpad:                                             ; preds = %entry
  %4 = landingpad { i8*, i32 }
          cleanup
  call void @llvm.objc.destroyWeak(i8** nonnull %weak) #3
  call void @llvm.lifetime.end.p0i8(i64 8, i8* nonnull %1) #3
  resume { i8*, i32 } %4
}

declare i8* @llvm.objc.initWeak(i8**, i8*) #3

declare void @use(i8* noundef) local_unnamed_addr #2

declare i32 @__objc_personality_v0(...)

declare void @llvm.objc.destroyWeak(i8**) #3

define void @pooled() local_unnamed_addr #0 {
entry:
  %0 = call i8* @llvm.objc.autoreleasePoolPush() #3
  %call1 = call i8* @make() [ "clang.arc.attachedcall"(i8* (i8*)* @llvm.objc.retainAutoreleasedReturnValue) ], !clang.arc.no_objc_arc_exceptions !14
  call void (...) @llvm.objc.clang.arc.noop.use(i8* %call1) #3
  call void @use(i8* noundef %call1), !clang.arc.no_objc_arc_exceptions !14
  call void @llvm.objc.release(i8* %call1) #3, !clang.imprecise_release !14
  call void @llvm.objc.autoreleasePoolPop(i8* %0) #3
  ret void
}

declare i8* @llvm.objc.autoreleasePoolPush() #3

declare void @llvm.objc.autoreleasePoolPop(i8*) #3

attributes #0 = { ssp uwtable "frame-pointer"="non-leaf" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="apple-m1" "target-features"="+aes,+crc,+crypto,+dotprod,+fp-armv8,+fp16fml,+fullfp16,+lse,+neon,+ras,+rcpc,+rdm,+sha2,+v8.5a,+zcm,+zcz" }
attributes #1 = { argmemonly mustprogress nofree nosync nounwind willreturn }
attributes #2 = { "frame-pointer"="non-leaf" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="apple-m1" "target-features"="+aes,+crc,+crypto,+dotprod,+fp-armv8,+fp16fml,+fullfp16,+lse,+neon,+ras,+rcpc,+rdm,+sha2,+v8.5a,+zcm,+zcz" }
attributes #3 = { nounwind }
attributes #4 = { inaccessiblememonly mustprogress nofree nosync nounwind willreturn }

!llvm.module.flags = !{!0, !1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13}

!0 = !{i32 1, !"clang.arc.retainAutoreleasedReturnValueMarker", !"mov\09fp, fp\09\09// marker for objc_retainAutoreleaseReturnValue"}
!1 = !{i32 1, !"Objective-C Version", i32 2}
!2 = !{i32 1, !"Objective-C Image Info Version", i32 0}
!3 = !{i32 1, !"Objective-C Image Info Section", !"__DATA,__objc_imageinfo,regular,no_dead_strip"}
!4 = !{i32 1, !"Objective-C Garbage Collection", i8 0}
!5 = !{i32 1, !"Objective-C Class Properties", i32 64}
!6 = !{i32 1, !"wchar_size", i32 4}
!7 = !{i32 1, !"branch-target-enforcement", i32 0}
!8 = !{i32 1, !"sign-return-address", i32 0}
!9 = !{i32 1, !"sign-return-address-all", i32 0}
!10 = !{i32 1, !"sign-return-address-with-bkey", i32 0}
!11 = !{i32 7, !"PIC Level", i32 2}
!12 = !{i32 7, !"uwtable", i32 1}
!13 = !{i32 7, !"frame-pointer", i32 1}
!14 = !{}
!15 = !{!16, !16, i64 0}
!16 = !{!"omnipotent char", !17, i64 0}
!17 = !{!"Simple C/C++ TBAA"}
