define void @f(ptr %p) {
  load i8, ptr %p, !noalias !{!{!"a", !{}}} ; error: alias-scope.domain, fix: !{} => !{!"domain"}
  load i8, ptr %p, !noalias !{!{!"b", !{i32 0}}} ; error: alias-scope.domain, fix: i32 0 => !"domain"
  load i8, ptr %p, !noalias !{!{!"c", !{!"domain", i32 0}}} ; error: alias-scope.domain, fix: i32 0 => !"why"
  ret void
}
