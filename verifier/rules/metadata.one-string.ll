!llvm.ident = !{!0, !1}
!llvm.commandline = !{!2, !3}
!0 = !{} ; error: metadata.one-string, mend: {} => {!"cc"}
!1 = !{i32 1} ; error: metadata.one-string, mend: i32 1 => !"cc"
!2 = !{!"cc", !"-O2"} ; error: metadata.one-string, mend: ", !"-O2 => -O2
!3 = !{i32 2} ; error: metadata.one-string, mend: i32 2 => !"cc -O2"
