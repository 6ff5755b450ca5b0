!llvm.ident = !{!0, !1}
!llvm.commandline = !{!2, !3}
!0 = !{} ; error: metadata.one-string, fix: {} => {!"cc"}
!1 = !{i32 1} ; error: metadata.one-string, fix: i32 1 => !"cc"
!2 = !{!"cc", !"-O2"} ; error: metadata.one-string, fix: ", !"-O2 => -O2
!3 = !{i32 2} ; error: metadata.one-string, fix: i32 2 => !"cc -O2"
