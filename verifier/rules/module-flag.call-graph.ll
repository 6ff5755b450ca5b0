declare void @f()
!llvm.module.flags = !{!0}
!0 = !{i32 5, !"CG Profile", !{
  !{ptr @f, ptr @f}, ; error: module-flag.call-graph, fix: @f} => @f, i64 1}
  !{ptr @f, !"f", i64 2}, ; error: module-flag.call-graph, fix: !"f" => ptr @f
  !{ptr @f, ptr @f, !"3"} ; error: module-flag.call-graph, fix: !"3" => i64 3
}}
