source_filename = "guard.cpp"
target datalayout = "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32"
target triple = "i686-pc-windows-msvc19.33.0"

%rtti.TypeDescriptor2 = type { ptr, ptr, [3 x i8] }
%struct.Guard = type { i8 }

$"??_R0H@8" = comdat any

@"??_7type_info@@6B@" = external constant ptr
@"??_R0H@8" = linkonce_odr global %rtti.TypeDescriptor2 { ptr @"??_7type_info@@6B@", ptr null, [3 x i8] c".H\00" }, comdat

define dso_local noundef i32 @"?attempt@@YAHH@Z"(i32 noundef %n) local_unnamed_addr #0 personality ptr @__CxxFrameHandler3 {
entry:
  %guard = alloca %struct.Guard, align 1
  %code = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %guard) #5
  %call = invoke x86_thiscallcc noundef ptr @"??0Guard@@QAE@XZ"(ptr noundef nonnull align 1 dereferenceable(1) %guard)
          to label %invoke.cont unwind label %catch.dispatch

invoke.cont:                                      ; preds = %entry
  invoke void @"?work@@YAXH@Z"(i32 noundef %n)
          to label %invoke.cont1 unwind label %ehcleanup

invoke.cont1:                                     ; preds = %invoke.cont
  call x86_thiscallcc void @"??1Guard@@QAE@XZ"(ptr noundef nonnull align 1 dereferenceable(1) %guard) #5
  call void @llvm.lifetime.end.p0(ptr nonnull %guard) #5
  br label %return

ehcleanup:                                        ; preds = %invoke.cont
  %0 = cleanuppad within none []
  call x86_thiscallcc void @"??1Guard@@QAE@XZ"(ptr noundef nonnull align 1 dereferenceable(1) %guard) #5 [ "funclet"(token %0) ]
  cleanupret from %0 unwind label %catch.dispatch

catch.dispatch:                                   ; preds = %entry, %ehcleanup
  %1 = catchswitch within none [label %catch3, label %catch] unwind to caller

catch3:                                           ; preds = %catch.dispatch
  %2 = catchpad within %1 [ptr @"??_R0H@8", i32 0, ptr %code]
  %3 = load i32, ptr %code, align 4
  catchret from %2 to label %return

catch:                                            ; preds = %catch.dispatch
  %4 = catchpad within %1 [ptr null, i32 64, ptr null]
  call void @_CxxThrowException(ptr null, ptr null) #6 [ "funclet"(token %4) ]
  unreachable

return:                                           ; preds = %catch3, %invoke.cont1
  %retval.0 = phi i32 [ 0, %invoke.cont1 ], [ %3, %catch3 ]
  ret i32 %retval.0
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare dso_local x86_thiscallcc noundef ptr @"??0Guard@@QAE@XZ"(ptr noundef nonnull returned align 1 dereferenceable(1)) unnamed_addr #2

declare dso_local i32 @__CxxFrameHandler3(...)

declare dso_local void @"?work@@YAXH@Z"(i32 noundef) local_unnamed_addr #2

declare dso_local x86_thiscallcc void @"??1Guard@@QAE@XZ"(ptr noundef nonnull align 1 dereferenceable(1)) unnamed_addr #3

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare dso_local x86_stdcallcc void @_CxxThrowException(ptr, ptr) local_unnamed_addr

define dso_local void @"?nested@@YAXXZ"() local_unnamed_addr #0 personality ptr @__CxxFrameHandler3 {
entry:
  %guard = alloca %struct.Guard, align 1
  invoke void @"?work@@YAXH@Z"(i32 noundef 1)
          to label %try.cont7 unwind label %catch.dispatch

catch.dispatch:                                   ; preds = %entry
  %0 = catchswitch within none [label %catch] unwind to caller

catch:                                            ; preds = %catch.dispatch
  %1 = catchpad within %0 [ptr null, i32 64, ptr null]
  call void @llvm.lifetime.start.p0(ptr nonnull %guard) #5
  %call = call x86_thiscallcc noundef ptr @"??0Guard@@QAE@XZ"(ptr noundef nonnull align 1 dereferenceable(1) %guard) [ "funclet"(token %1) ]
  invoke void @"?work@@YAXH@Z"(i32 noundef 2) [ "funclet"(token %1) ]
          to label %try.cont unwind label %catch.dispatch2

catch.dispatch2:                                  ; preds = %catch
  %2 = catchswitch within %1 [label %catch3] unwind label %ehcleanup

catch3:                                           ; preds = %catch.dispatch2
  %3 = catchpad within %2 [ptr @"??_R0H@8", i32 0, ptr null]
  invoke void @"?work@@YAXH@Z"(i32 noundef 3) [ "funclet"(token %3) ]
          to label %invoke.cont4 unwind label %ehcleanup

invoke.cont4:                                     ; preds = %catch3
  catchret from %3 to label %try.cont

try.cont:                                         ; preds = %catch, %invoke.cont4
  call x86_thiscallcc void @"??1Guard@@QAE@XZ"(ptr noundef nonnull align 1 dereferenceable(1) %guard) #5 [ "funclet"(token %1) ]
  call void @llvm.lifetime.end.p0(ptr nonnull %guard) #5
  catchret from %1 to label %try.cont7

try.cont7:                                        ; preds = %entry, %try.cont
  ret void

ehcleanup:                                        ; preds = %catch3, %catch.dispatch2
  %4 = cleanuppad within %1 []
  call x86_thiscallcc void @"??1Guard@@QAE@XZ"(ptr noundef nonnull align 1 dereferenceable(1) %guard) #5 [ "funclet"(token %4) ]
  call void @llvm.lifetime.end.p0(ptr nonnull %guard) #5
  cleanupret from %4 unwind to caller
}

define dso_local noundef i32 @"?measure@@YAHABUShape@@@Z"(ptr noundef nonnull align 4 dereferenceable(4) %shape) local_unnamed_addr #4 personality ptr @__CxxFrameHandler3 {
entry:
  %vtable = load ptr, ptr %shape, align 4
  %0 = load ptr, ptr %vtable, align 4
  %call = invoke x86_thiscallcc noundef i32 %0(ptr noundef nonnull align 4 dereferenceable(4) %shape)
          to label %invoke.cont unwind label %terminate

invoke.cont:                                      ; preds = %entry
  ret i32 %call

terminate:                                        ; preds = %entry
  %1 = cleanuppad within none []
  call void @__std_terminate() #7 [ "funclet"(token %1) ]
  unreachable
}

declare dso_local void @__std_terminate() local_unnamed_addr

define dso_local void @"?pass@@YAXXZ"() local_unnamed_addr #0 {
entry:
  %argmem = alloca inalloca <{ %struct.Guard, [3 x i8] }>, align 4
  %call = call x86_thiscallcc noundef ptr @"??0Guard@@QAE@XZ"(ptr noundef nonnull align 1 dereferenceable(1) %argmem)
  call void @"?consume@@YAXUGuard@@@Z"(ptr nonnull inalloca(<{ %struct.Guard, [3 x i8] }>) %argmem)
  ret void
}

declare dso_local void @"?consume@@YAXUGuard@@@Z"(ptr inalloca(<{ %struct.Guard, [3 x i8] }>)) local_unnamed_addr #2

attributes #0 = { mustprogress "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nounwind "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind }
attributes #6 = { noreturn }
attributes #7 = { noreturn nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "guard.cpp", directory: "/src")
!2 = !{i32 1, !"NumRegisterParameters", i32 0}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 2}
!5 = !{i32 1, !"MaxTLSAlign", i32 65536}
