source_filename = "guard.cpp"
target datalayout = "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32-a:0:32-S32"
target triple = "i686-pc-windows-msvc19.20.0"

%rtti.TypeDescriptor2 = type { i8**, i8*, [3 x i8] }
%struct.Guard = type { i8 }
%eh.ThrowInfo = type { i32, i8*, i8*, i8* }
%struct.Shape = type { i32 (...)** }

$"??_R0H@8" = comdat any

@"??_7type_info@@6B@" = external constant i8*
@"??_R0H@8" = linkonce_odr global %rtti.TypeDescriptor2 { i8** @"??_7type_info@@6B@", i8* null, [3 x i8] c".H\00" }, comdat

define dso_local noundef i32 @"?attempt@@YAHH@Z"(i32 noundef %n) local_unnamed_addr #0 personality i8* bitcast (i32 (...)* @__CxxFrameHandler3 to i8*) {
entry:
  %guard = alloca %struct.Guard, align 1
  %code = alloca i32, align 4
  %0 = getelementptr inbounds %struct.Guard, %struct.Guard* %guard, i32 0, i32 0
  call void @llvm.lifetime.start.p0i8(i64 1, i8* nonnull %0) #5
  %call = invoke x86_thiscallcc noundef %struct.Guard* @"??0Guard@@QAE@XZ"(%struct.Guard* noundef nonnull align 1 dereferenceable(1) %guard)
          to label %invoke.cont unwind label %catch.dispatch

invoke.cont:                                      ; preds = %entry
  invoke void @"?work@@YAXH@Z"(i32 noundef %n)
          to label %invoke.cont1 unwind label %ehcleanup

invoke.cont1:                                     ; preds = %invoke.cont
  call x86_thiscallcc void @"??1Guard@@QAE@XZ"(%struct.Guard* noundef nonnull align 1 dereferenceable(1) %guard) #5
  call void @llvm.lifetime.end.p0i8(i64 1, i8* nonnull %0) #5
  br label %return

ehcleanup:                                        ; preds = %invoke.cont
  %1 = cleanuppad within none []
  call x86_thiscallcc void @"??1Guard@@QAE@XZ"(%struct.Guard* noundef nonnull align 1 dereferenceable(1) %guard) #5 [ "funclet"(token %1) ]
  cleanupret from %1 unwind label %catch.dispatch

catch.dispatch:                                   ; preds = %entry, %ehcleanup
  %2 = catchswitch within none [label %catch3, label %catch] unwind to caller

catch3:                                           ; preds = %catch.dispatch
  %3 = catchpad within %2 [%rtti.TypeDescriptor2* @"??_R0H@8", i32 0, i32* %code]
  %4 = load i32, i32* %code, align 4, !tbaa !2
  catchret from %3 to label %return

catch:                                            ; preds = %catch.dispatch
  %5 = catchpad within %2 [i8* null, i32 64, i8* null]
  call void @_CxxThrowException(i8* null, %eh.ThrowInfo* null) #6 [ "funclet"(token %5) ]
  unreachable

return:                                           ; preds = %catch3, %invoke.cont1
  %retval.0 = phi i32 [ 0, %invoke.cont1 ], [ %4, %catch3 ]
  ret i32 %retval.0
}

declare void @llvm.lifetime.start.p0i8(i64 immarg, i8* nocapture) #1

declare dso_local x86_thiscallcc noundef %struct.Guard* @"??0Guard@@QAE@XZ"(%struct.Guard* noundef nonnull returned align 1 dereferenceable(1)) unnamed_addr #2

declare dso_local i32 @__CxxFrameHandler3(...)

declare dso_local void @"?work@@YAXH@Z"(i32 noundef) local_unnamed_addr #2

declare dso_local x86_thiscallcc void @"??1Guard@@QAE@XZ"(%struct.Guard* noundef nonnull align 1 dereferenceable(1)) unnamed_addr #3

declare void @llvm.lifetime.end.p0i8(i64 immarg, i8* nocapture) #1

declare dso_local x86_stdcallcc void @_CxxThrowException(i8*, %eh.ThrowInfo*) local_unnamed_addr

define dso_local void @"?nested@@YAXXZ"() local_unnamed_addr #0 personality i8* bitcast (i32 (...)* @__CxxFrameHandler3 to i8*) {
entry:
  %guard = alloca %struct.Guard, align 1
  invoke void @"?work@@YAXH@Z"(i32 noundef 1)
          to label %try.cont7 unwind label %catch.dispatch

catch.dispatch:                                   ; preds = %entry
  %0 = catchswitch within none [label %catch] unwind to caller

catch:                                            ; preds = %catch.dispatch
  %1 = catchpad within %0 [i8* null, i32 64, i8* null]
  %2 = getelementptr inbounds %struct.Guard, %struct.Guard* %guard, i32 0, i32 0
  call void @llvm.lifetime.start.p0i8(i64 1, i8* nonnull %2) #5
  %call = call x86_thiscallcc noundef %struct.Guard* @"??0Guard@@QAE@XZ"(%struct.Guard* noundef nonnull align 1 dereferenceable(1) %guard) [ "funclet"(token %1) ]
  invoke void @"?work@@YAXH@Z"(i32 noundef 2) [ "funclet"(token %1) ]
          to label %try.cont unwind label %catch.dispatch2

catch.dispatch2:                                  ; preds = %catch
  %3 = catchswitch within %1 [label %catch3] unwind label %ehcleanup

catch3:                                           ; preds = %catch.dispatch2
  %4 = catchpad within %3 [%rtti.TypeDescriptor2* @"??_R0H@8", i32 0, i8* null]
  invoke void @"?work@@YAXH@Z"(i32 noundef 3) [ "funclet"(token %4) ]
          to label %invoke.cont4 unwind label %ehcleanup

invoke.cont4:                                     ; preds = %catch3
  catchret from %4 to label %try.cont

try.cont:                                         ; preds = %catch, %invoke.cont4
  call x86_thiscallcc void @"??1Guard@@QAE@XZ"(%struct.Guard* noundef nonnull align 1 dereferenceable(1) %guard) #5 [ "funclet"(token %1) ]
  call void @llvm.lifetime.end.p0i8(i64 1, i8* nonnull %2) #5
  catchret from %1 to label %try.cont7

try.cont7:                                        ; preds = %entry, %try.cont
  ret void

ehcleanup:                                        ; preds = %catch3, %catch.dispatch2
  %5 = cleanuppad within %1 []
  call x86_thiscallcc void @"??1Guard@@QAE@XZ"(%struct.Guard* noundef nonnull align 1 dereferenceable(1) %guard) #5 [ "funclet"(token %5) ]
  call void @llvm.lifetime.end.p0i8(i64 1, i8* nonnull %2) #5
  cleanupret from %5 unwind to caller
}

define dso_local noundef i32 @"?measure@@YAHABUShape@@@Z"(%struct.Shape* noundef nonnull align 4 dereferenceable(4) %shape) local_unnamed_addr #4 personality i8* bitcast (i32 (...)* @__CxxFrameHandler3 to i8*) {
entry:
  %0 = bitcast %struct.Shape* %shape to i32 (%struct.Shape*)***
  %vtable = load i32 (%struct.Shape*)**, i32 (%struct.Shape*)*** %0, align 4, !tbaa !6
  %1 = load i32 (%struct.Shape*)*, i32 (%struct.Shape*)** %vtable, align 4
  %call = invoke x86_thiscallcc noundef i32 %1(%struct.Shape* noundef nonnull align 4 dereferenceable(4) %shape)
          to label %invoke.cont unwind label %terminate

invoke.cont:                                      ; preds = %entry
  ret i32 %call

terminate:                                        ; preds = %entry
  %2 = cleanuppad within none []
  call void @__std_terminate() #7 [ "funclet"(token %2) ]
  unreachable
}

declare dso_local void @__std_terminate() local_unnamed_addr

define dso_local void @"?pass@@YAXXZ"() local_unnamed_addr #0 {
entry:
  %argmem = alloca inalloca <{ %struct.Guard, [3 x i8] }>, align 4
  %0 = getelementptr inbounds <{ %struct.Guard, [3 x i8] }>, <{ %struct.Guard, [3 x i8] }>* %argmem, i32 0, i32 0
  %call = call x86_thiscallcc noundef %struct.Guard* @"??0Guard@@QAE@XZ"(%struct.Guard* noundef nonnull align 1 dereferenceable(1) %0)
  call void @"?consume@@YAXUGuard@@@Z"(<{ %struct.Guard, [3 x i8] }>* nonnull inalloca(<{ %struct.Guard, [3 x i8] }>) %argmem)
  ret void
}

declare dso_local void @"?consume@@YAXUGuard@@@Z"(<{ %struct.Guard, [3 x i8] }>* inalloca(<{ %struct.Guard, [3 x i8] }>)) local_unnamed_addr #2

attributes #0 = { mustprogress "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cx8,+x87" "tune-cpu"="generic" }
attributes #1 = { argmemonly mustprogress nofree nosync nounwind willreturn }
attributes #2 = { "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cx8,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cx8,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nounwind "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cx8,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind }
attributes #6 = { noreturn }
attributes #7 = { noreturn nounwind }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"NumRegisterParameters", i32 0}
!1 = !{i32 1, !"wchar_size", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C++ TBAA"}
!6 = !{!7, !7, i64 0}
!7 = !{!"vtable pointer", !5, i64 0}
