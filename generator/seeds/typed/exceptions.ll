source_filename = "guard.cpp"
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

%struct.Guard = type { i8 }
%struct.Shape = type { i32 (...)** }

$__clang_call_terminate = comdat any

@_ZTIi = external constant i8*

define dso_local noundef i32 @_Z7attempti(i32 noundef %n) local_unnamed_addr #0 personality i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*) {
entry:
  %guard = alloca %struct.Guard, align 1
  %0 = getelementptr inbounds %struct.Guard, %struct.Guard* %guard, i64 0, i32 0
  call void @llvm.lifetime.start.p0i8(i64 1, i8* nonnull %0) #7
  invoke void @_ZN5GuardC1Ev(%struct.Guard* noundef nonnull align 1 dereferenceable(1) %guard)
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %entry
  invoke void @_Z4worki(i32 noundef %n)
          to label %invoke.cont2 unwind label %lpad1

invoke.cont2:                                     ; preds = %invoke.cont
  call void @_ZN5GuardD1Ev(%struct.Guard* noundef nonnull align 1 dereferenceable(1) %guard) #7
  call void @llvm.lifetime.end.p0i8(i64 1, i8* nonnull %0) #7
  br label %return

lpad:                                             ; preds = %entry
  %1 = landingpad { i8*, i32 }
          catch i8* bitcast (i8** @_ZTIi to i8*)
          catch i8* null
  br label %ehcleanup

lpad1:                                            ; preds = %invoke.cont
  %2 = landingpad { i8*, i32 }
          catch i8* bitcast (i8** @_ZTIi to i8*)
          catch i8* null
  call void @_ZN5GuardD1Ev(%struct.Guard* noundef nonnull align 1 dereferenceable(1) %guard) #7
  br label %ehcleanup

ehcleanup:                                        ; preds = %lpad1, %lpad
  %.pn = phi { i8*, i32 } [ %2, %lpad1 ], [ %1, %lpad ]
  %ehselector.slot.0 = extractvalue { i8*, i32 } %.pn, 1
  %exn.slot.0 = extractvalue { i8*, i32 } %.pn, 0
  call void @llvm.lifetime.end.p0i8(i64 1, i8* nonnull %0) #7
  %3 = call i32 @llvm.eh.typeid.for(i8* bitcast (i8** @_ZTIi to i8*)) #7
  %matches = icmp eq i32 %ehselector.slot.0, %3
  %4 = call i8* @__cxa_begin_catch(i8* %exn.slot.0) #7
  br i1 %matches, label %catch6, label %catch

catch6:                                           ; preds = %ehcleanup
  %5 = bitcast i8* %4 to i32*
  %6 = load i32, i32* %5, align 4, !tbaa !9
  call void @__cxa_end_catch() #7
  br label %return

catch:                                            ; preds = %ehcleanup
  invoke void @__cxa_rethrow() #8
          to label %unreachable unwind label %lpad3

lpad3:                                            ; preds = %catch
  %7 = landingpad { i8*, i32 }
          cleanup
  invoke void @__cxa_end_catch()
          to label %eh.resume unwind label %terminate.lpad

return:                                           ; preds = %invoke.cont2, %catch6
  %retval.0 = phi i32 [ 0, %invoke.cont2 ], [ %6, %catch6 ]
  ret i32 %retval.0

eh.resume:                                        ; preds = %lpad3
  resume { i8*, i32 } %7

terminate.lpad:                                   ; preds = %lpad3
  %8 = landingpad { i8*, i32 }
          catch i8* null
  %9 = extractvalue { i8*, i32 } %8, 0
  call void @__clang_call_terminate(i8* %9) #9
  unreachable

unreachable:                                      ; preds = %catch
  unreachable
}

declare void @llvm.lifetime.start.p0i8(i64 immarg, i8* nocapture) #1

declare void @_ZN5GuardC1Ev(%struct.Guard* noundef nonnull align 1 dereferenceable(1)) unnamed_addr #2

declare i32 @__gxx_personality_v0(...)

declare void @_Z4worki(i32 noundef) local_unnamed_addr #2

declare void @_ZN5GuardD1Ev(%struct.Guard* noundef nonnull align 1 dereferenceable(1)) unnamed_addr #3

declare void @llvm.lifetime.end.p0i8(i64 immarg, i8* nocapture) #1

declare i32 @llvm.eh.typeid.for(i8*) #4

declare i8* @__cxa_begin_catch(i8*) local_unnamed_addr

declare void @__cxa_rethrow() local_unnamed_addr

declare void @__cxa_end_catch() local_unnamed_addr

define linkonce_odr hidden void @__clang_call_terminate(i8* %0) local_unnamed_addr #5 comdat {
  %2 = call i8* @__cxa_begin_catch(i8* %0) #7
  call void @_ZSt9terminatev() #9
  unreachable
}

declare void @_ZSt9terminatev() local_unnamed_addr

define dso_local void @_Z6nestedv() local_unnamed_addr #0 personality i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*) {
entry:
  %guard = alloca %struct.Guard, align 1
  invoke void @_Z4worki(i32 noundef 1)
          to label %try.cont12 unwind label %lpad

lpad:                                             ; preds = %entry
  %0 = landingpad { i8*, i32 }
          catch i8* null
  %1 = extractvalue { i8*, i32 } %0, 0
  %2 = call i8* @__cxa_begin_catch(i8* %1) #7
  %3 = getelementptr inbounds %struct.Guard, %struct.Guard* %guard, i64 0, i32 0
  call void @llvm.lifetime.start.p0i8(i64 1, i8* nonnull %3) #7
  invoke void @_ZN5GuardC1Ev(%struct.Guard* noundef nonnull align 1 dereferenceable(1) %guard)
          to label %invoke.cont2 unwind label %lpad1

invoke.cont2:                                     ; preds = %lpad
  invoke void @_Z4worki(i32 noundef 2)
          to label %try.cont unwind label %lpad3

lpad1:                                            ; preds = %lpad
  %4 = landingpad { i8*, i32 }
          cleanup
  %5 = extractvalue { i8*, i32 } %4, 0
  %6 = extractvalue { i8*, i32 } %4, 1
  br label %ehcleanup9

lpad3:                                            ; preds = %invoke.cont2
  %7 = landingpad { i8*, i32 }
          cleanup
          catch i8* bitcast (i8** @_ZTIi to i8*)
  %8 = extractvalue { i8*, i32 } %7, 0
  %9 = extractvalue { i8*, i32 } %7, 1
  %10 = call i32 @llvm.eh.typeid.for(i8* bitcast (i8** @_ZTIi to i8*)) #7
  %matches = icmp eq i32 %9, %10
  br i1 %matches, label %catch5, label %ehcleanup

catch5:                                           ; preds = %lpad3
  %11 = call i8* @__cxa_begin_catch(i8* %8) #7
  invoke void @_Z4worki(i32 noundef 3)
          to label %invoke.cont8 unwind label %lpad7

invoke.cont8:                                     ; preds = %catch5
  call void @__cxa_end_catch() #7
  br label %try.cont

try.cont:                                         ; preds = %invoke.cont2, %invoke.cont8
  call void @_ZN5GuardD1Ev(%struct.Guard* noundef nonnull align 1 dereferenceable(1) %guard) #7
  call void @llvm.lifetime.end.p0i8(i64 1, i8* nonnull %3) #7
  call void @__cxa_end_catch()
  br label %try.cont12

try.cont12:                                       ; preds = %entry, %try.cont
  ret void

lpad7:                                            ; preds = %catch5
  %12 = landingpad { i8*, i32 }
          cleanup
  %13 = extractvalue { i8*, i32 } %12, 0
  %14 = extractvalue { i8*, i32 } %12, 1
  call void @__cxa_end_catch() #7
  br label %ehcleanup

ehcleanup:                                        ; preds = %lpad7, %lpad3
  %ehselector.slot.0 = phi i32 [ %14, %lpad7 ], [ %9, %lpad3 ]
  %exn.slot.0 = phi i8* [ %13, %lpad7 ], [ %8, %lpad3 ]
  call void @_ZN5GuardD1Ev(%struct.Guard* noundef nonnull align 1 dereferenceable(1) %guard) #7
  br label %ehcleanup9

ehcleanup9:                                       ; preds = %ehcleanup, %lpad1
  %ehselector.slot.1 = phi i32 [ %ehselector.slot.0, %ehcleanup ], [ %6, %lpad1 ]
  %exn.slot.1 = phi i8* [ %exn.slot.0, %ehcleanup ], [ %5, %lpad1 ]
  call void @llvm.lifetime.end.p0i8(i64 1, i8* nonnull %3) #7
  invoke void @__cxa_end_catch()
          to label %eh.resume unwind label %terminate.lpad

eh.resume:                                        ; preds = %ehcleanup9
  %lpad.val = insertvalue { i8*, i32 } undef, i8* %exn.slot.1, 0
  %lpad.val15 = insertvalue { i8*, i32 } %lpad.val, i32 %ehselector.slot.1, 1
  resume { i8*, i32 } %lpad.val15

terminate.lpad:                                   ; preds = %ehcleanup9
  %15 = landingpad { i8*, i32 }
          catch i8* null
  %16 = extractvalue { i8*, i32 } %15, 0
  call void @__clang_call_terminate(i8* %16) #9
  unreachable
}

define dso_local noundef i32 @_Z7measureRK5Shape(%struct.Shape* noundef nonnull align 8 dereferenceable(8) %shape) local_unnamed_addr #6 personality i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*) {
entry:
  %0 = bitcast %struct.Shape* %shape to i32 (%struct.Shape*)***
  %vtable = load i32 (%struct.Shape*)**, i32 (%struct.Shape*)*** %0, align 8, !tbaa !13
  %1 = load i32 (%struct.Shape*)*, i32 (%struct.Shape*)** %vtable, align 8
  %call = invoke noundef i32 %1(%struct.Shape* noundef nonnull align 8 dereferenceable(8) %shape)
          to label %invoke.cont unwind label %terminate.lpad

invoke.cont:                                      ; preds = %entry
  ret i32 %call

terminate.lpad:                                   ; preds = %entry
  %2 = landingpad { i8*, i32 }
          catch i8* null
  %3 = extractvalue { i8*, i32 } %2, 0
  call void @__clang_call_terminate(i8* %3) #9
  unreachable
}

define dso_local void @_Z4passv() local_unnamed_addr #0 personality i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*) {
entry:
  %agg.tmp = alloca %struct.Guard, align 1
  call void @_ZN5GuardC1Ev(%struct.Guard* noundef nonnull align 1 dereferenceable(1) %agg.tmp)
  invoke void @_Z7consume5Guard(%struct.Guard* noundef nonnull %agg.tmp)
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %entry
  call void @_ZN5GuardD1Ev(%struct.Guard* noundef nonnull align 1 dereferenceable(1) %agg.tmp) #7
  ret void

lpad:                                             ; preds = %entry
  %0 = landingpad { i8*, i32 }
          cleanup
  call void @_ZN5GuardD1Ev(%struct.Guard* noundef nonnull align 1 dereferenceable(1) %agg.tmp) #7
  resume { i8*, i32 } %0
}

declare void @_Z7consume5Guard(%struct.Guard* noundef) local_unnamed_addr #2

attributes #0 = { mustprogress uwtable "frame-pointer"="non-leaf" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+neon,+v8a" }
attributes #1 = { argmemonly mustprogress nofree nosync nounwind willreturn }
attributes #2 = { "frame-pointer"="non-leaf" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+neon,+v8a" }
attributes #3 = { nounwind "frame-pointer"="non-leaf" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+neon,+v8a" }
attributes #4 = { nofree nosync nounwind readnone }
attributes #5 = { noinline noreturn nounwind }
attributes #6 = { mustprogress nounwind uwtable "frame-pointer"="non-leaf" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+neon,+v8a" }
attributes #7 = { nounwind }
attributes #8 = { noreturn }
attributes #9 = { noreturn nounwind }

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
!9 = !{!10, !10, i64 0}
!10 = !{!"int", !11, i64 0}
!11 = !{!"omnipotent char", !12, i64 0}
!12 = !{!"Simple C++ TBAA"}
!13 = !{!14, !14, i64 0}
!14 = !{!"vtable pointer", !12, i64 0}
