; reaches b9b48919
target datalayout = "e-p:32:32:64:16-pe7:64:64"
!llvm.commandline = !{!0}
define i32 @f1(i16 %arg2) local_unnamed_addr "patchable-function-entry-section"=".patch" personality ptr @rust_eh_personality {
entry:
  br label %twice3
twice3:
  br i1 undef, label %join4, label %join4
join4:
  %same5 = phi half [ 1.5, %twice3 ], [ bitcast (i16 15872 to half)]
  br label %call6
call6:
  %result7 = invoke ptr @external12() to label %join8 unwind label %pad9
pad9:
  %before10 = phi ptr [ undef, %call6 ]
  %caught11 = landingpad { ptr, i32 } cleanup
  br label %join8
join8:
  %v13 = phi ptr [ %result7, %call6 ], [ %before10, %pad9 ]
  ret i32 127
}
!0 = !{!"cc -c"}
declare i32 @rust_eh_personality(...)
declare ptr @external12()
