source_filename = "guard.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

%struct.Guard = type { i8 }

$__clang_call_terminate = comdat any

@_ZTIi = external constant ptr

define dso_local noundef i32 @_Z7attempti(i32 noundef %n) local_unnamed_addr #0 personality ptr @__gxx_personality_v0 {
entry:
  %guard = alloca %struct.Guard, align 1
  call void @llvm.lifetime.start.p0(ptr nonnull %guard) #8
  invoke void @_ZN5GuardC1Ev(ptr noundef nonnull align 1 dereferenceable(1) %guard)
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %entry
  invoke void @_Z4worki(i32 noundef %n)
          to label %invoke.cont2 unwind label %lpad1

invoke.cont2:                                     ; preds = %invoke.cont
  call void @_ZN5GuardD1Ev(ptr noundef nonnull align 1 dereferenceable(1) %guard) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %guard) #8
  br label %return

lpad:                                             ; preds = %entry
  %0 = landingpad { ptr, i32 }
          catch ptr @_ZTIi
          catch ptr null
  br label %ehcleanup

lpad1:                                            ; preds = %invoke.cont
  %1 = landingpad { ptr, i32 }
          catch ptr @_ZTIi
          catch ptr null
  call void @_ZN5GuardD1Ev(ptr noundef nonnull align 1 dereferenceable(1) %guard) #8
  br label %ehcleanup

ehcleanup:                                        ; preds = %lpad1, %lpad
  %.pn = phi { ptr, i32 } [ %1, %lpad1 ], [ %0, %lpad ]
  %ehselector.slot.0 = extractvalue { ptr, i32 } %.pn, 1
  %exn.slot.0 = extractvalue { ptr, i32 } %.pn, 0
  call void @llvm.lifetime.end.p0(ptr nonnull %guard) #8
  %2 = call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTIi) #8
  %matches = icmp eq i32 %ehselector.slot.0, %2
  %3 = call ptr @__cxa_begin_catch(ptr %exn.slot.0) #8
  br i1 %matches, label %catch6, label %catch

catch6:                                           ; preds = %ehcleanup
  %4 = load i32, ptr %3, align 4, !tbaa !5
  call void @__cxa_end_catch() #8
  br label %return

catch:                                            ; preds = %ehcleanup
  invoke void @__cxa_rethrow() #9
          to label %unreachable unwind label %lpad3

lpad3:                                            ; preds = %catch
  %5 = landingpad { ptr, i32 }
          cleanup
  invoke void @__cxa_end_catch()
          to label %eh.resume unwind label %terminate.lpad

return:                                           ; preds = %invoke.cont2, %catch6
  %retval.0 = phi i32 [ 0, %invoke.cont2 ], [ %4, %catch6 ]
  ret i32 %retval.0

eh.resume:                                        ; preds = %lpad3
  resume { ptr, i32 } %5

terminate.lpad:                                   ; preds = %lpad3
  %6 = landingpad { ptr, i32 }
          catch ptr null
  %7 = extractvalue { ptr, i32 } %6, 0
  call void @__clang_call_terminate(ptr %7) #10
  unreachable

unreachable:                                      ; preds = %catch
  unreachable
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare void @_ZN5GuardC1Ev(ptr noundef nonnull align 1 dereferenceable(1)) unnamed_addr #2

declare i32 @__gxx_personality_v0(...)

declare void @_Z4worki(i32 noundef) local_unnamed_addr #2

declare void @_ZN5GuardD1Ev(ptr noundef nonnull align 1 dereferenceable(1)) unnamed_addr #3

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare i32 @llvm.eh.typeid.for.p0(ptr) #4

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare void @__cxa_rethrow() local_unnamed_addr

declare void @__cxa_end_catch() local_unnamed_addr

define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) local_unnamed_addr #5 comdat {
  %2 = tail call ptr @__cxa_begin_catch(ptr %0) #8
  tail call void @_ZSt9terminatev() #10
  unreachable
}

declare void @_ZSt9terminatev() local_unnamed_addr #6

define dso_local void @_Z6nestedv() local_unnamed_addr #0 personality ptr @__gxx_personality_v0 {
entry:
  %guard = alloca %struct.Guard, align 1
  invoke void @_Z4worki(i32 noundef 1)
          to label %try.cont12 unwind label %lpad

lpad:                                             ; preds = %entry
  %0 = landingpad { ptr, i32 }
          catch ptr null
  %1 = extractvalue { ptr, i32 } %0, 0
  %2 = tail call ptr @__cxa_begin_catch(ptr %1) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %guard) #8
  invoke void @_ZN5GuardC1Ev(ptr noundef nonnull align 1 dereferenceable(1) %guard)
          to label %invoke.cont2 unwind label %lpad1

invoke.cont2:                                     ; preds = %lpad
  invoke void @_Z4worki(i32 noundef 2)
          to label %try.cont unwind label %lpad3

lpad1:                                            ; preds = %lpad
  %3 = landingpad { ptr, i32 }
          cleanup
  %4 = extractvalue { ptr, i32 } %3, 0
  %5 = extractvalue { ptr, i32 } %3, 1
  br label %ehcleanup9

lpad3:                                            ; preds = %invoke.cont2
  %6 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTIi
  %7 = extractvalue { ptr, i32 } %6, 0
  %8 = extractvalue { ptr, i32 } %6, 1
  %9 = call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTIi) #8
  %matches = icmp eq i32 %8, %9
  br i1 %matches, label %catch5, label %ehcleanup

catch5:                                           ; preds = %lpad3
  %10 = call ptr @__cxa_begin_catch(ptr %7) #8
  invoke void @_Z4worki(i32 noundef 3)
          to label %invoke.cont8 unwind label %lpad7

invoke.cont8:                                     ; preds = %catch5
  call void @__cxa_end_catch() #8
  br label %try.cont

try.cont:                                         ; preds = %invoke.cont2, %invoke.cont8
  call void @_ZN5GuardD1Ev(ptr noundef nonnull align 1 dereferenceable(1) %guard) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %guard) #8
  call void @__cxa_end_catch()
  br label %try.cont12

try.cont12:                                       ; preds = %entry, %try.cont
  ret void

lpad7:                                            ; preds = %catch5
  %11 = landingpad { ptr, i32 }
          cleanup
  %12 = extractvalue { ptr, i32 } %11, 0
  %13 = extractvalue { ptr, i32 } %11, 1
  call void @__cxa_end_catch() #8
  br label %ehcleanup

ehcleanup:                                        ; preds = %lpad7, %lpad3
  %ehselector.slot.0 = phi i32 [ %13, %lpad7 ], [ %8, %lpad3 ]
  %exn.slot.0 = phi ptr [ %12, %lpad7 ], [ %7, %lpad3 ]
  call void @_ZN5GuardD1Ev(ptr noundef nonnull align 1 dereferenceable(1) %guard) #8
  br label %ehcleanup9

ehcleanup9:                                       ; preds = %ehcleanup, %lpad1
  %ehselector.slot.1 = phi i32 [ %ehselector.slot.0, %ehcleanup ], [ %5, %lpad1 ]
  %exn.slot.1 = phi ptr [ %exn.slot.0, %ehcleanup ], [ %4, %lpad1 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %guard) #8
  invoke void @__cxa_end_catch()
          to label %eh.resume unwind label %terminate.lpad

eh.resume:                                        ; preds = %ehcleanup9
  %lpad.val = insertvalue { ptr, i32 } poison, ptr %exn.slot.1, 0
  %lpad.val15 = insertvalue { ptr, i32 } %lpad.val, i32 %ehselector.slot.1, 1
  resume { ptr, i32 } %lpad.val15

terminate.lpad:                                   ; preds = %ehcleanup9
  %14 = landingpad { ptr, i32 }
          catch ptr null
  %15 = extractvalue { ptr, i32 } %14, 0
  call void @__clang_call_terminate(ptr %15) #10
  unreachable
}

define dso_local noundef i32 @_Z7measureRK5Shape(ptr noundef nonnull align 8 dereferenceable(8) %shape) local_unnamed_addr #7 personality ptr @__gxx_personality_v0 {
entry:
  %vtable = load ptr, ptr %shape, align 8, !tbaa !9
  %0 = load ptr, ptr %vtable, align 8
  %call = invoke noundef i32 %0(ptr noundef nonnull align 8 dereferenceable(8) %shape)
          to label %invoke.cont unwind label %terminate.lpad

invoke.cont:                                      ; preds = %entry
  ret i32 %call

terminate.lpad:                                   ; preds = %entry
  %1 = landingpad { ptr, i32 }
          catch ptr null
  %2 = extractvalue { ptr, i32 } %1, 0
  tail call void @__clang_call_terminate(ptr %2) #10
  unreachable
}

define dso_local void @_Z4passv() local_unnamed_addr #0 personality ptr @__gxx_personality_v0 {
entry:
  %agg.tmp = alloca %struct.Guard, align 1
  call void @_ZN5GuardC1Ev(ptr noundef nonnull align 1 dereferenceable(1) %agg.tmp)
  invoke void @_Z7consume5Guard(ptr noundef nonnull %agg.tmp)
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %entry
  call void @_ZN5GuardD1Ev(ptr noundef nonnull align 1 dereferenceable(1) %agg.tmp) #8
  ret void

lpad:                                             ; preds = %entry
  %0 = landingpad { ptr, i32 }
          cleanup
  call void @_ZN5GuardD1Ev(ptr noundef nonnull align 1 dereferenceable(1) %agg.tmp) #8
  resume { ptr, i32 } %0
}

declare void @_Z7consume5Guard(ptr noundef) local_unnamed_addr #2

attributes #0 = { mustprogress uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #3 = { nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #4 = { nofree nosync nounwind memory(none) }
attributes #5 = { noinline noreturn nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #6 = { cold nofree noreturn }
attributes #7 = { mustprogress nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #8 = { nounwind }
attributes #9 = { noreturn }
attributes #10 = { noreturn nounwind }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.errno.tbaa = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 4}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = !{!10, !10, i64 0}
!10 = !{!"vtable pointer", !8, i64 0}
